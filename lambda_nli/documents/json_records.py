"""The units of a JSON value: each field with its keys, under the name of its record."""

from collections.abc import Iterator, Sequence

from lambda_nli.documents.blocks import JsonValue
from lambda_nli.documents.field_wording import (
    capitalised,
    field_sentence,
    flag_sentence,
    key_in_words,
    value_in_words,
)
from lambda_nli.documents.plain_lines import plain_paragraphs
from lambda_nli.documents.segmentation import is_closed, split_into_sentences
from lambda_nli.documents.units import Unit, UnitKind, Wording
from lambda_nli.text.english.document_words import NAMING_KEYS

_LONGEST_NAME = 80
_LONGEST_PHRASE = 200
_LONGEST_LIST = 200
_MOST_KEYS = 3

KeyPath = tuple[Wording, ...]


class RecordReader:
    def __init__(self, sections: Iterator[int]) -> None:
        self._sections = sections
        self._section = 0

    def units(self, value: JsonValue, context: tuple[Unit, ...]) -> Iterator[Unit]:
        self._section = next(self._sections)
        return self._value(value, (), context)

    def _value(self, value: JsonValue, path: KeyPath, context: tuple[Unit, ...]) -> Iterator[Unit]:
        if value.key:
            path = _extended(path, key_in_words(value.key))
        content = value.content
        if isinstance(content, Wording):
            yield from self._string(value, content, path, context)
        elif not isinstance(content, list):
            sentence = flag_sentence(path, content.value, content.written)
            yield self._unit(value.start, value.end, sentence, context)
        elif not content:
            if path:
                empty = field_sentence(path, Wording.of("empty"))
                yield self._unit(value.start, value.end, empty, context)
        elif content[0].key:
            yield from self._object(content, path, context, is_record=value.key is None)
        elif all(_is_phrase(member) for member in content):
            yield from self._list(value, content, path, context)
        else:
            for member in content:
                self._section = next(self._sections)
                yield from self._value(member, path, context)
            self._section = next(self._sections)

    def _object(
        self, fields: list[JsonValue], path: KeyPath, context: tuple[Unit, ...], is_record: bool
    ) -> Iterator[Unit]:
        naming = _naming_field(fields, is_record)
        if naming is None:
            for field in fields:
                yield from self._value(field, path, context)
            return
        self._section = next(self._sections)
        [name] = self._value(naming, path, context)
        for field in fields:
            yield from [name] if field is naming else self._value(field, path, (*context, name))
        self._section = next(self._sections)

    def _string(
        self, value: JsonValue, string: Wording, path: KeyPath, context: tuple[Unit, ...]
    ) -> Iterator[Unit]:
        if _is_phrase(value):
            words = value_in_words(string.collapsed())
            if words.text or path:
                sentence = field_sentence(path, words if words.text else Wording.of("empty"))
                yield self._unit(value.start, value.end, sentence, context)
            return
        keys = capitalised(Wording.joined(" ", path))
        for paragraph in plain_paragraphs(string):
            for sentence in split_into_sentences(paragraph.wording):
                start, end = sentence.origin() or (value.start, value.end)
                yield self._unit(start, end, Wording.joined(": ", [keys, sentence]), context)

    def _list(
        self, value: JsonValue, items: list[JsonValue], path: KeyPath, context: tuple[Unit, ...]
    ) -> Iterator[Unit]:
        start, size = value.start, 0
        kept: list[Wording] = []
        for item in items:
            assert isinstance(item.content, Wording)
            start = start if kept or item is items[0] else item.start
            kept.append(value_in_words(item.content.collapsed()))
            size += len(kept[-1].text) + 2
            if size > _LONGEST_LIST or item is items[-1]:
                if (listed := Wording.joined(", ", kept)).text:
                    end = value.end if item is items[-1] else item.end
                    yield self._unit(start, end, field_sentence(path, listed), context)
                kept, size = [], 0

    def _unit(self, start: int, end: int, wording: Wording, context: tuple[Unit, ...]) -> Unit:
        return Unit(start, end, wording, UnitKind.FIELD, context, self._section)


def _extended(path: KeyPath, key: Wording) -> KeyPath:
    """Without a key that the next repeats, as in review_info.review_text."""
    if path and path[-1].text.partition(" ")[0] == key.text.partition(" ")[0]:
        path = path[:-1]
    return (*path, key)[-_MOST_KEYS:]


def _is_phrase(value: JsonValue) -> bool:
    """A number or a string that is not prose."""
    if not isinstance(value.content, Wording):
        return False
    text = value.content.text
    return len(text) <= _LONGEST_PHRASE and not (text.count(" ") > 3 and is_closed(text))


def _naming_field(fields: Sequence[JsonValue], is_record: bool) -> JsonValue | None:
    short = [
        (key_in_words(field.key).text.lower(), field.content.text, field)
        for field in fields
        if field.key and isinstance(field.content, Wording) and _is_phrase(field)
        if 0 < len(field.content.text.strip()) <= _LONGEST_NAME
    ]
    for naming_key in NAMING_KEYS:
        for key, _, field in short:
            if key == naming_key or (is_record and key.endswith(f" {naming_key}")):
                return field
    strings = (field for _, text, field in short if any(map(str.isalpha, text)))
    return next(strings, short[0][2] if short else None) if is_record else None
