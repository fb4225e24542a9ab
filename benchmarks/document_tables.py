"""The tables of `verify`, `rank` and logs."""

from typing import Any

from table_parts import TITLES, markdown, points, read_result


def verify_test() -> str:
    scores = read_result("verify_test")["models"]
    rows = [
        [title, *(f"{scores[model][key]:.1f}{unit}" for model in scores)]
        for title, key, unit in [
            ("altered claims caught: any verdict but supported", "altered_caught", "%"),
            ("false alarms: true claims not supported", "false_alarms", "%"),
            ("three-way accuracy", "three_way_accuracy", "%"),
            ("evidence recall: the verdict shows a labelled sentence", "evidence_recall", "%"),
            ("seconds for 50 claims against 100 pages", "seconds_for_50_claims_and_100_pages", ""),
            ("time against a JSON record, over that against prose", "record_against_prose", "×"),
        ]
    ]
    return markdown(["", *map(TITLES.get, scores)], rows)


def grounded_table(result: dict[str, Any]) -> str:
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
    return markdown([*header, *(TITLES.get(name, f"`{name}`") for name in mean)], rows)


def fit_support() -> str:
    titles = {
        "wide": "the wide passage alone",
        "closest": "+ the closest sentence",
        "uncovered": "+ the share of uncovered words",
        "log_length": "+ the answer's length",
    }
    keys = ("balanced_accuracy", "false_alarms", "most_false_alarms", "roc_auc")
    rows = [
        [titles[list(each["weights"])[-1]], *(points(each["held_out"][key]) for key in keys)]
        for each in read_result("fit_support_accurate")["choices"]
    ]
    header = ["mean of nine dev sets", "balanced accuracy", "false alarms", "in the worst set"]
    return markdown([*header, "ROC AUC"], rows)


def grounded_test() -> str:
    return grounded_table(read_result("grounded_test"))


def grounded_spans() -> str:
    sets = read_result("grounded_test")["sets"]
    titles = {name: TITLES[name] for name in ("overlap", "fast", "accurate")}
    keys = ("precision", "recall", "f1")
    rows = [
        [f"`{name}`", *(points(*(each["models"][m]["spans"][key] for key in keys)) for m in titles)]
        for name, each in sets.items()
        if name.startswith("ragtruth")
    ]
    return markdown(["precision; recall; F1", *titles.values()], rows)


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
    return markdown([f"right one first on {result['split']}, % (95% interval)", *header], rows)


def rank() -> str:
    return rank_table(read_result("rank_test"))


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
    return f"{markdown([*header, 'test balanced accuracy'], rows)}\n\n{note}."


def review() -> str:
    return review_table(read_result("review"))


def logs() -> str:
    result = read_result("logs")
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
    tables = (markdown(header, speeds), markdown(memory, peaks))
    return "\n\n".join([*tables, f"Measured on {result['machine']}."])
