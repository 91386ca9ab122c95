"""One deal: its rules, its shuffled pack and a list of entries that only grows."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from random import Random
from typing import Any, NamedTuple

from game.engine.cards import Card, Wild, from_codes, to_codes
from game.engine.entries import (
    Entry,
    Groups,
    Played,
    Reshuffle,
    Start,
    TakeBack,
    broken_record,
    live_positions,
    read_entry,
)
from game.engine.errors import IllegalMove, gettext_noop
from game.engine.match import Format, Match, Standings
from game.engine.pack import cut_for_dealer, lay_out, shuffled_pack
from game.engine.results import Result
from game.engine.rules import Rules
from game.engine.scoring import Outcome, outcome_points, score
from game.engine.verdict import check
from game.engine.view import Action, Move, SeatView, check_table, rules_from_json, rules_to_json, unknown_move

RESHUFFLES = 2
"""When the closed deck runs out once more than this, the deal is void."""
STALEMATE_TURNS = 60
"""So many turns running without a draw from the closed deck also void it, so that every deal ends."""


class Step(NamedTuple):
    """A move as the whole table saw it. `position` is its place in `Deal.entries`."""

    position: int
    seat: int
    move: Move
    groups: Groups = ()


class Totals(NamedTuple):
    """Where a Pool or Deals match stands before a deal."""

    by_seat: tuple[int, ...]
    """For those dealt in. In Deals scored by chips, the balances."""
    deals_left: int | None = None
    """Counting this one. None in a Pool."""


class Deal:
    """A deal in play. Giving `entries` replays them; a refused move changes nothing.

    `hands`, `closed` and `pack` are secret until the deal is over. Players get a `view`.
    """

    _results: tuple[Result, ...]

    def __init__(
        self,
        rules: Rules,
        pack: Sequence[Card],
        seats: int = 2,
        dealer: int = 0,
        entries: Iterable[Entry] = (),
        no_drops: Iterable[int] = (),
        totals: Totals | None = None,
    ) -> None:
        check_table(seats, rules)
        if sorted(pack) != rules.pack() or dealer not in range(seats):
            raise broken_record()
        self.rules = rules
        self.pack = tuple(pack)
        self.seats = seats
        self.dealer = dealer
        self.entries = list(entries)
        self.no_drops = frozenset(no_drops)
        """The seats that have used up their drops in a Pool."""
        self.totals = totals
        self._replay()

    @staticmethod
    def shuffled(rules: Rules, seats: int, rng: Random, dealer: int | None = None) -> "Deal":
        """A new deal. With no `dealer` given, the players cut for it."""
        check_table(seats, rules)
        if dealer is None:
            dealer = cut_for_dealer(seats, rules, rng).dealer
        return Deal(rules, shuffled_pack(rules, rng), seats, dealer)

    @staticmethod
    def in_match(
        match: Match, standings: Standings, pack: Sequence[Card], entries: Iterable[Entry] = ()
    ) -> "Deal":
        """The deal that follows `standings`. Its seats are the players who are still in, in order."""
        playing = standings.playing
        no_drops = [seat for seat, player in enumerate(playing) if not match.may_drop(standings, player)]
        scores = tuple(standings.scores[player] for player in playing)
        totals = {
            Format.POOL: Totals(scores),
            Format.DEALS: Totals(scores, max(match.deals - standings.played, 1)),
        }.get(match.format)
        dealer = playing.index(standings.dealer)
        return Deal(match.rules, pack, len(playing), dealer, entries, no_drops, totals)

    def at(self, position: int) -> "Deal":
        """A separate deal, as this one stood before the entry at `position`. At 0: the same cards afresh."""
        entries = self.entries[:position] or [each for each in self.entries[:1] if isinstance(each, Start)]
        return Deal(self.rules, self.pack, self.seats, self.dealer, entries, self.no_drops, self.totals)

    def to_json(self) -> dict[str, Any]:
        return {
            "rules": rules_to_json(self.rules),
            "pack": to_codes(self.pack),
            "seats": self.seats,
            "dealer": self.dealer,
            "entries": [entry.code for entry in self.entries],
            "no_drops": sorted(self.no_drops),
            "totals": self.totals and [list(self.totals.by_seat), self.totals.deals_left],
        }

    @staticmethod
    def from_json(plain: Mapping[str, Any]) -> "Deal":
        rules, pack = rules_from_json(plain["rules"]), from_codes(plain["pack"])
        entries = map(read_entry, plain["entries"])
        totals = Totals(tuple(stored[0]), stored[1]) if (stored := plain.get("totals")) else None
        return Deal(rules, pack, plain["seats"], plain["dealer"], entries, plain.get("no_drops", ()), totals)

    @property
    def position(self) -> int:
        """The place that the next entry will take."""
        return len(self.entries)

    @property
    def seats_in(self) -> list[int]:
        return [seat for seat in range(self.seats) if seat not in self.left]

    def next_seat(self, seat: int) -> int:
        seat = (seat + 1) % self.seats
        return self.next_seat(seat) if seat in self.left else seat

    def view(self, seat: int | None = None) -> SeatView:
        """What a seat can see; by default the seat whose turn it is."""
        seat = self.turn if seat is None else seat
        following = self.next_seat(seat)
        return SeatView(
            cards=tuple(self.hands[seat]),
            wild=self.wild,
            rules=self.rules,
            players=self.seats,
            turns_played=self.turns[seat],
            open_pile=tuple(self.open_pile),
            picked_by_rivals=tuple(chain.from_iterable(self.picked[s] for s in self.seats_in if s != seat)),
            just_picked=self._just_picked if seat == self.turn else None,
            first_open_card=self._before_discards and bool(self.open_pile),
            players_in=self.seats - len(self.left) if self.left else None,
            conceded=sum(result.points or 0 for result in self.left.values()),
            next_took=tuple(self.picked[following]),
            next_threw=tuple(self.thrown[following]),
            gone=tuple(chain.from_iterable(self.picked[s] for s in self.left if s != seat)),
            may_drop=seat not in self.no_drops,
            **self._totals_seen_by(seat),
        )

    def _totals_seen_by(self, seat: int) -> dict[str, Any]:
        if self.totals is None:
            return {}
        totals, deals_left = self.totals
        others = [*range(seat + 1, self.seats), *range(seat)]
        return {
            "pool_total" if deals_left is None else "deals_total": totals[seat],
            "deals_left": deals_left or 1,
            "rival_totals": tuple(totals[other] for other in others),
            "rival_points": tuple(
                self.left[other].points if other in self.left else None for other in others
            ),
        }

    def legal_moves(self) -> list[Move]:
        return [] if self.over else self.view().legal_moves()

    def play(self, move: Move, groups: Iterable[Sequence[Card]] = ()) -> list[Entry]:
        """Make a move for the seat whose turn it is, and return the entries that it added.

        A declaration's `groups` are the 13 cards kept, as laid; with none it is judged at best.
        """
        if move.action is Action.DROP and self.turn in self.no_drops and not self.over:
            raise IllegalMove(
                "no_drops_left", gettext_noop("You have no drops left in this Pool. Draw a card.")
            )
        start = self.position
        laid = tuple(tuple(group) for group in groups if group) if move.action is Action.DECLARE else ()
        entry = Played(move, laid)
        self._apply(start, entry)
        self.entries.append(entry)
        self._refill()
        return self.entries[start:]

    def take_back(self, position: int) -> list[Entry]:
        """Go back to just before the move at `position`, also from a finished deal."""
        if position not in range(self.position) or not isinstance(self.entries[position], Played):
            raise IllegalMove("nothing_to_take_back", gettext_noop("There is no such move to undo."))
        start = self.position
        self.entries.append(TakeBack(position))
        self._replay()
        return self.entries[start:]

    def walk(self) -> Iterator[tuple[Step, "Deal"]]:
        """Each move that stands, with the deal just before it. That deal is one object, moving on."""
        past = self.at(0)
        steps = {step.position: step for step in self.steps}
        for position in live_positions(self.entries):
            if position in steps:
                yield steps[position], past
            if position >= past.position:
                past._apply(position, self.entries[position])

    def results(self) -> tuple[Result, ...]:
        """Each seat's outcome and points, scored at best. Empty until the deal is over, and if it is void."""
        if self.over and not self.void and not self._results:
            self._results = tuple(self.left.get(seat) or self._result(seat) for seat in range(self.seats))
        return self._results

    def gains(self) -> tuple[int, ...]:
        """For each seat: all that its rivals conceded if it won, otherwise minus its own points."""
        points = [result.points or 0 for result in self.results()] or [0] * self.seats
        return tuple(sum(points) if seat == self.winner else -own for seat, own in enumerate(points))

    def _result(self, seat: int) -> Result:
        if seat == self.winner:
            return Result(Outcome.WON, 0)
        if self.winner is None:
            return Result(Outcome.LOST, 0)
        outcome = Outcome.LOST if self.turns[seat] else Outcome.LOST_BEFORE_TURN
        return Result(
            outcome, outcome_points(outcome, score(self.hands[seat], self.wild, self.rules), self.rules)
        )

    def _replay(self) -> None:
        layout = lay_out(self.pack, self.seats, self.dealer, self.rules)
        self.hands = layout.hands
        self.wild = Wild.from_cut(layout.cut)
        self.open_pile = [layout.first_open]
        self.closed = list(reversed(layout.closed))
        """From bottom to top, like the open pile."""
        self.turn = (self.dealer + 1) % self.seats
        self.has_drawn = self.over = self.void = False
        self.winner: int | None = None
        self.reshuffles = 0
        self.turns = [0] * self.seats
        """How many turns each seat has finished."""
        self.left: dict[int, Result] = {}
        """The seats that dropped or made a wrong show."""
        self.picked: list[list[Card]] = [[] for _ in range(self.seats)]
        """The cards that everyone knows each seat to hold."""
        self.thrown: list[list[Card]] = [[] for _ in range(self.seats)]
        self.steps: list[Step] = []
        """The moves that stand: those taken back are not here."""
        self._just_picked: Card | None = None
        self._before_discards = True
        self._stalled = 0
        self._results = ()
        for position in live_positions(self.entries):
            self._apply(position, self.entries[position])
        self._refill()

    @property
    def _needs_reshuffle(self) -> bool:
        return not (self.closed or self.has_drawn or self.over)

    def _refill(self) -> None:
        """Reshuffle if it is due. The secret pack seeds it, so the same play meets the same cards."""
        if self._needs_reshuffle:
            order = self.open_pile[:-1]
            Random(bytes([*self.pack, self.reshuffles])).shuffle(order)
            self.entries.append(Reshuffle(tuple(order)))
            self._apply(self.position - 1, self.entries[-1])

    def _apply(self, position: int, entry: Entry) -> None:
        if self.over:
            raise IllegalMove("deal_over", gettext_noop("This deal is over."))
        if isinstance(entry, Played) and not self._needs_reshuffle:
            step = Step(position, self.turn, *entry)
            self._move(*entry)
            self.steps.append(step)
        elif (
            isinstance(entry, Reshuffle)
            and self._needs_reshuffle
            and sorted(entry.order) == sorted(self.open_pile[:-1])
        ):
            self.closed = list(reversed(entry.order))
            del self.open_pile[:-1]
            self.reshuffles += 1
        elif isinstance(entry, Start) and position == 0:
            self._start(entry)
        else:
            raise broken_record()

    def _start(self, start: Start) -> None:
        self.closed += self.open_pile
        self.open_pile = [self.closed.pop() for _ in range(start.open_cards)]
        if start.has_drawn:
            self.hands[self.turn].append(card := self.closed.pop())
            self.has_drawn, self._just_picked = True, card if start.just_picked else None
        self.turns, self._before_discards = list(start.turns), start.first_open_card
        self.picked, self.thrown = [*map(list, start.picked)], [*map(list, start.thrown)]
        for seat, outcome in enumerate(start.outcomes):
            if outcome:
                self.left[seat] = Result(outcome, outcome_points(outcome, None, self.rules))

    def _move(self, move: Move, groups: Groups) -> None:
        action, card = move
        if action in (Action.DISCARD, Action.DECLARE):
            if not self.has_drawn:
                raise IllegalMove("draw_first", gettext_noop("Draw a card first."))
            if card is None or card not in self.hands[self.turn]:
                raise IllegalMove("card_not_held", gettext_noop("Choose one of your own cards."))
            if action is Action.DECLARE:
                self._declare(card, groups)
            else:
                self._discard(card)
        elif self.has_drawn:
            raise IllegalMove(
                "already_drawn", gettext_noop("You already picked up a card. Now discard or declare.")
            )
        elif card is not None and action is not Action.DRAW_OPEN:
            raise unknown_move()
        elif action is Action.DROP:
            self._leave(Outcome.MIDDLE_DROP if self.turns[self.turn] else Outcome.FIRST_DROP)
        elif action is Action.DRAW_OPEN:
            self._take_open(card)
        else:
            self.hands[self.turn].append(self.closed.pop())
            self.has_drawn, self._stalled = True, 0

    def _take_open(self, card: Card | None) -> None:
        top = self.view().takeable
        if top is None:
            raise IllegalMove(
                "joker_not_takeable",
                gettext_noop("You cannot take a discarded joker. Draw from the closed deck."),
            )
        if card != top:
            raise IllegalMove(
                "not_on_top", gettext_noop("You can take only the open card, %(card)s."), card=top.label
            )
        self.hands[self.turn].append(self.open_pile.pop())
        self.picked[self.turn].append(top)
        self.has_drawn, self._just_picked = True, top
        self._stalled += 1

    def _discard(self, card: Card) -> None:
        if card == self._just_picked and card not in self.view().throwable():
            raise IllegalMove(
                "just_picked",
                gettext_noop(
                    "You just took %(card)s. At this table, you cannot discard it in the same turn."
                ),
                card=card.label,
            )
        self._put_down(card)
        self._pass_turn()

    def _declare(self, card: Card, groups: Groups) -> None:
        kept = self.view().without(card)
        if groups and sorted(chain.from_iterable(groups)) != sorted(kept):
            raise IllegalMove(
                "groups_not_hand", gettext_noop("Show all your cards, except the finishing card.")
            )
        valid = check(groups or [kept], self.wild, self.rules).valid
        if not valid and self.rules.wrong_show == "blocked":
            raise IllegalMove(
                "show_blocked", gettext_noop("That is not a valid show, so you cannot declare.")
            )
        self._put_down(card)
        if valid:
            self.over, self.winner = True, self.turn
        else:
            self.picked[self.turn] = list(kept)
            self._leave(Outcome.WRONG_SHOW)

    def _put_down(self, card: Card) -> None:
        seat = self.turn
        self.hands[seat].remove(card)
        if card in self.picked[seat]:
            self.picked[seat].remove(card)
        self.open_pile.append(card)
        self.thrown[seat].append(card)
        self._before_discards = False
        self.turns[seat] += 1
        self.has_drawn, self._just_picked = False, None

    def _leave(self, outcome: Outcome) -> None:
        self.left[self.turn] = Result(outcome, outcome_points(outcome, None, self.rules))
        if len(self.seats_in) == 1:
            self.over, self.winner = True, self.seats_in[0]
        elif outcome is Outcome.WRONG_SHOW and self.rules.wrong_show == "ends_deal":
            self.over = True
        else:
            self._pass_turn()

    def _pass_turn(self) -> None:
        self.turn = self.next_seat(self.turn)
        if self._stalled >= STALEMATE_TURNS or (not self.closed and self.reshuffles == RESHUFFLES):
            self.over = self.void = True
