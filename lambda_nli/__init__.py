"""Natural language inference that notices who did what, when, where and how many."""

from __future__ import annotations

# The import hook makes every Python program import this file, so it must cost nothing.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from os import PathLike

    from lambda_nli.checking.logs.records import CheckedRecord
    from lambda_nli.checking.logs.run import verify_log
    from lambda_nli.checking.model import NliModel
    from lambda_nli.checking.ranking import Ranked, rank
    from lambda_nli.checking.results import Mismatch, Result, Span
    from lambda_nli.checking.verdicts import Verdict
    from lambda_nli.checking.verification import verify
    from lambda_nli.documents.source import Excerpt
    from lambda_nli.evaluation.auditing.report import AuditReport
    from lambda_nli.evaluation.auditing.run import audit
    from lambda_nli.evaluation.scoring.report import ScoreReport
    from lambda_nli.evaluation.scoring.run import score
    from lambda_nli.runtime.engine import AttentionMaps

__version__ = "0.1.0"
__all__ = [
    "AttentionMaps",
    "AuditReport",
    "CheckedRecord",
    "Excerpt",
    "Mismatch",
    "NliModel",
    "Ranked",
    "Result",
    "ScoreReport",
    "Span",
    "Verdict",
    "audit",
    "explain",
    "load",
    "rank",
    "score",
    "verify",
    "verify_log",
]

_MODULE_OF_NAME = {
    "ScoreReport": "evaluation.scoring.report",
    "score": "evaluation.scoring.run",
    "AuditReport": "evaluation.auditing.report",
    "audit": "evaluation.auditing.run",
    "Excerpt": "documents.source",
    "NliModel": "checking.model",
    **dict.fromkeys(["Mismatch", "Result", "Span"], "checking.results"),
    "AttentionMaps": "runtime.engine",
    **dict.fromkeys(["Ranked", "rank"], "checking.ranking"),
    "Verdict": "checking.verdicts",
    "verify": "checking.verification",
    "CheckedRecord": "checking.logs.records",
    "verify_log": "checking.logs.run",
}


def load(model: str | PathLike[str] = "accurate", *, threads: int | None = None) -> NliModel:
    """Opens "accurate", "fast", a folder from `lambda-nli export`, or a model.tar.gz.

    It also opens any NLI classifier of the transformers library: its folder, or its hub name as
    OWNER/NAME[@COMMIT]. `threads` defaults to OMP_NUM_THREADS, or else to the number of cores.
    """
    from lambda_nli.checking.loading import load_model

    return load_model(model, threads)


def explain(
    premise: str,
    hypothesis: str,
    out: str | PathLike[str],
    *,
    model: str | PathLike[str] | NliModel = "accurate",
) -> Result:
    """Answers one pair, and draws the answer and its attention in `out`: an HTML page or a PNG."""
    from lambda_nli.checking.explaining.explanation import write_explanation
    from lambda_nli.checking.model import NliModel

    loaded = model if isinstance(model, NliModel) else load(model)
    return write_explanation(premise, hypothesis, out, loaded)


def __getattr__(name: str) -> object:
    if name not in _MODULE_OF_NAME:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module(f"{__name__}.{_MODULE_OF_NAME[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
