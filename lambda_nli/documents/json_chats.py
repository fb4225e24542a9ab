"""Finds the messages of a chat in JSON, such as {"role": "user", "content": "I left"}."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from lambda_nli.documents.blocks import Block, JsonValue
from lambda_nli.documents.plain_lines import plain_paragraphs
from lambda_nli.documents.transcripts import called_in_sentence, spoken_turn
from lambda_nli.documents.units import Wording
from lambda_nli.text.english.document_words import SPEAKER_KEYS, SPEECH_KEYS

_LONGEST_NAME = 60


class _Message(NamedTuple):
    speaker: Wording
    words: Wording
    other_fields: JsonValue | None
    """The record without its words, if it has more than those and the speaker."""


def with_chats(blocks: Sequence[Block]) -> Iterator[Block]:
    """The messages may be JSON Lines, an array, or an array in an object."""
    for is_json, group in groupby(blocks, lambda block: isinstance(block, JsonValue)):
        run = list(group)
        values = [block for block in run if isinstance(block, JsonValue)]
        if not is_json:
            yield from run
        else:
            yield from _turns(values) or (block for value in values for block in _within(value))


def _within(value: JsonValue) -> Iterator[Block]:
    members = _members(value)
    if turns := _turns(members):
        yield from turns
        return
    for field in members:
        if field.key and (turns := _turns(_members(field))):
            yield value._replace(content=[other for other in members if other is not field])
            yield from turns
            return
    yield value


def _members(value: JsonValue) -> list[JsonValue]:
    return value.content if isinstance(value.content, list) else []


def _turns(records: Sequence[JsonValue]) -> list[Block]:
    """Empty unless each is a message, and more than one person speaks."""
    messages = []
    for record in records:
        if (message := _message(record)) is None:
            return []
        messages.append(message)
    speakers = {called_in_sentence(message.speaker.text) for message in messages} - {"System"}
    if len(speakers) < 2:
        return []
    blocks: list[Block] = []
    for label, words, other_fields in messages:
        speaker = called_in_sentence(label.text)
        is_dialogue = len(speakers) == 2 and speaker in speakers
        listener = min(speakers - {speaker}) if is_dialogue else None
        blocks += [other_fields] if other_fields else []
        for paragraph in plain_paragraphs(words):
            blocks.append(spoken_turn(paragraph.wording, label, speaker, listener))
    return blocks


def _message(record: JsonValue) -> _Message | None:
    fields = _members(record)
    speaker = words = None
    for field in fields:
        if field.key and isinstance(field.content, Wording):
            key, text = field.key.text.lower(), field.content.text
            if key in SPEAKER_KEYS and text.strip() and len(text) <= _LONGEST_NAME:
                speaker = field.content.collapsed()
            elif key in SPEECH_KEYS:
                words = field.content
    if record.key or speaker is None or words is None:
        return None
    others = [field for field in fields if field.content is not words]
    return _Message(speaker, words, record._replace(content=others) if len(others) > 1 else None)
