"""With the same weights, our plain models give the numbers of allennlp-models' own."""

import torch
from allennlp.modules import FeedForward
from allennlp.modules.matrix_attention import DotProductMatrixAttention
from allennlp.modules.seq2seq_encoders import LstmSeq2SeqEncoder
from allennlp_models.pair_classification import ESIM, DecomposableAttention
from plugin_support import build, read_config, tensors


def packed_bilstm(ours):
    theirs = LstmSeq2SeqEncoder(
        ours.get_input_dim(), ours.get_output_dim() // 2, bidirectional=True
    )
    backward = {f"{name}_reverse": value for name, value in ours.right_to_left.state_dict().items()}
    theirs._module.load_state_dict(ours.left_to_right.state_dict() | backward)
    return theirs


def one_layer(linear):
    layer = FeedForward(linear.in_features, 1, linear.out_features, torch.nn.Identity())
    layer._linear_layers[0] = linear
    return layer


def assert_same_numbers(ours, theirs, instances):
    batch = tensors(ours, instances)
    expected = theirs.eval()(batch["premise"], batch["hypothesis"])["label_probs"]
    assert expected.std(dim=0).min() > 1e-4  # the answers depend on the pairs
    torch.testing.assert_close(ours(**batch)["probabilities"], expected)


def test_esim():
    ours, _, instances = build(read_config("esim_snli"))
    theirs = ESIM(
        ours.vocab,
        ours.embedder,
        encoder=packed_bilstm(ours.encoder),
        matrix_attention=DotProductMatrixAttention(),
        projection_feedforward=ours.projection,
        inference_encoder=packed_bilstm(ours.composer),
        output_feedforward=ours.classifier,
        output_logit=one_layer(ours.to_logits),
    )
    assert_same_numbers(ours, theirs, instances)


def test_decatt():
    ours, _, instances = build(read_config("decatt_snli"))
    hidden, logits = ours.classifier._linear_layers[0], ours.to_logits
    aggregate = FeedForward(
        hidden.in_features, 2, [hidden.out_features, 3], [torch.nn.ReLU(), torch.nn.Identity()]
    )
    aggregate._linear_layers = torch.nn.ModuleList([hidden, logits])
    theirs = DecomposableAttention(
        ours.vocab,
        ours.embedder,
        ours.attend,
        DotProductMatrixAttention(),
        ours.comparer,
        aggregate,
    )
    assert_same_numbers(ours, theirs, instances)
