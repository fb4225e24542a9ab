"""The import hook that applies each repair while its AllenNLP module loads.

`lambda-nli setup` makes every Python start in the environment import this file, so it imports
nothing more until one of the modules below is asked for.
"""

from __future__ import annotations

import sys

TYPE_CHECKING = False  # importing `typing` would cost every program several milliseconds
if TYPE_CHECKING:
    from collections.abc import Sequence
    from importlib.machinery import ModuleSpec
    from types import ModuleType

# Module -> a context manager in this package, held open while that module's code runs.
REPAIRS = {
    "allennlp": "imports.without_amp_warnings",
    "allennlp.data.image_loader": "imports.without_torchvision",
    "allennlp.modules.vision.grid_embedder": "imports.without_torchvision",
    "allennlp.modules.vision.region_detector": "imports.without_torchvision",
    "allennlp_models.rc.tools.narrativeqa": "imports.without_nltk_downloads",
    "rouge.rouge": "imports.without_pkg_resources",
    "allennlp.training.optimizers": "training.with_huggingface_adamw",
    "allennlp.training.learning_rate_schedulers.pytorch_lr_schedulers": "training.quiet_plateau",
    "allennlp.common.cached_transformers": "pretrained.loaders",
    "allennlp.modules.token_embedders.pretrained_transformer_embedder": (
        "pretrained.with_unread_type_ids"
    ),
    "allennlp.common.from_params": "annotations.with_union_operator",
    "allennlp.common.registrable": "safe_loading.only_component_types",
    "allennlp.models.archival": "safe_loading.safe_extraction",
    "allennlp.nn.util": "safe_loading.safe_weights",
    "allennlp.common.params": "configs.config_files",
    "allennlp.training.util": "recovery.from_the_start",
    "allennlp.training.gradient_descent_trainer": "recovery.from_an_epochs_end",
    "allennlp.commands.train": "run_files.whole_files",
    "allennlp.commands": "commands.errors_as_messages",
    "allennlp.commands.predict": "commands.predictor_reads_its_files",
}


class RepairingFinder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in REPAIRS:
            return None
        from importlib import import_module
        from importlib.machinery import PathFinder, SourceFileLoader

        spec = PathFinder.find_spec(name, path, target)
        if spec is None or spec.origin is None:
            return None
        file_name, function_name = REPAIRS[name].split(".")
        repair = getattr(import_module(f"{__package__}.{file_name}"), function_name)

        class RepairingLoader(SourceFileLoader):
            def exec_module(self, module: ModuleType) -> None:
                with repair(module):
                    super().exec_module(module)

        spec.loader = RepairingLoader(name, spec.origin)
        return spec


def install() -> None:
    if not any(isinstance(finder, RepairingFinder) for finder in sys.meta_path):
        sys.meta_path.insert(0, RepairingFinder())
