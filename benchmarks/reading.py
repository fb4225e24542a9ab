"""Pairs read per second: allennlp-models' `snli` reader, and ours with a cold and a warm cache.

python benchmarks/reading.py
"""

import os
import tempfile
import time
from pathlib import Path

from allennlp.data import DatasetReader
from allennlp_models.pair_classification import SnliReader
from records import save

from lambda_nli.dataset_readers.pair_reader import PairReader
from lambda_nli.files.text_files import read_lines
from lambda_nli.generators.named_sets import locate


def pairs_per_second(reader: DatasetReader, path: Path) -> float:
    started = time.perf_counter()
    pairs = list(reader.read(str(path)))
    return round(len(pairs) / (time.perf_counter() - started))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "dev.jsonl")  # their reader cannot open a compressed file
        path.write_text("\n".join(read_lines(locate("snli", "dev"))), encoding="utf-8")
        os.environ["LAMBDA_NLI_CACHE"] = folder
        # Their reader loads its spaCy model before the clock starts; ours loads it after.
        rates = {
            "allennlp_models": pairs_per_second(SnliReader(), path),
            "ours_cold": pairs_per_second(PairReader(), path),
            "ours_cached": pairs_per_second(PairReader(), path),
        }
    save("reading", {"data": "snli:dev", "pairs_per_second": rates})


if __name__ == "__main__":
    main()
