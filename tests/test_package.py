import subprocess
import sys

import lambda_nli


def test_every_public_name_is_there():
    assert [getattr(lambda_nli, name).__name__ for name in lambda_nli.__all__] == lambda_nli.__all__


def test_neither_the_import_nor_the_commands_help_loads_a_heavy_package():
    code = (
        "import sys; from lambda_nli.cli.main import build_parser; build_parser();"
        " print(*{'numpy', 'onnxruntime', 'sklearn', 'spacy', 'torch'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.split() == []
