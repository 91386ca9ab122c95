"""What the arena measured, as rules of thumb and charts. The advice is worked out from the figures."""

from collections.abc import Callable
from enum import StrEnum

from django.utils.translation import gettext as _

from game.charts import Series, line_chart
from game.coach.findings import MAX_JOKERS, Findings, Opening, Tip, findings
from tutorials.content.examples import Figure, Spec, draw

BAR_WIDTH = 100


class Call(StrEnum):
    DROP = "drop"
    CLOSE = "close"
    PLAY = "play"


def call(opening: Opening, table: Findings) -> Call:
    """`CLOSE` where luck leaves it in doubt whether playing on beats a first drop."""
    gain = opening.result.mean + table.first_drop
    if abs(gain) <= opening.result.margin:
        return Call.CLOSE
    return Call.PLAY if gain > 0 else Call.DROP


def jokers_to_play(table: Findings, pure: bool) -> int:
    """The fewest jokers from which on playing did at least as well as dropping."""
    hands = [hand for hand in table.openings if hand.pure == pure]
    drops = [hand.jokers for hand in hands if hand.result.mean < -table.first_drop]
    return max(drops, default=-1) + 1


def drop_rule(spec: Spec) -> Figure:
    """The rule of thumb for each size of table."""
    rules = [
        (table.seats, jokers_to_play(table, pure=True), jokers_to_play(table, pure=False))
        for table in findings().values()
    ]
    return Figure(draw("drop_rule", "measured", rules=rules))


def drop_chart(spec: Spec) -> Figure:
    """Playing on against a drop, at a table of `seats`. As everywhere, fewer points are better."""
    table = findings()[spec["seats"]]
    counts = range(MAX_JOKERS + 1)
    labels = [f"{count}+" if count == MAX_JOKERS else str(count) for count in counts]
    hands = {(hand.pure, hand.jokers): hand for hand in table.openings}
    lines = [
        Series(name, [-hands[pure, count].result.mean for count in counts])
        for name, pure in ((_("Pure sequence"), True), (_("No pure sequence"), False))
    ]
    lines.append(Series(_("First drop"), [table.first_drop] * len(counts)))
    description = _("Your points on average, for each number of jokers. The table has the same numbers.")
    rows = [
        (
            label,
            [
                (hand, -hand.result.mean, call(hand, table))
                for hand in (hands[False, count], hands[True, count])
            ],
        )
        for count, label in enumerate(labels)
    ]
    chart = line_chart(lines, labels, description)
    return Figure(draw("drop_chart", "measured", table=table, chart=chart, rows=rows))


def bars(spec: Spec) -> Figure:
    """Measured `tips` side by side under their labels. It claims that they are listed largest first."""
    table = findings()[spec["seats"]]
    scale = 100 if spec.get("percent") else 1
    means = {label: scale * table.tips[Tip(name)].mean for name, label in spec["tips"].items()}
    rows = [
        (label, mean, max(round(BAR_WIDTH * mean / max(means.values())), 1)) for label, mean in means.items()
    ]
    html = draw("bars", "measured", **spec, rows=rows)
    return Figure(html, {"order": list(means)}, {"order": sorted(means, key=lambda label: -means[label])})


MEASURED: dict[str, Callable[[Spec], Figure]] = {
    "drop-rule": drop_rule,
    "drop-chart": drop_chart,
    "bars": bars,
}
