"""What a generator gives the driver: templates, each of which makes pairs."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from lambda_nli.generators.corpora.corpus_files import ReadReport
from lambda_nli.generators.fillers import Fillers
from lambda_nli.generators.kinds import Kind
from lambda_nli.generators.splits import Split


@dataclass(frozen=True)
class Source:
    """A corpus: its kind, such as "gmb", and its file, folder or archive."""

    kind: str
    path: Path
    within: str | None = None
    """The only folder of it to read."""


@dataclass(frozen=True, slots=True)
class GeneratedPair:
    premise: str
    hypothesis: str
    kind: Kind


class Template(Protocol):
    @property
    def wording(self) -> str:
        """The sentence with placeholders. Templates with the same wording are one template."""

    @property
    def split(self) -> Split:
        """From `splits.split_of_sentence`, so that it never depends on the run."""

    def pairs(self, fillers: Fillers, controls: bool) -> Iterable[GeneratedPair]:
        """Draws every random choice from `fillers` and `fillers.rng`."""


class Generator(Protocol):
    """A module named in `generate.GENERATORS`."""

    SOURCE_KINDS: Sequence[str]
    KINDS: Sequence[Kind]

    def templates(self, source: Source, report: ReadReport) -> Iterator[Template]:
        """Streams the templates of one corpus; `report` goes to `corpus_files.read_corpus`."""
