"""The kinds of mistake, so that a review names a repeated one once and says what to learn from it."""

from enum import StrEnum, auto

from game.coach.advice import Advice
from game.coach.reasons import Why
from game.engine.view import DRAW_CLOSED, DROP, Action


class Topic(StrEnum):
    CHECK_THE_SHOW = auto()
    DECLARE = auto()
    DROP = auto()
    PLAY_ON = auto()
    TAKE_OPEN = auto()
    LEAVE_OPEN = auto()
    KEEP_JOKERS = auto()
    KEEP_PURE = auto()
    PURE_FIRST = auto()
    KEEP_GROUPS = auto()
    KEEP_PAIRS = auto()
    WATCH_RIVAL = auto()
    THROW_HIGH = auto()
    KEEP_CHANCES = auto()


BY_REASON = {
    Why.WRONG_SHOW: Topic.CHECK_THE_SHOW,
    Why.LAID_BADLY: Topic.CHECK_THE_SHOW,
    Why.MISSED_WIN: Topic.DECLARE,
    Why.WASTES_JOKER: Topic.KEEP_JOKERS,
    Why.BREAKS_ONLY_PURE: Topic.KEEP_PURE,
    Why.NEEDED_FOR_PURE: Topic.PURE_FIRST,
    Why.BREAKS_GROUP: Topic.KEEP_GROUPS,
    Why.MISSES_GROUP: Topic.KEEP_GROUPS,
    Why.BREAKS_PAIR: Topic.KEEP_PAIRS,
    Why.FEEDS_RIVAL: Topic.WATCH_RIVAL,
    Why.OTHER_IS_SAFER: Topic.WATCH_RIVAL,
    Why.CHEAP_TO_KEEP: Topic.THROW_HIGH,
    Why.MORE_POINTS: Topic.THROW_HIGH,
    Why.RISKS_OUT: Topic.THROW_HIGH,
}


def topic_of(played: Advice, better: Advice) -> Topic:
    """For a move that was not good."""
    if played.move == DROP:
        return Topic.PLAY_ON
    if better.move == DROP:
        return Topic.DROP
    if played.move == DRAW_CLOSED:
        return Topic.TAKE_OPEN
    if played.move.action is Action.DRAW_OPEN:
        return Topic.LEAVE_OPEN
    return BY_REASON.get(played.reasons[0].code, Topic.KEEP_CHANCES)
