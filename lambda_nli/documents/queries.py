"""Words a statement for each passage that is read beside it, for checking and training alike."""

from lambda_nli.documents.claims import Statement
from lambda_nli.documents.index import Index, Selection
from lambda_nli.documents.passages import Passage, subject_matter
from lambda_nli.documents.references import Reference
from lambda_nli.documents.retrieval import Search
from lambda_nli.documents.terms import stems_of
from lambda_nli.documents.units import Wording


class ClaimQuery:
    def __init__(self, index: Index, statement: Statement, within: Selection | None = None) -> None:
        self.statement = statement
        title, reference = statement.title, statement.reference
        # A heading matters where it says whom or which section of the source a statement is about.
        is_telling = title is not None and stems_of(title.text) <= index.names
        self._prefix = title if title and is_telling else Wording([])
        referent = reference.referents[0].text if reference else ""
        self.search = Search(index, self._prefix.text + statement.wording.text, referent, within)

    def hypothesis(self, passage: Passage) -> Wording:
        wording, reference = self.statement.wording, self.statement.reference
        if reference and not _is_about(reference, self.search.index, passage):
            return reference.resolved(wording)
        return self._prefix + wording


def _is_about(reference: Reference, index: Index, passage: Passage) -> bool:
    """Whether a pronoun may stand. A name in its place would ask the passage to give that name."""
    stems, is_named = subject_matter(index, passage.main)
    for referent in reference.referents:
        own = stems_of(referent.text)
        # A name is shortened, but "the X1 drone" is not "the Z4 drone".
        if (
            own <= stems
            or stems
            and (stems <= own or referent.is_name and own & stems and not _is_numbered(own))
        ):
            return True
    # "The actor" may well be whoever was named.
    return not is_named and (not stems or any(phrase.is_name for phrase in reference.referents[:1]))


def _is_numbered(stems: frozenset[str]) -> bool:
    return any(len(stem) == 1 or not stem.isalpha() for stem in stems)
