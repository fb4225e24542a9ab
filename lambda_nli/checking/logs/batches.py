"""Checks a batch of records in one process, so that the model reads their passages together."""

from collections.abc import Sequence
from itertools import islice

from lambda_nli.checking.evidence import Inquiry, conduct
from lambda_nli.checking.logs.records import Outcome
from lambda_nli.checking.model import NliModel
from lambda_nli.checking.verdicts import Verdict
from lambda_nli.checking.verification import claim_inquiries
from lambda_nli.data.answer_logs import Exchange
from lambda_nli.data.source_cells import TextOrChunks
from lambda_nli.documents.index import Index
from lambda_nli.documents.related_words import packaged_vectors
from lambda_nli.documents.row_claims import logged_claims
from lambda_nli.documents.source import SourceText, is_file_name, read_source
from lambda_nli.errors import InputError, LambdaNliError

_KEPT_SOURCES = 64
_KEPT_CHARS = 2_000_000


class BatchChecker:
    def __init__(self, model: NliModel, threshold: float) -> None:
        self._model = model
        self._threshold = threshold
        self._indexes: dict[TextOrChunks, Index] = {}  # the last to be used stands last

    def check(self, exchanges: Sequence[Exchange]) -> list[Outcome]:
        try:
            inquiries = list(map(self._inquiries, exchanges))
            together = [inquiry for each in inquiries for inquiry in each]
            verdicts = iter(conduct(together, self._model, shows_progress=False))
            return [tuple(islice(verdicts, len(each))) for each in inquiries]
        except InputError:
            raise  # no file is read but the model's, so no record is at fault
        except LambdaNliError as error:
            if len(exchanges) == 1:
                return [str(error)]
        return [outcome for exchange in exchanges for outcome in self.check([exchange])]

    def _inquiries(self, exchange: Exchange) -> list[Inquiry[Verdict]]:
        claims = logged_claims(exchange.answer, exchange.question)
        return claim_inquiries(self._index(exchange), claims, self._model, self._threshold)

    def _index(self, exchange: Exchange) -> Index:
        index = self._indexes.pop(exchange.source, None)
        index = index or Index(_texts(exchange), packaged_vectors())
        while self._indexes and self._is_full():
            del self._indexes[next(iter(self._indexes))]
        self._indexes[exchange.source] = index
        return index

    def _is_full(self) -> bool:
        size = sum(len(text.text) for index in self._indexes.values() for text in index.texts)
        return len(self._indexes) >= _KEPT_SOURCES or size > _KEPT_CHARS


def _texts(exchange: Exchange) -> list[SourceText]:
    source = exchange.source
    if not exchange.has_source:  # nothing was retrieved, so nothing supports the answer
        return [SourceText("", None, [])]
    if name := next(filter(is_file_name, [source] if isinstance(source, str) else source), None):
        raise LambdaNliError(f"the source is a file's name, {name!r}; a log must hold its text")
    return read_source(source)
