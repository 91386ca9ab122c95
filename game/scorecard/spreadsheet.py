"""A scorecard as CSV: a row for each player in each deal."""

import csv
import io
from collections.abc import Iterator

from django.utils.translation import gettext as _

from game.engine.match import Format
from game.scorecard.sheet import Row, Sheet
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
    for row in [*sheet.counted, *sheet.held]:
        writer.writerows(_player_rows(sheet, row))
    return BYTE_ORDER_MARK + out.getvalue()


def _player_rows(sheet: Sheet, row: Row) -> Iterator[list[object]]:
    for player, (result, total) in enumerate(row.scores):
        if result is None:
            continue
        notes = [_("not counted")]
        if row.after and total is not None:
            notes = []
            if player in row.rejoined:
                notes.append(_("rejoined at %(total)s") % {"total": row.before.totals[player]})
            if row.after.out_after[player] and sheet.match.format == Format.POOL:
                notes.append(_("out"))
            if row.after.winner == player:
                notes.append(_("won the match"))
        values = [row.line.values[player] if row.line.values else 0] if sheet.match.rules.twenty_one else []
        name, outcome = as_text(sheet.match.names[player]), str(OUTCOMES[result.outcome])
        yield [row.number, name, outcome, result.points, total, *values, ", ".join(notes)]
