"""A scorecard as CSV: a row for each player in each deal."""

import csv
import io
from collections.abc import Iterator

from django.utils.translation import gettext as _

from game.engine.match import Format
from game.scorecard.sheet import Sheet, Step
from game.scorecard.wording import OUTCOMES

BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel reads names in a Western code page."""
TRUTH_VALUES = ("true", "false")


def as_text(name: str) -> str:
    """A spreadsheet runs `=A1` and converts `007`, `May 5` or `TRUE`. An apostrophe first keeps them text."""
    plain = name[0].isalpha() and not any(map(str.isdigit, name)) and name.casefold() not in TRUTH_VALUES
    return name if plain else f"'{name}"


def sheet_csv(sheet: Sheet) -> str:
    out = io.StringIO()
    # Quoted, a name stays in one cell where semicolons divide them too.
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    values = [_("Value cards")] if sheet.match.rules.twenty_one else []
    writer.writerow([_("Deal"), _("Player"), _("Result"), _("Points"), _("Total"), *values, _("Note")])
    held = [Step(line, (), sheet.standings) for line in sheet.held]
    for number, step in enumerate([*sheet.counted, *held], 1):
        writer.writerows(_rows(sheet, number, step))
    return BYTE_ORDER_MARK + out.getvalue()


def _rows(sheet: Sheet, number: int, step: Step) -> Iterator[list[object]]:
    for player, result in enumerate(step.line.results):
        if result is None:
            continue
        total: int | str = ""
        notes = [_("not counted")]
        if step.after and player not in step.ignored:
            total, notes = step.after.totals[player], []
            if player in step.rejoined:
                notes.append(_("rejoined at %(total)s") % {"total": step.before.totals[player]})
            if step.after.out_after[player] and sheet.match.format == Format.POOL:
                notes.append(_("out"))
            if step.after.winner == player:
                notes.append(_("won the match"))
        values = [step.line.values[player] if step.line.values else 0] if sheet.match.rules.twenty_one else []
        name = as_text(sheet.match.names[player])
        yield [number, name, str(OUTCOMES[result.outcome]), result.points, total, *values, ", ".join(notes)]
