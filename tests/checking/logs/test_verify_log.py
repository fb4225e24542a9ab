import json
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice
from multiprocessing import active_children

import pytest
from verify_support import Literalist, filler, literal_model

import lambda_nli
from lambda_nli.checking.logs import batches
from lambda_nli.checking.model import NliModel
from lambda_nli.errors import LambdaNliError

GOOD = {"context": "Ada paid Tom.", "answer": "Ada paid Tom."}


@pytest.fixture(scope="module")
def rows(fixtures):
    return list(map(json.loads, (fixtures / "verify/log.jsonl").read_text().splitlines()))


@pytest.fixture(scope="module")
def fast():
    return lambda_nli.load("fast", threads=2)


def verified(row, model, **options):
    texts = row["retrieved_contexts"], row["response"]
    return lambda_nli.verify(*texts, question=row["user_input"], model=model, **options)


def rounded(verdicts):
    """A batch's padding moves the last digits."""
    text = json.dumps([verdict.to_json() for verdict in verdicts])
    return json.loads(text, parse_float=lambda number: pytest.approx(float(number), abs=1e-4))


def plain(verdicts):
    return json.loads(json.dumps([verdict.to_json() for verdict in verdicts]))


@pytest.mark.parametrize("threshold", [0.5, 0.999])
def test_each_record_gets_the_verdicts_of_verify(rows, threshold):
    model = literal_model()
    records = list(lambda_nli.verify_log(rows, model=model, threshold=threshold))
    assert [record.columns for record in records] == rows
    for row, record in zip(rows, records, strict=True):
        assert list(record.verdicts) == verified(row, model, threshold=threshold)
        assert record.score == min(v.score for v in record.verdicts if v.score is not None)
    assert (records[0].label == "supported") == (threshold == 0.5)


def test_worker_processes_agree_with_verify_and_a_dead_one_is_an_error(rows, fast):
    records = lambda_nli.verify_log(rows * 200, model="fast", workers=2)
    expected = [rounded(verified(row, fast)) for row in rows]
    assert [plain(record.verdicts) for record in islice(records, 100)] == expected * 20
    workers = [child for child in active_children() if child.name.startswith("Loky")]
    assert len(workers) == 2
    os.kill(workers[0].pid, signal.SIGKILL)
    with pytest.raises(LambdaNliError, match="a worker process died"):
        list(records)
    assert not set(workers) & set(active_children())


@pytest.mark.parametrize("kind", ["word model", "transformer"])
def test_threads_can_share_one_model(rows, fast, kind, fixtures):
    exported = fixtures / "stored/exported/transformer"
    model = fast if kind == "word model" else lambda_nli.load(exported, threads=2)
    expected = [rounded(verified(row, model)) for row in rows]
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as pool:
            found = list(pool.map(lambda row: plain(verified(row, model)), rows * 8))
    finally:
        sys.setswitchinterval(interval)
    assert found == expected * 8


def test_an_endless_log_is_read_only_a_little_ahead():
    numbers = count()
    records = lambda_nli.verify_log((GOOD | {"id": n} for n in numbers), model=literal_model())
    assert [record.columns["id"] for record in islice(records, 20)] == list(range(20))
    assert next(numbers) < 40


def test_records_share_batches_and_a_repeated_source_is_indexed_once(monkeypatch):
    indexed, sizes, index, engine = [], [], batches.Index, Literalist()
    monkeypatch.setattr(batches, "Index", lambda *given: indexed.append(1) or index(*given))
    monkeypatch.setattr(batches, "_KEPT_SOURCES", 2)
    engine.logits = lambda pairs: sizes.append(len(pairs)) or Literalist().logits(pairs)

    def indexings(sources):
        indexed.clear()
        log = [
            {"context": filler(3 + n), "answer": f"Crate {at} left."}
            for at, n in enumerate(sources)
        ]
        list(lambda_nli.verify_log(log, model=NliModel(engine)))
        return len(indexed)

    assert indexings([0, 1] * 10) == 2 and max(sizes) >= 8
    assert indexings([0, 1, 0, 2, 0, 1]) == 4


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ({"answer": " "}, "the answer is empty"),
        ({"answer": f"Ada paid {'Tom and ' * 40}Omar."}, "too long for this model"),
        ({"context": ["Ada paid.", "report.pdf"]}, "is a file's name, 'report.pdf'"),
    ],
)
def test_a_bad_record_spoils_no_other(bad, cause):
    log, model = [GOOD, GOOD | bad, GOOD], literal_model(limit=200)
    records = lambda_nli.verify_log(log, model=model)
    assert next(records).label == "supported"
    with pytest.raises(LambdaNliError, match=f"record 2: .*{cause}"):
        next(records)
    first, skipped, last = lambda_nli.verify_log(log, model=model, skip_bad=True)
    assert first.label == last.label == "supported"
    assert cause in skipped.skipped and skipped.label is skipped.score is None


@pytest.mark.parametrize(
    ("changes", "label"),
    [
        ({"context": []}, "not_found"),
        ({"context": None}, "not_found"),
        ({"context": ["", " "], "answer": "Ada"}, "not_found"),
        ({"question": f"{filler(200)} Who paid?"}, "supported"),
        ({"context": "Open setup.txt first.", "answer": "setup.txt"}, "supported"),
        ({"answer": "Cats like milk. Ada paid Omar."}, "contradicted"),
    ],
)
def test_what_real_logs_hold_gets_a_verdict(changes, label):
    [record] = lambda_nli.verify_log([GOOD | changes], model=literal_model())
    assert record.label == label


def test_no_column_is_overwritten():
    [record] = lambda_nli.verify_log([GOOD | {"label": "ok", "score": 5}], model=literal_model())
    row = record.to_json()
    assert list(row) == [*GOOD, "gold_label", "input_score", "label", "score", "verdicts"]
    assert (row["gold_label"], row["input_score"]) == ("ok", 5)
