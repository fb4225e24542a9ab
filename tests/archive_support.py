"""Makes archives in a second or two, by a few steps of training in this process."""

import torch
from allennlp.models.archival import archive_model
from plugin_support import build, read_config, tensors, write_config

from lambda_nli.data.pair_files import PairFile
from lambda_nli.locations import bundled_dir

NO_TAGGER = """lib.esim(
  lib.lambda(10, gate='word', match='value'),
  clues=[{ type: 'match', by_shape: true }, 'order'],
  size={ projection: 24 },
)"""


def fixture_pairs(split):
    file = PairFile(bundled_dir("fixtures") / "nli" / f"{split}.jsonl")
    return [(pair.premise, pair.hypothesis, pair.label) for pair in file]


def write_archive(folder, model_code, pairs=None):
    """The steps leave the model far enough from uniform for a wrong export to show."""
    config = read_config(write_config(folder, f"lib.experiment({model_code}, train=['tiny'])"))
    model, _, instances = build(config, pairs or fixture_pairs("train")[:48])
    batch = tensors(model, instances)
    optimizer = torch.optim.Adam(model.parameters(), lr=0.01)
    for _ in range(12):
        optimizer.zero_grad()
        model(**batch)["loss"].backward()
        optimizer.step()
    config.to_file(str(folder / "config.json"))
    model.vocab.save_to_files(str(folder / "vocabulary"))
    torch.save(model.state_dict(), folder / "best.th")
    archive_model(str(folder), "best.th")
    return folder / "model.tar.gz"
