import subprocess
import sys

import pytest

from lambda_nli.errors import LambdaNliError
from lambda_nli.files.cache import data_dir, made_once

ASK_FOR_ENTRY = """
import sys, time
from pathlib import Path
from lambda_nli.files.cache import made_once

def make(scratch):
    print("made")
    scratch.write_text("ha")
    time.sleep(0.3)
    scratch.write_text("whole")

print(made_once(Path(sys.argv[1]), make).read_text())
"""


def test_processes_that_ask_together_share_one_whole_entry(tmp_path):
    command = [sys.executable, "-c", ASK_FOR_ENTRY, str(tmp_path / "entry")]
    processes = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(3)]
    said = [word for process in processes for word in process.communicate()[0].split()]
    assert sorted(said) == ["made", "whole", "whole", "whole"]


def test_a_failure_leaves_no_entry(tmp_path):
    def fail(scratch):
        scratch.write_text("half")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        made_once(tmp_path / "entry", fail)
    assert all(path.suffix == ".lock" for path in tmp_path.iterdir())


def test_what_a_killed_process_left_is_cleared(tmp_path):
    (tmp_path / ".entry.partial" / "junk").mkdir(parents=True)
    entry = made_once(tmp_path / "entry", lambda scratch: scratch.mkdir())
    assert list(entry.iterdir()) == []


def test_an_unwritable_cache_names_the_setting(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(LambdaNliError, match="set LAMBDA_NLI_CACHE"):
        made_once(tmp_path / "file" / "entry", lambda scratch: scratch.touch())


def test_a_mistyped_data_folder_is_an_error(tmp_path, monkeypatch):
    monkeypatch.setenv("LAMBDA_NLI_DATA", str(tmp_path / "dtaa"))
    with pytest.raises(LambdaNliError, match="dtaa, which is not a folder"):
        data_dir()
