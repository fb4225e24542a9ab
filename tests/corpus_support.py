"""The fixtures, standing in for the public corpora."""

import shutil

from lambda_nli.data.named_corpora import CORPORA
from lambda_nli.generators.corpora import unseen_corpora
from lambda_nli.generators.corpora.conll import read_conll


def put_stand_in_corpora(fixtures, folder):
    """Each part is a folder under its published name."""
    for kind, corpus in CORPORA.items():
        for part in corpus.parts:
            copy = folder / corpus.folder / part.file.name / (part.within or "")
            shutil.copytree(fixtures / "corpora" / kind, copy)


def take_for_wikigold(path, monkeypatch):
    sentences = list(read_conll(path))
    monkeypatch.setattr(unseen_corpora, "_WIKIGOLD_SENTENCES", len(sentences))
    monkeypatch.setattr(unseen_corpora, "_WIKIGOLD_DIGEST", unseen_corpora.digest_of(sentences))
