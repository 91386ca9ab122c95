"""A second opinion on the coach, from what a player can count at the table.

The coach's figures are estimates. A position is set as a drill only if its margin is clear and
the engine's exact counts point the same way, so that the answer has a reason that can be learnt.
"""

from collections.abc import Collection

from game.engine.distance import Discard, discards, distance
from game.engine.scoring import Tier, score
from game.engine.view import SeatView
from tutorials.exercises.options import DROP, OPEN
from tutorials.exercises.tasks import Task, TaskKind

NOTICEABLY_FEWER_OUTS = 2
NOTICEABLY_MORE_POINTS = 3
CLOSE_TO_A_SHOW = 3
"""Cards away. A hand to play is this close or has a pure sequence, and a hand to drop is neither."""


def counts_agree(task: Task, good: Collection[str]) -> bool:
    view = task.view
    assert view is not None
    if task.kind is TaskKind.DISCARD:
        return _discards_agree(view, good)
    if task.kind is TaskKind.DROP:
        has_pure = score(view.cards, view.wild, view.rules).tier is not Tier.NO_PURE
        is_close = distance(view.cards, view.wild, view.rules) <= CLOSE_TO_A_SHOW
        return (DROP not in good) == (has_pure or is_close)
    with_open_card = distance((*view.cards, view.open_pile[-1]), view.wild, view.rules)
    return (OPEN in good) == (with_open_card < distance(view.cards, view.wild, view.rules))


def _discards_agree(view: SeatView, good: Collection[str]) -> bool:
    throws = discards(view.cards, view.wild, view.rules, view.seen)
    right = [throw for throw in throws if throw.card.code in good]
    wrong = [throw for throw in throws if throw.card.code not in good and throw.card not in view.jokers]
    return view.jokers.isdisjoint(throw.card for throw in right) and all(
        any(_is_plainly_worse(throw, better) for better in right) for throw in wrong
    )


def _is_plainly_worse(throw: Discard, better: Discard) -> bool:
    if throw.distance != better.distance:
        return throw.distance > better.distance
    fewer_outs = sum(better.outs.values()) - sum(throw.outs.values())
    more_points = throw.points - better.points
    return fewer_outs >= NOTICEABLY_FEWER_OUTS or (fewer_outs >= 0 and more_points >= NOTICEABLY_MORE_POINTS)
