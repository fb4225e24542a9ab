"""The tables of pilots.py's results."""

import numpy as np
from table_parts import markdown, points, read_result

_SETS = {
    "free_quantities": "free pairs: quantities and time",
    "free_roles": "free pairs: the rest",
    "vitaminc": "`vitaminc`",
}


def quantity_pilots() -> str:
    return _table(
        {
            "old_data": "without the new data",
            "new_data": "with it",
            "new_data_and_relations": "with it, and the relations",
        }
    )


def accurate_pilots() -> str:
    return _table(
        {
            "xsmall_without_lambda": "xsmall after the first stage, with adapters alone",
            "xsmall": "the same with λ, match flags and relations",
            "base": "the larger base, untouched",
            "accurate": "the larger base after all three stages: `accurate`",
        }
    )


def _table(titles: dict[str, str]) -> str:
    """Each row also has its paired gain in accuracy over the row above, on all the pairs."""
    rows, above = [], None
    for name, title in titles.items():
        sets = read_result(f"pilots/{name}")["sets"]
        right = np.array([int(hit) for data in _SETS for hit in sets[data]["right"]])
        scores = (points(sets[data]["balanced_accuracy"]) for data in _SETS)
        rows.append([title, *scores, "" if above is None else _gain(right - above)])
        above = right
    header = [f"{title} ({len(sets[data]['right'])})" for data, title in _SETS.items()]
    return markdown(["balanced accuracy on dev", *header, "gain ± standard error"], rows)


def _gain(gains: np.ndarray) -> str:
    return f"{100 * gains.mean():+.1f} ± {100 * gains.std() / np.sqrt(len(gains)):.1f}"
