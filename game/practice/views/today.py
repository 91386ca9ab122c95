"""The deal of the day: starting it, the learner's result, and the page that they share."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from game.practice import daily, starting
from game.practice.models import PracticeDeal
from game.practice.views.access import count_new_deal
from rummysite.accounts import learners
from rummysite.accounts.clients import public_url

DAYS_LISTED = 7


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def today(request: HttpRequest) -> HttpResponse:
    """The day is the one on the learner's own calendar, as for their streak."""
    user, day = learners.current_learner(request), learners.today(request)
    if request.method == "POST":
        count_new_deal(request)
        row = starting.start_daily(learners.get_or_create_user(request), day)
        return redirect("practice:today" if row.ended else row)
    tries = list(PracticeDeal.objects.daily_tries(user)[: DAYS_LISTED + 1]) if user else []
    mine = next((row for row in tries if row.day == day), None)
    context = {"mine": mine, "other_days": [row for row in tries if row != mine][:DAYS_LISTED]}
    if mine and mine.ended:
        return render(
            request, "practice/today_result.html", context | _result(request, mine) | {"is_today": True}
        )
    return render(request, "practice/today.html", context)


@never_cache
@require_safe
def result(request: HttpRequest, share: str) -> HttpResponse:
    """Anybody with the link sees the day, the accuracy and the place. Only its owner sees more."""
    row = get_object_or_404(PracticeDeal, share=share, day_accuracy__isnull=False)
    context = _result(request, row) | {"is_today": row.day == learners.today(request)}
    if row.user_id == request.user.pk:
        return render(request, "practice/today_result.html", context | {"mine": row})
    return render(request, "practice/today_shared.html", context)


def _result(request: HttpRequest, row: PracticeDeal) -> dict[str, Any]:
    assert row.day is not None
    ranking, link = daily.ranking(row), public_url(request, row.result_url)
    return {"day": row.day, "ranking": ranking, "share": daily.share_text(row.day, ranking, link)}
