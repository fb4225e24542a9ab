"""The Markdown tables that are built from the benchmarks' JSON results."""

from collections.abc import Callable
from typing import Any

import document_tables
import pilot_tables
from table_parts import TITLES, markdown, points, read_result

_ORDINARY_SETS = {
    "snli:test": "SNLI test",
    "mnli:dev_matched": "MNLI matched",
    "mnli:dev_mismatched": "MNLI mismatched",
    "sick:test": "SICK test",
}
_TWO_WAY_SETS = {"vitaminc:dev": "VitaminC", "paws_wiki:dev": "PAWS", "wanli:dev": "WANLI"}
_THESIS_MODELS = {
    "l_esim": "lambda ESIM",
    "esim": "ESIM",
    "l_decatt": "lambda DecAtt",
    "decatt": "DecAtt",
}


def _mean_and_worst(score: dict[str, Any]) -> str:
    return points(score["mean"], score["worst"])


def headline() -> str:
    speeds, documents = read_result("ready_speed")["models"], read_result("grounded_test")["mean"]
    samples = read_result("ready_accuracy")["samples"]
    titles = [
        "answers, summaries and claims, nine sets: balanced accuracy; false alarms",
        "VitaminC; PAWS; WANLI: entailed or not, balanced",
        "SNLI test; MNLI matched",
        "free pairs: quantities and time; the rest",
        "generated edits: names, dates and numbers; roles",
        "symmetric verbs, on the harder of two splits",
        "pairs a second on two cores",
    ]

    def on_documents(name: str) -> str:
        keys = ("balanced_accuracy", "false_alarms")
        return points(*(documents[name][key]["value"] for key in keys))

    def column(model: str) -> list[str]:
        scores = samples[model]
        return [
            on_documents(model),
            points(*(scores[data]["balanced_two_way"] for data in _TWO_WAY_SETS)),
            points(*(scores[data]["accuracy"] for data in ("snli:test", "mnli:dev_matched"))),
            points(*scores["free"].values()),
            points(*(scores[f"{data}_controls:test"]["mean"] for data in ("nc", "rs"))),
            points(min(scores["symmetric"].values())),
            f"{speeds['base_torch' if model == 'base' else model]['pairs_per_second']:,.0f}",
        ]

    models = ("accurate", "fast", "base")
    columns = [*map(column, models), [on_documents("overlap"), *[""] * (len(titles) - 1)]]
    header = ["", *map(TITLES.get, (*models, "overlap"))]
    return markdown(header, zip(titles, *columns, strict=True))


def ready_accuracy() -> str:
    result = read_result("ready_accuracy")
    columns = [result["full"]["fast"], *result["samples"].values()]

    def row(title: str, cell: Callable[[dict[str, Any]], str]) -> list[str]:
        return [title, *map(cell, columns)]

    def figures(key: str, *sets: str) -> Callable[[dict[str, Any]], str]:
        return lambda column: points(*(column[data][key] for data in sets))

    rows = [row(title, figures("accuracy", data)) for data, title in _ORDINARY_SETS.items()]
    rows += [
        row(f"{title}: entailed or not, balanced", figures("balanced_two_way", data))
        for data, title in _TWO_WAY_SETS.items()
    ]
    rows += [
        row("free pairs: quantities and time; the rest", lambda c: points(*c["free"].values())),
        row("`nc_controls`: mean; worst kind", lambda c: _mean_and_worst(c["nc_controls:test"])),
        row("`rs_controls`: mean; worst kind", lambda c: _mean_and_worst(c["rs_controls:test"])),
        row("`symmetric_swapped`: dev; test", lambda c: points(*c["symmetric"].values())),
        row(
            "calibration error: SNLI; MNLI matched; SICK",
            figures("calibration_error", "snli:test", "mnli:dev_matched", "sick:test"),
        ),
    ]
    return markdown(["", "`fast`, whole sets", *map(TITLES.get, result["samples"])], rows)


def ready_speed() -> str:
    speeds = read_result("ready_speed")["models"]
    rows = [
        [
            TITLES[model],
            "{pairs_per_second:,.0f} ({times_peer}×)".format(**speed),
            f"{speed['with_mismatches']:,.0f}",
            f"{speed['one_pair_ms']:.1f}",
            f"{speed['first_answer_seconds']:.1f}",
            _peak_memory(model) if model in ("fast", "accurate") else "",
        ]
        for model, speed in speeds.items()
    ]
    header = ["pairs a second", "with mismatches", "one pair, ms", "first answer, s"]
    return markdown(["", *header, "peak memory of `check`, by pairs"], rows)


def _peak_memory(model: str) -> str:
    runs = read_result(f"ready_memory_{model}")["runs"]
    return "; ".join(f"{run['peak_mb']} MB for {run['pairs']:,}" for run in runs)


def mismatches() -> str:
    result = read_result("mismatches")
    restores = "swapping the spans in restores the premise"
    edits = {
        "changed": ("a name, date or number changed", restores),
        "detail added": ("a detail added", "removing the span restores the premise"),
        "switched or traded": ("roles switched or values traded", restores),
        "changed and reworded": (
            "changed and reworded",
            "one pair of spans holds every new name, date and number",
        ),
        "switched and reworded": ("switched and reworded", "two pairs of spans mirror each other"),
        "meaning kept: nothing marked": (
            "meaning kept, but called a contradiction",
            "nothing is marked",
        ),
    }
    rows = [
        [*titles, *(f"{result[method][key]:.1f}%" for method in ("mismatches", "word_diff"))]
        for key, titles in edits.items()
    ]
    return markdown(["edit", "counts as right if", "mismatches", "word diff"], rows, 2)


