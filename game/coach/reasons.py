"""What the coach can say, as codes with their cards. `game.wording.coach` makes the sentences."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Any, NamedTuple

from game.engine.cards import Card, from_codes, to_codes


class Why(StrEnum):
    """Stored reviews hold these codes, so a code keeps its name and its meaning."""

    # Why a card can go.
    JOINS_NOTHING = auto()
    SPARE_TWIN = auto()
    TWIN_NEEDS_THIRD = auto()
    TWIN_IS_GROUPED = auto()
    ONLY_LOOSE_CARD = auto()
    HIGHEST_LOOSE_CARD = auto()
    COULD_GROUP = auto()
    SPARE_IN_GROUP = auto()
    NEIGHBOURS_BUSY = auto()
    DEAD_PAIR = auto()
    ONLY_A_PAIR = auto()
    GROUP_NOT_NEEDED = auto()
    GIVES_UP_GROUP = auto()
    SET_BEFORE_PURE = auto()
    GROUP_BEFORE_PURE = auto()
    SPARE_JOKER = auto()
    NO_SETBACK = auto()
    WORTH_A_SETBACK = auto()
    ONE_AWAY = auto()
    ONE_AWAY_OR_JOKER = auto()
    ONE_AWAY_MANY = auto()
    # Why that card, and not another that looks as bad.
    KEEP_GROUP = auto()
    KEEP_PAIR = auto()
    KEEP_FOR_PURE = auto()
    KEEP_CLOSER = auto()
    KEEP_FROM_RIVAL = auto()
    KEEP_OUTS = auto()
    KEEP_NEIGHBOURS = auto()
    KEEP_OVER_TWIN = auto()
    KEEP_RISKIER = auto()
    KEEP_ON_AVERAGE = auto()
    KEEP_TO_WIN_GAME = auto()
    EQUAL_THROWS = auto()
    NEARLY_EQUAL = auto()
    # Why a card should stay.
    WASTES_JOKER = auto()
    BREAKS_ONLY_PURE = auto()
    BREAKS_GROUP = auto()
    MISSES_GROUP = auto()
    BREAKS_PAIR = auto()
    NEEDED_FOR_PURE = auto()
    SETBACK = auto()
    FEEDS_RIVAL = auto()
    MORE_POINTS = auto()
    CHEAP_TO_KEEP = auto()
    FEWER_OUTS = auto()
    OTHER_JOINS_NOTHING = auto()
    OTHER_IS_TWIN = auto()
    OTHER_IS_SAFER = auto()
    MORE_NEIGHBOURS = auto()
    OTHER_IS_BETTER = auto()
    OTHER_WINS_GAME = auto()
    # What the open card does for the hand.
    PASSES_UP = auto()
    OPEN_WINS = auto()
    OPEN_JOKER = auto()
    OPEN_FIRST_PURE = auto()
    OPEN_PURE_REGROUPS = auto()
    OPEN_GROUPS = auto()
    OPEN_EXTENDS = auto()
    OPEN_FREES_JOKER = auto()
    OPEN_REGROUPS = auto()
    OPEN_CLOSER = auto()
    OPEN_SHEDS_POINTS = auto()
    OPEN_PAIRS = auto()
    OPEN_JOINS_NOTHING = auto()
    OPEN_NEIGHBOURS_BUSY = auto()
    OPEN_TWIN = auto()
    OPEN_ONLY_PAIRS = auto()
    OPEN_NOT_PURE = auto()
    OPEN_NOT_CLOSER = auto()
    OPEN_SMALL_GAIN = auto()
    OPEN_STEADY = auto()
    OPEN_NO_HARM = auto()
    OPEN_IS_BETTER = auto()
    OPEN_BARRED = auto()
    DECK_OUTS = auto()
    DECK_ONLY = auto()
    # Dropping and declaring.
    WEAK_HAND = auto()
    FAR_BEHIND = auto()
    DROP_COUNTS = auto()
    PLAYING_IS_RISKY = auto()
    PLAYING_MAY_WIN = auto()
    DROP_PUTS_OUT = auto()
    HAS_PURE = auto()
    CAN_MAKE_PURE = auto()
    HAS_JOKERS = auto()
    CARDS_AWAY = auto()
    ALREADY_VALID = auto()
    VALID_HAND = auto()
    MISSED_WIN = auto()
    WRONG_SHOW = auto()
    LAID_BADLY = auto()
    # What the totals of a match mean for the move.
    GAME_CHANCES = auto()
    LAST_DROP = auto()
    LOSS_PUTS_OUT = auto()
    DROP_WINS_GAME = auto()
    DROP_LOSES_GAME = auto()
    CANNOT_DROP = auto()
    DISCARD_HIGH = auto()
    STAYS_IN = auto()
    RISKS_OUT = auto()
    MUST_WIN = auto()
    RIVAL_NEARLY_OUT = auto()
    LAST_DEAL_BEHIND = auto()
    LAST_DEAL_AHEAD = auto()
    # Hints: the nudge, then the cards that matter.
    NUDGE_FINISH = auto()
    NUDGE_DROP = auto()
    NUDGE_NO_PURE = auto()
    NUDGE_SECOND_SEQUENCE = auto()
    NUDGE_LONG_SEQUENCE = auto()
    NUDGE_TIDY = auto()
    NUDGE_OPEN = auto()
    LOOK_AT_OPEN = auto()
    LOOK_AT_NEAR = auto()
    LOOK_AT_DECK = auto()
    LOOK_AT_WAITS = auto()
    LOOK_AT_LOOSE = auto()
    LOOK_AT_THROWS = auto()
    LOOK_AT_FINISH = auto()
    # Found only in stored reviews.
    RIVAL_THREW_IT = auto()
    DROP_IS_CHEAPER = auto()
    DROP_COSTS = auto()
    PLAYING_LOSES_LESS = auto()
    PLAYING_GAINS = auto()


ABOUT_LOOSE_COPIES = frozenset(
    {Why.EQUAL_THROWS, Why.NEARLY_EQUAL, Why.LOOK_AT_THROWS, Why.LOOK_AT_FINISH, Why.CHEAP_TO_KEEP}
    | {Why.OTHER_JOINS_NOTHING, Why.BREAKS_PAIR, Why.LOOK_AT_WAITS}
    | {code for code in Why if code.startswith("keep_")} - {Why.KEEP_FROM_RIVAL, Why.KEEP_RISKIER}
)
"""Reasons that name only cards of the hand, and mean the loose one where its twin is in a group."""
ABOUT_PARTNERS = frozenset(
    {Why.ONLY_A_PAIR, Why.DEAD_PAIR, Why.KEEP_PAIR, Why.KEEP_FOR_PURE, Why.BREAKS_PAIR, Why.NEEDED_FOR_PURE}
    | {Why.OPEN_PAIRS, Why.OPEN_ONLY_PAIRS}
)
"""Reasons whose partner may be a card that now lies in a group."""


class Reason(NamedTuple):
    """One true thing about a position. What each field means is plain from the code's sentence."""

    code: Why
    card: Card | None = None
    """The card that the reason is about."""
    cards: tuple[Card, ...] = ()
    """The cards that it goes with, or is compared with."""
    needs: tuple[Card, ...] = ()
    """Cards that are being waited for."""
    number: int = 0
    versus: int = 0
    """The figure that `number` is compared with."""
    wilds: tuple[Card, ...] = ()
    """Those of `cards` that are acting as jokers, which a reader could not tell from their names."""
    loose: tuple[Card, ...] = ()
    """Those named that have a twin in a group."""
    grouped: tuple[Card, ...] = ()
    """Those of `cards` that would have to come out of a group."""

    @property
    def named(self) -> tuple[Card, ...]:
        """The cards that the reason is about."""
        return self.cards if self.card is None or self.card in self.cards else (self.card, *self.cards)

    def to_json(self) -> list[Any]:
        card = self.card and self.card.code
        cards, needs, *marks = map(to_codes, (self.cards, self.needs, self.wilds, self.loose, self.grouped))
        return [self.code.value, card, cards, needs, self.number, self.versus, *marks]

    @staticmethod
    def from_json(plain: Sequence[Any]) -> "Reason":
        code, card, cards, needs, number, versus, *marks = plain
        card, cards, needs = card and Card.from_code(card), from_codes(cards), from_codes(needs)
        return Reason(Why(code), card, cards, needs, number, versus, *map(from_codes, marks))


def percent(chance: float) -> int:
    """Never 0 or 100 for something that is not certain."""
    return min(max(round(100 * chance), 1 if chance > 0 else 0), 99 if chance < 1 else 100)
