"""One split's pairs of single sentences, and ways to draw pairs and distractors from them."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from lambda_nli.data.pairs import Pair
from lambda_nli.generators.derived_sets import Origin
from lambda_nli.generators.kinds import Label
from lambda_nli.generators.mentions import SentenceWithMentions
from lambda_nli.generators.splits import stable_hash

# Training costs by the token.
MAX_PREMISE_WORDS = 22
_MAX_DISTRACTOR_WORDS = 15
_WHOLE_SENTENCE = re.compile(r"[^\W\d_a-z][^.?!\"]*(?:(?:Mr|Mrs|Ms|Dr|U|S|\d)\.[^.?!\"]*)*\.")
_LOWER_CASE_WORD = re.compile(r" ([a-z]+)")
_ATTEMPTS = 30


_DISTRACTOR_ORIGINS = (Origin.ENTITIES, Origin.ROLES, Origin.MNLI, Origin.MNLI, Origin.SNLI)


class NoFitError(Exception):
    """What was drawn does not suit the scheme, so the caller draws again."""


@dataclass(frozen=True)
class SourcePair:
    premise: SentenceWithMentions
    hypothesis: SentenceWithMentions
    origin: Origin
    template_id: str


class Pool:
    def __init__(self, pairs: Mapping[Origin, Iterable[Pair]], rng: random.Random) -> None:
        self.rng = rng
        self._common_words: set[str] = set()
        self._sentences: dict[str, SentenceWithMentions] = {}
        self._pairs: dict[tuple[Origin, str | None], list[Pair]] = defaultdict(list)
        self._by_template: dict[str, list[str]] = defaultdict(list)
        distractors: dict[Origin, dict[str, str]] = defaultdict(dict)
        for origin, origin_pairs in pairs.items():
            for pair in filter(_is_usable, origin_pairs):
                self._pairs[origin, pair.label].append(pair)
                template_id = _template_id(pair)
                if template_id not in self._by_template:
                    self._common_words.update(_LOWER_CASE_WORD.findall(pair.premise))
                self._by_template[template_id].append(pair.premise)
                if pair.premise.count(" ") < _MAX_DISTRACTOR_WORDS:
                    distractors[origin].setdefault(template_id, pair.premise)
        self._distractors = {origin: list(texts.values()) for origin, texts in distractors.items()}
        self._by_topic: dict[str, list[SentenceWithMentions]] = defaultdict(list)
        for origin in (Origin.ENTITIES, Origin.MNLI):
            for sentence in map(self.sentence, self._distractors.get(origin, ())):
                for word in sentence.topic:
                    self._by_topic[word].append(sentence)

    def sentence(self, text: str) -> SentenceWithMentions:
        if text not in self._sentences:
            self._sentences[text] = SentenceWithMentions(text, self._common_words)
        return self._sentences[text]

    def example(self, label: Label, origins: Sequence[Origin]) -> SourcePair:
        origin = self.rng.choice(origins)
        if not (pairs := self._pairs.get((origin, label))):
            raise NoFitError
        pair = self.rng.choice(pairs)
        premise, hypothesis = self.sentence(pair.premise), self.sentence(pair.hypothesis)
        # People call a claim about another scene a contradiction. In a passage it is neutral.
        if len(premise.topic & hypothesis.topic) < 2:
            raise NoFitError
        return SourcePair(premise, hypothesis, origin, _template_id(pair))

    def siblings(self, example: SourcePair) -> Iterator[SentenceWithMentions]:
        """Premises of the same template, in random order."""
        premises = self._by_template[example.template_id]
        return map(self.sentence, self.rng.sample(premises, min(len(premises), _ATTEMPTS)))

    def unrelated(self, claim: SentenceWithMentions, origin: Origin) -> SentenceWithMentions:
        """A sentence that has no bearing on the claim, though it may share a word with it."""
        shared_words = int(len(claim.topic) >= 4 and origin is not Origin.SNLI)
        for _ in range(_ATTEMPTS):
            if shared_words and self.rng.random() < 0.5:
                candidates = self._by_topic.get(self.rng.choice(sorted(claim.topic)))
                sentence = self.rng.choice(candidates) if candidates else None
            else:
                sentence = self._any_sentence(origin)
            if sentence and len(sentence.topic & claim.topic) <= shared_words:
                return sentence
        raise NoFitError

    def _any_sentence(self, claim_origin: Origin) -> SentenceWithMentions | None:
        origin = self.rng.choice((claim_origin, *_DISTRACTOR_ORIGINS))
        # One caption often entails another with no word in common: "People are outdoors."
        if origin is claim_origin is Origin.SNLI or origin not in self._distractors:
            return None
        return self.sentence(self.rng.choice(self._distractors[origin]))


def _is_usable(pair: Pair) -> bool:
    return all(
        2 <= text.count(" ") < MAX_PREMISE_WORDS and _WHOLE_SENTENCE.fullmatch(text)
        for text in (pair.premise, pair.hypothesis)
    )


def _template_id(pair: Pair) -> str:
    return str(pair.fields.get("template_id") or stable_hash(pair.premise).hex())
