"""The review of a finished practice deal."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe
from django_htmx.middleware import HtmxDetails

from game.coach.review import Review
from game.practice.views.access import own_table
from game.table.requests import whole_number
from game.table.review_page import review_context, stepper_context


@require_safe
def review(request: HttpRequest, token: str) -> HttpResponse:
    """`?move=N` picks the move to step to, counting the learner's from 1."""
    table = own_table(request, token)
    if table.hand.review is None:
        return redirect(table.row)
    found = Review.from_json(table.hand.review)
    context = {"row": table.row, "retry_url": reverse("practice:again", args=[token])}
    if found.steps:
        number = whole_number(request.GET.get("move", "1"))
        if not 1 <= number <= len(found.steps):
            raise Http404
        context |= stepper_context(table, table.seat, found, number)
        if HtmxDetails(request).target == "stepper":
            return render(request, "table/review.html#stepper", context)
    context |= review_context(table, table.seat, found) | {"waiting_match": table.waiting_match}
    return render(request, "practice/review.html", context)
