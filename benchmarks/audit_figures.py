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
    rates = (points(figures[side]["value"]) for side in ("misses", "false_alarms"))
    return [with_interval(figures["score"]), *rates, worst_kind(figures)]


def with_interval(score: dict[str, float]) -> str:
    return f"{points(score['value'])} ({points(score['low'])} to {points(score['high'])})"


def worst_kind(figures: dict[str, Any]) -> str:
    worst = figures["worst_kind"]
    return f"`{worst}`, {100 * figures['failure_rates'][worst]:.0f}"


def points(share: float) -> str:
    return f"{100 * share:.1f}"
