import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from hypothesis import settings

from lambda_nli.files.cache import made_once

ROOT = Path(__file__).resolve().parent.parent
SLOWEST_FILES = {
    "tests/docs/test_examples.py",
    "tests/evaluation/experiments/test_reproduce.py",
    "tests/models/test_memory_network.py",
    "tests/test_allennlp_commands.py",
    "tests/test_training_configs.py",
}

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The slowest files go first, so that no worker ends on one while the others are idle."""
    items.sort(key=lambda item: item.nodeid.partition("::")[0] not in SLOWEST_FILES)


@pytest.fixture(scope="session")
def common_folder(tmp_path_factory):
    """One for all of pytest-xdist's workers, so that nothing slow is made twice."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(scope="session", autouse=True)
def isolated_environment(common_folder):
    """No test reads or writes the developer's own cache, data folder or profile."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("LAMBDA_NLI_")]:
            patch.delenv(name)
        patch.setenv("LAMBDA_NLI_CACHE", str(common_folder / "cache"))
        patch.setenv("LAMBDA_NLI_OFFLINE", "1")
        yield


@pytest.fixture(autouse=True)
def same_environ():
    """`Dataset.map` leaves a copy in `os.environ`'s place, and a test's variables in that copy."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "environ", os.environ)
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
def trained_run(common_folder):
    """The quickstart's run, made once by the real `allennlp train`."""
    from plugin_support import CONFIGS, allennlp

    train = partial(allennlp, "train", CONFIGS / "l_esim_snli_nc.jsonnet", "-s")
    return made_once(common_folder / "trained_run", train)


@pytest.fixture(scope="session")
def word_archive(common_folder):
    """A tiny model of the same parts as `fast`."""
    from archive_support import NO_TAGGER, write_archive

    def write(folder):
        folder.mkdir()
        write_archive(folder, NO_TAGGER)

    return made_once(common_folder / "word_run", write) / "model.tar.gz"


@pytest.fixture(scope="session")
def exported_model(word_archive, common_folder):
    from lambda_nli.checking.exporting import export_archive

    return made_once(common_folder / "exported_model", partial(export_archive, word_archive))


@pytest.fixture(scope="session")
def merged_accurate(common_folder):
    """Puts `accurate` in the cache, in a process that can import neither AllenNLP nor torch."""
    from huggingface_hub import hf_hub_download

    from lambda_nli.checking.loading import locate
    from lambda_nli.runtime.folders import read_settings

    try:
        hf_hub_download(read_settings(locate("accurate"))["base"]["name"], "config.json")
    except OSError:
        pytest.skip("the model hub cannot be reached")

    def merge(marker):
        code = "import sys; sys.modules.update(allennlp=None, torch=None); import lambda_nli;"
        command = [sys.executable, "-c", code + "lambda_nli.load('accurate')"]
        online = os.environ | {"LAMBDA_NLI_OFFLINE": "0"}
        done = subprocess.run(command, capture_output=True, text=True, env=online)
        assert (done.returncode, done.stderr) == (0, "")
        marker.touch()

    made_once(common_folder / "merged_accurate", merge)
