"""A model hub inside this process. It takes every request of the hub's client, and keeps them."""

import hashlib
import io
import json
import re
from pathlib import Path
from urllib.parse import urlsplit

import huggingface_hub
import pytest
import requests

NAME = "someone/checker"


class MockHub(requests.adapters.HTTPAdapter):
    def __init__(self):
        super().__init__()
        self.commits = {}
        self.requests = []
        self.is_down = False
        self._published = 0

    def publish(self, folder):
        """Makes a folder the main branch of NAME, and gives its commit."""
        self._published += 1
        commit = f"{self._published:x}" * 40
        self.commits[commit] = Path(folder)
        return commit

    def session(self):
        session = requests.Session()
        for scheme in ("http://", "https://"):
            session.mount(scheme, self)
        return session

    def send(self, request, **_):
        self.requests.append(path := urlsplit(request.url).path)
        if self.is_down:
            raise requests.ConnectionError("the hub is down")
        response = requests.Response()
        response.status_code, headers, body = self._answer(path)
        response.headers.update(headers | {"Content-Length": str(len(body))})
        response.raw, response.request, response.url = io.BytesIO(body), request, request.url
        return response

    def _answer(self, path):
        asked = re.search(rf"/{NAME}/(?:revision|resolve)/(\w+)/?(.*)", path)
        if not asked:
            return 401, {"X-Error-Code": "RepoNotFound"}, b""
        commit = max(self.commits) if asked[1] == "main" else asked[1]
        if commit not in self.commits:
            return 404, {"X-Error-Code": "RevisionNotFound"}, b""
        folder = self.commits[commit]
        if not asked[2]:
            files = [{"rfilename": file.name} for file in folder.iterdir()]
            return 200, {}, json.dumps({"id": NAME, "sha": commit, "siblings": files}).encode()
        body = (folder / asked[2]).read_bytes()
        return 200, {"X-Repo-Commit": commit, "ETag": hashlib.sha256(body).hexdigest()}, body


@pytest.fixture(name="hub")
def mock_hub(tmp_path, monkeypatch):
    """Online, with nothing downloaded."""
    monkeypatch.setenv("LAMBDA_NLI_OFFLINE", "0")
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path / "hub_cache"))
    hub = MockHub()
    huggingface_hub.configure_http_backend(hub.session)
    yield hub
    huggingface_hub.configure_http_backend()
