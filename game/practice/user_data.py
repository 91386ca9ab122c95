"""A learner's practice deals, for signing in and for the download of their data."""

from typing import Any

from game.practice.models import CostlyMove, PracticeDeal
from game.practice.records import WITH_ENTRIES, record
from rummysite.accounts.models import User


def merge(guest: User, account: User) -> None:
    PracticeDeal.objects.filter(user=guest).update(user=account)
    CostlyMove.objects.filter(user=guest).update(user=account)


def export(user: User) -> dict[str, Any]:
    rows = PracticeDeal.objects.filter(user=user).order_by("pk").prefetch_related(WITH_ENTRIES)
    return {
        "deals": [
            record(row) | {"nickname": row.nickname, "review": row.review}
            for row in rows.iterator(chunk_size=200)
        ]
    }
