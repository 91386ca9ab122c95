"""The three formats: who is in, who deals and who has won, from the results of the deals so far."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple

from game.engine.errors import IllegalMove, gettext_noop
from game.engine.results import Result, settle
from game.engine.rules import STANDARD, Rules

PLAYERS = range(2, 10)
REJOIN_MARGIN = 2
"""A player rejoins one above the highest total, and must still survive a first drop."""


class Format(StrEnum):
    POINTS = "points"
    POOL = "pool"
    DEALS = "deals"


class Round(NamedTuple):
    """One deal's results by player, None for those who sat out, and who rejoined just before it."""

    results: Sequence[Result | None]
    rejoined: Sequence[int] = ()


@dataclass(frozen=True)
class Standings:
    """Where a match stands. It is all that the next deal needs, however long the match has run."""

    totals: tuple[int, ...]
    out_after: tuple[int | None, ...]
    """The number of the deal that put each player out, or that left them out of a tie-break."""
    last_dealer: int
    played: int = 0
    rejoin_total: int | None = None
    """The total at which anyone who is out may come back before the next deal, if they may."""

    @property
    def playing(self) -> list[int]:
        """The players who are still in, in seating order."""
        return [player for player, deal in enumerate(self.out_after) if deal is None]

    @property
    def winner(self) -> int | None:
        return self.playing[0] if self.over else None

    @property
    def over(self) -> bool:
        return len(self.playing) == 1

    @property
    def dealer(self) -> int:
        """Who deals next: the deal passes round, skipping those who are out."""
        return min(self.playing, key=lambda player: (player - self.last_dealer - 1) % len(self.totals))

    @property
    def may_rejoin(self) -> list[int]:
        out = [player for player, deal in enumerate(self.out_after) if deal is not None]
        return [] if self.rejoin_total is None else out

    @property
    def places(self) -> tuple[int, ...]:
        """Each player's place, from 1: whoever lasted longer first, then the lower total. Ties share."""
        keys = [
            (-(deal or self.played + 1), total)
            for deal, total in zip(self.out_after, self.totals, strict=True)
        ]
        return tuple(1 + sum(other < key for other in keys) for key in keys)

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @staticmethod
    def from_json(plain: Mapping[str, Any]) -> "Standings":
        read: dict[str, Any] = {
            **plain,
            "totals": tuple(plain["totals"]),
            "out_after": tuple(plain["out_after"]),
        }
        return Standings(**read)


