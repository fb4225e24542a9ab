"""The units of a JSON value: each field with its keys, under the name of its record."""

from collections.abc import Iterator, Sequence

from lambda_nli.documents.blocks import JsonConstant, JsonValue, Table, TableRow
from lambda_nli.documents.field_wording import (
    capitalised,
    field_sentence,
    flag_sentence,
    key_in_words,
    singular,
    value_in_words,
)
from lambda_nli.documents.plain_lines import plain_paragraphs
from lambda_nli.documents.segmentation import is_closed, is_question, split_into_sentences
from lambda_nli.documents.table_wording import first_row_names_columns, row_sentences
from lambda_nli.documents.units import Unit, UnitKind, Wording
from lambda_nli.text.english.document_words import (
    ANSWER_LABELS,
    GROUPING_KEYS,
    NAMING_KEYS,
    QUESTION_LABELS,
)

_LONGEST_NAME = 80
_LONGEST_PHRASE = 200
_LONGEST_LIST = 200
_MOST_KEYS = 8
_MOST_CONTEXTS = 8
_CONSTANTS = {True: "true", False: "false", None: "not known"}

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
            path = _extended(path, key_in_words(value.key.cut(0, _LONGEST_PHRASE)))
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
        elif all(_is_phrase(item) or isinstance(item.content, JsonConstant) for item in content):
            yield from self._list(value, content, path, context)
        elif table := _table(content):
            keys = capitalised(Wording.joined(" ", path))
            for parts in row_sentences(table):
                self._section = next(self._sections)
                for start, end, row in parts:
                    yield self._unit(start, end, Wording.joined(": ", [keys, row]), context)
        else:
            for member in content:
                self._section = next(self._sections)
                yield from self._value(member, _of_one(path), context)
            self._section = next(self._sections)

    def _object(
        self, fields: list[JsonValue], path: KeyPath, context: tuple[Unit, ...], is_record: bool
    ) -> Iterator[Unit]:
        self._section = next(self._sections)
        names: dict[int, Unit] = {}
        for field in _naming_fields(fields, is_record):
            [names[field.start]] = self._value(field, path, (*context, *names.values()))
        named = (*context, *names.values())[-_MOST_CONTEXTS:]
        asked: tuple[Unit, ...] = ()
        for field in fields:
            name = names.get(field.start)
            units = [name] if name else list(self._value(field, path, (*named, *asked)))
            yield from units
            is_asking = len(units) == 1 and units[0].kind is UnitKind.QUESTION
            asked = (units[0],) if is_asking else ()
        self._section = next(self._sections)

    def _string(
        self, value: JsonValue, string: Wording, path: KeyPath, context: tuple[Unit, ...]
    ) -> Iterator[Unit]:
        is_reply = bool(context) and context[-1].kind is UnitKind.QUESTION
        if path and path[-1].text.lower() in (ANSWER_LABELS if is_reply else QUESTION_LABELS):
            path = () if is_reply or is_question(string.text) else path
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
            start = start if kept or item is items[0] else item.start
            kept.append(value_in_words(_scalar(item)))
            size += len(kept[-1].text) + 2
            if size > _LONGEST_LIST or item is items[-1]:
                listed = Wording.joined(", ", kept)
                if listed.text or path:
                    end = value.end if item is items[-1] else item.end
                    sentence = field_sentence(path, listed if listed.text else Wording.of("empty"))
                    yield self._unit(start, end, sentence, context)
                kept, size = [], 0

    def _unit(self, start: int, end: int, wording: Wording, context: tuple[Unit, ...]) -> Unit:
        kind = UnitKind.QUESTION if is_question(wording.text) else UnitKind.FIELD
        return Unit(start, end, wording, kind, context, self._section)


def _extended(path: KeyPath, key: Wording) -> KeyPath:
    """Without a key that adds nothing to the next, as in review_info.review_text."""
    if not key.text:
        return path
    if path and _stems(path[-1]) - _stems(key) <= GROUPING_KEYS:
        path = path[:-1]
    return (*path, key)[-_MOST_KEYS:]


def _stems(key: Wording) -> set[str]:
    return set(map(singular, key.text.lower().split()))


def _of_one(path: KeyPath) -> KeyPath:
    """For a member of an array: "items" becomes "item"."""
    if not path:
        return path
    key, noun = path[-1], path[-1].text.rpartition(" ")[2]
    return (*path[:-1], key.edited([(len(key.text) - len(noun), len(key.text), singular(noun))]))


def _scalar(value: JsonValue) -> Wording:
    assert not isinstance(value.content, list)
    if isinstance(value.content, JsonConstant):
        return value.content.written.reworded(_CONSTANTS[value.content.value])
    return value.content.collapsed()


def _table(arrays: Sequence[JsonValue]) -> Table | None:
    """Arrays of one length, of which the first names the columns."""
    rows = []
    for array in arrays:
        cells = array.content
        if not isinstance(cells, list) or any(c.key or isinstance(c.content, list) for c in cells):
            return None
        rows.append(TableRow(array.start, array.end, list(map(_scalar, cells))))
    is_table = len({len(row.cells) for row in rows}) == 1 and first_row_names_columns(rows)
    return Table(rows[0].cells, rows[1:]) if is_table else None


def _is_phrase(value: JsonValue) -> bool:
    """A number or a string that is not prose."""
    if not isinstance(value.content, Wording):
        return False
    text = value.content.text
    is_prose = is_question(text) or (text.count(" ") > 3 and is_closed(text))
    return len(text) <= _LONGEST_PHRASE and not (is_prose and any(map(str.isalnum, text)))


def _naming_fields(fields: Sequence[JsonValue], is_record: bool) -> list[JsonValue]:
    """Its name. A record with none is known by its id or the like, and its first other words."""
    short = [
        (key_in_words(field.key).text.lower(), field.content.text, field)
        for field in fields
        if field.key and isinstance(field.content, Wording) and _is_phrase(field)
        if 0 < len(field.content.text.strip()) <= _LONGEST_NAME
    ]
    for naming_key in NAMING_KEYS:
        for key, _, field in short:
            if key == naming_key:
                return [field]
    labels = [field for key, _, field in short if key.rpartition(" ")[2] in NAMING_KEYS][:2]
    ids = [field for key, _, field in short if key == "id" or (is_record and key.endswith(" id"))]
    if not is_record and not ids:
        return []
    words = [
        field
        for key, text, field in short
        if any(map(str.isalpha, text)) and key.rpartition(" ")[2] not in ("id", *ANSWER_LABELS)
    ]
    chosen = {field.start: field for field in (*ids[:1], *words[:1], *labels)}
    if not chosen:
        return [field for key, _, field in short[:1] if key not in ANSWER_LABELS]
    return [chosen[start] for start in sorted(chosen)]
