"""Each player's own review, of one deal or of the whole match."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe
from django_htmx.middleware import HtmxDetails

from game.engine.errors import IllegalMove
from game.live.playing import review_of
from game.live.state import LiveGame
from game.live.views.access import for_viewer, viewer_url
from game.live.views.table import deal_view, dealt
from game.table.match_review import match_review
from game.table.models import Seat
from game.table.names import game_title
from game.table.requests import whole_number
from game.table.results import match_text
from game.table.review_page import review_context, stepper_context
from game.table.score_sheet import score_sheet


@require_safe
@for_viewer
def review(request: HttpRequest, live: LiveGame, seat: Seat, number: int) -> HttpResponse:
    """`?move=N` picks the move to step to, counting the seat's from 1."""
    if number > dealt(live).stored.number:
        raise Http404
    try:
        table, found = review_of(live, seat, number)
    except IllegalMove:
        return redirect(live.row)
    context = _way_back(live)
    if found.steps:
        move = whole_number(request.GET.get("move", "1"))
        if not 1 <= move <= len(found.steps):
            raise Http404
        context |= stepper_context(table, seat, found, move)
        if HtmxDetails(request).target == "stepper":
            return render(request, "table/review.html#stepper", context)
    return render(request, "live/review.html", context | review_context(table, seat, found))


@require_safe
@for_viewer
def match(request: HttpRequest, live: LiveGame, seat: Seat) -> HttpResponse:
    if not live.game.is_match:
        raise Http404
    view = deal_view(live, seat)
    sheet = score_sheet(live.game, view)
    numbers = {line.deal_id: line.number for line in sheet.lines if line.number}
    played = live.hands_of(seat).filter(deal__in=numbers).select_related("deal").order_by("deal__number")
    hands = [
        (numbers[hand.deal_id], viewer_url(live, seat, "review", number=hand.deal.number), hand)
        for hand in played
    ]
    context = {
        "title": game_title(live.game),
        "verdict": match_text(view) if view.over else "",
        "sheet": sheet,
        "review": match_review(hands),
    }
    return render(request, "live/match.html", context | _way_back(live))


def _way_back(live: LiveGame) -> dict[str, object]:
    return {"row": live.row, "token": live.game.token, "goes_on": not live.over}
