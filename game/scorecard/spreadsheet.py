"""A scorecard as CSV: a row for each player in each deal."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from game.engine.match import Format
from game.engine.match_events import Arrival, Departure, Rejoin
from game.scorecard.sheet import Row, Sheet
from game.scorecard.typed import JOINERS
from game.scorecard.wording import OUTCOMES

BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel reads names in a Western code page."""
FORMULA_STARTS = tuple("=+-−@#")
TRUTH_VALUES = ("true", "false")
NUMBER_WORDS = re.compile(
    r"jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?"
    r"|(nov|dec)(ember)?|rs|inr"
)
"""The words that can be part of a date or a number."""
AFTER_DIGITS = re.compile(r"(?<=\d) ?([ap]m?|[etz])(?![^\W\d_])")
"""As in `3 pm` or `1e5`."""


def as_text(name: str) -> str:
    """A spreadsheet runs `=A1` and converts `007`, `May 5` or `TRUE`. An apostrophe first keeps them text."""
    plain = unicodedata.normalize("NFKC", name).casefold().lstrip(JOINERS + " ")
    words = re.findall(r"[^\W\d_]+", AFTER_DIGITS.sub("", plain))
    is_number = any(map(str.isdigit, plain)) and all(map(NUMBER_WORDS.fullmatch, words))
    return f"'{name}" if is_number or plain.startswith(FORMULA_STARTS) or plain in TRUTH_VALUES else name


def sheet_csv(sheet: Sheet) -> str:
    out = io.StringIO()
    # Quoted, a name stays in one cell where semicolons divide them too.
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    values = [_("Value cards")] if sheet.match.rules.twenty_one else []
    total = _("Chips") if sheet.standings.by_chips else _("Total")
    writer.writerow(
        [pgettext("one round", "Deal"), _("Player"), _("Result"), _("Points"), total, *values, _("Note")]
    )
    for row in [*sheet.counted, *sheet.held]:
        writer.writerows(_player_rows(sheet, row))
    return BYTE_ORDER_MARK + out.getvalue()


def _player_rows(sheet: Sheet, row: Row) -> Iterator[list[object]]:
    for player, (result, total) in enumerate(row.scores):
        if result is None:
            continue
        notes = [_("not counted")] if total is None else _notes(row, sheet.row(row.number + 1), player)
        values = [row.line.values[player] if row.line.values else 0] if sheet.match.rules.twenty_one else []
        name, outcome = as_text(sheet.match.names[player]), str(OUTCOMES[result.outcome])
        yield [row.number, name, outcome, result.points, total, *values, ", ".join(notes)]


def _notes(row: Row, following: Row, player: int) -> list[str]:
    """On a result that counts."""
    notes, start = [], {"total": row.before.totals[player]}
    for event in row.counted_events:
        if event == Rejoin(player):
            notes.append(_("rejoined at %(total)s") % start)
        elif isinstance(event, Arrival) and event.player == player:
            notes.append(_("arrived at %(total)s") % start)
    if row.after and row.after.out_after[player] and row.match.format == Format.POOL:
        notes.append(pgettext("of a Pool", "out"))
    if Departure(player) in following.counted_events:
        notes.append(pgettext("the player went away", "left"))
    if player in following.before.winners:
        notes.append(_("won the game"))
    return notes
