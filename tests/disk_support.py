"""A full disk and a kill, on any Unix machine and with no privileges."""

import os
import resource
import signal
import sys
from contextlib import contextmanager

import pytest


@contextmanager
def full_disk(room=0):
    """Every write of this process fails where its file would grow past `room` bytes."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def kill_self(*_args, **_kwargs):
    os.kill(os.getpid(), signal.SIGKILL)


def killed(work):
    """Runs `work(monkeypatch)` in a forked child, which must arrange to call `kill_self`."""
    child = os.fork()
    if not child:
        try:
            signal.alarm(120)
            if torch := sys.modules.get("torch"):
                torch.set_num_threads(1)  # the child has none of its parent's threads
            work(pytest.MonkeyPatch())
        finally:
            os._exit(1)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL


def on_call(patch, owner, name, action, when=lambda *_args, **_kwargs: True):
    """Runs `action` just before each call of `owner.name` whose arguments satisfy `when`."""
    stock = getattr(owner, name)

    def call(*args, **kwargs):
        if when(*args, **kwargs):
            action()
        return stock(*args, **kwargs)

    patch.setattr(owner, name, call)


def contents(folder):
    """Every file under `folder`, hidden ones too."""
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
