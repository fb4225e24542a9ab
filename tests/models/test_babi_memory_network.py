import random

import pytest
import torch
from allennlp.commands.train import train_model
from allennlp.common.checks import ConfigurationError
from allennlp.data import Vocabulary
from allennlp.models import load_archive
from allennlp.predictors import Predictor
from plugin_support import read_config

from lambda_nli.errors import LambdaNliError
from lambda_nli.generators.corpora.babi_questions import read_questions
from lambda_nli.models.babi_memory_network import BabiMemoryNetwork
from lambda_nli.modules.memory.hops import MemoryHops

PEOPLE = ["Nora", "Felix", "Clara"]
PLACES = ["attic", "barn", "cellar", "market"]


def write_stories(path, count, seed):
    """People move several times, so the answer needs both the name and the order."""
    rng, lines = random.Random(seed), []
    for _ in range(count):
        moves = [(rng.choice(PEOPLE), rng.choice(PLACES)) for _ in range(rng.randint(2, 5))]
        asked = rng.choice(moves)[0]
        lines += [f"{n} {who} went to the {where}." for n, (who, where) in enumerate(moves, 1)]
        lines.append(f"{len(moves) + 1} Where is {asked}?\t{dict(moves)[asked]}\t1")
    path.write_text("\n".join(lines))
    return str(path)


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """A trained predictor, and whether each training step was linear."""
    folder = tmp_path_factory.mktemp("babi")
    config = read_config("memnet_babi")
    config["train_data_path"] = write_stories(folder / "train.txt", 640, seed=0)
    config["trainer"]["num_epochs"] = 16
    config["model"]["starts"] = 2
    linear, stock = [], MemoryHops.forward
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            MemoryHops,
            "forward",
            lambda hops, *args: linear.append(hops.linear) or stock(hops, *args),
        )
        train_model(config, folder / "run")
    return Predictor.from_archive(load_archive(folder / "run" / "model.tar.gz")), linear


def test_it_learns_where_people_went_last_and_answers_alike_in_any_batch(run, tmp_path):
    questions = read_questions(write_stories(tmp_path / "test.txt", 100, seed=1))
    answers = run[0].predict_batch_json([question._asdict() for question in questions])
    assert sum(a["answer"] == q.answer for a, q in zip(answers, questions, strict=True)) >= 95
    for question, answer in zip(questions[:10], answers, strict=False):
        alone = run[0].predict(question.story, question.question)
        assert alone["probability"] == pytest.approx(answer["probability"], abs=1e-5)


def test_some_hop_attends_to_the_supporting_statement(run):
    story = ["Nora went to the barn.", "Nora went to the attic.", "Felix went to the cellar."]
    hops = run[0].predict(story, "Where is Nora?")["memories"]
    assert len(hops) == 3
    assert story[1] in [hop[0]["statement"] for hop in hops if hop and hop[0]["weight"] > 0.5]


def test_the_softmax_returns_after_the_linear_start(run):
    assert run[1] == [True] * 2 * 20 + [False] * 14 * 20


def test_odd_stories_are_answered_and_other_input_is_refused(run):
    assert run[0].predict([], "Where is Zed?")["memories"] == [[], [], []]
    long_story = [f"Nora went {n} miles." for n in range(80)]
    read = {each["statement"] for each in run[0].predict(long_story, "?")["memories"][0]}
    assert read and read <= set(long_story[-50:])
    with pytest.raises(LambdaNliError, match="a list of statements"):
        run[0].predict_json({"premise": "A dog runs.", "hypothesis": "It runs."})


def test_a_linear_start_must_end(tmp_path):
    with pytest.raises(ConfigurationError, match="linear start"):
        train_model(read_config("memnet_babi", overrides={"trainer.num_epochs": 2}), tmp_path)


def untrained(**settings):
    torch.manual_seed(0)
    return BabiMemoryNetwork(Vocabulary(tokens_to_add={"tokens": list("abcdefgh")}), **settings)


def test_each_start_trains_as_it_would_alone_and_the_best_one_answers():
    together, alone = (untrained(starts=starts, empty_memories=0) for starts in (3, 1))
    for name in ("words", "times"):
        getattr(together, name).data *= 8  # so that the gradients are clipped
        getattr(alone, name).data = getattr(together, name).data[:, :, 1:2].clone()
    batch = [torch.randint(2, 10, shape) for shape in ((32, 4, 3), (32, 1, 3), (32, 1, 1))]
    for model in (together, alone):
        model(*batch)["loss"].backward()
    assert alone.words.grad[:, 0].norm() == pytest.approx(40, abs=1e-3)
    torch.testing.assert_close(together.words.grad[:, :, 1:2], alone.words.grad, atol=1e-3, rtol=0)
    together.training_errors.copy_(torch.tensor([0.2, 0.1, 0.3]))
    torch.testing.assert_close(together.eval()(*batch), alone.eval()(*batch))


def test_empty_memories_keep_the_order_and_come_only_in_training():
    model = untrained(empty_memories=0.1)
    is_statement = torch.ones(200, 20, dtype=torch.bool)
    ages = model._ages(is_statement)
    assert (ages.diff() >= 1).all()
    assert set(ages[:, -1].tolist()) == {19, 20, 21}
    assert model.eval()._ages(is_statement).equal(torch.arange(20).expand(200, 20))


@pytest.mark.parametrize("profile", ["paper", "cpu", "tiny"])
def test_the_config_reads_the_published_task_but_in_the_tiny_profile(profile):
    task = "tiny" if profile == "tiny" else 1
    assert read_config("memnet_babi", profile)["train_data_path"] == f"babi:{task}:train"