@dataclass(frozen=True)
class Match:
    """What the table agreed to play. Players are numbered by their place in `names`.

    Refusals are `IllegalMove`s whose `deal` fact, counted from 1, names the deal at fault.
    """

    format: Format
    names: tuple[str, ...]
    rules: Rules = STANDARD
    deals: int = 1
    """How many deals a Deals match has, before any tie-break."""
    rejoin: bool = False
    first_dealer: int = 0

    def __post_init__(self) -> None:
        if len(self.names) not in PLAYERS:
            raise IllegalMove(
                "bad_player_count",
                gettext_noop("A match takes from %(least)s to %(most)s players."),
                least=PLAYERS[0],
                most=PLAYERS[-1],
            )
        if self.deals < 1:
            raise IllegalMove("bad_deal_count", gettext_noop("A match needs at least one deal."))
        if self.first_dealer not in range(len(self.names)):
            raise IllegalMove("unknown_player", gettext_noop("The first dealer must be one of the players."))

    def start(self) -> Standings:
        count = len(self.names)
        return Standings((0,) * count, (None,) * count, (self.first_dealer - 1) % count)

    def history(self, rounds: Iterable[Round]) -> list[Standings]:
        """The standings at the start and after each deal."""
        history = [self.start()]
        for results, rejoined in rounds:
            history.append(self.after(self.rejoined(history[-1], rejoined), results))
        return history

    def after(self, standings: Standings, results: Sequence[Result | None]) -> Standings:
        """The standings one deal later. A void deal has no results and is simply dealt again."""
        deal = standings.played + 1
        settled = self.settled(standings, results)
        totals = tuple(
            total + (result.points or 0) if result else total
            for total, result in zip(standings.totals, settled, strict=True)
        )
        playing = self._survivors(standings.playing, totals, settled, deal)
        out_after = tuple(None if p in playing else out or deal for p, out in enumerate(standings.out_after))
        return Standings(totals, out_after, standings.dealer, deal, self._rejoin_total(playing, totals))

    def settled(self, standings: Standings, results: Sequence[Result | None]) -> list[Result | None]:
        """The next deal's results, checked and with their points filled in."""
        deal = standings.played + 1
        if standings.over:
            raise IllegalMove(
                "match_over",
                gettext_noop("Deal %(deal)s cannot be played: %(name)s had already won the match."),
                deal=deal,
                name=self.names[standings.playing[0]],
            )
        if len(results) != len(self.names):
            raise IllegalMove(
                "wrong_result_count",
                gettext_noop("Deal %(deal)s needs one entry for each of the %(count)s players."),
                deal=deal,
                count=len(self.names),
            )
        for player, (result, out) in enumerate(zip(results, standings.out_after, strict=True)):
            if result and out:
                raise IllegalMove(
                    "player_out",
                    gettext_noop("Deal %(deal)s has a result for %(name)s, who was out after deal %(out)s."),
                    deal=deal,
                    name=self.names[player],
                    player=player,
                    out=out,
                )
            if not result and not out:
                raise IllegalMove(
                    "missing_result",
                    gettext_noop("Deal %(deal)s has no result for %(name)s, who is still in."),
                    deal=deal,
                    name=self.names[player],
                    player=player,
                )
        return settle(results, self.names, deal, self.rules)

    def rejoined(self, standings: Standings, players: Iterable[int]) -> Standings:
        """The standings with these players back in. All who rejoin before one deal get the same total."""
        for player in players:
            if standings.rejoin_total is None or player not in standings.may_rejoin:
                raise self._rejoin_refusal(standings, player)
            totals, out_after = list(standings.totals), list(standings.out_after)
            totals[player], out_after[player] = standings.rejoin_total, None
            standings = replace(standings, totals=tuple(totals), out_after=tuple(out_after))
        return standings

    @property
    def rejoin_limit(self) -> int:
        """Nobody may rejoin once a player who is in has more than this."""
        return self.rules.pool_limit - self.rules.first_drop - REJOIN_MARGIN

    def room(self, standings: Standings, player: int) -> int | None:
        """The most that a Pool player can still lose and stay in; None if out, or in another format."""
        if self.format != Format.POOL or player not in standings.playing:
            return None
        return self.rules.pool_limit - 1 - standings.totals[player]

    def cannot_drop(self, standings: Standings, middle: bool = False) -> list[int]:
        """The players whom a first drop, or a middle drop, would put out."""
        cost = self.rules.middle_drop if middle else self.rules.first_drop
        return [p for p in standings.playing if (room := self.room(standings, p)) is not None and room < cost]

    def in_tie_break(self, standings: Standings) -> bool:
        return self.format == Format.DEALS and standings.played >= self.deals and not standings.over

    def _survivors(
        self, playing: list[int], totals: Sequence[int], results: Sequence[Result | None], deal: int
    ) -> list[int]:
        if self.format == Format.POOL:
            return [player for player in playing if totals[player] < self.rules.pool_limit]
        if self.format == Format.DEALS and deal < self.deals:
            return playing
        winners = [player for player, result in enumerate(results) if result and result.won]
        if self.format == Format.POINTS and winners:
            return winners
        lowest = min(totals[player] for player in playing)
        return [player for player in playing if totals[player] == lowest]

    def _rejoin_total(self, playing: list[int], totals: Sequence[int]) -> int | None:
        highest = max(totals[player] for player in playing)
        is_open = self.rejoin and self.format == Format.POOL and len(playing) > 1
        return highest + 1 if is_open and highest <= self.rejoin_limit else None

    def _rejoin_refusal(self, standings: Standings, player: int) -> IllegalMove:
        deal = standings.played + 1
        if player not in range(len(self.names)):
            message = gettext_noop("Only one of the players can rejoin before deal %(deal)s.")
            return IllegalMove("unknown_player", message, deal=deal)
        if not self.rejoin or self.format != Format.POOL:
            message = gettext_noop(
                "%(name)s cannot rejoin before deal %(deal)s: this match has no rejoining."
            )
        elif player in standings.playing:
            message = gettext_noop("%(name)s cannot rejoin before deal %(deal)s, being still in.")
        elif standings.over:
            message = gettext_noop("%(name)s cannot rejoin before deal %(deal)s: the match is over.")
        else:
            message = gettext_noop(
                "%(name)s cannot rejoin before deal %(deal)s: a player who is in has more than %(limit)s."
            )
        name = self.names[player]
        return IllegalMove(
            "cannot_rejoin", message, deal=deal, name=name, player=player, limit=self.rejoin_limit
        )
