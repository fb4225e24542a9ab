import os
from pathlib import Path

import pytest
from hypothesis import settings

ROOT = Path(__file__).resolve().parent.parent

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def isolated_environment(tmp_path_factory):
    """No test reads or writes the developer's own cache, data folder or profile."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("LAMBDA_NLI_")]:
            patch.delenv(name)
        patch.setenv("LAMBDA_NLI_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("LAMBDA_NLI_OFFLINE", "1")
        yield


@pytest.fixture(scope="session")
def fixtures():
    return ROOT / "fixtures"


@pytest.fixture(scope="session")
def shared_data():
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the public data in ../shared/data is absent")
    return folder


@pytest.fixture(scope="session")
def trained_run(tmp_path_factory):
    """The quickstart's run, made once by the real `allennlp train`."""
    from plugin_support import CONFIGS, allennlp

    folder = tmp_path_factory.mktemp("run")
    allennlp("train", CONFIGS / "l_esim_snli_nc.jsonnet", "-s", folder)
    return folder


@pytest.fixture(scope="session")
def word_archive(tmp_path_factory):
    """A tiny model of the same parts as `fast`."""
    from archive_support import NO_TAGGER, write_archive

    return write_archive(tmp_path_factory.mktemp("word_run"), NO_TAGGER)


@pytest.fixture(scope="session")
def exported_model(word_archive, tmp_path_factory):
    from lambda_nli.export.archives import export_archive

    folder = tmp_path_factory.mktemp("exported")
    export_archive(word_archive, folder)
    return folder
