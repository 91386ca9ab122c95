"""Finding a deal for its owner, and limiting new ones."""

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from game.practice.models import PracticeDeal
from game.practice.table import PracticeTable
from rummysite.accounts.learners import current_learner
from rummysite.accounts.limits import Limit

DEALS_PER_HOUR = 30_000
"""From one address: enough for a class of 300 who each start a deal every minute."""


def own_table(request: HttpRequest, token: str) -> PracticeTable:
    """To anyone else, a deal does not exist."""
    user = current_learner(request)
    if user is None:
        raise Http404
    row = get_object_or_404(PracticeDeal.objects.select_related("hand__deal__game"), user=user, token=token)
    row.user = user
    return PracticeTable.of(row)


def count_new_deal(request: HttpRequest) -> None:
    Limit("new deals", DEALS_PER_HOUR, 3600).spend(request)
