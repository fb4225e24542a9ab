import pytest
import torch
from transformer_support import FAMILIES, NLI_HEAD, disturb, padded, write_pretrained
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from lambda_nli.data.labels import THREE_WAY
from lambda_nli.errors import LambdaNliError
from lambda_nli.modules.transformer.building import build_network, load_cutter
from lambda_nli.modules.transformer.network import Additions
from lambda_nli.text.pieces import Column, Side
from lambda_nli.text.quantities.relations import Relation

EVERYTHING = Additions(match_weight=10, fates=True, adapter_rank=2, top_layers=2)
PAIRS = [
    ("Tom paid Ada three euros on the last Monday of the year.", "Ada paid Tom 3 euros."),
    ("Tom paid.", "No"),
]


@pytest.fixture(scope="module", params=FAMILIES)
def source(request, tmp_path_factory):
    return write_pretrained(tmp_path_factory.mktemp("pretrained"), request.param)


def built(source, additions=EVERYTHING, **settings):
    network, _ = build_network(source, additions, THREE_WAY, **settings)
    return network.eval()


def stock_logits(source, head=NLI_HEAD):
    texts = [list(side) for side in zip(*PAIRS, strict=True)]
    inputs = AutoTokenizer.from_pretrained(source)(*texts, padding=True, return_tensors="pt")
    logits = AutoModelForSequenceClassification.from_pretrained(source)(**inputs).logits
    return logits[:, [head.index(label) for label in THREE_WAY]]


def logits(network, source, pairs=PAIRS):
    return network(padded(load_cutter(source), pairs))


@pytest.mark.parametrize("additions", [EVERYTHING, Additions(match_weight=10), Additions()])
def test_it_starts_as_the_pretrained_model_with_its_labels_read_by_name(source, additions):
    expected = stock_logits(source)
    assert not torch.allclose(*expected, atol=0.01)
    assert torch.allclose(logits(built(source, additions), source), expected, atol=1e-5)


def test_the_gates_and_fates_have_a_gradient_at_the_start(source):
    network = built(source)
    logits(network, source)[:, 0].sum().backward()
    added = [*network.gates.parameters(), *network.fates.parameters()]
    assert len(added) == 5
    assert all(weight.grad.abs().max() > 1e-6 for weight in added)


def test_lambda_mixes_in_the_match_only_between_premise_and_hypothesis(source):
    pieces, scores = padded(load_cutter(source), PAIRS[:1]), []
    disturb(built(source))(pieces, scores)
    [(vector, symbolic, mixed, share)] = scores
    sides, values = pieces[0, :, Column.SIDE], pieces[0, :, Column.VALUE]
    forward = torch.outer(sides == Side.PREMISE, sides == Side.HYPOTHESIS)
    across = forward | forward.T
    assert symbolic[0, 0].equal(10.0 * (across & (values[:, None] == values)))
    assert torch.allclose(mixed, share * vector + (1 - share) * symbolic, atol=1e-5)
    assert (share[..., ~across] == 1).all() and (share[..., across] != 1).all()
    assert not share[0, 0].equal(share[0, 1])


def test_an_answer_does_not_depend_on_its_batch(source):
    network = disturb(built(source))
    alone = torch.cat([logits(network, source, [pair]) for pair in PAIRS])
    assert torch.allclose(logits(network, source), alone, atol=1e-5)


def test_the_base_answers_stay_at_hand_after_training(source):
    network, expected = disturb(built(source)), stock_logits(source)
    trainable = [weight.requires_grad for weight in network.parameters()]
    own, base = network.with_base_logits(padded(load_cutter(source), PAIRS), torch.tensor([1]))
    assert torch.allclose(base, expected[1:], atol=1e-5)
    assert torch.allclose(own, logits(network, source)) and (own - expected).abs().max() > 0.01
    assert trainable == [weight.requires_grad for weight in network.parameters()]


def test_with_adapters_only_the_additions_are_stored(source):
    trained, fresh = disturb(built(source)), built(source)
    state = trained.state_dict()
    assert all("lora_" in key or key.startswith(("gates.", "fates.")) for key in state)
    assert not any("layer.0." in key for key in state)
    fresh.load_state_dict(state)
    assert logits(fresh, source).equal(logits(trained, source))


@pytest.mark.parametrize("family", FAMILIES)
def test_a_new_head_is_trained_and_stored_beside_the_adapters(tmp_path, family):
    source = write_pretrained(tmp_path, family, head=None)
    trained, fresh = disturb(built(source)), built(source)
    assert fresh.base_digest() == trained.base_digest()
    fresh.load_state_dict(trained.state_dict())
    assert logits(fresh, source).equal(logits(trained, source))


def test_unnamed_labels_are_never_guessed(tmp_path):
    source = write_pretrained(tmp_path, head=["LABEL_0", "LABEL_1", "LABEL_2"])
    assert built(source).has_new_head
    told = built(source, label_order=NLI_HEAD)
    assert torch.allclose(logits(told, source), stock_logits(source), atol=1e-5)
    with pytest.raises(LambdaNliError, match="label order"):
        built(source, label_order=NLI_HEAD[:2])


def test_another_family_serves_as_a_baseline_but_takes_no_lambda(tmp_path):
    source = write_pretrained(tmp_path, "distilbert")
    found = logits(built(source, Additions()), source)
    assert torch.allclose(found, stock_logits(source), atol=1e-5)
    with pytest.raises(LambdaNliError, match="need a BERT, RoBERTa or DeBERTa-v3"):
        built(source)


def test_a_model_that_cannot_be_had_is_a_clear_error(tmp_path):
    with pytest.raises(LambdaNliError, match="nobody/nothing.*LAMBDA_NLI_OFFLINE"):
        built("nobody/nothing")
    with pytest.raises(LambdaNliError, match="cannot load the pretrained model"):
        built(str(tmp_path))


def test_relations_start_at_zero_and_match_the_quantities_that_follow(source):
    network = built(source, Additions(match_weight=10, relations=True))
    assert torch.allclose(logits(network, source), stock_logits(source), atol=1e-5)
    pieces, scores = padded(load_cutter(source), [("14 km, 3 kg", "over 8 miles; 9 lb")]), []
    network(pieces, scores)[0, 0].backward()
    assert network.fates["relation"].weight.grad.abs().max() > 1e-6
    sides, follows = pieces[0, :, Column.SIDE], pieces[0, :, Column.RELATION] == Relation.FOLLOWS
    forward = torch.outer(follows & (sides == Side.PREMISE), follows & (sides == Side.HYPOTHESIS))
    assert forward.any() and scores[0].symbolic[0, 0].equal(10.0 * (forward | forward.T))


def test_without_relations_their_columns_are_not_read(source):
    network, pieces = disturb(built(source)), padded(load_cutter(source), PAIRS)
    assert pieces[..., Column.RELATION].any()
    assert network(pieces).equal(network(pieces[..., : Column.RELATION]))
