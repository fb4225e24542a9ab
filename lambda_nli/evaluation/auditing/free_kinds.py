"""The kinds of freely worded pair in an audit, in the order of its reports.

Each premise has one hypothesis that follows and one that does not.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class FreeKind:
    group: str
    description: str


GROUP_TITLES = {
    "quantities": "quantities",
    "time": "time",
    "who": "who did it",
    "asserted": "what is asserted",
}
_DESCRIPTIONS = {
    "quantities": {
        "unit": "Units of measure, and conversions between them.",
        "currency": "Currencies, their symbols and their subunits.",
        "sign": "Rises and falls, gains and losses, above and below zero.",
        "bound": '"More than", "at least", "at most" and the like.',
        "range": "What a range includes and excludes.",
        "rounding": 'Round figures, "about" and "nearly".',
        "fraction": "Fractions, percentages and ratios.",
        "total": "Small sums and differences.",
    },
    "time": {
        "clock_time": "Times of day, on the 12-hour and 24-hour clocks and in words.",
        "calendar_date": "Dates in different formats.",
        "time_span": "Durations, and the time between two points.",
        "decade": "Years, decades and centuries.",
        "before_after": "The order of events.",
    },
    "who": {
        "modifier": "A noun inside a modifier or a relative clause.",
        "converse": 'Converse verbs, such as "buy" and "sell".',
        "nominalisation": "An event named by a noun, and its parties.",
        "exception": '"Except", "only", "all but" and the like.',
        "comparative": "Which side of a comparison has more.",
        "symmetric": "Relations that hold both ways, and those that do not.",
        "alias": "Two names or descriptions of one party.",
    },
    "asserted": {
        "report": "What someone says, as against what is so.",
        "allegation": "Accusations, charges and suspicions.",
        "denial": "Denials and rejected claims.",
        "condition": "What holds only on a condition.",
        "plan": "Plans and intentions, as against deeds.",
        "hedge": '"May", "probably", "appears" and the like.',
        "question": "What is asked, as against what is stated.",
    },
}
FREE_KINDS = {
    name: FreeKind(group, description)
    for group, kinds in _DESCRIPTIONS.items()
    for name, description in kinds.items()
}
