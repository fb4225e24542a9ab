"""The models that come with the package."""

from pathlib import Path

from lambda_nli.errors import LambdaNliError

READY_MODELS = ("fast", "accurate")
_READY_DIR = Path(__file__).resolve().parent.parent / "ready"


def ready_folder(name: str) -> Path:
    if not (_READY_DIR / name).is_dir():
        raise LambdaNliError(f'this copy of lambda-nli lacks "{name}"; install it again')
    return _READY_DIR / name
