"""What seats, games and deals are called."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from game.engine.match import Format, Standings
from game.table.models import Game, Seat

BOT_NAMES = (
    gettext_noop("Robin"),
    gettext_noop("Myna"),
    gettext_noop("Koel"),
    gettext_noop("Bulbul"),
    gettext_noop("Heron"),
    gettext_noop("Kite"),
)


def seat_name(seat: Seat) -> str:
    if seat.name:
        return seat.name
    return _(BOT_NAMES[seat.number]) if seat.bot else _("Player %(number)s") % {"number": seat.number + 1}


def game_title(game: Game) -> str:
    if game.format == Format.POOL:
        return _("Pool %(limit)s") % {"limit": game.rules["pool_limit"]}
    if game.format == Format.POINTS:
        return _("One deal")
    title = ngettext("Match of %(deals)s deal", "Match of %(deals)s deals", game.deal_count)
    return title % {"deals": game.deal_count}


def deal_title(game: Game, before: Standings) -> str:
    """`before` are the standings before the deal."""
    facts = {"number": before.played + 1, "deals": game.deal_count, "limit": game.rules["pool_limit"]}
    if game.format == Format.POOL:
        return _("Pool %(limit)s, deal %(number)s") % facts
    if game.format == Format.POINTS:
        return game_title(game)
    return _("Deal %(number)s of %(deals)s") % facts if before.played < game.deal_count else _("Tie-break")
