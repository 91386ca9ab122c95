"""A game as a whole: the list of unfinished ones, a match's score sheet and its review."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from game.practice.models import PracticeDeal
from game.practice.table import PracticeTable
from game.practice.unfinished import unfinished_game
from game.practice.views.access import own_table
from game.table.match_review import match_review
from game.table.names import game_title
from game.table.results import match_text
from game.table.score_sheet import score_sheet
from rummysite.accounts.learners import current_learner

GAMES_A_PAGE = 20


@never_cache
@require_safe
def unfinished(request: HttpRequest) -> HttpResponse:
    user = current_learner(request)
    rows = PracticeDeal.objects.unfinished_games(user) if user else PracticeDeal.objects.none()
    page = Paginator(rows, GAMES_A_PAGE).get_page(request.GET.get("page"))
    context = {"page": page, "games": [unfinished_game(row) for row in page]}
    return render(request, "practice/unfinished.html", context)


@require_POST
def dismiss(request: HttpRequest, token: str) -> HttpResponse:
    """Take a game off the list, or with `undo` put it back. Nothing is deleted."""
    table = _latest_table(request, token)
    listed = "undo" in request.POST and table.goes_on
    PracticeDeal.objects.filter(pk=table.row.pk).update(listed=listed)
    query = None if "undo" in request.POST else {"dismissed": table.row.token}
    return redirect(reverse("practice:lobby", query=query))


@never_cache
@require_safe
def scores(request: HttpRequest, token: str) -> HttpResponse:
    """The score sheet alone, for the table to show."""
    table = own_table(request, token)
    if not table.game.is_match:
        raise Http404
    return render(request, "match/score_sheet.html", {"sheet": score_sheet(table.game, table.seen)})


@never_cache
@require_safe
def match(request: HttpRequest, token: str) -> HttpResponse:
    table = _latest_table(request, token)
    if not table.game.is_match:
        raise Http404
    view = table.seen
    sheet = score_sheet(table.game, view)
    numbers = {line.deal_id: line.number for line in sheet.lines if line.number}
    rows = PracticeDeal.objects.of_game(table.game).select_related("hand")
    hands = [
        (numbers[row.hand.deal_id], row.review_url, row.hand) for row in rows if row.hand.deal_id in numbers
    ]
    context = {
        "title": game_title(table.game),
        "verdict": match_text(view) if view.over else "",
        "latest": table.row,
        "goes_on": table.goes_on,
        "may_rejoin": view.may_rejoin,
        "sheet": sheet,
        "review": match_review(hands),
    }
    return render(request, "practice/match.html", context)


def _latest_table(request: HttpRequest, token: str) -> PracticeTable:
    """The last deal of the game to which the deal `token` belongs."""
    table = own_table(request, token)
    latest = PracticeDeal.objects.of_game(table.game).with_game().reverse()[0]
    return table if latest == table.row else PracticeTable.of(latest)
