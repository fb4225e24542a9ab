"""The graph that NumPy writes, against the network that torch trains."""

import numpy as np
import pytest
import torch
from transformer_support import POSITIONS, disturb, padded, write_pretrained
from transformers.models.deberta_v2.modeling_deberta_v2 import make_log_bucket_position

from lambda_nli.data.labels import THREE_WAY
from lambda_nli.modules.transformer.building import build_network, load_cutter
from lambda_nli.modules.transformer.network import Additions, mean_scores
from lambda_nli.runtime.graphs.families import rows_of_distances
from lambda_nli.runtime.graphs.quantising import int8_graph
from lambda_nli.runtime.graphs.writing import example_tables
from lambda_nli.runtime.sessions import open_session
from lambda_nli.text.pieces import column_count
from lambda_nli.training.export.network_arrays import parameters_of

EVERYTHING = Additions(match_weight=10, fates=True, adapter_rank=2, top_layers=2, relations=True)
PAIRS = [
    ("Tom ran 14 km with Ada in 1995.", "Ada ran over 8 miles with Tom in 1996."),
    ("a", "b"),
    ("a " * (POSITIONS // 2 - 4), "b"),
]
WIDER_EMBEDDINGS = {"embedding_size": 8, "position_biased_input": True, "type_vocab_size": 2}


def both_outputs(source, network):
    """For each pair, torch's and the graph's."""
    cutter, columns = load_cutter(source), column_count(network.additions.relations)
    examples = [table[:, :columns] for table in example_tables(cutter)]
    graph = int8_graph(parameters_of(network), examples)
    session = open_session(graph.SerializeToString(), unsigned_products=True)
    for pair in PAIRS:
        pieces, scores = padded(cutter, [pair])[..., :columns], []
        with torch.no_grad():
            expected = [network(pieces, scores), *(mean_scores(scores) if scores else ())]
        found = session.run(None, {"pieces": pieces[0].numpy()})
        yield from zip((each[0].numpy() for each in expected), found, strict=True)


@pytest.mark.parametrize(
    ("family", "additions", "settings"),
    [
        ("deberta-v2", EVERYTHING, {}),
        ("deberta-v2", Additions(match_weight=3), WIDER_EMBEDDINGS | {"norm_rel_ebd": "none"}),
        ("deberta-v2", Additions(adapter_rank=2, top_layers=1), {"hidden_act": "silu"}),
        ("bert", EVERYTHING, {"hidden_act": "relu"}),
        ("bert", Additions(), {"hidden_act": "gelu_new"}),
        ("roberta", EVERYTHING, {}),
    ],
)
def test_logits_and_maps_are_those_of_torch(tmp_path, family, additions, settings):
    source = write_pretrained(tmp_path, family, **settings)
    network = disturb(build_network(source, additions, THREE_WAY)[0]).eval()
    for expected, found in both_outputs(source, network):
        np.testing.assert_allclose(found, expected, atol=0.01)  # the pieces' table is float16


def test_a_huge_weight_does_not_round_away_the_rest_of_its_row(tmp_path):
    source = write_pretrained(tmp_path, width=256, num_hidden_layers=1)
    network = build_network(source, Additions(), THREE_WAY)[0].eval()
    [layer] = network.family.layers
    with torch.no_grad():
        layer.intermediate.dense.weight[7], layer.intermediate.dense.bias[7] = 0, 0.05
        layer.output.dense.weight[:, 7] = 40
    for expected, found in both_outputs(source, network):
        np.testing.assert_allclose(found, expected, atol=0.06)


def test_distances_share_rows_as_in_the_real_deberta():
    expected = make_log_bucket_position(torch.arange(-511, 512), 256, 512).long() + 256
    found = rows_of_distances({"max_position_embeddings": 512, "position_buckets": 256})
    assert found.tolist() == expected.clamp(0, 511).tolist()
