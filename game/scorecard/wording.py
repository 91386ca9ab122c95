"""The scorecard's sentences."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext, pgettext_lazy

from game.engine.match import Format
from game.engine.match_events import Agreement, Arrival, Departure, Event, Rejoin, RuleChange, SeatChange
from game.engine.scoring import Outcome
from game.scorecard.models import Change
from game.scorecard.sheet import Row, Sheet
from game.wording.errors import error_text
from game.wording.rules import HOUSE_RULE_WORDING, setting_name

OUTCOMES = {
    Outcome.WON: pgettext_lazy("a player’s result in a deal", "won"),
    # Translators: in the spreadsheet, for a hand that lost and whose points were counted.
    Outcome.LOST: pgettext_lazy("a player’s result in a deal", "count"),
    Outcome.FIRST_DROP: gettext_lazy("first drop"),
    Outcome.MIDDLE_DROP: gettext_lazy("middle drop"),
    Outcome.WRONG_SHOW: gettext_lazy("wrong show"),
}
UNDO_LABELS = {
    Change.DEAL: gettext_lazy("Undo deal %(deal)s"),
    Change.CORRECTION: gettext_lazy("Undo the change to deal %(deal)s"),
    Change.REMOVAL: gettext_lazy("Put deal %(deal)s back"),
    Change.REJOIN: gettext_lazy("Undo the rejoin"),
    Change.EVENT: gettext_lazy("Undo the change"),
    Change.HELD: gettext_lazy("Put the removed deals back"),
}
REDO_LABELS = {
    Change.DEAL: gettext_lazy("Redo deal %(deal)s"),
    Change.CORRECTION: gettext_lazy("Redo the change to deal %(deal)s"),
    Change.REMOVAL: gettext_lazy("Remove deal %(deal)s again"),
    Change.REJOIN: gettext_lazy("Redo the rejoin"),
    Change.EVENT: gettext_lazy("Redo the change"),
    Change.HELD: gettext_lazy("Remove those deals again"),
}
EVENT_TITLES = {
    "arrive": gettext_lazy("A player joins"),
    "leave": gettext_lazy("A player leaves"),
    "change_seat": gettext_lazy("A player changes seat"),
    "rejoin": gettext_lazy("A player rejoins"),
    "change_rules": gettext_lazy("Change a rule"),
    "end": gettext_lazy("End the game now"),
}


class Notice(NamedTuple):
    key: str
    """The same in any language, for as long as the notice is true."""
    text: str


def game_name(format: str, pool_limit: int, deals: int) -> str:
    if format == Format.POOL:
        return _("Pool %(limit)s") % {"limit": pool_limit}
    if format == Format.DEALS:
        return ngettext("%(count)s deal", "%(count)s deals", deals) % {"count": deals}
    return pgettext("kind of game", "Points")


def undo_label(undos: Sequence[Any]) -> str:
    return UNDO_LABELS[undos[-1][0]] % {"deal": undos[-1][1] + 1} if undos else ""


def redo_label(redos: Sequence[Any]) -> str:
    return REDO_LABELS[redos[-1][0]] % {"deal": redos[-1][1] + 1} if redos else ""


def event_text(event: Event, row: Row) -> str:
    """What happened just before the deal of `row`."""
    names = row.match.names
    match event:
        case Rejoin(player) | Arrival(player):
            facts = {"name": names[player], "total": row.before.totals[player]}
            has_total = event in row.counted_events and not row.match.by_chips
            if isinstance(event, Rejoin):
                text = (
                    _("%(name)s rejoined with a total of %(total)s") if has_total else _("%(name)s rejoined")
                )
            else:
                text = _("%(name)s joined with a total of %(total)s") if has_total else _("%(name)s joined")
            return text % facts
        case Departure(player):
            return _("%(name)s left") % {"name": names[player]}
        case SeatChange(player, after):
            return _("%(name)s now sits after %(other)s") % {"name": names[player], "other": names[after]}
        case RuleChange():
            return _("New rules. %(changes)s") % {"changes": "; ".join(_rule_changes(event))}
        case Agreement():
            return _("The players agreed to end the game")


def _rule_changes(change: RuleChange) -> list[str]:
    rules = [(HOUSE_RULE_WORDING[name].title, name, setting) for name, setting in change.rules.items()]
    others = [(_("Rejoining"), "rejoin", change.rejoin), (_("Number of deals"), "deals", change.deal_count)]
    given = [*rules, *(each for each in others if each[2] is not None)]
    return [f"{title}: {setting_name(name, setting)}" for title, name, setting in given]


def contradictions(sheet: Sheet) -> list[Notice]:
    """Everything on the sheet that does not count, and why."""
    names = sheet.match.names
    notices = []
    ignored: Counter[tuple[int, int | None, bool]] = Counter()
    for row in sheet.recent:
        for player in row.ignored if row.after else ():
            ignored[player, row.before.out_after[player], player in row.before.away] += 1
        for event, why in row.events:
            if why is None:
                continue
            if isinstance(event, Rejoin):
                text = (
                    _("%(name)s was not out before deal %(deal)s. So the rejoin does not count.")
                    if event.player in row.before.playing
                    else _("%(name)s could not rejoin before deal %(deal)s. So the rejoin does not count.")
                ) % {"name": names[event.player], "deal": row.number}
            else:
                facts = {"change": event_text(event, row), "why": error_text(why)}
                # Translators: change is a line of the scorecard, such as "Asha left". why is a sentence.
                text = _("“%(change)s” does not count. %(why)s") % facts
            notices.append(Notice(f"{row.number} {event!r}", text))
    for (player, out, away), count in ignored.items():
        if away:
            text = ngettext(
                "%(name)s was not at the table. So %(count)s result of this player does not count.",
                "%(name)s was not at the table. So %(count)s results of this player do not count.",
                count,
            )
        else:
            text = ngettext(
                "%(name)s was out after deal %(out)s. So %(count)s later result does not count.",
                "%(name)s was out after deal %(out)s. So %(count)s later results do not count.",
                count,
            )
        key = f"ignored {player} {out} {count}"
        notices.append(Notice(key, text % {"name": names[player], "out": out, "count": count}))
    if refusal := sheet.coming.refusal:
        later = len(sheet.held) - 1
        kept = ngettext(
            "That deal and %(count)s later deal are kept, but do not count now.",
            "That deal and %(count)s later deals are kept, but do not count now.",
            later,
        )
        kept = kept % {"count": later} if later else _("That deal is kept, but does not count now.")
        key = f"held {sheet.coming.number} {refusal.code} {later}"
        notices.append(Notice(key, f"{error_text(refusal)} {kept}"))
    return notices
