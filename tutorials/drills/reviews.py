"""Bringing mistakes back on an FSRS schedule."""

import json
from collections.abc import Iterable
from datetime import timedelta
from hashlib import sha256

import fsrs
from django.utils import timezone

from game.engine.distance import distance
from game.engine.view import DROP, Action, Move
from game.table.models import CostlyMove
from rummysite.accounts.models import User
from tutorials.drills.models import ScheduledDrill
from tutorials.drills.signed_question import OWN_DEAL, SignedQuestion
from tutorials.exercises.judgements import CLEAR_MARGIN, can_be_failed, judgement_task
from tutorials.exercises.models import Source
from tutorials.exercises.skills import LEVELS
from tutorials.exercises.tasks import JUDGEMENTS, Task, TaskKind, read_task, unsolved

SOON = timedelta(minutes=10)
SCHEDULER = fsrs.Scheduler(learning_steps=[SOON], relearning_steps=[SOON], enable_fuzzing=False)
"""A miss comes back in the same sitting; once it is answered, in a day or more."""
POSITION_FIELDS = ("kind", "cards", "wild", "options", "makes", "players", "turns_played", "open_pile")
MAX_COUNTED = 100
MAX_CHECKED_AT_ONCE = 5


def fingerprint(task: Task) -> str:
    """Names a position by its cards. The rules and most of a view are left out: they gain fields."""
    plain = task.to_json()
    fields = plain.get("view", {}) | plain
    return sha256(json.dumps([fields.get(name) for name in POSITION_FIELDS]).encode()).hexdigest()[:32]


def schedule(user: User, question: SignedQuestion, *, right: bool) -> ScheduledDrill | None:
    """Start a schedule for a miss, or move on the one that this position already has."""
    # A review is found by the fingerprint that it was stored with, however positions are written today.
    stored = user.reviews.filter(fingerprint=question.subject) if question.source is Source.REVIEW else None
    review = next(iter(stored or user.reviews.filter(fingerprint=fingerprint(question.task))), None)
    if review is None and right:
        return None
    review = _rated(review or _unseen(user, question.task, question.trap, question.level), right=right)
    review.save()
    return review


def schedule_costly_moves(user: User, moves: Iterable[CostlyMove]) -> None:
    """In one query, since the learner is waiting for the end of the deal. A known position is left alone."""
    tasks = [_as_task(move) for move in moves if move.cost >= CLEAR_MARGIN]
    reviews = [_rated(_unseen(user, task, OWN_DEAL, LEVELS[-1]), right=False) for task in tasks]
    ScheduledDrill.objects.bulk_create(reviews, ignore_conflicts=True)


def _unseen(user: User, task: Task, trap: str, level: int) -> ScheduledDrill:
    # A card left to choose its own id sleeps for a millisecond.
    memory = fsrs.Card(card_id=0).to_dict()
    position = {"fingerprint": fingerprint(task), "task": task.to_json(), "kind": task.kind}
    return ScheduledDrill(user=user, trap=trap, level=level, memory=memory, **position)


def _rated(review: ScheduledDrill, *, right: bool) -> ScheduledDrill:
    rating = fsrs.Rating.Good if right else fsrs.Rating.Again
    review.last_seen = timezone.now()
    card, _log = SCHEDULER.review_card(fsrs.Card.from_dict(review.memory), rating, review.last_seen)
    review.memory, review.due = card.to_dict(), card.due
    return review


def _as_task(move: CostlyMove) -> Task:
    view, played = move.seat_view, Move.from_code(move.played)
    if played.action is Action.DECLARE and not distance(view.cards, view.wild, view.rules):
        # The hand was a winner, and only its laying out was wrong.
        return unsolved(TaskKind.ARRANGE_WIN, view.cards, view.wild, view.rules)
    if view.has_drawn:
        return judgement_task(TaskKind.DISCARD, view)
    return judgement_task(
        TaskKind.DROP if DROP in (played, Move.from_code(move.better)) else TaskKind.DRAW, view
    )


def next_reviews(user: User | None, kind: TaskKind | None = None) -> list[ScheduledDrill]:
    """The head of the learner's queue, due or not."""
    if user is None:
        return []
    queue = user.reviews.order_by("due")
    return list((queue.filter(kind=kind) if kind else queue)[:MAX_CHECKED_AT_ONCE])


def first_due(queue: Iterable[ScheduledDrill]) -> SignedQuestion | None:
    """The first that is due. One in which today's coach sees no clear mistake is deleted on the way."""
    for review in queue:
        if review.due > timezone.now():
            break
        task = read_task(review.task)
        if task.kind not in JUDGEMENTS or can_be_failed(task):
            key = f"review:{review.fingerprint}:{review.last_seen.timestamp():.6f}"
            return SignedQuestion(task, review.trap, review.level, Source.REVIEW, key)
        review.delete()
    return None


def reviews_due(user: User | None) -> int:
    """How many are waiting, up to `MAX_COUNTED`."""
    return ScheduledDrill.objects.due(user)[:MAX_COUNTED].count() if user else 0
