"""A config's author reads a class's docstring, so it must explain every config key."""

import inspect
import re

import pytest
from allennlp.common import Registrable
from allennlp.common.util import import_module_and_submodules

import_module_and_submodules("lambda_nli")

# AllenNLP passes these itself, so no config has them.
SUPPLIED = {"self", "vocab", "serialization_dir", "reader", "data_path", "model_parameters"}


def is_ours(part):
    return part.__module__.startswith("lambda_nli.")


REGISTERED = {
    f"{base.__name__}-{name}": part
    for base, parts in Registrable._registry.items()
    for name, (part, _) in parts.items()
    if is_ours(part)
}


def config_keys(part):
    """The constructor's arguments, with those that `**kwargs` passes on to our base classes."""
    keys = set()
    for base in filter(is_ours, part.__mro__):
        if "__init__" in vars(base):
            spec = inspect.getfullargspec(base.__init__)
            keys.update(spec.args, spec.kwonlyargs)
            if not spec.varkw:
                break
    return keys - SUPPLIED


@pytest.mark.parametrize("name", sorted(REGISTERED))
def test_the_docstring_explains_each_config_key_and_no_other(name):
    part = REGISTERED[name]
    assert part.__doc__
    entries = re.findall(r"^(\w+) : .+\n +\S", inspect.cleandoc(part.__doc__), re.MULTILINE)
    assert set(entries) - SUPPLIED == config_keys(part)
