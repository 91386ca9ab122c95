"""What seats, games and deals are called."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext_lazy

from game.engine.match import Format, Standings
from game.table.models import Game, Seat

BOT_NAMES = (
    # Translators: Bots are named after birds. Give the bird a short name, or write this in your script.
    pgettext_lazy("bot's name", "Robin"),
    pgettext_lazy("bot's name", "Myna"),
    pgettext_lazy("bot's name", "Koel"),
    pgettext_lazy("bot's name", "Bulbul"),
    pgettext_lazy("bot's name", "Heron"),
    pgettext_lazy("bot's name", "Kite"),
)


def seat_name(seat: Seat) -> str:
    """Only a name that was typed is stored. Any other is worded for each reader."""
    if seat.name:
        return seat.name
    return str(BOT_NAMES[seat.number]) if seat.bot else _("Player %(number)s") % {"number": seat.number + 1}


def game_title(game: Game) -> str:
    if game.format == Format.POOL:
        # Translators: The name of a game, such as Pool 101. A player is out at this total.
        return _("Pool %(limit)s") % {"limit": game.rules["pool_limit"]}
    if game.format == Format.POINTS:
        return _("One deal")
    title = ngettext("Game of %(deals)s deal", "Game of %(deals)s deals", game.deal_count)
    return title % {"deals": game.deal_count}


def deal_title(game: Game, before: Standings) -> str:
    """`before` are the standings before the deal."""
    facts = {"number": before.played + 1, "deals": game.deal_count, "limit": game.rules["pool_limit"]}
    if game.format == Format.POOL:
        return _("Pool %(limit)s, deal %(number)s") % facts
    if game.format == Format.POINTS:
        return game_title(game)
    return _("Deal %(number)s of %(deals)s") % facts if before.played < game.deal_count else _("Extra deal")
