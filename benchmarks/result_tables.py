"""The Markdown tables that are built from the benchmarks' JSON results."""

import json
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from records import RESULTS

Row = Sequence[str]

_MODELS = {"fast": "`fast`", "accurate": "`accurate`", "peer": "`nli-deberta-v3-xsmall`"}
_ORDINARY_SETS = {
    "snli:test": "SNLI test",
    "mnli:dev_matched": "MNLI matched",
    "mnli:dev_mismatched": "MNLI mismatched",
    "sick:test": "SICK test",
}
_THESIS_MODELS = {
    "l_esim": "lambda ESIM",
    "esim": "ESIM",
    "l_decatt": "lambda DecAtt",
    "decatt": "DecAtt",
}


def _result(name: str) -> dict[str, Any]:
    return json.loads((RESULTS / f"{name}.json").read_text(encoding="utf-8"))


def _markdown(header: Row, rows: Iterable[Row], text_columns: int = 1) -> str:
    rule = ["---"] * text_columns + ["---:"] * (len(header) - text_columns)
    lines = (
        "".join(f"| {cell} " if cell else "| " for cell in row) for row in [header, rule, *rows]
    )
    return "\n".join(f"{line}|" for line in lines)


def _points(*shares: float) -> str:
    return "; ".join(f"{100 * share:.1f}" for share in shares)


def _mean_and_worst(score: dict[str, Any]) -> str:
    return _points(score["mean"], score["worst"])


def headline() -> str:
    speeds, claims = _result("ready_speed")["models"], _result("verify_test")["models"]
    samples = _result("ready_accuracy")["samples"]
    titles = [
        "pairs a second on two cores",
        "SNLI test; MNLI matched (2,000 pairs each)",
        "changed names, dates and numbers: mean; worst kind",
        "switched roles: mean; worst kind",
        "paraphrased claims: altered ones caught; false alarms",
    ]
    columns = [
        [
            f"{speeds[model]['pairs_per_second']:,.0f}",
            _points(*(samples[model][on]["accuracy"] for on in ("snli:test", "mnli:dev_matched"))),
            _mean_and_worst(samples[model]["nc_controls:test"]),
            _mean_and_worst(samples[model]["rs_controls:test"]),
            f"{claims[model]['altered_caught']:.0f}%; {claims[model]['false_alarms']:.0f}%",
        ]
        for model in _MODELS
    ]
    header = ["", "`fast`", "`accurate`", "`nli-deberta-v3-xsmall`"]
    return _markdown(header, zip(titles, *columns, strict=True))


def ready_accuracy() -> str:
    result = _result("ready_accuracy")
    columns = [result["full"]["fast"], *(result["samples"][model] for model in _MODELS)]
    rows = [
        [title, *(_points(column[data]["accuracy"]) for column in columns)]
        for data, title in _ORDINARY_SETS.items()
    ]
    rows += [
        [f"`{name}`: mean; worst kind", *(_mean_and_worst(c[f"{name}:test"]) for c in columns)]
        for name in ("nc_controls", "rs_controls")
    ]
    calibrated = ("snli:test", "mnli:dev_matched", "sick:test")
    errors = [_points(*(c[data]["calibration_error"] for data in calibrated)) for c in columns]
    rows.append(["calibration error: SNLI; MNLI matched; SICK", *errors])
    gaps = (column["mnli:dev_matched"] for column in columns[1:-1])
    cells = [f"{100 * gap['minus_peer']:+.1f} ± {_points(gap['standard_error'])}" for gap in gaps]
    rows.append(["MNLI matched minus the baseline's, ± standard error", "", *cells, ""])
    return _markdown(["", "`fast`, whole sets", *_MODELS.values()], rows)


def ready_speed() -> str:
    titles = _MODELS | {"peer": "baseline, PyTorch", "peer_int8": "baseline, ONNX int8"}
    speeds = [_result("ready_speed")["models"][model] for model in titles]
    memory = [_result(f"ready_memory_{model}")["runs"] for model in ("fast", "accurate")]
    sizes = "; ".join(f"{run['pairs']:,}" for run in memory[0])
    peaks = ["; ".join(f"{run['peak_mb']} MB" for run in runs) for runs in memory]
    rows = [
        [title, *(pattern.format(**speed) for speed in speeds)]
        for title, pattern in [
            ("pairs a second", "{pairs_per_second:,.0f} ({times_peer}×)"),
            ("one pair, in ms", "{one_pair_ms:.1f}"),
            ("first answer from a new process, in s", "{first_answer_seconds:.1f}"),
        ]
    ]
    rows.append([f"peak memory of `check`: {sizes} pairs", *peaks, "", ""])
    return _markdown(["", *titles.values()], rows)


