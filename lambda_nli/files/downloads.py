"""Fetches a published file into the cache."""

import logging
import time
import zipfile
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

import requests
from tqdm import tqdm

from lambda_nli.environment import is_offline
from lambda_nli.errors import LambdaNliError
from lambda_nli.files.cache import made_once

logger = logging.getLogger(__name__)

_CONNECT_SECONDS = 10
_READ_SECONDS = 60
_RETRY_HOST_AFTER_SECONDS = 300
# A run asks for many files; without a network each would wait for its own time-out.
_unreachable_since: dict[str, float] = {}


class DownloadError(LambdaNliError):
    """A file could not be fetched."""


def download(urls: Sequence[str], target: Path) -> Path:
    """Returns `target`, fetched from the first of `urls` that works unless it is already there."""
    if not target.exists() and is_offline():
        raise DownloadError(f"{urls[0]}: not tried, since LAMBDA_NLI_OFFLINE is set")
    return made_once(target, lambda scratch: _fetch_any(urls, scratch, target.name))


def _fetch_any(urls: Sequence[str], scratch: Path, name: str) -> None:
    causes = []
    for url in urls:
        try:
            _fetch(url, scratch, name)
        except DownloadError as error:
            causes.append(f"{url}: {error}")
        else:
            return
    raise DownloadError("; ".join(causes))


def _fetch(url: str, scratch: Path, name: str) -> None:
    with _open(url) as response, scratch.open("wb") as file:
        if not response.ok:
            raise DownloadError(f"the server answered {response.status_code} {response.reason}")
        if "text/html" in response.headers.get("Content-Type", ""):
            raise DownloadError("the server sent a web page, not the file")
        logger.info("downloading %s", url)
        size = response.raw.length_remaining
        try:
            with tqdm(desc=name, total=size, unit="B", unit_scale=True, disable=None) as progress:
                for chunk in response.iter_content(1 << 18):
                    file.write(chunk)
                    # Counted as sent, which is less than is written when the server compresses.
                    progress.update(response.raw.tell() - progress.n)
        except requests.RequestException:
            raise DownloadError("the download broke off") from None
    if size is not None and response.raw.tell() < size:
        raise DownloadError("the download broke off")
    if not scratch.stat().st_size or (name.endswith(".zip") and not zipfile.is_zipfile(scratch)):
        raise DownloadError("the server sent an empty or damaged file")


def _open(url: str) -> requests.Response:
    host = urlsplit(url).netloc
    since = _unreachable_since.get(host)
    if since is not None and time.monotonic() - since < _RETRY_HOST_AFTER_SECONDS:
        raise DownloadError("no connection")
    try:
        return requests.get(url, stream=True, timeout=(_CONNECT_SECONDS, _READ_SECONDS))
    except requests.exceptions.SSLError:
        raise DownloadError("no secure connection; its certificate may be untrusted") from None
    except (requests.ConnectionError, requests.Timeout):
        _unreachable_since[host] = time.monotonic()
        raise DownloadError("no connection") from None
    except requests.RequestException as error:
        raise DownloadError(str(error)) from None
