"""Makes a whole graph of exported adapters and the pretrained model that they were trained on."""

import logging
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from safetensors.torch import load_file

from lambda_nli.errors import InputError
from lambda_nli.modules.transformer.building import build_network, check_base, load_cutter
from lambda_nli.modules.transformer.checkpoints import base_of_adapters
from lambda_nli.modules.transformer.network import Additions
from lambda_nli.runtime.folders import WEIGHTS_FILE, reads_relations
from lambda_nli.training.export.transformer_graph import write_graph

logger = logging.getLogger(__name__)

_PREFIX = "network."


def write_merged(exported: Path, settings: Mapping[str, Any], folder: Path) -> None:
    relations = reads_relations(settings)
    try:
        base = settings["base"]
        name, additions = base["name"], Additions(**base["additions"], relations=relations)
        expected = bytes.fromhex(base["sha256"])
    except (KeyError, TypeError, ValueError):
        raise InputError(exported, None, 'its "base" is damaged; export the model again') from None
    logger.info("Fetching %s and merging it with its adapters, once", name)
    source = base_of_adapters(name, base.get("revision"))
    network, _ = build_network(source, additions, settings["labels"], base.get("label_order"))
    check_base(source, network.base_digest(), expected)
    stored = load_file(exported / WEIGHTS_FILE)
    network.load_state_dict(
        {
            key.removeprefix(_PREFIX): value
            for key, value in stored.items()
            if key.startswith(_PREFIX)
        }
    )
    write_graph(folder, network, load_cutter(source))
