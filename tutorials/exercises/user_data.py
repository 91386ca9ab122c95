"""A learner's attempts, when a guest signs in and when they download their data."""

from typing import Any

from django.db.models import Exists, OuterRef

from rummysite.accounts.models import User
from tutorials.exercises.models import Attempt
from tutorials.exercises.records import recount


def merge(guest: User, account: User) -> None:
    """Where both answered the same question, the earlier answer is the one that counts."""
    same_question = Attempt.objects.filter(key=OuterRef("key"))
    account.attempts.filter(
        Exists(same_question.filter(user=guest, created__lt=OuterRef("created")))
    ).delete()
    guest.attempts.exclude(Exists(same_question.filter(user=account))).update(user=account)
    recount(account, guest.days.all())


def export(user: User) -> dict[str, Any]:
    attempt_fields = ("created", "day", "source", "exercise", "skill", "level", "answer", "right")
    return {
        "attempts": user.attempts.order_by("created", "pk").values(*attempt_fields).iterator(),
        "skills": list(user.masteries.order_by("skill").values("skill", "attempts", "right", "score")),
        "days": list(user.days.order_by("date").values("date", "attempts", "right", "deals", "streak")),
    }
