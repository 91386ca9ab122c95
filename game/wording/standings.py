"""Where each player of a match stands, as the rows that the scorecard and the table both show."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from game.engine.match import Format, Match, Standings


class StandingsRow(NamedTuple):
    player: int
    name: str
    place: int | None
    """None before the first deal."""
    total: str
    """The total, or a balance of chips with its sign."""
    tone: str
    """`winner`, `out`, `danger`, `risk` or nothing."""
    status: str
    room: str
    """How near a Pool player is to going out."""
    rejoin_total: int | None
    """The total at which the player may come back now, if they may."""


def standings_rows(match: Match, standings: Standings) -> list[StandingsRow]:
    """Best placed first."""
    places = standings.places
    return [
        StandingsRow(
            player,
            match.names[player],
            places[player] if standings.played else None,
            score_text(standings.scores[player], standings.by_chips),
            *_status(match, standings, player),
            _room(match, standings, player),
            standings.rejoin_total if player in standings.may_rejoin else None,
        )
        for player in sorted(standings.order, key=places.__getitem__)
        if player not in standings.awaited
    ]


def score_text(score: int, by_chips: bool) -> str:
    """One of `Standings.scores`.

    >>> [score_text(70, True), score_text(-82, True), score_text(0, True), score_text(70, False)]
    ['+70', '−82', '0', '70']
    """
    return f"{score:+}".replace("-", "−") if by_chips and score else str(score)


def standings_note(match: Match, standings: Standings) -> str:
    """Whatever the figures alone would leave unexplained."""
    if standings.agreed:
        return _("The players agreed to end the game here. The best total of those still playing wins.")
    if match.format != Format.POOL and standings.played >= match.deals and not standings.over:
        return _("The top players have the same total. They play one extra deal to find the winner.")
    if match.format != Format.POOL and standings.played > match.deals:
        return _("The top players had the same total. An extra deal decided their places.")
    if match.rejoin_is_closed(standings):
        text = _("Nobody can rejoin now. A player who is still in has a total over %(limit)s.")
        return text % {"limit": match.rejoin_limit}
    if match.by_chips:
        return _(
            "In each deal, the losers give the winner one chip for each point. "
            "The player with the most chips wins."
        )
    return ""


def _status(match: Match, standings: Standings, player: int) -> tuple[str, str]:
    if player in standings.winners:
        return "winner", _("Winner")
    if player in standings.left:
        deal = standings.out_after[player]
        return "out", _("Left after deal %(deal)s") % {"deal": deal} if deal else pgettext(
            "a player went away", "Left"
        )
    if deal := standings.out_after[player]:
        worth_saying = match.format == Format.POOL or not standings.over
        return "out", _("Out after deal %(deal)s") % {"deal": deal} if worth_saying else ""
    if standings.over:
        return "", ""
    if not match.may_drop(standings, player):
        return "danger", _("No drops left")
    if player in match.cannot_drop(standings):
        # Translators: One more drop would put this player out of the Pool.
        return "danger", _("Cannot drop")
    if player in match.cannot_drop(standings, middle=True):
        # Translators: A middle drop would put this player out of the Pool, but a first drop would not.
        return "risk", _("No middle drop")
    return "", ""


def _room(match: Match, standings: Standings, player: int) -> str:
    room = match.room(standings, player)
    if room is None or standings.over:
        return ""
    # Translators: So many more points would put this player out of the Pool.
    text = ngettext(
        "Goes out if they get %(points)s more point", "Goes out if they get %(points)s more points", room + 1
    )
    return text % {"points": room + 1}
