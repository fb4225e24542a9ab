import io
import json
import subprocess
import sys

import pytest

from lambda_nli.cli.main import COMMANDS, build_parser, main


@pytest.mark.parametrize("arguments", [["--vers"], ["check", "A.", "B.", "--mod", "fast"]])
def test_an_abbreviated_flag_is_a_wrong_use(arguments):
    with pytest.raises(SystemExit) as caught:
        build_parser().parse_args(arguments)
    assert caught.value.code == 2


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_help_is_printed_in_any_encoding(encoding, monkeypatch):
    for command in ([], *([module.__name__.rpartition(".")[2]] for module in COMMANDS)):
        monkeypatch.setattr("sys.stdout", io.TextIOWrapper(io.BytesIO(), encoding))
        with pytest.raises(SystemExit, match="0"):
            main([*command, "--help"])
        sys.stdout.flush()
        assert sys.stdout.buffer.getvalue().startswith(b"usage: lambda-nli")


def test_control_characters_reach_the_terminal_escaped(tmp_path):
    controls, shown = "\x1b[2K\x9b\u202e", r"\x1b[2K\x9b\u202e"
    path = tmp_path / f"pairs{controls}"
    row = {"premise": f"Ada {controls} left.", "hypothesis": "Ada left.", "label": "e"}
    path.write_text(json.dumps(row | {"kind": f"{controls}\r"}) + "\nbroken\n")
    for flags in (["--skip-bad"], [], [controls]):  # a log, an error, a wrong use
        command = [sys.executable, "-m", "lambda_nli", "inspect", path, *flags]
        done = subprocess.run(command, capture_output=True)
        assert shown.encode() in done.stderr
        assert (done.stdout + done.stderr).decode().replace("\n", "").isprintable()


def test_an_unknown_encoding_is_a_wrong_use(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["inspect", "pairs.csv", "--encoding", "base64"])
    assert "'base64' is not a text encoding" in capsys.readouterr().err
