"""Models on the Hugging Face hub: tells their names from paths, and fetches their snapshots.

A name may end in `@REVISION`: a commit, a tag or a branch.
"""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from lambda_nli.environment import is_offline
from lambda_nli.errors import LambdaNliError

logger = logging.getLogger(__name__)

_NAME = re.compile(r"(\w[\w.-]*/)?\w[\w.-]*(@\w[\w-]*([./]\w[\w-]*)*)?", re.ASCII)
_PLAIN_REVISION = re.compile(r"@(main|[0-9a-f]{40})$")
_FILE_SUFFIXES = (
    *(".gz", ".tgz", ".tar", ".zip", ".onnx", ".safetensors", ".bin", ".th", ".pt"),
    *(".json", ".jsonl", ".csv", ".tsv", ".txt"),
)
_SETTINGS_FILES = ["*.json", "*.txt", "*.model"]
_WEIGHT_FILES = ("model*.safetensors", "pytorch_model*.bin")  # in order of preference
_BAR_DELAY_SECONDS = 0.5
_NOT_DOWNLOADED = "it is no folder, it has not been downloaded, and LAMBDA_NLI_OFFLINE is set"
_OWN_CODE = "it needs code of its own, which is never run; in Python, audit it as a function"


class PretrainedModelError(LambdaNliError):
    def __init__(self, source: str, cause: str) -> None:
        super().__init__(source, cause)
        self.source = source

    def __str__(self) -> str:
        return "cannot load the pretrained model {}: {}".format(*self.args)


def is_hub_name(model: object) -> bool:
    """False for what is plainly a path, even a mistyped one, so that the hub never hears of it."""
    if not (isinstance(model, str) and _is_well_formed(model)) or Path(model).exists():
        return False
    owner, slash, _ = model.partition("/")
    return bool(_PLAIN_REVISION.search(model)) or not (slash and Path(owner).is_dir())


def split_revision(source: str) -> tuple[str, str | None]:
    """A folder has no revision, whatever its name."""
    name, _, revision = source.partition("@")
    return (name, revision) if revision and _names_hub_model(source) else (source, None)


def pinned(source: str, commit: str | None) -> str:
    """A hub name at that commit. A folder stays as it is."""
    if commit is None or not _names_hub_model(source):
        return source
    return f"{split_revision(source)[0]}@{commit}"


def commit_of(source: str, folder: Path) -> str | None:
    """Takes what `model_folder` gave for `source`."""
    return folder.name if _names_hub_model(source) else None


def model_folder(source: str, *, with_weights: bool = False) -> Path:
    """The folder that `source` names, or else the snapshot of that hub model.

    transformers is given only folders: with a name, it asks the hub even if told not to.
    """
    if Path(source).is_dir():
        return Path(source)
    if not _is_well_formed(source):
        raise PretrainedModelError(source, "there is no such folder")
    folder = _snapshot(source, _SETTINGS_FILES)
    for pattern in _WEIGHT_FILES if with_weights else ():
        if any(_snapshot(pinned(source, folder.name), [pattern]).glob(pattern)):
            break
    return folder


def base_of_adapters(name: str, commit: str | None) -> str:
    """The base at its pinned commit, or at its main branch where that commit cannot be had.

    Histories get squashed, and mirrors keep one branch. The caller checks the weights' checksum.
    """
    source = pinned(name, commit)
    unpinned, revision = split_revision(source)
    if revision is None:
        return source
    try:
        model_folder(source)
    except PretrainedModelError as error:
        try:
            model_folder(unpinned)
        except PretrainedModelError:
            raise error from None
        logger.warning("%s cannot be had; trying the main branch", source)
        return unpinned
    return source


def check_base(source: str, found: bytes, expected: bytes) -> None:
    if found != expected:
        raise LambdaNliError(
            f"the weights of {source} are not those that these adapters were trained on"
        )


@contextmanager
def reading(source: str, folder: Path) -> Iterator[None]:
    """Turns a failure to read what `model_folder` gave into our error."""
    try:
        yield
    except MemoryError:
        raise
    except Exception as error:  # each format of weights and of tokenizer has errors of its own
        cause = str(error).strip().partition("\n")[0]
        if "trust_remote_code" in str(error):
            cause = _OWN_CODE
        elif commit_of(source, folder) and is_offline():
            cause = f"its download may be incomplete, and LAMBDA_NLI_OFFLINE is set ({cause})"
        raise PretrainedModelError(source, cause) from None


def _is_well_formed(name: str) -> bool:
    return bool(_NAME.fullmatch(name)) and not name.lower().endswith(_FILE_SUFFIXES)


def _names_hub_model(source: str) -> bool:
    return _is_well_formed(source) and not Path(source).is_dir()


def _snapshot(source: str, patterns: list[str]) -> Path:
    from huggingface_hub import errors, snapshot_download, utils

    class BytesBar(utils.tqdm):
        """From 1.0 on, the client makes all its bars of this class, even where all is cached."""

        def __init__(self, *args: Any, **options: Any) -> None:
            counts_files = options.get("unit") != "B"
            changed = {"disable": True} if counts_files else {"delay": _BAR_DELAY_SECONDS}
            super().__init__(*args, **options | changed)

        def display(self, *args: Any, **options: Any) -> bool:
            return self.last_print_t > self.start_t and super().display(*args, **options)

    name, revision = split_revision(source)
    failure = partial(PretrainedModelError, source)
    download = partial(snapshot_download, name, revision=revision, tqdm_class=BytesBar)
    try:
        files: dict[str, Any] = {"allow_patterns": patterns, "ignore_patterns": ["*/*"]}
        return Path(download(**files, local_files_only=is_offline()))
    except errors.RevisionNotFoundError:
        with suppress(errors.LocalEntryNotFoundError):  # it may have been downloaded before it went
            return Path(download(local_files_only=True))
        raise failure(f"the hub has no revision {revision} of it") from None
    except errors.GatedRepoError:
        raise failure("it is gated; accept its terms on the hub, and set HF_TOKEN") from None
    except errors.RepositoryNotFoundError:
        raise failure("it is no folder, and the hub has no public model of that name") from None
    except errors.LocalEntryNotFoundError:
        unreachable = "it is no folder, and the hub did not serve it; check the name and network"
        raise failure(_NOT_DOWNLOADED if is_offline() else unreachable) from None
    except Exception as error:  # each version of the client has its own HTTP library
        raise failure(str(error).strip().partition("\n")[0]) from None
