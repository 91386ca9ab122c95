"""A learner's rated deals, for signing in and for the download of their data."""

from typing import Any

from game.practice.models import SEEN_BEFORE
from rummysite.accounts.models import User
from tutorials.progress.api import ProgressHabit, ProgressRating
from tutorials.progress.rated_deals import recent_play


def merge(guest: User, account: User) -> None:
    guest.rated_deals.update(user=account)
    # If both played one day's deal, `game.practice` has by now made the later try a replay.
    account.rated_deals.filter(hand__practice__source__in=SEEN_BEFORE).delete()


def export(user: User) -> dict[str, Any]:
    play = recent_play(user)
    return {
        "rating": play.rating and ProgressRating(play.rating).data,
        "habits": list(ProgressHabit(play.habits, many=True).data),
        "rated_deals": user.rated_deals.reverse().values("ended", "decisions", "error").iterator(),
    }
