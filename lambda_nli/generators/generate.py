"""Runs a generator over corpora and writes train, dev and test pairs with a manifest."""

import importlib
import logging
import random
from collections.abc import Sequence
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import cast

from tqdm import tqdm

from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.generators.corpora.corpus_files import ReadOptions, ReadReport
from lambda_nli.generators.fillers import Fillers, has_held_out_name
from lambda_nli.generators.manifest import Manifest, SourceSummary
from lambda_nli.generators.output import MANIFEST_FILE, staged_set, write_splits
from lambda_nli.generators.pair_store import PairStore, Row
from lambda_nli.generators.splits import stable_hash
from lambda_nli.generators.templates import Generator, Source

__all__ = ["GENERATORS", "RULES_VERSION", "Manifest", "Source", "generate", "load_generator"]

logger = logging.getLogger(__name__)

# Raise this when the same corpora and seed would give other pairs: caches are keyed by it.
RULES_VERSION = 3

# Each module follows `templates.Generator`, and is imported only when it is used.
GENERATORS = {
    "ner-changed": "lambda_nli.generators.ner_changed.generator",
    "role-switched": "lambda_nli.generators.role_switched.generator",
}


def load_generator(name: str) -> Generator:
    if name not in GENERATORS:
        raise LambdaNliError(f"unknown generator {name!r}; choose from {', '.join(GENERATORS)}")
    return cast(Generator, importlib.import_module(GENERATORS[name]))


def generate(
    generator: str,
    sources: Sequence[Source],
    out: Path,
    *,
    seed: int = 0,
    max_pairs: int | None = None,
    controls: bool = True,
    encoding: str | None = None,
) -> Manifest:
    """Writes a set to `out`. `max_pairs` keeps a uniform sample over all sources and splits."""
    rules = load_generator(generator)
    _check_sources(generator, rules, sources)
    with staged_set(out) as stage, closing(PairStore(stage / "pairs.db", seed)) as store:
        summaries = [
            _add_source(store, rules, source, seed, controls, encoding) for source in sources
        ]
        splits = write_splits(islice(store.shuffled_rows(), max_pairs), stage)
        if not any(split.pairs for split in splits.values()):
            paths = ", ".join(str(source.path) for source in sources)
            raise LambdaNliError(f"no sentence in {paths} can be made into a {generator} pair")
        manifest = Manifest(generator, RULES_VERSION, seed, controls, max_pairs, summaries, splits)
        (stage / MANIFEST_FILE).write_bytes(manifest.to_json().encode())
    return manifest


def _check_sources(name: str, rules: Generator, sources: Sequence[Source]) -> None:
    if not sources:
        raise LambdaNliError("give at least one source")
    for source in sources:
        if source.kind not in rules.SOURCE_KINDS:
            kinds = ", ".join(rules.SOURCE_KINDS)
            raise LambdaNliError(f"{name} reads no {source.kind!r} source; choose from {kinds}")
        if not source.path.exists():
            raise InputError(source.path, None, "no such file or folder")


def _add_source(
    store: PairStore,
    rules: Generator,
    source: Source,
    seed: int,
    controls: bool,
    encoding: str | None,
) -> SourceSummary:
    report = ReadReport(ReadOptions(encoding, source.within))
    used = held_out = 0
    templates = rules.templates(source, report)
    for template in tqdm(templates, desc=source.kind, unit=" templates", disable=None, leave=False):
        template_id, split = stable_hash(template.wording).hex(), template.split
        if not store.add_template(template_id):
            continue
        # A seed for each template makes its pairs independent of the rest of the input.
        fillers = Fillers(split, random.Random(f"{seed} {controls} {template_id}"))
        pairs = list(template.pairs(fillers, controls))
        rows = [
            Row(split, p.premise, p.hypothesis, p.kind.label, p.kind.name, source.kind, template_id)
            for p in pairs
            if not has_held_out_name(f"{p.premise} {p.hypothesis}", split)
        ]
        store.add_rows(rows)
        used += bool(rows)
        held_out += len(pairs) - len(rows)
    summary = SourceSummary(
        source.kind,
        str(source.path),
        report.files,
        report.skipped,
        report.sentences,
        used,
        held_out,
    )
    logger.info("%s: %s", source.path, _yield_of(summary))
    return summary


def _yield_of(source: SourceSummary) -> str:
    sentences = "" if source.sentences is None else f"{source.sentences:,} sentences in "
    summary = f"{source.templates:,} templates from {sentences}{source.files} file(s)"
    if dropped := source.pairs_with_held_out_names:
        summary += f"; {dropped:,} pairs left out for holding a name kept for dev or test"
    return summary
