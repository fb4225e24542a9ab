"""Imports point one way. docs/architecture.md gives the reasons."""

import ast
from collections import Counter
from pathlib import Path

import pytest

PACKAGE = Path(__file__).resolve().parent.parent / "lambda_nli"

# Each imports only those before it.
LAYERS = [
    "terminal", "errors", "environment", "locations", "files", "text", "data", "generators",
    "runtime", "documents", "modules", "dataset_readers", "models", "predictors", "training",
    "compat", "pages", "checking", "evaluation", "cli",
]  # fmt: skip

TRAIN_EXTRA = {"allennlp", "allennlp_models", "spacy"}
ACCURATE_EXTRA = {"torch", "transformers"}
NEEDS_NO_EXTRA = (
    *LAYERS[: LAYERS.index("modules")], "compat/installer", "training/export/opening.py",
    "pages", "checking", "cli",
)  # fmt: skip


def imports(node, is_late=False):
    """Each imported name, and whether it waits for a call. Those for mypy alone do not count."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, is_late) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        assert not node.level, "imports are absolute"
        yield from ((f"{node.module}.{alias.name}", is_late) for alias in node.names)
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from imports(child, is_late or isinstance(node, ast.FunctionDef))


def layer_of(file):
    return file.partition("/")[0].removesuffix(".py")


@pytest.fixture(scope="module")
def all_imports():
    files = {path.relative_to(PACKAGE).as_posix(): path for path in PACKAGE.rglob("*.py")}
    return [
        (file, name.split("."), is_late)
        for file, path in files.items()
        if not file.startswith("__")
        for name, is_late in imports(ast.parse(path.read_bytes()))
    ]


def test_every_package_has_its_place(all_imports):
    assert {layer_of(file) for file, _, _ in all_imports} == set(LAYERS)


def test_imports_point_one_way(all_imports):
    assert not {
        (file, name[1])
        for file, name, _ in all_imports
        if name[0] == "lambda_nli" and name[1:] and name[1] in LAYERS
        if LAYERS.index(name[1]) > LAYERS.index(layer_of(file))
    }


@pytest.mark.parametrize(
    ("folders", "packages"),
    [(NEEDS_NO_EXTRA, TRAIN_EXTRA | ACCURATE_EXTRA), (["modules/transformer"], TRAIN_EXTRA)],
)
def test_serving_loads_no_package_that_its_install_lacks(all_imports, folders, packages):
    assert not {
        (file, name[0])
        for file, name, is_late in all_imports
        if any(map(Path(file).is_relative_to, folders))
        if name[0] in packages and not is_late
    }


def test_no_two_classes_share_a_name():
    names = Counter(
        node.name
        for path in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ClassDef)
    )
    assert [name for name, count in names.items() if count > 1] == []


def test_no_module_imports_the_private_name_of_another(all_imports):
    assert not {
        (file, name[-1])
        for file, name, _ in all_imports
        if name[0] == "lambda_nli" and name[-1].startswith("_") and name[-1] != "__version__"
    }
