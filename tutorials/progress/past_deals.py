"""A learner's finished practice deals, a page at a time."""

from datetime import date
from typing import NamedTuple

from django.db.models import Q, Subquery

from game.practice.models import PracticeDeal
from rummysite.accounts.models import User
from tutorials.exercises.progress import local_date


class PastDeals(NamedTuple):
    deals: list[tuple[PracticeDeal, date]]
    """Each with the day on which it ended."""
    older: str = ""
    """The `before` of the next page, if there is one."""


def past_deals(user: User | None, count: int, before: str = "") -> PastDeals:
    """The deals that ended before the one whose token is `before`. An offset would slow with each page."""
    if user is None:
        return PastDeals([])
    finished = PracticeDeal.objects.finished(user)
    if before:
        edge = finished.filter(token=before)
        ended, pk = Subquery(edge.values("ended")), Subquery(edge.values("pk"))
        finished = finished.filter(Q(ended__lt=ended) | Q(pk__lt=pk), ended__lte=ended)
    deals = list(finished[: count + 1])
    dated = [(deal, local_date(user, deal.ended)) for deal in deals[:count]]
    return PastDeals(dated, deals[count - 1].token if len(deals) > count else "")
