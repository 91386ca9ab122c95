"""What one seat can see, and the moves that it may make."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any, NamedTuple

from game.engine.cards import Card, Wild, from_codes, to_codes
from game.engine.distance import distance
from game.engine.errors import IllegalMove, ImpossibleHand, gettext_noop
from game.engine.rules import HOUSE_RULES, STANDARD, Rules

SEATS = range(2, 7)


class Action(StrEnum):
    DRAW_CLOSED = "draw_closed"
    DRAW_OPEN = "draw_open"
    DROP = "drop"
    DISCARD = "discard"
    DECLARE = "declare"


class Move(NamedTuple):
    """`card` is the open card taken, the card thrown or the finishing discard; otherwise None."""

    action: Action
    card: Card | None = None

    @property
    def code(self) -> str:
        """As forms and storage write it: `drop`, `discard KS`."""
        return str(self.action) if self.card is None else f"{self.action} {self.card}"

    @staticmethod
    def from_code(code: str) -> "Move":
        """The move for a `code`. Raises `IllegalMove` for any other text."""
        action, _, card = code.partition(" ")
        try:
            return Move(Action(action), Card.from_code(card) if card else None)
        except (KeyError, ValueError):
            raise unknown_move() from None


def unknown_move() -> IllegalMove:
    return IllegalMove("unknown_move", gettext_noop("That is not a move in rummy."))


DRAW_CLOSED = Move(Action.DRAW_CLOSED)
DROP = Move(Action.DROP)


@dataclass(frozen=True, slots=True)
class SeatView:
    """A seat's own cards and the public facts, at a moment when it has to move.

    A `Deal` gives views that are sound. Call `validate` on one made from a request.
    """

    cards: tuple[Card, ...]
    """13 before drawing, 14 after."""
    wild: Wild
    rules: Rules = STANDARD
    players: int = 2
    """How many were dealt in."""
    turns_played: int = 0
    """This seat's finished turns."""
    open_pile: tuple[Card, ...] = ()
    """From bottom to top."""
    picked_by_rivals: tuple[Card, ...] = ()
    """Taken from the open pile by rivals who are still in, and not thrown since."""
    just_picked: Card | None = None
    """The card that this seat took from the open pile in this turn."""
    first_open_card: bool = False
    """The top card was turned up at the deal, so it may be taken even if it is a joker."""
    players_in: int | None = None
    """How many are still in, this seat included; None if nobody has left."""
    conceded: int = 0
    """The points of those who have left, which go to whoever wins."""
    next_took: tuple[Card, ...] = ()
    """The part of `picked_by_rivals` that the next player holds."""
    next_threw: tuple[Card, ...] = ()
    """Every discard of the next player, oldest first."""
    gone: tuple[Card, ...] = ()
    """Known to be in the hands of those who have left."""
    pool_total: int | None = None
    """This seat's total before the deal, in a Pool match."""
    may_drop: bool = True
    """False once this seat has used up `max_drops` in a Pool match."""
    deals_total: int | None = None
    """This seat's total before the deal, in a Deals match. Scored by chips, it is the balance."""
    deals_left: int = 1
    """In a Deals match, counting this one."""
    rival_totals: tuple[int, ...] = ()
    """The totals of the others dealt in, in playing order from the next seat. With them, the coach
    plays to win the match."""
    rival_points: tuple[int | None, ...] = ()
    """In the same order, the points of each who has left this deal, and None for each still in."""

    @property
    def has_drawn(self) -> bool:
        return len(self.cards) > self.rules.hand_size

    @property
    def rivals(self) -> int:
        """How many others are still in."""
        return (self.players_in or self.players) - 1

    @property
    def total(self) -> int | None:
        """This seat's total before the deal, in Pool or Deals."""
        return self.deals_total if self.pool_total is None else self.pool_total

    @property
    def by_chips(self) -> bool:
        return self.deals_total is not None and self.rules.deals_scoring == "chips"

    @property
    def jokers(self) -> frozenset[Card]:
        return self.rules.jokers(self.wild)

    @property
    def seen(self) -> tuple[Card, ...]:
        """Cards outside the hand that cannot be in the closed deck. The cut card is in `wild`."""
        return self.open_pile + self.picked_by_rivals + self.gone

    @property
    def takeable(self) -> Card | None:
        """The top of the open pile, if the rules let it be taken."""
        if not self.open_pile:
            return None
        top = self.open_pile[-1]
        return (
            top if self.first_open_card or self.rules.take_discarded_joker or top not in self.jokers else None
        )

    @property
    def drop_points(self) -> int:
        return self.rules.middle_drop if self.turns_played else self.rules.first_drop

    @property
    def drop_puts_out(self) -> bool:
        """Whether dropping now would end this seat's Pool match."""
        return self.pool_total is not None and self.pool_total + self.drop_points >= self.rules.pool_limit

    def without(self, card: Card) -> tuple[Card, ...]:
        """The hand less one copy of `card`."""
        place = self.cards.index(card)
        return self.cards[:place] + self.cards[place + 1 :]

    def throwable(self) -> list[Card]:
        """Each different card that may be discarded. A twin held before the pick may always go."""
        barred = None if self.rules.discard_just_picked else self.just_picked
        return [card for card in sorted(set(self.cards)) if card != barred or self.cards.count(card) > 1]

    def finishing_cards(self) -> list[Card]:
        """Each different card that leaves a valid hand when it is put down."""
        if distance(self.cards, self.wild, self.rules):
            return []
        return [c for c in sorted(set(self.cards)) if not distance(self.without(c), self.wild, self.rules)]

    def legal_moves(self) -> list[Move]:
        """Every move worth pricing. A wrong show can be played in a `Deal`, but is not listed."""
        if self.has_drawn:
            declares = [Move(Action.DECLARE, card) for card in self.finishing_cards()]
            return declares + [Move(Action.DISCARD, card) for card in self.throwable()]
        top = self.takeable
        draws = [DRAW_CLOSED] if top is None else [DRAW_CLOSED, Move(Action.DRAW_OPEN, top)]
        return [*draws, DROP] if self.may_drop else draws

    def validate(self) -> None:
        """Raise `ImpossibleHand` if no deal could look like this. Its `field` fact names the culprit."""
        rules = self.rules
        check_table(self.players, rules)
        if len(self.cards) - rules.hand_size not in (0, 1):
            raise ImpossibleHand(
                "wrong_card_count",
                gettext_noop("Give %(size)s cards before the draw or %(more)s after it, not %(count)s."),
                field="cards",
                size=rules.hand_size,
                more=rules.hand_size + 1,
                count=len(self.cards),
            )
        self._check_copies()
        undealt = len(rules.pack()) - rules.hand_size * (self.players - 1) - len(self.cards)
        for field, wrong, message in (
            ("turns_played", self.turns_played < 0, gettext_noop("turns_played cannot be below 0.")),
            (
                "players_in",
                self.players_in is not None and not SEATS[0] <= self.players_in <= self.players,
                gettext_noop("players_in must be at least 2, and no more than players."),
            ),
            (
                "just_picked",
                self.just_picked is not None and not (self.has_drawn and self.just_picked in self.cards),
                gettext_noop("just_picked must be one of the cards held after the draw."),
            ),
            (
                "open_pile",
                len(self.open_pile) > undealt,
                gettext_noop("The open pile has too many cards for this number of players."),
            ),
            (
                "picked_by_rivals",
                len(self.picked_by_rivals) > rules.hand_size * self.rivals,
                gettext_noop("picked_by_rivals holds more cards than the other players have."),
            ),
            (
                "next_took",
                not Counter(self.next_took) <= Counter(self.picked_by_rivals),
                gettext_noop("Each card of next_took must be in picked_by_rivals too."),
            ),
            *self._faults_in_totals(),
        ):
            if wrong:
                raise ImpossibleHand("impossible_view", message, field=field)

    def _faults_in_totals(self) -> list[tuple[str, bool, str]]:
        others, points = self.rival_totals, self.rival_points
        negative = gettext_noop("A total cannot be below 0.")
        out = gettext_noop("Each total must be below the Pool limit. At the limit, a player is out.")
        limit = self.rules.pool_limit
        return [
            (
                "deals_total",
                self.pool_total is not None and self.deals_total is not None,
                gettext_noop("Give a total for Pool or for Deals, not both."),
            ),
            (
                "rival_totals",
                bool(others) and self.total is None,
                gettext_noop("Give your own total too."),
            ),
            (
                "rival_totals",
                bool(others or self.deals_total is not None) and len(others) != self.players - 1,
                gettext_noop("Give one total for each other player."),
            ),
            ("pool_total", (self.pool_total or 0) < 0, negative),
            ("deals_total", (self.deals_total or 0) < 0 and not self.by_chips, negative),
            ("rival_totals", min(others, default=0) < 0 and not self.by_chips, negative),
            ("pool_total", bool(others) and (self.pool_total or 0) >= limit, out),
            ("rival_totals", self.pool_total is not None and max(others, default=0) >= limit, out),
            ("deals_left", self.deals_left < 1, gettext_noop("Count this deal too: give 1 or more.")),
            (
                "rival_points",
                bool(points) and (len(points) != len(others) or points.count(None) != self.rivals),
                gettext_noop(
                    "rival_points needs an entry for each of rival_totals: null for a player still in."
                ),
            ),
        ]

    def _check_copies(self) -> None:
        counts: Counter[Card] = Counter()
        for field in ("cards", "open_pile", "picked_by_rivals", "gone"):
            for card in getattr(self, field):
                counts[card] += 1
                if counts[card] > self.rules.copies(card):
                    raise ImpossibleHand(
                        "too_many_copies",
                        gettext_noop(
                            "The hand and the cards seen hold more of %(card)s than the %(most)s in play. "
                            "Check them, or raise %(setting)s."
                        ),
                        field=field,
                        card=card.label,
                        most=self.rules.copies(card),
                        setting="packs" if card.rank >= 0 else "printed_jokers",
                    )

    def to_json(self) -> dict[str, Any]:
        """Plain values that `from_json` reads back."""
        plain = {field.name: getattr(self, field.name) for field in fields(self)}
        return plain | {
            **{name: to_codes(plain[name]) for name in _CARD_FIELDS},
            **{name: list(plain[name]) for name in _RIVAL_FIELDS},
            "wild": self.wild.code,
            "rules": rules_to_json(self.rules),
            "just_picked": self.just_picked and self.just_picked.code,
        }

    @staticmethod
    def from_json(plain: Mapping[str, Any]) -> "SeatView":
        read: dict[str, Any] = {
            **plain,
            **{name: from_codes(plain[name]) for name in _CARD_FIELDS},
            **{name: tuple(plain.get(name, ())) for name in _RIVAL_FIELDS},
            "wild": Wild.from_code(plain["wild"]),
            "rules": rules_from_json(plain["rules"]),
            "just_picked": plain["just_picked"] and Card.from_code(plain["just_picked"]),
        }
        return SeatView(**read)


