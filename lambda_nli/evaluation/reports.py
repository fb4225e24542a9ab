"""A report that is stored as versioned JSON, field for field, beside its page."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass, fields, is_dataclass
from os import PathLike
from pathlib import Path
from types import UnionType
from typing import Any, ClassVar, Self, get_args, get_origin

from filelock import FileLock, Timeout

from lambda_nli.errors import InputError
from lambda_nli.files.atomic import atomic_directory

PREDICTIONS_FOLDER = "predictions"

_NOT_REPLACED = "It will not be replaced, so move it or choose another folder"


@dataclass(frozen=True)
class StoredReport:
    FORMAT: ClassVar[str]
    FORMAT_VERSION: ClassVar[int]
    JSON_FILE: ClassVar[str]
    PAGE_FILE: ClassVar[str]

    def to_json(self) -> dict[str, Any]:
        return {"format": self.FORMAT, "format_version": self.FORMAT_VERSION, **asdict(self)}

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        """Opens the JSON file that an earlier run wrote."""
        try:
            record = json.loads(Path(path).read_bytes())
            if record["format"] != cls.FORMAT:
                raise ValueError
            refuse_later_version(path, record, cls.FORMAT_VERSION)
            return _typed(cls, cls.in_current_format(record))
        except OSError as error:
            raise InputError(path, None, f"cannot be opened: {error.strerror}") from None
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            raise InputError(path, None, f"is not a whole report of {cls.FORMAT}") from None

    @classmethod
    def in_current_format(cls, record: dict[str, Any]) -> dict[str, Any]:
        """Fills in what a record of an earlier format version lacks."""
        return record

    @classmethod
    def check_folder(cls, out: Path) -> None:
        """Raises if writing a report in `out` would replace anything but an earlier one."""
        if out.exists() and not out.is_dir():
            raise InputError(out, None, f"is a file; {cls.FORMAT} writes a folder")
        if (out / cls.JSON_FILE).exists():
            try:
                cls.load(out / cls.JSON_FILE)
            except InputError as error:
                raise InputError(error.path, None, f"{error.cause}. {_NOT_REPLACED}") from None
        elif (out / cls.PAGE_FILE).exists():
            cause = f"has no {cls.JSON_FILE} beside it. {_NOT_REPLACED}"
            raise InputError(out / cls.PAGE_FILE, None, cause)

    def write(self, out: Path, page: str) -> None:
        """Both files appear whole, or neither."""
        files = {self.JSON_FILE: json.dumps(self.to_json(), indent=2) + "\n", self.PAGE_FILE: page}
        with atomic_directory(out, index=self.JSON_FILE) as draft:
            for name, text in files.items():
                (draft / name).write_text(text, encoding="utf-8", newline="\n")


@contextmanager
def predictions_folder(out: Path) -> Iterator[Path]:
    """Held against other runs, whose lines would fall between this one's."""
    folder = out / PREDICTIONS_FOLDER
    folder.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(folder / ".lock").acquire(timeout=0)
    except Timeout:
        raise InputError(out, None, "is in use by another run") from None
    with held:
        yield folder


def refuse_later_version(path: str | PathLike[str], record: Mapping[str, Any], known: int) -> None:
    version = record.get("format_version")
    if isinstance(version, int) and version > known:
        raise InputError(path, None, f"has format version {version}; upgrade lambda-nli to use it")


def _typed(wanted: Any, value: Any) -> Any:
    """JSON as the annotated type. A field that a later release has added is passed over."""
    origin, inner = get_origin(wanted), get_args(wanted)
    if isinstance(wanted, type) and is_dataclass(wanted):
        return wanted(**{each.name: _typed(each.type, value[each.name]) for each in fields(wanted)})
    if origin is UnionType:  # always `X | None`
        return None if value is None else _typed(inner[0], value)
    if origin is Mapping:
        return {key: _typed(inner[1], item) for key, item in value.items()}
    if origin is tuple:
        return tuple(_typed(inner[0], item) for item in value)
    if not isinstance(value, int | float if wanted is float else wanted):
        raise TypeError
    return value
