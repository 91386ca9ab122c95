"""The scorecard's sentences."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from game.engine.match import Format
from game.engine.match_events import Agreement, Arrival, Departure, Event, Rejoin, RuleChange, SeatChange
from game.engine.scoring import Outcome
from game.scorecard.models import Change
from game.scorecard.sheet import Row, Sheet
from game.wording.errors import error_text
from game.wording.rules import HOUSE_RULE_WORDING, setting_name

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
    Change.EVENT: gettext_lazy("the change"),
    Change.HELD: gettext_lazy("removing the held deals"),
}
EVENT_TITLES = {
    "arrive": gettext_lazy("Someone arrives"),
    "leave": gettext_lazy("Someone leaves"),
    "change_seat": gettext_lazy("Someone changes seat"),
    "rejoin": gettext_lazy("Someone rejoins"),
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
    return _("Points")


def change_name(stack: Sequence[Any]) -> str:
    """What the top of an undo or redo stack is about."""
    return CHANGES[stack[-1][0]] % {"deal": stack[-1][1] + 1} if stack else ""


def event_text(event: Event, row: Row) -> str:
    """What happened just before the deal of `row`."""
    names = row.match.names
    match event:
        case Rejoin(player) | Arrival(player):
            facts = {"name": names[player], "total": row.before.totals[player]}
            has_total = event in row.counted_events and not row.match.by_chips
            if isinstance(event, Rejoin):
                return (_("%(name)s rejoined at %(total)s") if has_total else _("%(name)s rejoined")) % facts
            return (
                _("%(name)s arrived, starting at %(total)s") if has_total else _("%(name)s arrived")
            ) % facts
        case Departure(player):
            return _("%(name)s left") % {"name": names[player]}
        case SeatChange(player, after):
            return _("%(name)s now sits after %(other)s") % {"name": names[player], "other": names[after]}
        case RuleChange():
            return _("New rules. %(changes)s") % {"changes": "; ".join(_rule_changes(event))}
        case Agreement():
            return _("The table agreed to end the game")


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
                    _("%(name)s was still in before deal %(deal)s, so that rejoin does not count.")
                    if event.player in row.before.playing
                    else _("%(name)s could not rejoin before deal %(deal)s, so that rejoin does not count.")
                ) % {"name": names[event.player], "deal": row.number}
            else:
                facts = {"change": event_text(event, row), "why": error_text(why)}
                text = _("“%(change)s” does not count. %(why)s") % facts
            notices.append(Notice(f"{row.number} {event!r}", text))
    for (player, out, away), count in ignored.items():
        if away:
            text = ngettext(
                "%(name)s was not at the table, so one result of theirs is kept but not counted.",
                "%(name)s was not at the table, so %(count)s results of theirs are kept but not counted.",
                count,
            )
        else:
            text = ngettext(
                "%(name)s was already out after deal %(out)s, so their later result is kept but not counted.",
                "%(name)s was already out after deal %(out)s, so their %(count)s later results are kept but "
                "not counted.",
                count,
            )
        key = f"ignored {player} {out} {count}"
        notices.append(Notice(key, text % {"name": names[player], "out": out, "count": count}))
    if refusal := sheet.coming.refusal:
        later = len(sheet.held) - 1
        kept = ngettext(
            "It and the deal after it are kept, but not counted for now.",
            "It and the %(count)s deals after it are kept, but not counted for now.",
            later,
        )
        kept = kept % {"count": later} if later else _("It is kept, but not counted for now.")
        key = f"held {sheet.coming.number} {refusal.code} {later}"
        notices.append(Notice(key, f"{error_text(refusal)} {kept}"))
    return notices
