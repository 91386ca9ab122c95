"""The table's screen for a seat or a watcher, and the moves made on it.

The address of a move names its deal, and the move names the position that the page showed.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.middleware import HtmxDetails

from game.engine.cards import Card
from game.engine.errors import RummyError
from game.engine.view import DROP, Action, Move
from game.hands.layouts import Layout
from game.live import playing
from game.live.models import Reaction
from game.live.prompts import missed_text, waiting_prompt
from game.live.state import LiveDeal, LiveGame
from game.live.view import live_view
from game.live.views.access import View, for_viewer, viewer_url
from game.live.views.room import waiting_room
from game.table import prompts
from game.table.models import Seat
from game.table.prompts import HINT_STEPS, Prompt
from game.table.requests import TableRequest, whole_number
from game.table.score_sheet import score_sheet
from game.table.screen import history_context, screen_context
from game.table.table import Stale
from game.table.view import TableView
from game.wording.errors import error_text
from game.wording.lists import join_words

MOVE_URLS = ("play", "finish", "groups", "reconsider", "hint")
PAGE_URLS = ("events", "history", "score_sheet", "seats")
REACTIONS = tuple(Reaction.choices)


@dataclass
class LiveRequest(TableRequest):
    live: LiveGame
    number: int
    """Of the deal that the page showed."""

    @property
    def is_in_this_deal(self) -> bool:
        return self.number == self.live.dealt().stored.number

    def check_position(self) -> None:
        if not self.is_in_this_deal:
            raise Stale
        self.table.check_position(self.position)

    def store_move(self, move: Move, kept: Layout) -> None:
        playing.play(self.live, self.seat, self.live.game.version, move, kept)
        self.table = self.live.dealt()

    def show(self, prompt: Prompt | None = None, groups: Layout | None = None, **more: Any) -> HttpResponse:
        more |= _shown_at(self.live, self.number, self.position)
        return _show(self.request, self.live, self.seat, prompt, groups, **more)


def in_deal(act: Callable[[LiveRequest], HttpResponse]) -> View:
    """A refusal shows the table as it is stored."""

    @require_POST
    @for_viewer
    def view(request: HttpRequest, live: LiveGame, seat: Seat, number: int) -> HttpResponse:
        sent = LiveRequest(request, dealt(live), seat, live, number)
        try:
            live.check_not_waiting(live.held(seat))
            return act(sent)
        except Stale:
            problem, status = _("The table has changed. Look again before you play."), 409
        except RummyError as error:
            problem, status = error_text(error), 422
        live.reload()
        sent.table = dealt(live)
        if status == 409 and sent.is_in_this_deal and sent.was_played:
            return sent.show()
        return sent.show(problem=problem, status=status)

    return view


def dealt(live: LiveGame) -> LiveDeal:
    if live.table is None:
        raise Http404
    return live.table


def deal_view(live: LiveGame, seat: Seat | None) -> TableView:
    if (view := live_view(live, seat).deal) is None:
        raise Http404
    return view


@require_safe
@for_viewer
def table(request: HttpRequest, live: LiveGame, seat: Seat | None) -> HttpResponse:
    if live.table is None:
        return waiting_room(request, live, seat)
    deal, hands = live.table.deal, live.table.hands
    just_dealt = not deal.over and all(hands[step.seat].seat.bot for step in deal.steps)
    return _show(request, live, seat, since=0 if just_dealt else None, just_dealt=just_dealt)


@require_safe
@for_viewer
def refresh(request: HttpRequest, live: LiveGame, seat: Seat | None, number: int) -> HttpResponse:
    """For a page that shows deal `number` at the position `?since=`."""
    since = whole_number(request.GET.get("since", "0"))
    return _show(request, live, seat, **_shown_at(live, number, since))


@in_deal
def play(sent: LiveRequest) -> HttpResponse:
    """`sure` plays a move that has been stopped once."""
    sent.check_position()
    move, view = sent.move, sent.table.view_of(sent.seat)
    if not sent.field("sure") and sent.table.turn == sent.seat:
        if move == DROP and move in view.legal_moves():
            return sent.show(prompts.warning_prompt(prompts.drop_warning(view)), sent.groups)
        if move.action is Action.DECLARE and (prompt := _against_show(sent, move, sent.kept(move.card))):
            return sent.show(prompt, sent.kept(move.card), finishing=move.card)
    sent.play(move)
    return sent.show()


@in_deal
def finish(sent: LiveRequest) -> HttpResponse:
    """Put the finishing card down. That wins if the groups do; otherwise nothing is played yet."""
    sent.check_position()
    if (card := sent.finishing) is None:
        raise BadRequest
    if not sent.wins_as_laid(card):
        return _show_laid(sent, sent.kept(card))
    sent.play(Move(Action.DECLARE, card))
    return sent.show()


@in_deal
def regroup(sent: LiveRequest) -> HttpResponse:
    """Cards can be grouped while the others play, so the position need not be the latest."""
    if not sent.is_in_this_deal or sent.table.deal.over:
        return sent.show()
    if sent.field("finishing"):
        sent.check_position()
    return _show_laid(sent, sent.regroup())


@in_deal
def reconsider(sent: LiveRequest) -> HttpResponse:
    """Back to the turn from a question or from laying out a show."""
    sent.check_position()
    return sent.show(None, sent.groups)


@in_deal
def hint(sent: LiveRequest) -> HttpResponse:
    sent.check_position()
    if not 1 <= (step := whole_number(sent.field("step"))) <= HINT_STEPS:
        raise BadRequest
    prompt = prompts.hint_step_prompt(playing.take_hint(sent.live, sent.seat, sent.groups), step)
    return sent.show(prompt, prompt.groups or sent.groups)


@require_safe
@for_viewer
def history(request: HttpRequest, live: LiveGame, seat: Seat | None) -> HttpResponse:
    return render(request, "table/history.html", history_context(deal_view(live, seat)))


@require_safe
@for_viewer
def scores(request: HttpRequest, live: LiveGame, seat: Seat | None) -> HttpResponse:
    if not live.game.is_match:
        raise Http404
    sheet = score_sheet(live.game, deal_view(live, seat))
    return render(request, "match/score_sheet.html", {"sheet": sheet})


def _shown_at(live: LiveGame, number: int, position: int) -> dict[str, Any]:
    """For `_show`. A page that shows this deal has moves to play out. Any other needs the whole screen."""
    return {"since": position, "is_brief": True} if number == dealt(live).stored.number else {}


def _against_show(sent: LiveRequest, move: Move, groups: Layout) -> Prompt | None:
    view = sent.table.view_of(sent.seat)
    warning = prompts.show_warning(view, move, groups, is_silent=not sent.live.row.hints_allowed)
    return prompts.warning_prompt(warning) if warning else None


def _show_laid(sent: LiveRequest, groups: Layout) -> HttpResponse:
    if (card := sent.finishing) is None:
        return sent.show(None, groups)
    prompt = _against_show(sent, Move(Action.DECLARE, card), groups) or prompts.show_prompt(card)
    return sent.show(prompt, groups, finishing=card)


def _show(
    request: HttpRequest,
    live: LiveGame,
    seat: Seat | None,
    prompt: Prompt | None = None,
    groups: Layout | None = None,
    *,
    finishing: Card | None = None,
    since: int | None = None,
    status: int = 200,
    **context: Any,
) -> HttpResponse:
    context |= _news_context(live, seat)
    seen, view = context["live"], context["view"]
    if view.own is None or view.turn != view.seat:
        prompt = waiting_prompt(seen, view)
    prompt = prompt or prompts.turn_prompt(view.own)
    if seat and groups and finishing is None:
        # The clock may have played since the page's groups were read.
        groups = live.dealt().groups_of(seat, groups)
    context |= screen_context(view, groups, finishing=finishing, since=since, advised_places=prompt.places)
    context |= prompts.prompt_context(prompt)
    context |= {
        "urls": _urls(live, seat, view, is_page=not HtmxDetails(request)),
        "aside": missed_text(seen, view) if prompt.tone == "plain" else "",
        "hides_best": not seen.hints_allowed,
        "next_hint": (prompt.hint_step + 1) % (HINT_STEPS + 1),
        "reactions": REACTIONS,
    }
    if view.over and live.game.is_match:
        context["sheet"] = score_sheet(live.game, view)
    if view.over and seat and view.me and view.dealt_seat is not None:
        context["has_review"] = live.dealt().hand_of(seat).review is not None
    return render(request, "live/table.html", context, status=status)


def _news_context(live: LiveGame, seat: Seat | None) -> dict[str, Any]:
    """For live/news.html: the clock, the people, and what the viewer can do besides moving cards."""
    seen = live_view(live, seat)
    assert seen.deal is not None
    turn, rematch = seen.deal.turn, None if seat else live.row.rematch
    return {
        "live": seen,
        "view": seen.deal,
        "token": live.game.token if seat else "",
        "me": seen.occupants[seat.number] if seat else None,
        "on_turn": None if turn is None else seen.occupants[turn],
        "awaited": join_words([seen.deal.names[number] for number in seen.awaited if number != seen.seat]),
        "time_left": _milliseconds_to(seen.deal.deadline or seen.next_deal_at),
        "rematch_url": rematch and rematch.watch_url,
    }


def _milliseconds_to(time: datetime | None) -> str:
    """A phone's own clock may be wrong, so it is told how long is left."""
    return "" if time is None else str(max(0, round((time - timezone.now()).total_seconds() * 1000)))


def _urls(live: LiveGame, seat: Seat | None, view: TableView, *, is_page: bool) -> dict[str, str]:
    urls = {"deal": viewer_url(live, seat, "deal", number=view.number)}
    if seat:
        urls |= {name: viewer_url(live, seat, name, number=view.number) for name in MOVE_URLS}
    if is_page:
        urls |= {name: viewer_url(live, seat, name) for name in PAGE_URLS} | {"leave": reverse("live:new")}
    return urls
