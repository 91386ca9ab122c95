"""Line charts as inline SVG, which need no script."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor, log10

from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

WIDTH, HEIGHT = 340, 180
LEFT, RIGHT, TOP, BOTTOM = 34, 322, 10, 156
MAX_X_LABELS = 6
MAX_DOTS = 24


@dataclass(frozen=True)
class Series:
    """One line: a value, or None for no point, at each label of the chart."""

    name: str
    values: Sequence[float | None]


def line_chart(
    series: Sequence[Series],
    labels: Sequence[str],
    description: str,
    *,
    include: Sequence[float] = (0,),
    marker: int | None = None,
) -> SafeString:
    """Up to nine lines over `labels`. The scale takes in `include`; `marker` picks out one label."""
    values = [*include, *(value for line in series for value in line.values if value is not None)]
    ticks = _ticks(min(values, default=0), max(values, default=0))
    across = (RIGHT - LEFT) / max(len(labels) - 1, 1)
    up = (BOTTOM - TOP) / (ticks[-1] - ticks[0])

    def x(index: int) -> int:
        return round(LEFT + index * across)

    def y(value: float) -> int:
        return round(BOTTOM - (value - ticks[0]) * up)

    parts = [
        f'<path class="grid" d="M{LEFT} {y(tick)}H{RIGHT}"/>'
        f'<text x="{LEFT - 6}" y="{y(tick) + 4}" text-anchor="end">{tick}</text>'
        for tick in ticks
    ]
    parts += [
        f'<text x="{x(index)}" y="{HEIGHT - 6}" text-anchor="middle">{escape(labels[index])}</text>'
        for index in range(0, len(labels), ceil(len(labels) / MAX_X_LABELS) or 1)
    ]
    if marker is not None:
        parts.append(f'<path class="marker" d="M{x(marker)} {TOP}V{BOTTOM}"/>')
    for number, line in enumerate(series):
        points = [f"{x(index)} {y(value)}" for index, value in enumerate(line.values) if value is not None]
        parts.append(f'<polyline class="line line-{number}" points="{" ".join(points)}"/>')
        dots = "".join(f"M{point}h0" for point in (points if len(points) <= MAX_DOTS else points[-1:]))
        parts.append(f'<path class="dots line-{number}" d="{dots}"/>')
    legend = format_html_join(
        "",
        '<span><svg viewBox="0 0 26 6" aria-hidden="true">'
        '<path class="line line-{}" d="M1 3h24"/></svg>{}</span>',
        enumerate(line.name for line in series),
    )
    return format_html(
        '<figure class="chart"><svg viewBox="0 0 {} {}" role="img" aria-label="{}">{}</svg>'
        "<figcaption>{}</figcaption></figure>",
        WIDTH,
        HEIGHT,
        description,
        mark_safe("".join(parts)),
        legend,
    )


def _ticks(low: float, high: float) -> range:
    """Round whole numbers, five or so, from `low` or below to `high` or above."""
    rough = max((high - low) / 5, 1)
    power = 10 ** floor(log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first = floor(low / step) * step
    return range(first, max(ceil(high / step) * step, first + step) + 1, step)
