"""The colours of every page and picture. No meaning rests on hue alone."""

from typing import NamedTuple


class Theme(NamedTuple):
    paper: str
    panel: str
    ink: str
    faint: str  # text of less weight
    rule: str
    bar: str
    mark: str  # behind marked words
    mark_line: str
    heat: tuple[str, ...]  # from the lowest value to the highest, in steps of lightness
    hot_from: int  # from this step on, text takes the colour of the paper

    def ink_on(self, step: int) -> str:
        return self.paper if step >= self.hot_from else self.ink


LIGHT = Theme(
    paper="#ffffff", panel="#f4f6f8", ink="#17202a", faint="#55606c", rule="#d5dae0",
    bar="#1f63ab", mark="#ffe2a8", mark_line="#9a5200",
    heat=(
        "#f2f6fb", "#dfeaf6", "#c7dcf0", "#a9cbe8", "#86b5dd",
        "#619dd0", "#2d74b8", "#1c5da1", "#114684", "#092f61",
    ),
    hot_from=6,
)  # fmt: skip
DARK = Theme(
    paper="#12161b", panel="#1c222a", ink="#e9edf2", faint="#a3aebb", rule="#353e49",
    bar="#7db5ea", mark="#5a3d0c", mark_line="#ffc25e",
    heat=(
        "#19212c", "#1b2f46", "#1d3e60", "#204e7b", "#255f97",
        "#4a8bc6", "#68a3d6", "#8bbbe4", "#b0d2ef", "#d7e9f9",
    ),
    hot_from=5,
)  # fmt: skip
