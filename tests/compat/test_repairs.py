import io
import json
import os
import subprocess
import sys
import tarfile

import pytest
import torch
from allennlp.common import Params
from allennlp.models import load_archive
from allennlp.training.learning_rate_schedulers import LearningRateScheduler
from allennlp.training.optimizers import Optimizer
from plugin_support import CONFIGS

from lambda_nli.errors import LambdaNliError


def python(code):
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stdout.strip()


def optimizer(**settings):
    weight = torch.nn.Parameter(torch.ones(1))
    return Optimizer.from_params(Params(settings), model_parameters=[("weight", weight)]), weight


def test_the_hook_and_the_package_load_nothing_heavy():
    heavy = "{'torch', 'allennlp', 'spacy', 'numpy'}"
    assert python(f"import lambda_nli, sys; print({heavy} & set(sys.modules))") == "set()"


def test_allennlp_imports_with_no_torchvision_and_no_download():
    code = """
import sys, nltk
sys.modules["torchvision"] = None
nltk.data.path.clear()
nltk.download = lambda *_: sys.exit("tried to download")
import allennlp.modules.vision, allennlp_models.rc.tools.narrativeqa
print(sys.modules.get("torchvision"))
"""
    assert python(code) == "None"


def test_huggingface_adamw_steps():
    adamw, weight = optimizer(type="huggingface_adamw", lr=0.5)
    weight.sum().backward()
    adamw.step()
    assert weight.item() == pytest.approx(0.5)
    with pytest.raises(LambdaNliError, match="correct_bias"):
        optimizer(type="huggingface_adamw", correct_bias=False)


def test_the_rate_halves_on_a_plateau():
    sgd, _ = optimizer(type="sgd", lr=1.0)
    settings = Params({"type": "reduce_on_plateau", "factor": 0.5, "patience": 0, "verbose": True})
    scheduler = LearningRateScheduler.from_params(settings, optimizer=sgd)
    scheduler.step(1.0)
    scheduler.step(1.0)
    assert sgd.param_groups[0]["lr"] == 0.5


@pytest.mark.parametrize(("has_gpu", "profile"), [(False, "cpu"), (True, "paper")])
def test_the_profile_follows_the_machine(monkeypatch, has_gpu, profile):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: has_gpu)
    config = Params.from_file(CONFIGS / "esim_snli.jsonnet")
    assert config["trainer"]["callbacks"][0]["profile"] == profile


def test_an_unknown_profile_is_refused(monkeypatch):
    monkeypatch.setenv("LAMBDA_NLI_PROFILE", "huge")
    with pytest.raises(LambdaNliError, match="paper, cpu, tiny"):
        Params.from_file(CONFIGS / "esim_snli.jsonnet")


@pytest.fixture
def archive_with(trained_run, tmp_path):
    """The trained archive, with one member added or replaced."""

    def repack(name, content):
        path = tmp_path / "model.tar.gz"
        with tarfile.open(trained_run / "model.tar.gz") as old, tarfile.open(path, "w:gz") as new:
            for member in old:
                if member.name != name:
                    new.addfile(member, old.extractfile(member))
            member = tarfile.TarInfo(name)
            member.size = len(content)
            new.addfile(member, io.BytesIO(content))
        return path

    return repack


def test_weights_cannot_run_code(archive_with, tmp_path):
    class MakesAFolder:
        def __reduce__(self):
            return os.makedirs, (str(tmp_path / "made"),)

    torch.save({"weight": MakesAFolder()}, weights := io.BytesIO())
    with pytest.raises(LambdaNliError, match="other than tensors"):
        load_archive(archive_with("weights.th", weights.getvalue()))
    assert not (tmp_path / "made").exists()


def test_a_config_cannot_call_a_function(archive_with, tmp_path):
    reader = {"type": "os.makedirs", "name": f"{tmp_path}/made"}
    config = json.dumps({"dataset_reader": reader, "model": {}})
    with pytest.raises(LambdaNliError, match="os.makedirs"):
        load_archive(archive_with("config.json", config.encode()))
    assert not (tmp_path / "made").exists()


def test_a_fault_in_a_config_is_a_users_error_with_its_line(tmp_path):
    (tmp_path / "broken.jsonnet").write_text("{\n  model: missing }")
    with pytest.raises(LambdaNliError, match="broken.jsonnet:2"):
        Params.from_file(tmp_path / "broken.jsonnet")
