"""Downloads, and the sets and corpora that use them, against a server on this machine."""

import gzip
import io
import socket
import threading
import zipfile
from dataclasses import dataclass, field, replace
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from lambda_nli.data.named_corpora import CORPORA, find_corpus
from lambda_nli.data.published_sets import PUBLISHED_SETS, locate_published
from lambda_nli.files.downloads import DownloadError, download


@dataclass
class Publisher:
    url: str = ""
    files: dict = field(default_factory=dict)
    asked: list = field(default_factory=list)

    def offer(self, name, body, headers=None):
        self.files[f"/{name}"] = body, {"Content-Length": len(body)} | (headers or {})
        return f"{self.url}/{name}"


@pytest.fixture
def publisher(monkeypatch, tmp_path):
    monkeypatch.delenv("LAMBDA_NLI_OFFLINE", raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("LAMBDA_NLI_CACHE", str(tmp_path / "cache"))
    site = Publisher()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            site.asked.append(self.path)
            body, headers = site.files.get(self.path, (b"", {}))
            self.send_response(200 if self.path in site.files else 404)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        site.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield site
        server.shutdown()


def test_a_file_is_fetched_once_from_the_first_address_that_works(publisher, tmp_path):
    urls = [f"{publisher.url}/gone", publisher.offer("a.txt", b"content")]
    for _ in range(2):
        assert download(urls, tmp_path / "a.txt").read_bytes() == b"content"
    assert publisher.asked == ["/gone", "/a.txt"]


def test_a_file_compressed_in_transit_is_stored_plain(publisher, tmp_path):
    url = publisher.offer("a.txt", gzip.compress(b"text " * 99), {"Content-Encoding": "gzip"})
    assert download([url], tmp_path / "a.txt").read_bytes() == b"text " * 99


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
        download([publisher.offer(name, b"content", headers)], tmp_path / name)
    assert all(path.suffix == ".lock" for path in tmp_path.iterdir())


def test_no_connection_is_said_plainly(publisher, tmp_path):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{not_listening.getsockname()[1]}/a.txt"
        with pytest.raises(DownloadError, match="a.txt: no connection$"):
            download([url], tmp_path / "a.txt")


def test_offline_nothing_is_asked(publisher, tmp_path, monkeypatch):
    monkeypatch.setenv("LAMBDA_NLI_OFFLINE", "1")
    with pytest.raises(DownloadError, match="LAMBDA_NLI_OFFLINE"):
        download([publisher.offer("a.txt", b"content")], tmp_path / "a.txt")
    assert publisher.asked == []


def test_one_download_serves_every_split(publisher, monkeypatch):
    snli, buffer = PUBLISHED_SETS["snli"], io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for split, file in snli.splits.items():
            archive.writestr(f"snli_1.0/{file.name}", split)
    url = publisher.offer("snli_1.0.zip", buffer.getvalue())
    splits = {split: replace(file, url=url) for split, file in snli.splits.items()}
    monkeypatch.setitem(PUBLISHED_SETS, "snli", replace(snli, splits=splits))
    assert [locate_published("snli", split).read_text() for split in splits] == list(splits)
    assert publisher.asked == ["/snli_1.0.zip"]


def test_a_corpus_is_what_could_be_had_and_the_rest_is_tried_again(publisher, monkeypatch):
    files = {"a.txt": [publisher.offer("a.txt", b"one")], "b.txt": [f"{publisher.url}/b.txt"]}
    monkeypatch.setitem(CORPORA, "amr", replace(CORPORA["amr"], downloads=files))
    found = find_corpus("amr")
    assert [(path / "a.txt").read_text() for path in found.paths] == ["one"]
    assert found.missing == [
        f"amr/b.txt ({publisher.url}/b.txt: the server answered 404 Not Found)"
    ]
    publisher.offer("b.txt", b"two")
    assert find_corpus("amr").missing == []
    assert publisher.asked == ["/a.txt", "/b.txt", "/b.txt"]
