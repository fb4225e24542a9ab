"""Writes the explanation of one pair, as a page or a picture."""

import logging
from os import PathLike
from pathlib import Path

from lambda_nli.checking.explaining.explained_pair import explain_pair
from lambda_nli.checking.explaining.page import write_page
from lambda_nli.checking.model import TOO_LONG, NliModel
from lambda_nli.checking.results import Result
from lambda_nli.data.pairs import BadRowError, clean_sentence
from lambda_nli.errors import LambdaNliError
from lambda_nli.files.atomic import atomic_file

logger = logging.getLogger(__name__)

_SUFFIXES = ".html", ".htm", ".png"


def output_path(out: str | PathLike[str]) -> Path:
    path = Path(out).expanduser()
    if path.suffix.lower() not in _SUFFIXES:
        raise LambdaNliError(f'cannot tell what to write to "{out}"; end it in .html or .png')
    return path


def write_explanation(
    premise: str, hypothesis: str, out: str | PathLike[str], model: NliModel
) -> Result:
    path = output_path(out)
    for text, role in ((premise, "premise"), (hypothesis, "hypothesis")):
        clean_sentence(text, role)  # so that an error names no list of pairs
    if not model.fits(premise, hypothesis):
        raise BadRowError(TOO_LONG)
    pair = explain_pair(premise, hypothesis, model)
    with atomic_file(path) as draft:
        if path.suffix.lower() == ".png":
            # A page need not wait for matplotlib.
            from lambda_nli.checking.explaining.picture import write_picture

            write_picture(pair, draft)
        else:
            write_page(pair, draft)
    if not pair.heat_maps:
        logger.warning(pair.attention_note)
    return pair.result
