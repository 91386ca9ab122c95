"""The rules of Indian rummy, with no Django import."""

from game.engine.cards import CARDS, JOKER, NO_WILD, Card, Wild, from_codes, to_codes
from game.engine.distance import Discard, discards, distance, outs
from game.engine.errors import BadRule, IllegalMove, ImpossibleHand, RummyError, UnreadableText
from game.engine.hand import check_copies, check_size
from game.engine.melds import Group, Kind, judge_group
from game.engine.problems import Problem, ProblemCode
from game.engine.rules import STANDARD, Rules
from game.engine.scoring import Outcome, Score, Tier, outcome_points, points, score
from game.engine.twenty_one import SpecialHand, ValueCards, ValueItem
from game.engine.verdict import Verdict, check

__all__ = [
    "CARDS", "JOKER", "NO_WILD", "STANDARD", "BadRule", "Card", "Discard", "Group", "IllegalMove",
    "ImpossibleHand", "Kind", "Outcome", "Problem", "ProblemCode", "Rules", "RummyError", "Score",
    "SpecialHand", "Tier", "UnreadableText", "ValueCards", "ValueItem", "Verdict", "Wild", "check",
    "check_copies", "check_size", "discards", "distance", "from_codes", "judge_group", "outcome_points",
    "outs", "points", "score", "to_codes", "warm_up",
]  # fmt: skip


def warm_up() -> None:
    """Compile the search, or load it from its cache, so that no request waits for that."""
    hand = CARDS[: STANDARD.hand_size + 1]
    score(hand, NO_WILD)
    score(hand[1:], NO_WILD)
    distance(hand, NO_WILD)
    outs(hand[1:], NO_WILD)
    discards(hand, NO_WILD)
