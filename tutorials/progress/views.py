from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rummysite.accounts.learners import current_learner, today
from tutorials.progress.overview import Overview
from tutorials.progress.past_deals import past_deals

LATEST_DEALS = 5
DEALS_A_PAGE = 12


@require_safe
def progress(request: HttpRequest) -> HttpResponse:
    user = current_learner(request)
    overview = Overview.of(user, today(request))
    context = {
        "overview": overview,
        "course": overview.course,
        "streak": overview.streak,
        "suggestion": overview.suggestion,
        "chart": overview.chart,
        "past": past_deals(user, LATEST_DEALS),
    }
    return render(request, "progress/progress.html", context)


@require_safe
def deals(request: HttpRequest, before: str = "") -> HttpResponse:
    past = past_deals(current_learner(request), DEALS_A_PAGE, before)
    return render(request, "progress/deals.html", {"past": past, "is_first_page": not before})
