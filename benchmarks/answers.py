"""Keeps a model's answers in runs/predictions/, since a transformer's are slow to come by."""

import json
import sqlite3
from collections.abc import Sequence
from functools import cached_property

from contenders import contents_key, open_model, title
from more_itertools import chunked
from records import ROOT
from tqdm import tqdm

from lambda_nli.checking.model import NliModel
from lambda_nli.data.pairs import Pair

PAIRS_PER_SAVE = 512

Answer = dict[str, float]


class SavedAnswers:
    """A model that is opened only for pairs that it has not answered before."""

    def __init__(self, name: str, threads: int) -> None:
        self._name = name
        self._threads = threads
        folder = ROOT / "runs" / "predictions"
        folder.mkdir(parents=True, exist_ok=True)
        self._store = sqlite3.connect(folder / f"{contents_key(name)}.sqlite", timeout=60)
        self._store.execute(
            "CREATE TABLE IF NOT EXISTS answers (pair TEXT PRIMARY KEY, answer TEXT)"
        )

    @cached_property
    def model(self) -> NliModel:
        return open_model(self._name, self._threads)

    def of(self, pairs: Sequence[Pair]) -> list[Answer]:
        keys = [json.dumps([pair.premise, pair.hypothesis]) for pair in pairs]
        known = dict(self._store.execute("SELECT pair, answer FROM answers"))
        missing = sorted(set(keys) - set(known), key=lambda key: (len(key), key))
        for chunk in chunked(tqdm(missing, desc=title(self._name), delay=5), PAIRS_PER_SAVE):
            rows = self.model.probabilities(map(json.loads, chunk)).tolist()
            answers = [json.dumps(dict(zip(self.model.labels, row, strict=True))) for row in rows]
            new = dict(zip(chunk, answers, strict=True))
            with self._store:
                self._store.executemany("INSERT OR IGNORE INTO answers VALUES (?, ?)", new.items())
            known |= new
        return [json.loads(known[key]) for key in keys]


def labels_of(answers: Sequence[Answer]) -> list[str]:
    return [max(answer, key=answer.get) for answer in answers]
