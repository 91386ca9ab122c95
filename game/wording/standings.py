"""Where each player of a match stands, as the rows that the scorecard and the table both show."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.engine.match import Format, Match, Standings


class StandingsRow(NamedTuple):
    player: int
    name: str
    place: int | None
    """None before the first deal."""
    total: int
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
            standings.totals[player],
            *_status(match, standings, player),
            _room(match, standings, player),
            standings.rejoin_total if player in standings.may_rejoin else None,
        )
        for player in sorted(range(len(places)), key=places.__getitem__)
    ]


def _status(match: Match, standings: Standings, player: int) -> tuple[str, str]:
    if player == standings.winner:
        return "winner", _("Winner")
    if deal := standings.out_after[player]:
        worth_saying = match.format == Format.POOL or not standings.over
        return "out", _("Out after deal %(deal)s") % {"deal": deal} if worth_saying else ""
    if player in match.cannot_drop(standings):
        return "danger", _("Can’t drop")
    if player in match.cannot_drop(standings, middle=True):
        return "risk", _("No middle drop")
    return "", ""


def _room(match: Match, standings: Standings, player: int) -> str:
    room = match.room(standings, player)
    if room is None or standings.over:
        return ""
    return ngettext("Out in %(points)s point", "Out in %(points)s points", room + 1) % {"points": room + 1}
