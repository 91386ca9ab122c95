"""What one seat, or a watcher, sees of a table. Until the deal is over it holds no other seat's card."""

from dataclasses import dataclass, replace
from datetime import datetime

from django.utils.translation import gettext as _

from game.engine.cards import Card, Wild, from_codes
from game.engine.deal import Step
from game.engine.match import Match, Standings
from game.engine.results import Result
from game.engine.rules import Rules
from game.engine.view import Move, SeatView
from game.hands.layouts import Layout
from game.table.models import Seat
from game.table.names import deal_title
from game.table.table import Table
from game.wording.standings import score_text


@dataclass(frozen=True)
class Player:
    """A seat that is dealt in, as everybody sees it."""

    number: int
    name: str
    dealt_name: str
    """Of whoever was dealt these cards. `name` is of whoever has the seat now."""
    is_bot: bool
    total: int
    """Before this deal."""
    score: str
    """The total as it is shown, or the balance where a match is won on chips."""
    hints: int
    picked: tuple[Card, ...]
    """The cards that it took in the open, or showed, and still holds."""
    left: Result | None
    """How it left the deal early, if it did."""
    result: Result | None
    """None until the end, and for a void deal."""
    gain: int
    cards: tuple[Card, ...]
    """Empty until the end."""


@dataclass(frozen=True)
class TableView:
    """Every seat in here is a `Seat.number`."""

    version: int
    number: int
    """Of the deal, in its game."""
    position: int
    title: str
    seat: int | None
    """Whose view it is. None for a watcher."""
    match: Match
    """Its names call this seat "You", for labels. A sentence about this seat is worded apart."""
    former_names: dict[tuple[int, int], str]
    """See `Table.former_names`."""
    standings: Standings
    """With this deal counted, once it is over."""
    players: dict[int, Player]
    dealer: int
    dealer_cut: tuple[Card, ...]
    turn: int | None
    deadline: datetime | None
    wild: Wild
    open_pile: tuple[Card, ...]
    closed_count: int
    steps: tuple[Step, ...]
    over: bool
    void: bool
    winner: int | None
    game_over: bool
    may_rejoin: bool
    own: SeatView | None
    """None unless this seat is dealt in."""
    groups: Layout

    @property
    def rules(self) -> Rules:
        return self.match.rules

    @property
    def names(self) -> tuple[str, ...]:
        return self.match.names

    @property
    def dealt_names(self) -> tuple[str, ...]:
        """Of those who were dealt this deal. `names` are of those who have the seats now."""
        return tuple(self.former_names.get((self.number, n), name) for n, name in enumerate(self.names))

    @property
    def dealt_seat(self) -> int | None:
        """`seat`, unless this deal was somebody else's."""
        return None if (self.number, self.seat) in self.former_names else self.seat

    @property
    def jokers(self) -> frozenset[Card]:
        return self.rules.jokers(self.wild)

    @property
    def me(self) -> Player | None:
        return None if self.seat is None else self.players.get(self.seat)

    @property
    def rivals(self) -> list[Player]:
        """In playing order, from the one after this seat."""
        first = 0 if self.seat is None else self.seat
        others = (player for player in self.players.values() if player.number != self.seat)
        return sorted(others, key=lambda player: (player.number - first) % len(self.names))

    @property
    def legal_moves(self) -> list[Move]:
        """Empty out of turn."""
        return self.own.legal_moves() if self.own and self.turn == self.seat else []


def seen_by(table: Table, seat: Seat | None) -> TableView:
    """With no seat, only what lies in the open."""
    deal, numbers = table.deal, table.before.playing
    results, gains = deal.results(), deal.gains()
    names = tuple(_("You") if seat and n == seat.number else name for n, name in enumerate(table.match.names))
    former_names = table.former_names()
    holder = seat if seat and table.is_dealt_in(seat) else None
    players = {
        number: Player(
            number=number,
            name=names[number],
            dealt_name=former_names.get((table.stored.number, number), names[number]),
            is_bot=bool(table.seats[number].bot),
            total=table.before.totals[number],
            score=score_text(table.before.scores[number], table.before.by_chips),
            hints=table.hands[place].hints,
            picked=tuple(deal.picked[place]),
            left=deal.left.get(place),
            result=results[place] if results else None,
            gain=gains[place],
            cards=tuple(deal.hands[place]) if deal.over else (),
        )
        for place, number in enumerate(numbers)
    }
    return TableView(
        version=table.game.version,
        number=table.stored.number,
        position=deal.position,
        title=deal_title(table.game, table.before),
        seat=seat.number if seat else None,
        match=replace(table.match, names=names),
        former_names=former_names,
        standings=table.standings,
        players=players,
        dealer=numbers[deal.dealer],
        dealer_cut=from_codes(table.stored.dealer_cut),
        turn=None if deal.over else numbers[deal.turn],
        deadline=None if deal.over else table.game.deadline,
        wild=deal.wild,
        open_pile=tuple(deal.open_pile),
        closed_count=len(deal.closed),
        steps=tuple(step._replace(seat=numbers[step.seat]) for step in deal.steps),
        over=deal.over,
        void=deal.void,
        winner=None if deal.winner is None else numbers[deal.winner],
        game_over=table.game_over,
        may_rejoin=seat is not None and table.may_rejoin(seat),
        own=table.view_of(holder) if holder else None,
        groups=table.groups_of(holder) if holder else [],
    )
