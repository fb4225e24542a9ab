"""Fetches a published file into the cache, through pooch."""

import sys
import zipfile
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pooch
import requests

from lambda_nli.environment import is_offline
from lambda_nli.errors import LambdaNliError
from lambda_nli.files.cache import made_once

_RETRIES = 3
_CONNECT_SECONDS = 10
_READ_SECONDS = 60
# The first that fits is told, since the exceptions' own texts are nested reprs.
_CAUSES = {
    requests.exceptions.SSLError: "no secure connection; its certificate may be untrusted",
    requests.exceptions.ChunkedEncodingError: "the download broke off",
    requests.ConnectionError: "no connection",
    requests.Timeout: "no connection",
}


class DownloadError(LambdaNliError):
    """A file could not be fetched."""


@dataclass(frozen=True)
class RemoteFile:
    name: str
    url: str
    sha256: str | None = None


def download(file: RemoteFile, folder: Path) -> Path:
    """The file's path in `folder`, fetched first unless it is already there."""
    target = folder / file.name
    if not target.exists() and is_offline():
        raise DownloadError(f"{file.url}: not tried, since LAMBDA_NLI_OFFLINE is set")
    return made_once(target, partial(_fetch, file))


def _fetch(file: RemoteFile, scratch: Path) -> None:
    fetcher = pooch.Pooch(
        scratch.parent, "", {file.name: file.sha256}, {file.name: file.url}, _RETRIES
    )
    downloader = pooch.HTTPDownloader(
        progressbar=sys.stderr.isatty(),
        chunk_size=1 << 16,
        timeout=(_CONNECT_SECONDS, _READ_SECONDS),
        hooks={"response": _refuse_web_page},
    )
    try:
        fetcher.fetch(file.name, downloader=downloader)
    except (requests.RequestException, ValueError) as error:
        cause = next((text for kind, text in _CAUSES.items() if isinstance(error, kind)), error)
        raise DownloadError(f"{file.url}: {cause}") from None
    if not scratch.stat().st_size or (scratch.suffix == ".zip" and not zipfile.is_zipfile(scratch)):
        raise DownloadError(f"{file.url}: the server sent an empty or damaged file")
    # pooch's file is its owner's alone, and a cache may be shared.
    scratch.chmod(scratch.parent.stat().st_mode & 0o666)


def _refuse_web_page(response: requests.Response, **_: object) -> None:
    """Such as a proxy's sign-in page, which a file without a checksum would be taken for."""
    if response.status_code == 200 and "text/html" in response.headers.get("Content-Type", ""):
        raise ValueError("the server sent a web page, not the file")
