from plugin_support import write_pairs

from lambda_nli.dataset_readers.mixes import MixPart


def rows(word):
    return [(f"{word} {n} " + "and so on " * 30, "It is so.", "neutral", "k") for n in range(4000)]


def test_a_kept_sample_is_the_drawn_one_until_its_file_changes(tmp_path, monkeypatch):
    monkeypatch.setenv("LAMBDA_NLI_CACHE", str(tmp_path / "cache"))
    path = write_pairs(tmp_path / "pairs.jsonl", rows("Old"))

    def sample(data, **settings):
        return list(MixPart(data, cap=50, weight=1.5, **settings).pairs(path))

    drawn = sample(str(path))  # a user's own file is always read
    assert not (tmp_path / "cache").exists()
    assert sample("snli:train") == drawn == sample("snli:train")
    assert len(list(tmp_path.glob("cache/samples/*.json"))) == 1
    assert sample("snli:train", seed=1) != drawn
    write_pairs(path, rows("Newer"))
    assert sample("snli:train")[0].premise.startswith("Newer")
