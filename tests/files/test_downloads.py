"""Downloads, and the sets and corpora that use them, against a server on this machine."""

import gzip
import hashlib
import io
import socket
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pooch
import pytest
from disk_support import kill_self, killed

from lambda_nli.data.checksums import SHA256
from lambda_nli.data.corpus_copies import find_corpora
from lambda_nli.data.named_corpora import CORPORA, Corpus, CorpusPart
from lambda_nli.data.published_sets import PUBLISHED_SETS, locate_published
from lambda_nli.errors import LambdaNliError
from lambda_nli.files.downloads import DownloadError, RemoteFile, download


@dataclass
class Publisher:
    url: str = ""
    files: dict = field(default_factory=dict)
    asked: list = field(default_factory=list)
    drops: list = field(default_factory=list)  # where each of the next connections is dropped

    def offer(self, name, body, headers=None):
        self.files[f"/{name}"] = body, {"Content-Length": len(body)} | (headers or {})
        return RemoteFile(name, f"{self.url}/{name}")


@pytest.fixture
def publisher(monkeypatch, tmp_path):
    monkeypatch.delenv("LAMBDA_NLI_OFFLINE", raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("LAMBDA_NLI_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(pooch.core, "time", SimpleNamespace(sleep=lambda seconds: None))
    site = Publisher()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            site.asked.append(self.path)
            drop = site.drops.pop(0) if site.drops else None
            if drop == "at once":
                return
            body, headers = site.files.get(self.path, (b"", {}))
            self.send_response(200 if self.path in site.files else 404)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body[:3] if drop == "midway" else body)

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        site.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield site
        server.shutdown()


def test_a_file_is_fetched_once_for_all_who_ask_together(publisher, tmp_path):
    file = publisher.offer("a.txt", b"content")
    with ThreadPoolExecutor(3) as pool:
        bodies = pool.map(lambda _: download(file, tmp_path).read_bytes(), range(6))
    assert list(bodies) == [b"content"] * 6
    assert publisher.asked == ["/a.txt"]


def test_a_download_has_the_mode_of_any_new_file(publisher, tmp_path):
    (tmp_path / "new").touch()
    path = download(publisher.offer("a.txt", b"content"), tmp_path)
    assert path.stat().st_mode == (tmp_path / "new").stat().st_mode


def test_dropped_connections_are_retried(publisher, tmp_path):
    publisher.drops = ["at once", "midway", "at once"]
    assert download(publisher.offer("a.txt", b"content"), tmp_path).read_bytes() == b"content"
    assert len(publisher.asked) == 4


@pytest.mark.parametrize(("drop", "cause"), [("at once", "no connection"), ("midway", "broke off")])
def test_a_host_that_failed_is_asked_again_at_once(publisher, tmp_path, drop, cause):
    file, publisher.drops = publisher.offer("a.txt", b"content"), [drop] * 4
    with pytest.raises(DownloadError, match=cause):
        download(file, tmp_path)
    assert download(file, tmp_path).read_bytes() == b"content"


def test_a_file_with_other_bytes_is_not_kept(publisher, tmp_path):
    file = replace(publisher.offer("a.txt", b"other"), sha256=hashlib.sha256(b"own").hexdigest())
    with pytest.raises(DownloadError, match="does not match the known hash"):
        download(file, tmp_path)
    assert all(path.suffix == ".lock" for path in tmp_path.iterdir())


def test_what_a_killed_download_left_is_not_used_and_is_cleared(publisher, tmp_path):
    file = publisher.offer("a.txt", b"content")

    def work(patch):
        patch.setattr(pooch.core, "hash_matches", lambda *_, **__: kill_self())
        download(file, tmp_path)

    killed(work)
    assert not list(tmp_path.glob("[!.]*"))
    assert download(file, tmp_path).read_bytes() == b"content"
    assert {path.name for path in tmp_path.iterdir()} <= {"a.txt", ".a.txt.lock"}


def test_a_file_compressed_in_transit_is_stored_plain(publisher, tmp_path):
    file = publisher.offer("a.txt", gzip.compress(b"text " * 99), {"Content-Encoding": "gzip"})
    assert download(file, tmp_path).read_bytes() == b"text " * 99


@pytest.mark.parametrize(
    ("name", "headers", "cause"),
    [
        ("a.txt", {"Content-Length": 999}, "broke off"),
        ("a.txt", {"Content-Type": "text/html"}, "a web page"),
        ("a.zip", {}, "damaged"),
    ],
)
def test_a_bad_download_is_not_kept(publisher, tmp_path, name, headers, cause):
    with pytest.raises(DownloadError, match=cause):
        download(publisher.offer(name, b"content", headers), tmp_path)
    assert all(path.suffix == ".lock" for path in tmp_path.iterdir())


def test_no_connection_is_said_plainly(publisher, tmp_path):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{not_listening.getsockname()[1]}/a.txt"
        with pytest.raises(DownloadError, match="a.txt: no connection$"):
            download(RemoteFile("a.txt", url), tmp_path)


def test_offline_nothing_is_asked(publisher, tmp_path, monkeypatch):
    monkeypatch.setenv("LAMBDA_NLI_OFFLINE", "1")
    with pytest.raises(DownloadError, match="LAMBDA_NLI_OFFLINE"):
        download(publisher.offer("a.txt", b"content"), tmp_path)
    assert publisher.asked == []


def test_one_download_serves_every_split(publisher, monkeypatch):
    snli, buffer = PUBLISHED_SETS["snli"], io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for split, file in snli.splits.items():
            archive.writestr(f"snli_1.0/{file.name}", split)
    url = publisher.offer("snli_1.0.zip", buffer.getvalue()).url
    splits = {split: replace(file, url=url) for split, file in snli.splits.items()}
    monkeypatch.setitem(PUBLISHED_SETS, "snli", replace(snli, splits=splits))
    with pytest.raises(LambdaNliError, match="does not match the known hash"):
        locate_published("snli", "dev")
    publisher.asked.clear()
    monkeypatch.setitem(SHA256, "snli_1.0.zip", hashlib.sha256(buffer.getvalue()).hexdigest())
    assert [locate_published("snli", split).read_text() for split in splits] == list(splits)
    assert publisher.asked == ["/snli_1.0.zip"]


def test_a_corpus_needs_every_file_and_keeps_those_that_arrived(publisher, monkeypatch):
    absent = RemoteFile("b.txt", f"{publisher.url}/b.txt")
    parts = [CorpusPart(publisher.offer("a.txt", b"one")), CorpusPart(absent)]
    monkeypatch.setitem(CORPORA, "amr", Corpus("amr", parts))
    with pytest.raises(LambdaNliError, match=r"404 .*:\n  amr/b.txt \(\S+$"):
        find_corpora(["amr"])
    publisher.offer("b.txt", b"two")
    assert [copy.path.read_text() for copy in find_corpora(["amr"])] == ["one", "two"]
    assert publisher.asked.count("/a.txt") == 1
