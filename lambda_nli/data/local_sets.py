"""Public training sets that are read from the user's data folder, and never downloaded."""

from pathlib import Path

from lambda_nli.errors import LambdaNliError
from lambda_nli.files.cache import data_dir

_PAIR_SETS = (
    "vitaminc",
    "fever",
    "wanli",
    "new_protocols",
    "new_protocols_contrast",
    "wiki_nli",
    "snli_counterfactual",
    "paws_wiki",
    "scitail",
    "infotabs",
)
# The folder beside this one, grounded/judge, has sets of the same names. It is never trained on.
_CLAIM_SETS = ("tabfact", "defacto", "factcg", "fool_me_twice", "expertqa", "wice")
LOCAL_SETS = dict.fromkeys(_PAIR_SETS, "nli") | dict.fromkeys(_CLAIM_SETS, "grounded/learn")


def locate_local(name: str, split: str) -> Path:
    wanted = Path(LOCAL_SETS[name], name, f"{split}.jsonl")
    if root := data_dir():
        for path in (root / wanted, root / f"{wanted}.gz"):
            if path.is_file():
                return path
    folder = root or "a folder that you name in LAMBDA_NLI_DATA"
    raise LambdaNliError(
        f"{name} is not downloaded for you: put its {split} split in {folder}, as {wanted}[.gz]"
    )
