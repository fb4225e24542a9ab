"""Times `lambda-nli generate` and measures its peak memory.

python benchmarks/generation.py CORPORA [--scale 10]

CORPORA is a folder such as ../shared/data/corpora. Each generator first runs on its usual corpora
in both modes. It then runs on one copy of GMB's sentences and on `--scale` copies, each reworded so
that it gives new templates.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from records import save

from lambda_nli.data.named_corpora import CORPORA
from lambda_nli.generators.corpora.gmb import read_gmb
from lambda_nli.generators.generate import GENERATORS, load_generator

ENDINGS = ("again", "too", "there", "here", "anyway", "indeed", "instead", "abroad", "downtown")
IOB_NAMES = {"person": "PER", "place": "LOC", "organisation": "ORG", "time": "TIME"}


def measure(generator: str, sources: dict[str, Path], options: Sequence[str] = ()) -> dict:
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "lambda_nli", "generate", generator, "--out", out]
        command += [*options, *(f"--source={kind}={path}" for kind, path in sources.items())]
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status:
            sys.exit(f"failed: {' '.join(command)}")
        splits = json.loads(Path(out, "manifest.json").read_text())["splits"]
    pairs = sum(split["pairs"] for split in splits.values())
    return {
        "pairs": pairs,
        "seconds": round(seconds, 1),
        "seconds_per_300000_pairs": round(seconds * 300_000 / pairs, 1),
        "peak_mb": round(usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)),
    }


def write_copies(gmb: Path, copies: int, path: Path) -> None:
    """GMB in CoNLL's layout, which both generators read, with an adverb for each later copy."""
    with path.open("w", encoding="utf-8") as file:
        for sentence in read_gmb(gmb):
            tags = ["O"] * len(sentence.words)
            for entity in sentence.entities:
                name = IOB_NAMES.get(entity.type, "MISC")
                for index in range(entity.start, entity.end):
                    tags[index] = f"{'B' if index == entity.start else 'I'}-{name}"
            columns = zip(sentence.words, sentence.tags, tags, strict=True)
            *body, last = [f"{word or '-'} {pos} {tag}\n" for word, pos, tag in columns]
            for ending in ("", *(f"{word} RB O\n" for word in ENDINGS))[:copies]:
                file.write("".join([*body, ending, last, "\n"]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--scale", type=int, default=10, choices=range(2, len(ENDINGS) + 2))
    args = parser.parse_args()
    figures: dict[str, dict] = {}
    for generator in GENERATORS:
        kinds = (kind for kind in load_generator(generator).SOURCE_KINDS if kind in CORPORA)
        sources = {kind: args.corpora / CORPORA[kind].folder for kind in kinds}
        figures[generator] = {
            "thesis": measure(generator, sources, ["--no-controls"]),
            "controls": measure(generator, sources, ["--controls"]),
        }
    with tempfile.TemporaryDirectory() as scratch:
        corpus = Path(scratch, "copies.conll")
        for copies in (1, args.scale):
            write_copies(args.corpora / "gmb", copies, corpus)
            for generator in GENERATORS:
                scaled = measure(generator, {"conll": corpus}, ["--no-controls"])
                figures[generator][f"{copies}x"] = scaled
                save("generation", figures)


if __name__ == "__main__":
    main()
