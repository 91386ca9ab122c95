"""What the home page shows of the game."""

from dataclasses import dataclass

from game.engine.cards import NO_WILD, from_codes
from game.engine.melds import Group, judge_group
from game.engine.rules import STANDARD

WINNING_HAND = ("4H 5H 6H", "9C JK JC", "KS KH KD", "2S 2H 2D 2C")


@dataclass(frozen=True)
class Home:
    """It has no fields, so that every request finds the page that `once` has already rendered."""

    rules = STANDARD

    @property
    def groups(self) -> list[Group]:
        return [judge_group(from_codes(codes), NO_WILD) for codes in WINNING_HAND]
