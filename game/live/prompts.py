"""The line above the hand while somebody else plays. It never gives advice."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.live.clock import MISSES_TO_DROP
from game.live.view import LiveView
from game.table.prompts import Prompt
from game.table.results import out_text
from game.table.view import TableView


def waiting_prompt(live: LiveView, view: TableView) -> Prompt:
    if view.turn is None:
        return Prompt("")
    player = live.occupants[view.turn]
    facts = {"name": player.name}
    if player.is_free:
        text = _("This seat is empty. A bot can play its cards.")
    elif player.away and view.deadline:
        text = _("%(name)s is away. The game goes on when the time ends.") % facts
    elif player.away:
        text = _("%(name)s is away. The game waits.") % facts
    elif live.seat is not None and live.occupants[live.seat].waiting:
        text = _("A bot plays your seat until this deal ends. Then you can play.")
    elif view.seat is None:
        text = ""
    elif view.me is None:
        text = " ".join([out_text(view), _("You can watch.")])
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
        return _("You missed too many turns. That counts as a drop.") if missed == MISSES_TO_DROP else ""
    if missed >= MISSES_TO_DROP - 1:
        return _("If you miss your next turn too, it counts as a drop.")
    return ngettext("You missed %(count)s turn.", "You missed %(count)s turns.", missed) % {"count": missed}
