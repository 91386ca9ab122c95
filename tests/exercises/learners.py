"""Giving a learner a history."""

from datetime import date
from itertools import count

from tutorials.exercises.marking import mark
from tutorials.exercises.models import Source
from tutorials.exercises.records import record
from tutorials.exercises.tasks import read_task

TASK = read_task({"kind": "name_group", "cards": "KH AH 2H"})
DAY = date(2027, 3, 10)
numbers = count()


def answer(user, right=True, *, day=DAY, key=None, level=1, source=Source.DRILL, exercise="name_group/gap"):
    marking = mark(TASK, "none" if right else "pure")
    key = key or f"drill:{next(numbers)}"
    return record(user, day, marking, key=key, exercise=exercise, source=source, level=level)


def totals(user):
    days = user.days.order_by("date").values_list(
        "date", "attempts", "right", "deals", "streak", "best_streak"
    )
    return list(days), list(user.masteries.values_list("skill", "attempts", "right", "run", "score"))
