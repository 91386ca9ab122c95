"""The waiting room, the seats and who may change them, and the news that a table has changed."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

import segno
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe
from django_htmx.middleware import HtmxDetails

from game.engine.errors import RummyError
from game.live import playing, seating
from game.live.models import Reaction
from game.live.state import LiveGame
from game.live.streams import table_stream
from game.live.view import live_view
from game.live.views.access import SAT_AT, View, for_viewer, viewer_url
from game.table.models import MAX_NAME_LENGTH, Seat
from game.table.names import game_title
from game.table.requests import whole_number
from game.wording.errors import error_text
from game.wording.lists import join_words
from game.wording.rules import HOUSE_RULE_WORDING, PRESET_WORDING, setting_name
from rummysite.accounts.clients import is_local, public_url


def waiting_room(request: HttpRequest, live: LiveGame, seat: Seat | None) -> HttpResponse:
    context = _seats_context(request, live, seat) | {"events_url": viewer_url(live, seat, "events")}
    expected = seating.expected_names(live)[: len(live.free_seats)]
    context["expected"] = {free.number: name for free, name in zip(live.free_seats, expected, strict=False)}
    context["expected_names"] = join_words(expected)
    if HtmxDetails(request):
        return render(request, "live/room.html#room", context)
    if seat:
        context["qr_code"] = segno.make_qr(context["link"], error="m").svg_data_uri(light="#fff")
        context |= {"name": seat.name, "max_name_length": MAX_NAME_LENGTH}
    return render(request, "live/room.html", context)


def setup_context(live: LiveGame, seat: Seat | None) -> dict[str, Any]:
    """Who is at the table, and what they have agreed to play."""
    seen = live_view(live, seat)
    rules = seen.setup.rules
    return {
        "live": seen,
        "title": game_title(live.game),
        "preset": PRESET_WORDING[rules.preset].title,
        "changed_rules": [
            (HOUSE_RULE_WORDING[name].title, setting_name(name, setting))
            for name, setting in rules.changes.items()
            if name != "pool_limit"
        ],
    }


@require_safe
@for_viewer
def seats(request: HttpRequest, live: LiveGame, seat: Seat | None) -> HttpResponse:
    """For the sheet that opens over the table."""
    return render(request, "live/seats_sheet.html", _seats_context(request, live, seat))


@require_safe
@for_viewer
def events(request: HttpRequest, live: LiveGame, seat: Seat | None) -> HttpResponseBase:
    """A stream of the table's version. With `?after=VERSION`, the version if it is later, or else 204."""
    if "after" not in request.GET:
        return table_stream(request, live, seat)
    if live.game.version <= whole_number(request.GET["after"]):
        return HttpResponse(status=204)
    return _text(live.game.version)


def table_action(act: Callable[..., None]) -> View:
    """A POST that moves no card. It answers with the table's version, or with 422 and the reason."""

    @require_POST
    @for_viewer
    def view(request: HttpRequest, live: LiveGame, seat: Seat, **more: int) -> HttpResponse:
        try:
            act(request, live, seat, **more)
        except RummyError as error:
            return _text(error_text(error), status=422)
        return _text(live.game.version)

    return view


@table_action
def start(request: HttpRequest, live: LiveGame, seat: Seat) -> None:
    seating.start(live, seat)


@table_action
def rename(request: HttpRequest, live: LiveGame, seat: Seat) -> None:
    seating.rename(live, seat, request.POST.get("name", ""))


@table_action
def free_seat(request: HttpRequest, live: LiveGame, seat: Seat) -> None:
    number = whole_number(request.POST.get("seat", ""))
    seating.free_seat(live, seat, number)
    if number == seat.number:
        request.session.pop(SAT_AT, None)


@table_action
def give_to_bot(request: HttpRequest, live: LiveGame, seat: Seat) -> None:
    seating.give_to_bot(live, seat, whole_number(request.POST.get("seat", "")))


@table_action
def resume(request: HttpRequest, live: LiveGame, seat: Seat) -> None:
    seating.resume(live, seat)


@table_action
def react(request: HttpRequest, live: LiveGame, seat: Seat) -> None:
    if (reaction := request.POST.get("reaction", "")) not in Reaction.values:
        raise BadRequest
    playing.react(live, seat, Reaction(reaction))


@table_action
def next_deal(request: HttpRequest, live: LiveGame, seat: Seat, number: int) -> None:
    playing.ask_for_next_deal(live, seat, number, rejoin="rejoin" in request.POST)


def _seats_context(request: HttpRequest, live: LiveGame, seat: Seat | None) -> dict[str, Any]:
    """A watcher is given nothing that leads to a seat."""
    context = setup_context(live, seat)
    context["free_count"] = len(live.free_seats)
    if seat is None:
        return context
    link = public_url(request, live.row.invite_url)
    return context | {
        "token": live.game.token,
        "row": live.row,
        "link": link,
        "link_path": urlsplit(link).path,
        "is_local": is_local(link),
        "watch_link": public_url(request, live.row.watch_url),
        "me": context["live"].occupants[seat.number],
    }


def _text(text: object, status: int = 200) -> HttpResponse:
    return HttpResponse(str(text), content_type="text/plain; charset=utf-8", status=status)