def verify_test() -> str:
    scores = _result("verify_test")["models"]
    rows = [
        [title, *(f"{scores[model][key]:.1f}{unit}" for model in _MODELS)]
        for title, key, unit in [
            ("altered claims caught: any verdict but supported", "altered_caught", "%"),
            ("false alarms: true claims not supported", "false_alarms", "%"),
            ("three-way accuracy", "three_way_accuracy", "%"),
            ("evidence recall: the verdict shows a labelled sentence", "evidence_recall", "%"),
            ("seconds for 50 claims against 100 pages", "seconds_for_50_claims_and_100_pages", ""),
        ]
    ]
    return _markdown(["", *_MODELS.values()], rows)


def mismatches() -> str:
    result = _result("mismatches")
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
    return _markdown(["edit", "counts as right if", "mismatches", "word diff"], rows, 2)


def quantity_cost() -> str:
    keys = ("quantities_per_pair", "microseconds_without", "microseconds_added")
    rows = [
        [f"`{name}`", *(f"{figures[key]:,}" for key in keys), f"{figures['percent_added']:.1f}%"]
        for name, figures in _result("quantity_cost")["sets"].items()
    ]
    return _markdown(["pairs", "quantities a pair", "µs without", "µs added", "added"], rows)


def changed_words() -> str:
    groups = {
        "changed_words_with_vectors": "all have a pretrained vector",
        "a_changed_word_without_vector": "one has none",
        "a_changed_word_without_tag": "one has no entity tag",
    }
    kinds = {"numeral": "numerals", "year": "years", "person": "persons"}
    rows = []
    for model, title in _THESIS_MODELS.items():
        tests = _result(f"{model}_snli_nc")["tests"]
        changed = tests["nc:test"]
        shares = [tests["snli:test"]["accuracy"], changed["accuracy"]]
        shares += [changed[group]["accuracy"] for group in groups]
        shares += [changed[f"accuracy_{kind}_changed"] for kind in kinds]
        rows.append([title, *map(_points, shares)])
    sizes = [tests["snli:test"], changed, *(changed[group] for group in groups)]
    rows.append(["pairs", *(f"{size['pairs']:,}" for size in sizes), *[""] * len(kinds)])
    return _markdown(["", "SNLI test", "`nc` test", *groups.values(), *kinds.values()], rows)


def switched_roles() -> str:
    sets = {"snli:test": "SNLI test", "rs:test": "`rs` test", "rs_controls:test": "with controls"}
    kinds = ("passive", "passive_roles_switched", "symmetric_swapped")
    rows = []
    for model in ("l_esim", "decatt"):
        tests = _result(f"{model}_snli_rs")["tests"]
        shares = [tests[data]["accuracy"] for data in sets]
        shares += [tests["rs_controls:test"][f"accuracy_{kind}"] for kind in kinds]
        rows.append([_THESIS_MODELS[model], *map(_points, shares)])
    rows.append(["pairs", *(f"{tests[data]['pairs']:,}" for data in sets), *[""] * len(kinds)])
    return _markdown(["", *sets.values(), *(f"`{kind}`" for kind in kinds)], rows)


def ablation_speed() -> str:
    speeds = _result("ablation_speed")["pairs_per_second"]
    rows = [[f"`{name}`", f"{speed:,.0f}"] for name, speed in speeds.items()]
    return _markdown(["config", "pairs a second"], rows)


def _rate(rates: dict[str, float], name: str) -> str:
    baseline = rates["allennlp_models"]
    ratio = "" if name == "allennlp_models" else f" ({rates[name] / baseline:.1f}×)"
    return f"{rates[name]:,.0f}{ratio}"


def reading() -> str:
    rates = _result("reading")["pairs_per_second"]
    titles = {
        "allennlp_models": "allennlp-models' `snli`",
        "ours_cold": "ours, tagging included",
        "ours_cached": "ours, from the cache",
    }
    rows = [[title, _rate(rates, name)] for name, title in titles.items()]
    return _markdown(["reader, on SNLI dev", "pairs a second"], rows)


def training() -> str:
    by_profile = _result("training")["pairs_per_second"]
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
    return _markdown(["pairs a second", *(f"`{name}` size" for name in by_profile)], rows)


def training_costs() -> str:
    cost, memory = _result("lambda_cost"), _result("memory")
    step = f"what λ adds to a step's time, on the same batches at the `{cost['profile']}` size"
    peak = "peak memory on {pairs:,} pairs at the `paper` size, through {steps} steps"
    rows = [
        [step, f"{cost['added_share_of_a_step']:+.0%}"],
        [peak.format(**memory), f"{memory['peak_gb']:.1f} GB"],
    ]
    return _markdown(["cost", "measured"], rows)


def generation() -> str:
    result = _result("generation")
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
    return _markdown(header, rows, 2)


