"""The analysis board, and playing on from its position."""

from hashlib import sha256

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from game.analysis.board import Board
from game.engine.errors import RummyError
from game.engine.from_view import deal_from_view
from game.hands.house_rules import remembered_rules
from game.hands.views import editor_response, editor_view
from game.practice.starting import start_from_position
from game.practice.views.access import count_new_deal
from game.table.table import SHUFFLER
from game.wording.errors import error_text
from rummysite.accounts.learners import get_or_create_user


@editor_view
def board(request: HttpRequest) -> HttpResponse:
    shown = Board(request.POST or request.GET, remembered_rules(request, twenty_one=False))
    return editor_response(request, shown.query, shown.context, "analysis", twenty_one=False)


@require_POST
def play_on(request: HttpRequest) -> HttpResponse:
    """The position is in the address, as on the board. Sent twice before a move, it starts one deal."""
    shown = Board(request.GET, remembered_rules(request, twenty_one=False))
    back = redirect(f"{reverse('analysis:board')}?{shown.query.address}")
    if shown.view is None:
        return back
    try:
        deal = deal_from_view(shown.view, SHUFFLER)
    except RummyError as error:
        messages.error(request, error_text(error))
        return back
    count_new_deal(request)
    key = sha256(shown.query.address.encode()).hexdigest()
    return redirect(start_from_position(get_or_create_user(request), deal, shown.groups, key))
