import pytest
import torch
from plugin_support import PAIRS, build, read_config, tensors, write_config

from lambda_nli.errors import LambdaNliError

MODELS = [
    "lib.esim()",
    "lib.esim(attention=lib.lambda(200))",
    "lib.decatt()",
    "lib.decatt(attention=lib.lambda(30))",
    "lib.decatt(attention=lib.lambda(30), intra_attention=true)",
    "lib.esim(lib.lambda(200, 'word', 'value'), clues=['match', 'order', 'parsed_role'])",
    "lib.decatt(lib.lambda(30, gate='word'), clues=[{type: 'match', by_shape: true}, 'order'])",
]


@pytest.fixture
def built(tmp_path):
    def from_jsonnet(model, pairs=PAIRS):
        path = write_config(tmp_path, f"lib.experiment(model={model}, train=['tiny'])")
        network, _, instances = build(read_config(path), pairs)
        return network, instances

    return from_jsonnet


def probabilities(model, instances):
    return model(**tensors(model, instances))["probabilities"]


@pytest.mark.parametrize("name", ["esim", "decatt"])
def test_lambda_of_one_gives_the_plain_model(built, name):
    plain, instances = built(f"lib.{name}()")
    gated, _ = built(f"lib.{name}(attention=lib.lambda(200))")
    missing, _ = gated.load_state_dict(plain.state_dict(), strict=False)
    assert missing == ["attention.gate.weight"]
    expected = probabilities(plain, instances)
    assert not torch.allclose(probabilities(gated, instances), expected)
    gated.attention.gate.weight.data.fill_(1)
    assert torch.equal(probabilities(gated, instances), expected)


@pytest.mark.parametrize("model", MODELS)
def test_scores_do_not_depend_on_the_batch(built, model):
    network, instances = built(model)
    alone = torch.cat([probabilities(network, [instance]) for instance in instances])
    torch.testing.assert_close(probabilities(network, instances), alone)
    torch.testing.assert_close(probabilities(network, instances[::-1]).flip(0), alone)


@pytest.mark.parametrize("bfloat16", [False, True])
@pytest.mark.parametrize("model", MODELS)
def test_every_parameter_gets_a_finite_gradient(built, model, bfloat16):
    network, instances = built(f"{model} + {{model+: {{bfloat16: {str(bfloat16).lower()}}}}}")
    for parameter in network.attention.parameters():
        parameter.data += 0.01  # the word gate's vectors count for nothing at its very start
    network.train()(**tensors(network, instances))["loss"].backward()
    for name, parameter in network.named_parameters():
        assert parameter.grad.isfinite().all() and parameter.grad.any(), name


def test_decatt_sees_word_order_only_with_intra_attention_or_the_order_clue(built):
    pairs = [("the dog bit the man", text, "neutral") for text in ("dog bit man", "man bit dog")]
    assert torch.allclose(*probabilities(*built("lib.decatt()", pairs)))
    assert not torch.allclose(*probabilities(*built("lib.decatt(clues=['order'])", pairs)))
    network, instances = built("lib.decatt(intra_attention=true)", pairs)
    network.encoder.distance_bias.data[12] = 100  # each word attends to the next
    assert not torch.allclose(*probabilities(network, instances))


def test_the_word_gate_needs_no_tagger_and_starts_on_symbols_for_names(built):
    model = "lib.esim(lib.lambda(200, gate='word')) + {reader+: {spacy_model: 'absent'}}"
    network, instances = built(model, [("we met Xiadani", "we met Yaretzi", "contradiction")])
    shares = network(**tensors(network, instances))["lambda"][0].diagonal()
    assert shares.tolist() == pytest.approx([0.9, 0.9, 0.1])


def test_two_way_data_gives_a_two_way_model(built):
    pairs = [
        ("A dog runs.", "It moves.", "entailment"),
        ("A dog runs.", "It sits.", "not_entailment"),
    ]
    network, _ = built("lib.esim()", pairs)
    assert network.labels == ("entailment", "not_entailment")


def test_not_entailment_accepts_both_of_a_three_way_models_other_labels(built):
    network, instances = built(
        "lib.esim()", [*PAIRS, ("A dog runs.", "It sits.", "not_entailment")]
    )
    output = network(**tensors(network, instances[-1:]))
    assert network.labels == ("entailment", "neutral", "contradiction")
    torch.testing.assert_close(output["loss"], -output["probabilities"][0, 1:].sum().log())


def test_weights_of_a_later_format_are_refused(built):
    network, _ = built("lib.esim()")
    with pytest.raises(LambdaNliError, match="format version 2"):
        network.load_state_dict(network.state_dict() | {"format_version": torch.tensor(2)})