def quantity_cost() -> str:
    keys = ("quantities_per_pair", "microseconds_without", "microseconds_added")
    rows = [
        [f"`{name}`", *(f"{figures[key]:,}" for key in keys), f"{figures['percent_added']:.1f}%"]
        for name, figures in read_result("quantity_cost")["sets"].items()
    ]
    return markdown(["pairs", "quantities a pair", "µs without", "µs added", "added"], rows)


def changed_words() -> str:
    groups = {
        "changed_words_with_vectors": "all have a pretrained vector",
        "a_changed_word_without_vector": "one has none",
        "a_changed_word_without_tag": "one has no entity tag",
    }
    kinds = {"numeral": "numerals", "year": "years", "person": "persons"}
    rows = []
    for model, title in _THESIS_MODELS.items():
        tests = read_result(f"{model}_snli_nc")["tests"]
        changed = tests["nc:test"]
        shares = [tests["snli:test"]["accuracy"], changed["accuracy"]]
        shares += [changed[group]["accuracy"] for group in groups]
        shares += [changed[f"accuracy_{kind}_changed"] for kind in kinds]
        rows.append([title, *map(points, shares)])
    sizes = [tests["snli:test"], changed, *(changed[group] for group in groups)]
    rows.append(["pairs", *(f"{size['pairs']:,}" for size in sizes), *[""] * len(kinds)])
    return markdown(["", "SNLI test", "`nc` test", *groups.values(), *kinds.values()], rows)


def switched_roles() -> str:
    sets = {"snli:test": "SNLI test", "rs:test": "`rs` test", "rs_controls:test": "with controls"}
    kinds = ("passive", "passive_roles_switched", "symmetric_swapped")
    rows = []
    for model in ("l_esim", "decatt"):
        tests = read_result(f"{model}_snli_rs")["tests"]
        shares = [tests[data]["accuracy"] for data in sets]
        shares += [tests["rs_controls:test"][f"accuracy_{kind}"] for kind in kinds]
        rows.append([_THESIS_MODELS[model], *map(points, shares)])
    rows.append(["pairs", *(f"{tests[data]['pairs']:,}" for data in sets), *[""] * len(kinds)])
    return markdown(["", *sets.values(), *(f"`{kind}`" for kind in kinds)], rows)


def ablation_speed() -> str:
    speeds = read_result("ablation_speed")["pairs_per_second"]
    rows = [[f"`{name}`", f"{speed:,.0f}"] for name, speed in speeds.items()]
    return markdown(["config", "pairs a second"], rows)


def _rate(rates: dict[str, float], name: str) -> str:
    baseline = rates["allennlp_models"]
    ratio = "" if name == "allennlp_models" else f" ({rates[name] / baseline:.1f}×)"
    return f"{rates[name]:,.0f}{ratio}"


def reading() -> str:
    rates = read_result("reading")["pairs_per_second"]
    titles = {
        "allennlp_models": "allennlp-models' `snli`",
        "ours_cold": "ours, tagging included",
        "ours_cached": "ours, from the cache",
    }
    rows = [[title, _rate(rates, name)] for name, title in titles.items()]
    return markdown(["reader, on SNLI dev", "pairs a second"], rows)


def training() -> str:
    by_profile = read_result("training")["pairs_per_second"]
    titles = {
        "allennlp_models": "allennlp-models' ESIM",
        "plain_bfloat16": "our ESIM",
        "lambda_bfloat16": "our lambda ESIM",
        "plain_float32": "our ESIM, float32",
        "lambda_float32": "our lambda ESIM, float32",
    }
    rows = [
        [title, *(_rate(rates, name) for rates in by_profile.values())]
        for name, title in titles.items()
    ]
    return markdown(["pairs a second", *(f"`{name}` size" for name in by_profile)], rows)


def training_costs() -> str:
    cost, memory = read_result("lambda_cost"), read_result("memory")
    step = f"what λ adds to a step's time, on the same batches at the `{cost['profile']}` size"
    peak = "peak memory on {pairs:,} pairs at the `paper` size, through {steps} steps"
    rows = [
        [step, f"{cost['added_share_of_a_step']:+.0%}"],
        [peak.format(**memory), f"{memory['peak_gb']:.1f} GB"],
    ]
    return markdown(["cost", "measured"], rows)


def generation() -> str:
    result = read_result("generation")
    inputs = {
        "thesis": "all corpora, thesis's mode",
        "controls": "all corpora, with controls",
        "1x": "GMB's sentences, once",
        "10x": "GMB's sentences, ten times",
    }
    figures = ("pairs", "seconds", "seconds_per_300000_pairs", "peak_mb")
    rows = [
        [f"`{generator}`", title, *(f"{result[generator][key][name]:,.0f}" for name in figures)]
        for generator in ("ner-changed", "role-switched")
        for key, title in inputs.items()
    ]
    header = ["generator", "input", "pairs", "seconds", "seconds for 300,000", "peak MB"]
    return markdown(header, rows, 2)


BUILDERS: dict[str, Callable[[], str]] = {
    build.__name__: build
    for build in (
        headline,
        ready_accuracy,
        ready_speed,
        document_tables.verify_test,
        document_tables.fit_support,
        document_tables.grounded_test,
        document_tables.grounded_spans,
        document_tables.rank,
        document_tables.review,
        document_tables.logs,
        pilot_tables.quantity_pilots,
        pilot_tables.accurate_pilots,
        mismatches,
        quantity_cost,
        changed_words,
        switched_roles,
        ablation_speed,
        reading,
        training,
        training_costs,
        generation,
    )
}
