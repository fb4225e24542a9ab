"""Runs a page's examples as a reader would, or only checks their commands."""

import argparse
import ast
import doctest
import importlib
import json
import os
import re
import runpy
import shutil
import subprocess
import sys
import tempfile
from contextlib import chdir, redirect_stdout, suppress
from importlib import metadata
from pathlib import Path
from unittest import mock

import allennlp.commands
from allennlp.commands.train import train_model
from allennlp.common import Params
from allennlp.common.util import import_module_and_submodules
from records import ROOT

from lambda_nli.cli import main as cli

import_module_and_submodules("lambda_nli")

# Bash does the quoting, variables and pipes. It hands our commands back to this process, since
# each would take up to ten seconds to start.
_HAND_BACK = r"""
set -eo pipefail
hand_back() {{
  local PATH={path} call status
  call=$(mktemp -d {scratch}/XXXXXX)
  printf '%s\0' "$PWD" "$@" >"$call/words"; env -0 >"$call/variables"; cat >"$call/stdin"
  echo "$call" >&{calls}; read -r status <&{replies}
  cat "$call/stdout"; return "$status"
}}
"""
_RUN = """
lambda-nli() { hand_back lambda-nli "$@"; }
allennlp() { hand_back allennlp "$@"; }
source() { [[ $1 == */bin/activate ]] || builtin source "$@"; }
pip() { echo "mark this block <!-- not run: REASON -->" >&2; false; }
"""
_CHECK = """
command_not_found_handle() { hand_back "$@"; }
source() { :; }
cd() { :; }
PATH=/nowhere
"""
_FILE_NAME = re.compile(r"(?:#|//) (\S+\.(?:py|jsonnet|libsonnet))\n")
_PROMPT = re.compile(r"^\$ ((?:.*\\\n)*.*\n)", re.MULTILINE)
_SHOWN_ONLY = ("text", "json")
_SHORT_RUN = {"trainer.num_epochs": 1, "dataset_reader.max_instances": 200}
_VERDICTS = range(3, 100)  # exit statuses that are answers, not errors


def follow(block, namespace):
    """In the current folder. `namespace` holds the page's Python names."""
    if block.language in ("sh", "console"):
        _follow_commands(block)
    elif block.language == "python":
        _run_python(block.code, namespace) if block.runs else ast.parse(block.code)
    elif block.language == "jsonnet":
        _build_config(block)
    else:
        assert block.language in _SHOWN_ONLY, "give the block a language"


def _follow_commands(block):
    script = "".join(_PROMPT.findall(block.code)) if block.language == "console" else block.code
    if not block.runs:
        _bash(_CHECK + script, _check)
        return
    printed = _bash(_RUN + script, _run)
    if block.language == "console":
        shown = _PROMPT.sub("", block.code)
        flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        assert doctest.OutputChecker().check_output(shown, printed, flags), f"it prints\n{printed}"


def _bash(script, handle):
    (calls, calling), (awaiting, replies) = os.pipe(), os.pipe()
    with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryFile("w+") as printed:
        start = _HAND_BACK.format(path=os.defpath, scratch=scratch, calls=calling, replies=awaiting)
        shell = subprocess.Popen(
            ["bash", "-c", start + script],
            stdin=subprocess.DEVNULL,
            stdout=printed,
            pass_fds=(calling, awaiting),
        )
        os.close(calling)
        os.close(awaiting)
        with shell, open(calls) as called, open(replies, "w") as reply:
            for call in called:
                print(_answer(Path(call.strip()), handle), file=reply, flush=True)
        assert shell.returncode == 0, f"the block ends with status {shell.returncode}"
        printed.seek(0)
        return printed.read()


def _answer(call, handle):
    folder, *words = (call / "words").read_text().split("\0")[:-1]
    settings = (call / "variables").read_text().split("\0")[:-1]
    with (
        chdir(folder),
        mock.patch.dict(os.environ, [each.split("=", 1) for each in settings], clear=True),
        open(call / "stdin", encoding="utf-8") as stdin,
        mock.patch.multiple(sys, argv=words, stdin=stdin),
        open(call / "stdout", "w", encoding="utf-8") as stdout,
        redirect_stdout(stdout),
    ):
        try:
            status = handle(*words)
        except SystemExit as stop:
            status = stop.code
    assert not status or status in _VERDICTS, f"{' '.join(words)}: {status}"
    return 0


def _run(program, *arguments):
    if program == "lambda-nli":
        return cli.main(arguments)
    # bAbI's tiny schedule is short already, and one epoch has no room for its linear start.
    left_alone = {"-o", "--overrides", "training_configs/memnet_babi.jsonnet"}
    if arguments[0] == "train" and not left_alone & set(arguments):
        sys.argv += ["--overrides", json.dumps(_SHORT_RUN)]
    return allennlp.commands.main("allennlp")


def _check(program, *arguments):
    """Other programs' commands, such as git's, pass."""
    if program == "lambda-nli":
        cli.build_parser().parse_args(arguments)
    elif program == "allennlp":
        _, parsed = allennlp.commands.parse_args("allennlp")
        config = getattr(parsed, "param_path", ".")
        assert Path(config).exists(), f"there is no {config}"
    elif program == "make":
        command = [shutil.which("make", path=os.defpath), "--dry-run", *arguments]
        subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
    elif program == "pip":
        extras = re.findall(r"\w+", " ".join(re.findall(r"\[(.+?)\]", " ".join(arguments))))
        unknown = set(extras) - set(metadata.metadata("lambda-nli").get_all("Provides-Extra"))
        assert not unknown, f"there is no extra {unknown}"
    elif program == "python" and arguments[0].endswith(".py"):
        _check_script(ROOT / arguments[0], arguments[1:])


def _check_script(script, arguments):
    """Stops the script as soon as it has parsed its arguments."""
    if "parse_args(" not in script.read_text(encoding="utf-8"):
        assert not arguments, f"{script.name} takes no arguments"
        return
    parse = argparse.ArgumentParser.parse_args

    class Parsed(BaseException):
        pass

    def parse_and_stop(parser, *_):
        parse(parser, arguments)
        raise Parsed

    with mock.patch.object(argparse.ArgumentParser, "parse_args", parse_and_stop), suppress(Parsed):
        runpy.run_path(str(script), run_name="__main__")


def _save(code, default=None):
    """A block whose first line is a file's name is that file."""
    named = _FILE_NAME.match(code)
    if not (named or default):
        return None
    path = Path(named[1] if named else default)
    assert path.resolve().is_relative_to(Path.cwd())
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(code, encoding="utf-8")
    return path


def _run_python(code, namespace):
    if path := _save(code):
        importlib.invalidate_caches()
        importlib.import_module(".".join(path.with_suffix("").parts))
    else:
        assert "__main__" not in code, "code under that guard would not run"
        exec(code, namespace)


def _build_config(block):
    config = Params.from_file(_save(block.code, "training_configs/example.jsonnet"))
    if block.runs and "dataset_reader" in config:
        config.pop("distributed", None)
        config.params["dataset_reader"]["max_instances"] = 20
        with tempfile.TemporaryDirectory() as folder:
            train_model(config, folder, dry_run=True)
