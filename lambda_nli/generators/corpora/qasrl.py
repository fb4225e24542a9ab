"""Reads QA-SRL: Bank 2.0's JSON Lines, the gold standard's CSV, and the 1.0 layout."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial
from itertools import groupby
from pathlib import Path, PurePath
from typing import Any

from more_itertools import peekable

from lambda_nli.errors import InputError
from lambda_nli.generators.corpora.companions import companion_lines
from lambda_nli.generators.corpora.corpus_files import Member, ReadReport, read_corpus
from lambda_nli.generators.corpora.csv_rows import csv_rows
from lambda_nli.generators.corpora.propositions import Argument, Function, Proposition, find_phrase
from lambda_nli.generators.corpora.unseen_corpora import qasrl_origin

_FUNCTIONS = {
    "who": Function.CORE, "what": Function.CORE, "how much": Function.CORE,
    "when": Function.SETTING, "where": Function.SETTING,
}  # fmt: skip
_Answer = tuple[str, int, int]  # the question word, and the answer's span


def read_qasrl(path: Path, report: ReadReport | None = None) -> Iterator[Proposition]:
    """The lemma is empty in the layouts that do not give it."""
    return read_corpus(path, partial(_parse, path), report, _holds_questions)


def _holds_questions(name: str) -> bool:
    return ".full.csv" not in name and not PurePath(name).name.startswith("index.json")


def _parse(corpus: Path, member: Member) -> Iterator[Proposition]:
    lines = peekable((n, line) for n, line in enumerate(member.lines(), 1) if line.strip())
    number, first = lines.peek((None, ""))
    if first.lstrip().startswith("{"):
        return _parse_bank(member.name, lines)
    if "qasrl_id" in first.lower() or first.startswith("sep="):
        return _parse_gold(corpus, member)
    if len(first.split()) == 2 and first.split()[1].isdecimal():
        return _parse_first_release(member.name, lines)
    raise InputError(member.name, number, "is not QA-SRL: expected .jsonl, .gold.csv or .qa")


def _proposition(
    words: Sequence[str], verb: int, lemma: str, answers: Iterable[_Answer], sentence_id: str
) -> Proposition:
    """Questions often ask for one argument twice; the first of overlapping answers is kept."""
    if not 0 <= verb < len(words):
        raise ValueError(f"the verb's index, {verb}, lies outside the sentence")
    arguments: list[Argument] = []
    for question_word, start, end in answers:
        if not 0 <= start < end <= len(words):
            raise ValueError(f"the answer {start}:{end} lies outside the sentence")
        if all(end <= other.start or other.end <= start for other in arguments):
            function = _FUNCTIONS.get(question_word.lower(), Function.ADJUNCT)
            arguments.append(Argument(start, end, function, question_word.lower() == "who"))
    return Proposition(tuple(words), verb, lemma, tuple(arguments), qasrl_origin(sentence_id))


def _parse_bank(name: str, lines: Iterable[tuple[int, str]]) -> Iterator[Proposition]:
    for number, line in lines:
        try:
            record = json.loads(line)
            words, origin = record["sentenceTokens"], record["sentenceId"]
            if not all(isinstance(text, str) and text for text in [*words, origin]):
                raise ValueError("its id and tokens must be text")
            " ".join([*words, origin]).encode()  # refuses half of a surrogate pair
            for entry in record["verbEntries"].values():
                questions = sorted(entry["questionLabels"].items(), reverse=True)  # "Who" first
                answers = [answer for _, each in questions for answer in _agreed_answer(each)]
                lemma = str(entry["verbInflectedForms"]["stem"])
                yield _proposition(words, int(entry["verbIndex"]), lemma, answers, origin)
        except KeyError as error:
            raise InputError(name, number, f"is not QA-SRL Bank: it lacks {error}") from None
        except (ValueError, TypeError, AttributeError, OverflowError, RecursionError) as error:
            raise InputError(name, number, f"is not a QA-SRL Bank record: {error}") from None


def _agreed_answer(question: Mapping[str, Any]) -> Iterator[_Answer]:
    """The span that most workers chose, unless one of them found the question invalid."""
    judgments = question["answerJudgments"]
    if all(judgment["isValid"] for judgment in judgments):
        votes = Counter(tuple(span) for judgment in judgments for span in judgment["spans"])
        for (start, end), _ in votes.most_common(1):
            yield question["questionSlots"]["wh"], int(start), int(end)


def _parse_gold(corpus: Path, member: Member) -> Iterator[Proposition]:
    name = member.name
    sentences_name = PurePath(name).name.removesuffix(".gz").replace(".gold.", ".full.")
    rows = peekable(_table(name, member.lines(), "qasrl_id", "verb_idx", "wh", "answer_range"))
    if not rows:
        raise InputError(name, None, "has a header but no questions")
    if ".full." not in sentences_name:
        raise InputError(name, None, "must be named NAME.gold.csv, with NAME.full.csv beside it")
    lines = companion_lines(corpus, member, sentences_name, "sentences")
    # An unnamed database spills to disk, so memory stays flat.
    with closing(sqlite3.connect("")) as sentences:
        sentences.execute("CREATE TABLE sentences (id TEXT PRIMARY KEY, words TEXT)")
        table = _table(sentences_name, lines, "qasrl_id", "tokens")
        sentences.executemany("REPLACE INTO sentences VALUES (?, ?)", (row for _, row in table))
        for (key, verb), group in groupby(rows, lambda numbered: numbered[1][:2]):
            numbers, questions = zip(*group, strict=True)
            found = sentences.execute("SELECT words FROM sentences WHERE id = ?", (key,)).fetchone()
            if found is None:
                raise InputError(name, numbers[0], f"{sentences_name} lacks the sentence {key}")
            try:
                answers = [_gold_answer(wh, spans) for *_, wh, spans in questions]
                yield _proposition(found[0].split(), int(verb), "", answers, key)
            except ValueError as error:
                raise InputError(
                    name, numbers[0], f"bad verb_idx or answer_range: {error}"
                ) from None


def _gold_answer(question_word: str, spans: str) -> _Answer:
    start, _, end = spans.split("~!~")[0].partition(":")
    return question_word, int(start), int(end)


def _table(name: str, lines: Iterator[str], *columns: str) -> Iterator[tuple[int, list[str]]]:
    """The named columns of each row of a CSV file, with the row's line."""
    remaining = peekable(lines)
    skipped = 0
    while remaining.peek("end").strip()[:4] in ("", "sep="):
        skipped += 1
        next(remaining)
    rows = csv_rows(name, remaining, max(",;\t", key=remaining.peek("").count), skipped)
    header = [cell.strip().lower() for cell in next(rows, (0, []))[1]]
    if missing := [column for column in columns if column not in header]:
        raise InputError(name, skipped + 1, f"lacks the column {', '.join(missing)}")
    places = [header.index(column) for column in columns]
    for number, row in rows:
        if len(row) <= max(places):
            cause = f"malformed CSV: the row has {len(row)} of {len(header)} columns"
            raise InputError(name, number, cause)
        yield number, [row[place].strip() for place in places]


def _parse_first_release(name: str, lines: Iterator[tuple[int, str]]) -> Iterator[Proposition]:
    """`id verbs`, the sentence, then for each verb `index verb questions` and the questions."""
    number = 0

    def take() -> str:
        nonlocal number
        number, line = next(lines, (number, ""))
        if not line:
            raise ValueError("the file ends inside a sentence")
        return line.strip()

    for number, heading in lines:  # noqa: B007 - the error names it
        try:
            origin, verb_count = heading.split()
            words = take().split()
            for _ in range(int(verb_count)):
                verb, _, question_count = take().split()
                questions = [take().split("\t") for _ in range(int(question_count))]
                answers = _located_answers(words, int(verb), questions)
                yield _proposition(words, int(verb), "", answers, origin)
        except ValueError as error:
            raise InputError(name, number, f"is not in QA-SRL 1.0's layout: {error}") from None


def _located_answers(
    words: Sequence[str], verb: int, questions: Iterable[Sequence[str]]
) -> Iterator[_Answer]:
    for slots in questions:
        if len(slots) < 3:
            raise ValueError("a question needs tab-separated slots and an answer")
        if span := find_phrase(words, slots[-1].split("###")[0].split(), verb):
            yield slots[0], *span
