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
        return _("The table agreed to end the game here. The best score among those still in wins.")
    if match.format != Format.POOL and standings.played >= match.deals and not standings.over:
        return _("The best scores are level. Only those players play one more deal, to decide the winner.")
    if match.format != Format.POOL and standings.played > match.deals:
        return _("The best scores were level, so a tie-break decided it. Its players take the top places.")
    if match.by_chips:
        return _("Chips: each deal’s winner gains what the others lose. The highest balance wins.")
    return ""


def _status(match: Match, standings: Standings, player: int) -> tuple[str, str]:
    if player in standings.winners:
        return "winner", _("Winner")
    if player in standings.left:
        deal = standings.out_after[player]
        return "out", _("Left after deal %(deal)s") % {"deal": deal} if deal else _("Left")
    if deal := standings.out_after[player]:
        worth_saying = match.format == Format.POOL or not standings.over
        return "out", _("Out after deal %(deal)s") % {"deal": deal} if worth_saying else ""
    if standings.over:
        return "", ""
    if not match.may_drop(standings, player):
        return "danger", _("No drops left")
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
