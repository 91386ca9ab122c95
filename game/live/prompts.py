"""The line above the hand while somebody else plays. It never gives advice."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.live.clock import MISSES_TO_DROP
from game.live.view import LiveView
from game.table.prompts import Prompt
from game.table.view import TableView


def waiting_prompt(live: LiveView, view: TableView) -> Prompt:
    if view.turn is None:
        return Prompt("")
    player = live.occupants[view.turn]
    facts = {"name": player.name}
    if player.is_free:
        text = _("This seat is free. Whoever sits down takes over its cards.")
    elif player.away and view.deadline:
        text = _("%(name)s is away. The clock will play this turn.") % facts
    elif player.away:
        text = _("%(name)s is away. The game waits.") % facts
    elif view.seat is None:
        text = ""
    elif view.me is None:
        text = _("You are out of the match, but you can watch.")
    elif live.occupants[view.seat].is_bot:
        text = _("A bot is playing for you.")
    elif view.me.left:
        text = _("You have left this deal. Stay to see how it ends.")
    else:
        text = _("You can group your cards while you wait.")
    return Prompt(text, _("%(name)s’s turn") % facts)


def missed_text(live: LiveView, view: TableView) -> str:
    """What the clock has done for this seat, and will do next."""
    missed = live.occupants[view.me.number].missed if view.me and not view.me.is_bot else 0
    if not missed or view.me is None:
        return ""
    if view.me.left:
        return _("You missed too many turns, so you were dropped.") if missed == MISSES_TO_DROP else ""
    if missed >= MISSES_TO_DROP - 1:
        return _("If you miss your next turn too, you are dropped.")
    return ngettext("You missed %(count)s turn.", "You missed %(count)s turns.", missed) % {"count": missed}
