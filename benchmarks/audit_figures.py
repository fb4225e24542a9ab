"""What the leaderboard and the hardening run keep of an audit's report, and how they show it."""

from dataclasses import asdict
from typing import Any

from lambda_nli.evaluation.auditing.report import AuditReport, ModelResult

TITLES = ("score", "changes missed", "false alarms", "worst kind")


def suite_figures(report: AuditReport) -> dict[str, Any]:
    return {key: getattr(report.suite, key) for key in ("version", "digest", "pairs")}


def model_figures(model: ModelResult) -> dict[str, Any]:
    return {
        **{key: asdict(getattr(model, key)) for key in ("score", "misses", "false_alarms")},
        "worst_kind": model.worst_kind,
        "failure_rates": {kind: each.failure_rate.value for kind, each in model.kinds.items()},
    }


def cells(figures: dict[str, Any]) -> list[str]:
    """One for each of `TITLES`."""
    score, worst = figures["score"], figures["worst_kind"]
    return [
        f"{points(score['value'])} ({points(score['low'])} to {points(score['high'])})",
        points(figures["misses"]["value"]),
        points(figures["false_alarms"]["value"]),
        f"`{worst}`, {100 * figures['failure_rates'][worst]:.0f}",
    ]


def points(share: float) -> str:
    return f"{100 * share:.1f}"
