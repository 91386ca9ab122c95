"""A learner's place in the course, for signing in and for downloading."""

from typing import Any

from rummysite.accounts.models import User
from tutorials.course.models import SolvedStep


def merge(guest: User, account: User) -> None:
    solved = guest.solved_steps.values("lesson", "step", "solved")
    SolvedStep.objects.bulk_create([SolvedStep(user=account, **row) for row in solved], ignore_conflicts=True)


def export(user: User) -> dict[str, Any]:
    return {"solved_steps": list(user.solved_steps.order_by("solved").values("lesson", "step", "solved"))}
