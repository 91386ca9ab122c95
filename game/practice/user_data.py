"""A learner's practice deals, for signing in and for the download of their data."""

from typing import Any

from game.practice.daily import keep_first_tries
from game.practice.models import PracticeDeal
from game.practice.records import deals_to_record, record
from rummysite.accounts.models import User


def merge(guest: User, account: User) -> None:
    keep_first_tries(guest, account)
    # Both may have a deal waiting from the same form.
    PracticeDeal.objects.filter(user=guest).update(user=account, start_key=None)


def export(user: User) -> dict[str, Any]:
    rows = deals_to_record(user).order_by("pk").iterator(chunk_size=50)
    return {"deals": (record(row) | _extras(row) for row in rows)}


def _extras(row: PracticeDeal) -> dict[str, Any]:
    """What the download has and the API has not."""
    return {
        "nickname": row.nickname,
        "day": row.day,
        "hinted": row.hand.hinted,
        "stopped": row.stopped,
        "review": row.hand.review,
    }