def grounded_table(result: dict[str, Any]) -> str:
    titles = {"overlap": "word overlap", "release": "`accurate` of 0.1.0"}
    keys, mean = ("balanced_accuracy", "false_alarms", "roc_auc"), result["mean"]

    def cell(model: dict[str, Any]) -> str:
        return "; ".join(f"{100 * model[key]['value']:.0f}" for key in keys)

    def intervals(key: str, sign: str = "") -> list[str]:
        form = "{0:{sign}.1f} ({1:{sign}.1f} to {2:{sign}.1f})"
        return [
            form.format(*(100 * x for x in model[key].values()), sign=sign) if model[key] else ""
            for model in mean.values()
        ]

    rows = [
        [f"`{name}`", str(each["rows"]), *map(cell, each["models"].values())]
        for name, each in result["sets"].items()
    ]
    rows += [
        ["mean", "", *map(cell, mean.values())],
        ["mean balanced accuracy", "", *intervals("balanced_accuracy")],
        ["its paired difference from the first", "", *intervals("gain", "+")],
        ["CPU seconds a row", "", *(f"{model['cpu_seconds']:.2f}" for model in mean.values())],
    ]
    header = ["balanced accuracy; false alarms; ROC AUC", "rows"]
    return _markdown([*header, *(titles.get(name, f"`{name}`") for name in mean)], rows)


def grounded_dev() -> str:
    return grounded_table(_result("grounded_dev"))


def grounded_test() -> str:
    return grounded_table(_result("grounded_test"))


def rank_table(result: dict[str, Any]) -> str:
    titles = {"chance": "chance", "overlap": "word overlap"}
    nouns = {"questions": "questions", "bump": "pairs of `bump`"}
    sets = result["sets"]

    def cell(score: dict[str, Any] | None, name: str) -> str:
        form = "{:.1f}" if name == "chance" else "{:.1f} ({:.0f} to {:.0f})"
        return form.format(*(100 * x for x in score["first"].values())) if score else ""

    rows = []
    for name in next(iter(sets.values()))["rankers"]:
        scores = [each["rankers"][name] for each in sets.values()]
        rows.append([titles.get(name, f"`{name}`"), *(cell(each, name) for each in scores)])
        if any(plain := [each.get("as_they_are") for each in scores]):
            title = f"`{name}`, given the question and answer as they are"
            rows.append([title, *(cell(each, name) for each in plain)])
    header = [f"{each['cases']} {nouns[name]}" for name, each in sets.items()]
    return _markdown([f"right one first on {result['split']}, % (95% interval)", *header], rows)


def rank() -> str:
    """Of test, once it has been run."""
    split = "test" if (RESULTS / "rank_test.json").exists() else "dev"
    return rank_table(_result(f"rank_{split}"))


def review_table(result: dict[str, Any]) -> str:
    def cell(estimate: dict[str, float]) -> str:
        return "{:.1f} ({:.0f} to {:.0f})".format(*(100 * x for x in estimate.values()))

    rows = []
    for point in result["points"]:
        title = f"tuned for {point['rate']:.0%} false alarms" if point["rate"] else "default"
        if point["threshold"] is None:
            rows.append([title, "none recommended", *[""] * 5])
            continue
        test = (point["test"][key] for key in ("false_alarms", "misses", "balanced_accuracy"))
        rows.append([title, f"{point['threshold']:g}", *map(cell, [*point["dev"].values(), *test])])
    header = [f"`{result['model']}`, % (95% interval)", "threshold"]
    header += [
        f"{split} {figure}" for split in ("dev", "test") for figure in ("false alarms", "misses")
    ]
    counts = "; ".join(
        f"{split} has {count['supported']} supported answers and {count['unsupported']} unsupported"
        for split, count in result["labels"].items()
    )
    note = f"With `--rows {result['rows']}`, {counts}" if result["rows"] else counts.capitalize()
    return f"{_markdown([*header, 'test balanced accuracy'], rows)}\n\n{note}."


def review() -> str:
    return review_table(_result("review"))


def logs() -> str:
    if not (RESULTS / "logs.json").exists():
        return "Not measured yet."
    result = _result("logs")
    titles = {"loop": "a loop over `verify`", "verify_log": "`verify_log`"}
    speeds = [
        [
            titles[run["way"]],
            str(run["cores"]),
            f"{run['records_per_second']:.1f}",
            f"{run['seconds']:.1f}",
        ]
        for run in result["speeds"]
    ]
    header = [
        f"`fast` on {result['records']} answers of `ragtruth_qa`, to {result['sources']} sources",
        "cores",
        f"records a second, after the first {result['first_records']}",
        "seconds in all, with loading",
    ]
    peaks = [[f"{int(size):,}", f"{peak:,}"] for size, peak in result["peak_mb"].items()]
    memory = ["one-sentence answers, each to its own source", "peak MB on two cores, all processes"]
    tables = (_markdown(header, speeds), _markdown(memory, peaks))
    return "\n\n".join([*tables, f"Measured on {result['machine']}."])


BUILDERS: dict[str, Callable[[], str]] = {
    build.__name__: build
    for build in (
        headline,
        ready_accuracy,
        ready_speed,
        verify_test,
        grounded_dev,
        grounded_test,
        rank,
        review,
        logs,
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