_CARD_FIELDS = ("cards", "open_pile", "picked_by_rivals", "next_took", "next_threw", "gone")
_RIVAL_FIELDS = ("rival_totals", "rival_points")
LIST_FIELDS = _CARD_FIELDS + _RIVAL_FIELDS


def rules_to_json(rules: Rules) -> dict[str, Any]:
    """The rules in full, so that a later change to a preset leaves stored deals alone."""
    return {"preset": rules.preset, **rules.house}


def rules_from_json(plain: Mapping[str, Any]) -> Rules:
    """A rule that is newer than what was stored has its standard value, whatever the preset has now."""
    house: dict[str, Any] = {name: rule.default for name, rule in HOUSE_RULES.items()} | dict(plain)
    return Rules.of(house.pop("preset"), **house)


def check_table(players: int, rules: Rules) -> None:
    """Raise `ImpossibleHand` unless a deal can be played by so many under these rules."""
    if rules.twenty_one:
        raise ImpossibleHand(
            "thirteen_cards_only",
            gettext_noop("Practice and advice are for 13-card rummy only."),
            field="rules",
        )
    if players not in SEATS:
        raise ImpossibleHand(
            "bad_player_count",
            gettext_noop("A deal needs from %(least)s to %(most)s players."),
            field="players",
            least=SEATS[0],
            most=SEATS[-1],
        )
    check_packs(players, rules)


def most_players(rules: Rules) -> tuple[int, ...]:
    """For one pack, two, three and four. With 21 cards, about one more hand is left to draw from."""
    return (1, 3, 6, 9) if rules.twenty_one else (2, 6, 9, 12)


def packs_needed(players: int, rules: Rules) -> int:
    """Never more than the house rules allow, even for more than `most_players`."""
    return 1 + sum(players > most for most in most_players(rules)[:-1])


def check_packs(players: int, rules: Rules) -> None:
    """Raise `ImpossibleHand` if the packs are too few."""
    needed = packs_needed(players, rules)
    if rules.packs < needed:
        raise ImpossibleHand(
            "too_few_packs",
            gettext_noop("%(players)s players need %(needed)s packs. Add packs in the house rules."),
            field="players",
            players=players,
            needed=needed,
        )
