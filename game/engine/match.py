"""The three formats: who is in, who deals and who has won, from the results of the deals so far."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from operator import add
from typing import Any, NamedTuple

from game.engine.errors import IllegalMove, gettext_noop
from game.engine.match_events import Agreement, Arrival, Departure, Event, Rejoin, RuleChange, SeatChange
from game.engine.results import Result, settle
from game.engine.rules import STANDARD, Rules
from game.engine.scoring import Outcome, charged
from game.engine.view import packs_needed

PLAYERS = range(2, 13)
DROPS = (Outcome.FIRST_DROP, Outcome.MIDDLE_DROP)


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
    """The last deal of each player who is not in: out, left out of a tie-break, gone, or (0) yet to come."""
    last_dealer: int
    played: int = 0
    rejoin_total: int | None = None
    """The total at which anyone who is out may come back before the next deal, if they may."""
    gains: tuple[int, ...] = ()
    """What the others lost in the deals that each player won. It is kept in Deals only."""
    by_chips: bool = False
    drops: tuple[int, ...] = ()
    """How often each player has dropped. It is kept in Pool only."""
    seating: tuple[int, ...] = ()
    """The order of play, once it is no longer that of the players' numbers."""
    awaited: tuple[int, ...] = ()
    """The late players who have not arrived."""
    left: tuple[int, ...] = ()
    newcomers: tuple[int, ...] = ()
    """Those who have arrived or rejoined since the last deal."""
    agreed: bool = False
    """The table has ended the match by agreement."""

    @property
    def order(self) -> Sequence[int]:
        """Every player, in seating order."""
        return self.seating or range(len(self.totals))

    @property
    def playing(self) -> list[int]:
        """The players who are still in, in seating order."""
        return [player for player in self.order if self.out_after[player] is None]

    @property
    def scores(self) -> tuple[int, ...]:
        """What the match is decided on: the totals, or the balances of chips."""
        if not self.by_chips:
            return self.totals
        return tuple(gain - total for gain, total in zip(self.gains, self.totals, strict=True))

    @property
    def leaders(self) -> list[int]:
        """Those with the best score among the players who are in."""
        playing, scores = self.playing, self.scores
        best = (max if self.by_chips else min)(scores[player] for player in playing)
        return [player for player in playing if scores[player] == best]

    @property
    def winners(self) -> list[int]:
        """Several only if they were level when the table agreed to stop."""
        return self.leaders if self.over else []

    @property
    def winner(self) -> int | None:
        winners = self.winners
        return winners[0] if len(winners) == 1 else None

    @property
    def over(self) -> bool:
        return self.agreed or self.out_after.count(None) == 1

    @property
    def dealer(self) -> int:
        """Who deals next: the deal passes round, skipping those who are out."""
        return next(player for player in self.from_next_dealer if self.out_after[player] is None)

    @property
    def from_next_dealer(self) -> list[int]:
        """Every player, in the order in which the deal now passes round."""
        first = self.order.index(self.last_dealer) + 1
        return [*self.order[first:], *self.order[:first]]

    @property
    def away(self) -> tuple[int, ...]:
        return self.awaited + self.left

    @property
    def may_rejoin(self) -> list[int]:
        if self.rejoin_total is None:
            return []
        return [p for p, deal in enumerate(self.out_after) if deal is not None and p not in self.away]

    @property
    def places(self) -> tuple[int, ...]:
        """Each player's place, from 1: whoever lasted longer first, then the better score. Ties share."""
        keys = [
            (player in self.awaited, -(self.played + 1 if deal is None else deal), -n if self.by_chips else n)
            for player, (deal, n) in enumerate(zip(self.out_after, self.scores, strict=True))
        ]
        return tuple(1 + sum(other < key for other in keys) for key in keys)

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @staticmethod
    def from_json(plain: Mapping[str, Any]) -> "Standings":
        read: dict[str, Any] = {name: tuple(v) if isinstance(v, list) else v for name, v in plain.items()}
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
    late: tuple[int, ...] = ()
    """The players who take no part until their `Arrival`."""

    def __post_init__(self) -> None:
        if len(self.names) not in PLAYERS or len(self.names) - len(self.late) < PLAYERS[0]:
            raise IllegalMove(
                "bad_player_count",
                gettext_noop("A game needs %(least)s to %(most)s players."),
                least=PLAYERS[0],
                most=PLAYERS[-1],
            )
        if self.deals < 1:
            raise IllegalMove("bad_deal_count", gettext_noop("A game needs at least one deal."))
        if self.first_dealer not in range(len(self.names)) or self.first_dealer in self.late:
            raise IllegalMove("unknown_player", gettext_noop("The first dealer must be one of the players."))

    def start(self) -> Standings:
        count = len(self.names)
        out_after = tuple(0 if player in self.late else None for player in range(count))
        return Standings(
            (0,) * count,
            out_after,
            (self.first_dealer - 1) % count,
            gains=(0,) * count if self.format == Format.DEALS else (),
            by_chips=self.by_chips,
            awaited=self.late,
        )

    @property
    def by_chips(self) -> bool:
        return self.format == Format.DEALS and self.rules.deals_scoring == "chips"

    def history(self, rounds: Iterable[Round]) -> list[Standings]:
        """The standings at the start and after each deal."""
        history = [self.start()]
        for results, rejoined in rounds:
            history.append(self.after(self.rejoined(history[-1], rejoined), results))
        return history

    def after(self, standings: Standings, results: Sequence[Result | None]) -> Standings:
        """The standings one deal later. A void deal has no results and is simply dealt again."""
        return self.added(standings, self.settled(standings, results))

    def added(self, standings: Standings, settled: Sequence[Result | None]) -> Standings:
        """`after`, for results that `settled` or `entered` has passed."""
        deal, zeros = standings.played + 1, (0,) * len(settled)
        lost = [result.points or 0 if result else 0 for result in settled]
        winners = [player for player, result in enumerate(settled) if result and result.won]
        gains, drops = standings.gains, standings.drops
        if self.format == Format.DEALS:
            gains = tuple(gain + sum(lost) * (p in winners) for p, gain in enumerate(gains or zeros))
        elif self.format == Format.POOL:
            dropped = (bool(result and result.outcome in DROPS) for result in settled)
            drops = tuple(map(add, drops or zeros, dropped))
        scored = replace(
            standings,
            totals=tuple(map(add, standings.totals, lost)),
            last_dealer=standings.dealer,
            played=deal,
            gains=gains,
            drops=drops,
            newcomers=(),
        )
        out = set(scored.playing).difference(self._survivors(scored, winners))
        return self._with_rejoin_total(_put_out(scored, out))

    def entered(self, standings: Standings, results: Sequence[Result | None]) -> list[Result | None]:
        """`settled`, for results that people give: lost hands are rounded, and a drop too many is refused.

        A table's own results are rounded already, and its clock may drop a player who has no drops left.
        """
        settled = self.settled(standings, results)
        for player, result in enumerate(settled):
            if result and result.outcome in DROPS and not self.may_drop(standings, player):
                raise self._refusal(
                    "too_many_drops",
                    gettext_noop("%(name)s cannot drop in deal %(deal)s. They have no drops left."),
                    standings,
                    player,
                )
            if result and result.points and self.rules.round_to > 1 and result.outcome.needs_hand:
                settled[player] = Result(result.outcome, charged(result.points, self.rules))
        return settled

    def settled(self, standings: Standings, results: Sequence[Result | None]) -> list[Result | None]:
        """The next deal's results, checked and with their points filled in."""
        deal = standings.played + 1
        if standings.agreed:
            message = gettext_noop("There is no deal %(deal)s. The players agreed to end the game.")
            raise IllegalMove("match_over", message, deal=deal)
        if standings.over:
            raise IllegalMove(
                "match_over",
                gettext_noop("There is no deal %(deal)s. %(name)s already won the game."),
                deal=deal,
                name=self.names[standings.playing[0]],
            )
        if len(results) != len(self.names):
            raise IllegalMove(
                "wrong_result_count",
                gettext_noop("Deal %(deal)s needs one result for each of the %(count)s players."),
                deal=deal,
                count=len(self.names),
            )
        for player, (result, out) in enumerate(zip(results, standings.out_after, strict=True)):
            if result and player in standings.away:
                message = gettext_noop("Deal %(deal)s has a result for %(name)s, who was not at the table.")
                raise self._refusal("player_out", message, standings, player)
            if result and out is not None:
                raise IllegalMove(
                    "player_out",
                    gettext_noop("Deal %(deal)s has a result for %(name)s, who was out after deal %(out)s."),
                    deal=deal,
                    name=self.names[player],
                    player=player,
                    out=out,
                )
            if not result and out is None:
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
            standings = _put_in(standings, player, standings.rejoin_total)
        return standings

    def apply(self, standings: Standings, event: Event) -> tuple["Match", Standings]:
        """The match that the next deal is played by, and the standings that it starts from."""
        if isinstance(event, Rejoin):
            return self, self.rejoined(standings, [event.player])
        if standings.over:
            message = gettext_noop("The game was over before deal %(deal)s.")
            raise IllegalMove("match_over", message, deal=standings.played + 1)
        changed = self
        match event:
            case Arrival():
                standings = self._arrived(standings, event)
            case Departure(player):
                self._check_in(standings, player)
                standings = replace(_put_out(standings, {player}), left=(*standings.left, player))
            case SeatChange(player, after):
                self._check_in(standings, player)
                standings = self._seated(standings, player, after)
            case RuleChange():
                changed = self._changed(standings, event)
            case Agreement():
                if not standings.played:
                    raise self._refusal(
                        "impossible_event", gettext_noop("No deal has been played."), standings
                    )
                standings = replace(standings, agreed=True)
        needed = packs_needed(len(standings.playing), self.rules)
        if isinstance(event, Arrival) and self.rules.packs < needed:
            changed = replace(
                self, rules=Rules.of(self.rules.preset, **{**self.rules.changes, "packs": needed})
            )
        return changed, changed._with_rejoin_total(replace(standings, by_chips=changed.by_chips))

    def starting_total(self, standings: Standings, player: int | None = None) -> int:
        """A fair total for a late player, or for `player` on coming back, who never gains by the absence.

        In Pool it is that of a rejoin, and otherwise the average. With chips nobody starts behind.
        """
        own = 0 if player is None else standings.totals[player]
        if self.by_chips or not standings.played:
            return own
        if self.format == Format.POOL:
            return max(own, min(_highest_total(standings) + 1, self.rules.pool_limit - 1))
        totals = [standings.totals[each] for each in standings.playing]
        return max(own, (2 * sum(totals) + len(totals)) // (2 * len(totals)))

    @property
    def rejoin_limit(self) -> int:
        """Nobody may rejoin once a player who is in has more than this, or it would put them out again."""
        return min(self.rules.rejoin_limit, self.rules.pool_limit - 2)

    def rejoin_is_closed(self, standings: Standings) -> bool:
        """Whether only `rejoin_limit` keeps somebody who is out from coming back."""
        anyone_out = len(standings.playing) + len(standings.away) < len(self.names)
        allowed = self.rejoin and self.format == Format.POOL and not standings.over
        return allowed and anyone_out and standings.rejoin_total is None

    def drops_left(self, standings: Standings, player: int) -> int | None:
        """None if there is no limit."""
        if self.format != Format.POOL or self.rules.max_drops is None:
            return None
        return max(self.rules.max_drops - (standings.drops[player] if standings.drops else 0), 0)

    def may_drop(self, standings: Standings, player: int) -> bool:
        """Whether the rules allow it, even if it would put the player out."""
        return self.drops_left(standings, player) != 0

    def room(self, standings: Standings, player: int) -> int | None:
        """The most that a Pool player can still lose and stay in; None if out, or in another format."""
        if self.format != Format.POOL or standings.out_after[player] is not None:
            return None
        return self.rules.pool_limit - 1 - standings.totals[player]

    def cannot_drop(self, standings: Standings, middle: bool = False) -> list[int]:
        """The players whom a first drop, or a middle drop, would put out, or who have no drops left."""
        cost = self.rules.middle_drop if middle else self.rules.first_drop
        return [
            player
            for player in standings.playing
            if (room := self.room(standings, player)) is not None
            and (room < cost or not self.may_drop(standings, player))
        ]

    def in_tie_break(self, standings: Standings) -> bool:
        return self.format == Format.DEALS and standings.played >= self.deals and not standings.over

    def _survivors(self, scored: Standings, winners: list[int]) -> list[int]:
        if self.format == Format.POOL:
            return [player for player in scored.playing if scored.totals[player] < self.rules.pool_limit]
        if self.format == Format.DEALS and scored.played < self.deals:
            return scored.playing
        return winners if self.format == Format.POINTS and winners else scored.leaders

    def _with_rejoin_total(self, standings: Standings) -> Standings:
        total = None
        if self.rejoin and self.format == Format.POOL and standings.played and not standings.over:
            highest = _highest_total(standings)
            total = highest + 1 if highest <= self.rejoin_limit else None
        return standings if total == standings.rejoin_total else replace(standings, rejoin_total=total)

    def _arrived(self, standings: Standings, arrival: Arrival) -> Standings:
        player = arrival.player
        self._check_player(standings, player)
        total = self.starting_total(standings, player) if arrival.total is None else arrival.total
        if player not in standings.away:
            message = gettext_noop("%(name)s was already at the table before deal %(deal)s.")
        elif self.format != Format.POOL and standings.played >= self.deals:
            message = gettext_noop("%(name)s cannot join for deal %(deal)s. It is only for the top players.")
        elif self.format == Format.POOL and total >= self.rules.pool_limit:
            message = gettext_noop("That total is too high. %(name)s would be out before deal %(deal)s.")
        else:
            if arrival.after is not None:
                standings = self._seated(standings, player, arrival.after)
            awaited, left = (
                tuple(p for p in some if p != player) for some in (standings.awaited, standings.left)
            )
            return replace(_put_in(standings, player, total), awaited=awaited, left=left)
        raise self._refusal("impossible_event", message, standings, player)

    def _seated(self, standings: Standings, player: int, after: int) -> Standings:
        """Whoever was to deal next still does."""
        self._check_player(standings, after)
        if after == player:
            message = gettext_noop("Choose another player for %(name)s to sit after.")
            raise self._refusal("impossible_event", message, standings, player)
        seating = [each for each in standings.order if each != player]
        seating.insert(seating.index(after) + 1, player)
        last_dealer = seating[seating.index(standings.dealer) - 1]
        return replace(standings, seating=tuple(seating), last_dealer=last_dealer)

    def _changed(self, standings: Standings, change: RuleChange) -> "Match":
        changed = replace(
            self,
            rules=Rules.of(self.rules.preset, **{**self.rules.house, **change.rules}),
            rejoin=self.rejoin if change.rejoin is None else change.rejoin,
            deals=self.deals if change.deal_count is None else change.deal_count,
        )
        if changed.deals != self.deals and standings.played >= min(changed.deals, self.deals):
            message = gettext_noop("That is too few deals. The next deal is already deal %(deal)s.")
            raise self._refusal("impossible_event", message, standings)
        for player in standings.playing:
            if (changed.room(standings, player) or 0) < 0:
                message = gettext_noop("That limit would put %(name)s out before deal %(deal)s.")
                raise self._refusal("impossible_event", message, standings, player)
        return changed

    def _check_player(self, standings: Standings, player: int) -> None:
        if player not in range(len(self.names)):
            raise self._refusal("unknown_player", gettext_noop("Choose one of the players."), standings)

    def _check_in(self, standings: Standings, player: int) -> None:
        self._check_player(standings, player)
        if standings.out_after[player] is not None:
            message = gettext_noop("%(name)s was not playing before deal %(deal)s.")
            raise self._refusal("player_out", message, standings, player)

    def _refusal(
        self, code: str, message: str, standings: Standings, player: int | None = None
    ) -> IllegalMove:
        about = {} if player is None else {"name": self.names[player], "player": player}
        return IllegalMove(code, message, deal=standings.played + 1, **about)

    def _rejoin_refusal(self, standings: Standings, player: int) -> IllegalMove:
        deal = standings.played + 1
        if player not in range(len(self.names)):
            message = gettext_noop("Choose a player of this game to rejoin before deal %(deal)s.")
            return IllegalMove("unknown_player", message, deal=deal)
        if not self.rejoin or self.format != Format.POOL:
            message = gettext_noop(
                "%(name)s cannot rejoin before deal %(deal)s. This game does not allow it."
            )
        elif player in standings.playing:
            message = gettext_noop("%(name)s cannot rejoin before deal %(deal)s. They are not out.")
        elif player in standings.away:
            message = gettext_noop("%(name)s cannot rejoin before deal %(deal)s. They left the table.")
        elif standings.over:
            message = gettext_noop("%(name)s cannot rejoin before deal %(deal)s. The game is over.")
        else:
            message = gettext_noop(
                "%(name)s cannot rejoin before deal %(deal)s. "
                "A player who is still in has a total over %(limit)s."
            )
        name = self.names[player]
        return IllegalMove(
            "cannot_rejoin", message, deal=deal, name=name, player=player, limit=self.rejoin_limit
        )


def _highest_total(standings: Standings) -> int:
    """Of those who are in. Newcomers do not raise it, so all who come in before one deal start level."""
    playing = standings.playing
    stayed = [player for player in playing if player not in standings.newcomers]
    return max(standings.totals[player] for player in stayed or playing)


def _put_out(standings: Standings, players: Collection[int]) -> Standings:
    if not players:
        return standings
    out_after = (standings.played if p in players else deal for p, deal in enumerate(standings.out_after))
    return replace(standings, out_after=tuple(out_after))


def _put_in(standings: Standings, player: int, total: int) -> Standings:
    totals, out_after = list(standings.totals), list(standings.out_after)
    totals[player], out_after[player] = total, None
    newcomers = (*standings.newcomers, player)
    return replace(standings, totals=tuple(totals), out_after=tuple(out_after), newcomers=newcomers)
