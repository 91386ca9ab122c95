"""What a finished practice deal adds to a learner's streak and reviews."""

from collections.abc import Iterable

from game.practice.models import CostlyMove, PracticeDeal, Source
from rummysite.accounts.models import User
from tutorials.drills.reviews import schedule_costly_moves
from tutorials.exercises.records import record_deal
from tutorials.exercises.standing import local_date


def learn_from_deal(user: User, deal: PracticeDeal, moves: Iterable[CostlyMove], **_signal: object) -> None:
    seen_before = deal.source in (Source.REPLAY, Source.RETRY)
    record_deal(user, local_date(user, deal.ended), None if seen_before else deal.accuracy)
    schedule_costly_moves(user, moves)
