"""Finds who speaks in lines such as "Ada: I left", and words each turn with their name."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from lambda_nli.documents.blocks import BOLD_LEVEL, Block, Heading, Paragraph, Turn
from lambda_nli.documents.field_wording import capitalised
from lambda_nli.documents.segmentation import is_closed, split_into_sentences
from lambda_nli.documents.third_person import FIRST_PERSON, PERSONAL_PRONOUN, in_third_person
from lambda_nli.documents.units import Wording
from lambda_nli.text.english.document_words import (
    ANSWER_LABELS,
    NOT_SPEAKERS,
    QUESTION_LABELS,
    SPEAKER_NAMES,
    SPEAKER_ROLES,
)
from lambda_nli.text.english.function_words import FUNCTION_WORDS
from lambda_nli.text.english.inflections import lemmas
from lambda_nli.text.english.names import NAME_PARTICLES, WORDS_THAT_ARE_GIVEN_NAMES
from lambda_nli.text.english.titles import ABBREVIATED_TITLES, TITLES

_CLOCK = r"(?:[\d./-]{6,10},? )?\d{1,2}(?::\d\d){1,2}(?:\.\d+)?(?: ?[AaPp][Mm])?"
_TITLE = "|".join(sorted(ABBREVIATED_TITLES))
_NAME = rf"(?:(?i:{_TITLE})\. )?[^\W\d_][\w'’-]{{0,30}}(?: (?:[A-Z]\. )?[\w'’-]{{1,30}}){{0,3}}?"
_TIME = rf"[\[(]?{_CLOCK}[\])]?"
_LABEL = re.compile(
    rf"(?:^|(?<=[.!?] ))(?:(?P<before>{_TIME}) (?:[-–] )?)?(?:[\[#@]|(?P<angle><))?"
    rf"(?P<name>{_NAME})[\]#]?(?: (?P<after>{_TIME}))?(?: \((?P<role>[^()]{{1,40}})\))?"
    # Chat programs put the name and the time on a line, with no colon.
    r"(?(angle)> |(?: ?(?P<colon>:)(?: |$)|(?(after)$|(?!))))"
)
_OPENING = 200
_MAY_HAVE_LABEL = re.compile("[:<]")
_ADDRESSED = re.compile(
    r"(?:^|[.!?] |(?i:\b(?:thanks|hi|hey|hello|sorry) ))(\w+)[,!]|@(\w+)|, (\w+)[,.!?]"
)


class _Speech(NamedTuple):
    """A label, and what is said after it up to the end of a paragraph."""

    name: Wording
    start: int
    words_start: int
    is_timed: bool
    said: str
    role: Wording | None = None
    time: Wording | None = None

    @property
    def key(self) -> str:
        return self.name.text.lower()


def with_turns(blocks: Sequence[Block]) -> Iterator[Block]:
    found = [_speeches(block, after) for block, after in zip_longest(blocks, blocks[1:])]
    labelled = [speech for speeches in found for speech in speeches]
    speakers = _speakers(labelled)
    has_questions = any(speech.key in QUESTION_LABELS for speech in labelled)
    dropped = QUESTION_LABELS | ANSWER_LABELS if has_questions else frozenset()
    order = [speech.key for speech in labelled if speech.key in speakers]
    is_conversation = sum(a != b for a, b in pairwise(order)) > 1
    speaking: _Speech | None = None
    is_awaited, label_start = False, None
    for block, speeches in zip(blocks, found, strict=True):
        has_other_label = bool(speeches) and not speeches[0].start
        speeches = [
            speech
            for speech in speeches
            if speech.key in speakers or speech.key in dropped
            if len(speakers) != 1 or not speech.start
        ]
        if not isinstance(block, Paragraph | Heading) or (
            isinstance(block, Heading) and not speeches
        ):
            speaking, is_awaited = None, False
            yield block
            continue
        # One line quoted in an article does not make the rest of the article the speaker's.
        goes_on = isinstance(block, Paragraph) and (block.is_next_line or block.depth > 0)
        if not (is_awaited or goes_on or (is_conversation and not has_other_label)):
            speaking = None
        edges = [*(speech.start for speech in speeches), len(block.wording.text)]
        if edges[0]:
            unlabelled = block._replace(wording=block.wording.cut(0, edges[0]))
            yield _said(unlabelled, speaking, speakers, label_start if is_awaited else None)
            is_awaited = False
        for speech, end in zip(speeches, edges[1:], strict=True):
            speaking = speech if speech.key in speakers else None
            words = block.wording.cut(speech.words_start, end).stripped()
            is_awaited = not words.text
            label_start, _ = block.wording.cut(speech.start, end).origin() or (None, None)
            if words.text:
                yield _said(Paragraph(words), speaking, speakers, label_start)


def _speeches(block: Block, after: Block | None) -> list[_Speech]:
    if not isinstance(block, Paragraph | Heading) or not _MAY_HAVE_LABEL.search(
        text := block.wording.text
    ):
        return []
    labels = [label for label in _LABEL.finditer(text) if _may_be_name(label)]
    if isinstance(block, Heading) and (block.level != BOLD_LEVEL or (labels and labels[0].start())):
        return []
    ends = [*(label.start() for label in labels[1:]), len(text)]
    return [
        _Speech(
            block.wording.cut(*label.span("name")),
            *label.span(),
            bool(label["before"] or label["angle"] or (label["after"] and label["colon"])),
            text[label.end() : end] or (after.wording.text if isinstance(after, Paragraph) else ""),
            _group(block.wording, label, "role"),
            _group(block.wording, label, "before") or _group(block.wording, label, "after"),
        )
        for label, end in zip(labels, ends, strict=False)
    ]


def _group(wording: Wording, label: re.Match[str], name: str) -> Wording | None:
    if not (text := label[name]):
        return None
    return wording.cut(label.start(name) + (text[0] in "[("), label.end(name) - (text[-1] in "])"))


def _may_be_name(label: re.Match[str]) -> bool:
    first, *others = label["name"].split()
    if first.lower() in FUNCTION_WORDS - {"a", "will", "don"} and not (first == "The" and others):
        return len(first) == 1 and first.isupper() and not others
    return all(not word.islower() or word in NAME_PARTICLES for word in others)


def _speakers(speeches: Sequence[_Speech]) -> dict[str, str]:
    """How each speaker is called in a sentence. Empty unless the labels make a conversation."""
    has_questions = any(speech.key in QUESTION_LABELS for speech in speeches)
    speeches = [
        speech
        for speech in speeches
        if NOT_SPEAKERS.isdisjoint(speech.key.split())
        if not (has_questions and speech.key in QUESTION_LABELS | ANSWER_LABELS)
    ]
    personal = {speech.key for speech in speeches if PERSONAL_PRONOUN.search(speech.said)}
    # People who chat leave out the full stop, and "Fat: 4 g." is a field.
    spoken = [speech for speech in speeches if not speech.said[:1].isdigit()]
    turns = Counter(s.key for s in spoken if is_closed(s.said) or s.key in personal)
    changes = sum(a.key != b.key for a, b in pairwise(spoken))
    takes_turns = changes > 1 and max(turns.values(), default=0) > 1
    if not personal and not takes_turns:
        return {}
    named = {speech.key for speech in speeches if speech.is_timed or _is_name(speech.key)}
    is_dialogue = takes_turns and len(personal) == len({speech.key for speech in speeches}) == 2
    if not is_dialogue and len(named & (personal | turns.keys())) < 2:
        # A headline can begin with a name and a colon too, so a lone speaker must say "I".
        openings = (s.said[:_OPENING] for s in speeches if s.key in named)
        if not any(map(FIRST_PERSON.search, openings)):
            return {}
    # Other labels are ordinary words, so they must show that they talk.
    talkers = {key for key in personal if turns[key] > 1 or len(named) < 2}
    return {
        speech.key: called_in_sentence(speech.name.text)
        for speech in speeches
        if speech.key in talkers or speech.key in named
        if speech.key in personal or speech.key in turns or not speech.said[:1].isdigit()
    }


def _is_name(label: str) -> bool:
    words = label.replace(".", "").rstrip("0123456789_").split()
    if words[0] in SPEAKER_NAMES or words[0] in WORDS_THAT_ARE_GIVEN_NAMES:
        return True
    if words[0] in TITLES or SPEAKER_ROLES.intersection((words[0], words[-1])) or len(label) == 1:
        return True
    return any(word.isalpha() and word not in FUNCTION_WORDS and not lemmas(word) for word in words)


def called_in_sentence(name: str) -> str:
    if name.lower() in SPEAKER_ROLES:
        return f"the {name if name == 'AI' else name.lower()}"
    return name.title() if name.islower() or (name.isupper() and len(name) > 2) else name


def _said(
    block: Paragraph | Heading,
    speaking: _Speech | None,
    speakers: dict[str, str],
    label_start: int | None = None,
) -> Block:
    if speaking is None or isinstance(block, Heading):
        return block
    speaker = speakers[speaking.key]
    listener = _listener(block.wording.text, speaker, speakers)
    if block.depth:
        return block._replace(wording=in_third_person(block.wording, speaker, listener))
    return spoken_turn(
        block.wording, speaking.name, speaker, listener, label_start, speaking.role, speaking.time
    )


def spoken_turn(
    words: Wording,
    label: Wording,
    speaker: str,
    listener: str | None,
    label_start: int | None = None,
    role: Wording | None = None,
    time: Wording | None = None,
) -> Turn:
    """Each sentence has the speaker's name and role. The first has the label's place and time."""
    name = capitalised(label.reworded(speaker.removeprefix("the ")))
    turn = Turn([], [])
    for sentence in split_into_sentences(words.stripped()):
        start, end = sentence.origin() or (0, 0)
        turn.spans.append((start if turn.spans or label_start is None else label_start, end))
        notes = Wording.joined(", ", filter(None, (role, None if turn.sentences else time)))
        said = in_third_person(sentence, speaker, listener)
        turn.sentences.append(
            Wording.of(name, *((" (", notes, ")") if notes.text else ()), ": ", said)
        )
    return turn


def _listener(said: str, speaker: str, speakers: dict[str, str]) -> str | None:
    if len(speakers) == 2:
        return next((name for name in speakers.values() if name != speaker), None)
    addressed = {word.lower() for groups in _ADDRESSED.findall(said) for word in groups}
    names = {speakers[word] for word in addressed if word in speakers}
    if addressed and not names and len(speakers) < 100:
        names = {name for key, name in speakers.items() if key.split()[0] in addressed}
    return next(iter(names - {speaker})) if len(names - {speaker}) == 1 else None
