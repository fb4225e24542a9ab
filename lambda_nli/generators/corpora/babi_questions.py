"""Reads the questions of the bAbI tasks, each with the statements that come before it."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePath
from typing import NamedTuple

from lambda_nli.data.corpus_copies import find_corpora
from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.files.text_files import read_lines
from lambda_nli.generators.corpora.corpus_files import members
from lambda_nli.locations import bundled_dir

_LINE = re.compile(r"\s*(\d{1,9})[^\S\t]+([^\t]+)(?:\t([^\t]*).*)?")
_NAME = re.compile(r"babi:(tiny|[1-9]|1[0-9]|20):(train|dev|test)")
_DEV_SHARE = 0.1


class Question(NamedTuple):
    story: tuple[str, ...]
    question: str
    answer: str


def read_questions(source: str) -> list[Question]:
    """`source` is a file, or babi:TASK:SPLIT. Dev is the last tenth of a training file."""
    if not source.startswith("babi:"):
        return _all_questions(read_lines(Path(source).expanduser()), source)
    if not (named := _NAME.fullmatch(source)):
        raise LambdaNliError(
            f'there is no "{source}"; give babi:TASK:SPLIT, with a task from 1 to 20 '
            "and train, dev or test"
        )
    task, split = named.groups()
    if task == "tiny":
        return read_questions(str(bundled_dir("fixtures") / "corpora" / "babi" / "stories.txt"))
    questions = _published(task, "test" if split == "test" else "train")
    cut = round(len(questions) * (1 - _DEV_SHARE))
    return {"train": questions[:cut], "dev": questions[cut:], "test": questions}[split]


def _published(task: str, part: str) -> list[Question]:
    def is_wanted(name: str) -> bool:
        # The release also has the tasks ten times as large, in Hindi, and with shuffled letters.
        path = PurePath(name)
        is_other = re.fullmatch(r"(hn|shuffled|en-valid).*|.*-10k", path.parent.name)
        return not is_other and path.match(f"qa{task}_*{part}.txt*")

    [corpus] = find_corpora(["babi"])
    for member in members(corpus.path, is_wanted):
        if is_wanted(member.name):
            return _all_questions(member.lines(), member.name)
    raise LambdaNliError(
        f"bAbI's qa{task}_*_{part}.txt was not found in {corpus.path}. Put tasks_1-20_v1-2.tar.gz "
        "in corpora/babi, in a folder that you name in LAMBDA_NLI_DATA"
    )


def _all_questions(lines: Iterable[str], name: str) -> list[Question]:
    if not (questions := list(_parse(lines, name))):
        raise InputError(name, None, "holds no bAbI questions")
    return questions


def _parse(lines: Iterable[str], name: str) -> Iterator[Question]:
    story: list[str] = []
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            continue
        if not (match := _LINE.fullmatch(line)):
            cause = f'expected a bAbI line such as "1 Ana went home.", but found {line[:60]!r}'
            raise InputError(name, number, cause)
        if int(match[1]) == 1:
            story = []
        text, answer = match[2].strip(), (match[3] or "").strip()
        if answer:
            yield Question(tuple(story), text, answer)
        elif "?" in text:
            raise InputError(name, number, "a question needs its answer, after a tab")
        else:
            story.append(text)
