"""A labelled table of numbers that are shown as shades, and its HTML."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

import numpy as np
from numpy.typing import NDArray

from lambda_nli.pages.colours import LIGHT

STEPS = len(LIGHT.heat)
_MOST_WITH_FIGURES = 28  # rows or columns
_LONGEST_LABEL = 18
_LONGEST_LEVEL_LABEL = 4

STYLE = """
.heat-maps { display: flex; flex-wrap: wrap; gap: 1.5rem 2rem; }
.heat-map { display: flex; flex-direction: column; margin: 0; max-width: 100%; min-width: 0; }
.heat-map figcaption { flex: 1; width: 0; min-width: max(100%, 14rem); margin-bottom: .4rem; }
.heat-map figcaption span { display: block; font-size: .85rem; color: var(--faint); }
.heat-map .cells { overflow-x: auto; }
.heat-map table { border-collapse: separate; border-spacing: 1px; font-size: .8rem; }
.heat-map th { padding: .15rem .3rem; font-weight: 400; white-space: nowrap; }
.heat-map thead th { text-align: center; vertical-align: bottom; }
.heat-map .upright th bdi { writing-mode: vertical-rl; rotate: 180deg; text-orientation: sideways; }
.heat-map tr > :first-child { position: sticky; left: 0; z-index: 1; text-align: end;
  background: var(--paper); box-shadow: 0 0 0 1px var(--paper); }
.heat-map th.marked bdi { padding-inline: .2em; background: var(--mark); font-weight: 700;
  box-shadow: inset 0 0 0 1px var(--mark-line); }
.heat-map tbody td { min-width: 2.1rem; height: 1.8rem; padding: 0 .15rem; text-align: center;
  font-size: .7rem; font-variant-numeric: tabular-nums; }
.heat-map .dense { font-size: .7rem; line-height: 1.3; }
.heat-map .dense thead th { padding-inline: 0; }
.heat-map .dense tbody th { padding-block: 0; }
.heat-map .dense tbody td { min-width: 1rem; height: 1rem; padding: 0; }
.heat-map .scale { display: flex; align-items: center; margin-top: .4rem; font-size: .75rem;
  color: var(--faint); }
.heat-map .scale i { width: .9rem; height: .6rem; }
.heat-map .scale span { margin: 0 .4rem; }
""" + "".join(
    f".heat{step} {{ background: var(--heat{step}); color: var(--heat{step}-ink); }}\n"
    for step in range(STEPS)
)


@dataclass(frozen=True)
class Axis:
    labels: Sequence[str]
    marked: frozenset[int] = frozenset()

    @property
    def short_labels(self) -> list[str]:
        return [
            label if len(label) <= _LONGEST_LABEL else f"{label[: _LONGEST_LABEL - 1]}…"
            for label in self.labels
        ]


@dataclass(frozen=True, eq=False)
class HeatMap:
    title: str
    note: str
    rows: Axis
    columns: Axis
    values: NDArray[np.floating]  # (rows, columns)
    by_square_root: bool = False  # so that a few large values do not wash out the rest

    @property
    def scale(self) -> tuple[float, float]:
        return float(self.values.min()), float(self.values.max())

    @property
    def is_dense(self) -> bool:
        """Whether the cells are too many to show their figures."""
        return max(self.values.shape) > _MOST_WITH_FIGURES

    @property
    def is_upright(self) -> bool:
        """Whether the columns' labels are turned on end."""
        return self.is_dense or max(map(len, self.columns.labels)) > _LONGEST_LEVEL_LABEL

    def steps(self) -> NDArray[np.int_]:
        """Each value's shade, from 0 to STEPS - 1."""
        low, high = self.scale
        shares = (self.values - low) / (high - low or 1)
        shades = STEPS * (np.sqrt(shares) if self.by_square_root else shares)
        return np.minimum(shades.astype(int), STEPS - 1)

    def figure(self, value: float) -> str:
        """About three digits for the largest value, and as many decimals for the rest."""
        largest = max(map(abs, self.scale))
        text = f"{value:.{0 if largest >= 100 else 1 if largest >= 2 else 2}f}"
        return "0" if float(text) == 0 else text.replace("-", "−")


def heat_maps_html(heat_maps: Sequence[HeatMap]) -> str:
    """Side by side where they fit. One that is wider than the page scrolls on its own."""
    return f'<div class="heat-maps">{"".join(map(_heat_map_html, heat_maps))}</div>'


def _heat_map_html(heat_map: HeatMap) -> str:
    cell = (
        '<td class="heat{}" title="{}"></td>' if heat_map.is_dense else '<td class="heat{}">{}</td>'
    )
    rows = zip(
        _headers(heat_map.rows, "row"), heat_map.steps(), heat_map.values.tolist(), strict=True
    )
    body = "".join(
        f"<tr>{header}{''.join(map(cell.format, steps, map(heat_map.figure, values)))}</tr>\n"
        for header, steps, values in rows
    )
    low, high = map(heat_map.figure, heat_map.scale)
    shades = "".join(f'<i class="heat{step}"></i>' for step in range(STEPS))
    return f"""
<figure class="heat-map">
<figcaption><b>{escape(heat_map.title)}</b> <span>{escape(heat_map.note)}</span></figcaption>
<div class="cells" tabindex="0"><table class="{"dense" if heat_map.is_dense else "figures"}">
<thead class="{"upright" if heat_map.is_upright else "level"}">
<tr><td></td>{"".join(_headers(heat_map.columns, "col"))}</tr></thead>
<tbody>{body}</tbody>
</table></div>
<div class="scale"><span>{low}</span>{shades}<span>{high}</span></div>
</figure>"""


def _headers(axis: Axis, scope: str) -> list[str]:
    headers = []
    for place, (label, short) in enumerate(zip(axis.labels, axis.short_labels, strict=True)):
        marked = ' class="marked"' if place in axis.marked else ""
        title = f' title="{escape(label)}"' if short != label else ""
        headers.append(f'<th scope="{scope}"{marked}{title}><bdi>{escape(short)}</bdi></th>')
    return headers
