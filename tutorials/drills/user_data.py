"""A learner's reviews, when a guest signs in and when they download their data."""

from typing import Any

from django.db.models import Exists, OuterRef

from rummysite.accounts.models import User
from tutorials.drills.models import ScheduledDrill


def merge(guest: User, account: User) -> None:
    """Where both have the same position, the schedule that was used last stands."""
    twins = ScheduledDrill.objects.filter(fingerprint=OuterRef("fingerprint"))
    account.reviews.filter(Exists(twins.filter(user=guest, last_seen__gt=OuterRef("last_seen")))).delete()
    guest.reviews.exclude(Exists(twins.filter(user=account))).update(user=account)


def export(user: User) -> dict[str, Any]:
    reviews = user.reviews.order_by("due").values("task", "level", "last_seen", "due", "memory")
    return {"reviews": reviews.iterator(200)}
