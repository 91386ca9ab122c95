"""A learner's practice deals, for signing in and for the download of their data."""

from typing import Any

from game.practice.models import PracticeDeal
from game.practice.records import deals_to_record, record
from rummysite.accounts.models import User


def merge(guest: User, account: User) -> None:
    # Both may have a deal waiting from the same form.
    PracticeDeal.objects.filter(user=guest).update(user=account, start_key=None)


def export(user: User) -> dict[str, Any]:
    rows = deals_to_record(user).order_by("pk").iterator(chunk_size=50)
    return {"deals": (record(row) | {"nickname": row.nickname, "review": row.hand.review} for row in rows)}
