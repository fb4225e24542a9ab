import pytest
from allennlp.common import Params
from allennlp.data import DataLoader, Vocabulary
from plugin_support import PAIRS, write_pairs

from lambda_nli.dataset_readers.length_loader import LengthLoader
from lambda_nli.dataset_readers.pair_reader import PairReader
from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.text.annotator import NULL_TOKEN

NAME, DATE, NUMERIC, OTHER = [1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]


def words(instance, side="premise"):
    return [token.text for token in instance[side]]


def authors_row(premise, rows):
    return {
        "premise": premise,
        "premiseUF": rows,
        "hypothesis": "rain",
        "hypothesisUF": [OTHER],
        "gold_label": "neutral",
    }


@pytest.mark.parametrize("null_token", [False, True])
def test_features_line_up_with_tokens(tmp_path, null_token):
    path = write_pairs(tmp_path / "pairs.jsonl", PAIRS)
    instances = list(PairReader(null_token=null_token).read(path))
    assert [instance["label"].label for instance in instances] == [pair[2] for pair in PAIRS]
    for instance in instances:
        for side in ("premise", "hypothesis"):
            sizes = {len(instance[side + part]) for part in ("", "_categories", "_match_ids")}
            assert len(sizes) == 1
            assert (words(instance, side)[-1] == NULL_TOKEN) == null_token


def test_the_authors_rows_are_spread_over_a_words_tokens(tmp_path):
    row = authors_row("blue's 5, today.", [NAME, NUMERIC, DATE])
    [instance] = PairReader(categories="file").read(write_pairs(tmp_path / "uf.jsonl", [row]))
    assert words(instance) == ["blue", "'s", "5", ",", "today", "."]
    assert list(instance["premise_categories"].ids) == [0, 3, 2, 3, 1, 3]


def test_rows_that_do_not_line_up_are_reported_and_tagged(tmp_path, caplog):
    path = write_pairs(tmp_path / "uf.jsonl", [authors_row("the dog ran", [NAME])])
    [instance] = PairReader(categories="file").read(path)
    assert list(instance["premise_categories"].ids) == [3, 3, 3]
    assert "1 sentences (the first on line 1)" in caplog.text


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (PAIRS[0], "premiseUF is missing"),
        (authors_row("rain", [[1, 1, 0, 0]]), "premiseUF must be"),
    ],
)
def test_bad_features_name_their_line(tmp_path, row, message):
    path = write_pairs(tmp_path / "uf.jsonl", [authors_row("rain", [OTHER]), row])
    with pytest.raises(InputError, match=f"uf.jsonl, line 2: {message}"):
        list(PairReader(categories="file").read(path))


def test_the_authors_own_file_is_read_whole(shared_data):
    path = shared_data / "nli" / "thesis" / "RS_dev.jsonl.gz"
    assert sum(1 for _ in PairReader(categories="file").read(path)) == 7545


def test_an_empty_sentence_is_refused():
    with pytest.raises(LambdaNliError, match="hypothesis is empty"):
        PairReader().text_to_instance("A dog runs.", " ")


def test_the_loader_gives_every_pair_once_an_epoch_in_a_seeded_order(tmp_path):
    rows = [("a " * (1 + n % 9), "b " * (1 + n % 5), "neutral", str(n)) for n in range(50)]
    path = write_pairs(tmp_path / "pairs.jsonl", rows)

    def two_epochs():
        settings = Params({"type": "pairs_by_length", "batch_size": 8, "shuffle": True})
        loader = DataLoader.from_params(settings, reader=PairReader(), data_path=path)
        loader.index_with(Vocabulary.from_instances(loader.iter_instances()))
        assert len(loader) == 7
        return [[int(kind) for batch in loader for kind in batch["kind"]] for _ in range(2)]

    first, second = two_epochs()
    assert sorted(first) == sorted(second) == list(range(50))
    assert first != second
    assert two_epochs() == [first, second]


def test_the_loader_refuses_a_mix_with_no_pair_left(tmp_path):
    data = {"data": write_pairs(tmp_path / "pairs.jsonl", PAIRS), "slice": [0, 1e-9]}
    with pytest.raises(LambdaNliError, match="no pair is left"):
        LengthLoader(PairReader(), data, batch_size=8)
