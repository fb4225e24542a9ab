import plugin_support  # noqa: F401 (registers our parts)
import training


def test_every_contender_still_builds_from_our_configs_and_takes_a_step(
    fixtures, tmp_path, monkeypatch
):
    (tmp_path / "snli").symlink_to(fixtures / "nli")
    monkeypatch.setenv("LAMBDA_NLI_DATA", str(tmp_path))
    monkeypatch.setitem(training.PAIRS, "tiny", 8)
    for contender in training.trainers("tiny").values():
        [batch] = contender.data_loader
        assert contender.model(**batch)["loss"].isfinite()
