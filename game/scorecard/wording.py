"""The scorecard's sentences."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from game.engine.match import Format
from game.engine.scoring import Outcome
from game.scorecard.models import Change
from game.scorecard.sheet import Sheet
from game.wording.errors import error_text

OUTCOMES = {
    Outcome.WON: gettext_lazy("won"),
    Outcome.LOST: gettext_lazy("count"),
    Outcome.FIRST_DROP: gettext_lazy("first drop"),
    Outcome.MIDDLE_DROP: gettext_lazy("middle drop"),
    Outcome.WRONG_SHOW: gettext_lazy("wrong show"),
}
CHANGES = {
    Change.DEAL: gettext_lazy("deal %(deal)s"),
    Change.CORRECTION: gettext_lazy("correcting deal %(deal)s"),
    Change.REMOVAL: gettext_lazy("removing deal %(deal)s"),
    Change.REJOIN: gettext_lazy("the rejoin"),
}


def game_name(format: str, pool_limit: int, deals: int) -> str:
    if format == Format.POOL:
        return _("Pool %(limit)s") % {"limit": pool_limit}
    if format == Format.DEALS:
        return ngettext("%(count)s deal", "%(count)s deals", deals) % {"count": deals}
    return _("Points")


def change_name(stack: Sequence[Any]) -> str:
    """What the top of an undo or redo stack is about."""
    return CHANGES[stack[-1][0]] % {"deal": stack[-1][1] + 1} if stack else ""


def contradictions(sheet: Sheet) -> list[str]:
    """Everything on the sheet that does not count, and why."""
    names = sheet.match.names
    notes = []
    ignored: dict[tuple[int, int | None], int] = {}
    for row in sheet.rows:
        for player in row.ignored if row.after else ():
            key = (player, row.before.out_after[player])
            ignored[key] = ignored.get(key, 0) + 1
        for player in sorted(set(row.line.rejoined) - set(row.rejoined)):
            note = (
                _("%(name)s was still in before deal %(deal)s, so that rejoin does not count.")
                if player in row.before.playing
                else _("%(name)s could not rejoin before deal %(deal)s, so that rejoin does not count.")
            )
            notes.append(note % {"name": names[player], "deal": row.number})
    for (player, out), count in ignored.items():
        note = ngettext(
            "%(name)s was already out after deal %(out)s, so their later result is kept but not counted.",
            "%(name)s was already out after deal %(out)s, so their %(count)s later results are kept but not "
            "counted.",
            count,
        )
        notes.append(note % {"name": names[player], "out": out, "count": count})
    if refusal := sheet.coming.refusal:
        later = len(sheet.held) - 1
        kept = ngettext(
            "It and the deal after it are kept, but not counted for now.",
            "It and the %(count)s deals after it are kept, but not counted for now.",
            later,
        )
        kept = kept % {"count": later} if later else _("It is kept, but not counted for now.")
        notes.append(f"{error_text(refusal)} {kept}")
    return notes
