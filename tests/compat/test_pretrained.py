import torch
from allennlp.data.tokenizers import PretrainedTransformerTokenizer
from allennlp.modules.token_embedders import PretrainedTransformerEmbedder
from hub_support import NAME, mock_hub  # noqa: F401
from transformer_support import write_pretrained

from lambda_nli.files.hub import model_folder


def test_allennlps_transformer_tokenizer_loads(tmp_path):
    tokenizer = PretrainedTransformerTokenizer(write_pretrained(tmp_path, "bert"))
    assert [token.text for token in tokenizer.tokenize("A car")] == ["[CLS]", "a", "car", "[SEP]"]


def test_allennlps_embedder_takes_debertas_type_ids(tmp_path):
    embedder = PretrainedTransformerEmbedder(write_pretrained(tmp_path, "deberta-v2", head=None))
    ids, types = torch.tensor([[2, 5, 3, 6, 3]]), torch.tensor([[0, 0, 0, 1, 1]])
    assert embedder(ids, ids > 0, types).shape == (1, 5, 16)


def test_offline_allennlps_transformers_come_from_the_cache(hub, tmp_path, monkeypatch):
    hub.publish(write_pretrained(tmp_path / "model", "bert"))
    model_folder(NAME, with_weights=True)
    monkeypatch.setenv("LAMBDA_NLI_OFFLINE", "1")
    hub.requests.clear()
    assert len(PretrainedTransformerTokenizer(NAME).tokenize("A car")) == 4
    assert PretrainedTransformerEmbedder(NAME).get_output_dim() == 16
    assert not hub.requests
