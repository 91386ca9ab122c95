"""What a finished deal adds to a learner's streak and reviews."""

from collections.abc import Iterable
from datetime import datetime

from game.table.models import CostlyMove
from rummysite.accounts.models import User
from tutorials.drills.reviews import schedule_costly_moves
from tutorials.exercises.progress import local_date
from tutorials.exercises.records import record_deal


def learn_from_deal(
    user: User, ended: datetime, accuracy: float | None, moves: Iterable[CostlyMove], **_signal: object
) -> None:
    record_deal(user, local_date(user, ended), accuracy)
    schedule_costly_moves(user, moves)
