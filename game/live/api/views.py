"""The endpoints under /api/v1/tables."""

from collections.abc import Callable, Mapping
from typing import Any

from django.http import Http404, HttpResponseBase
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.exceptions import NotFound, PermissionDenied
from rest_framework.request import Request
from rest_framework.response import Response

from game.api.problems import PROBLEM, PROBLEM_JSON
from game.api.shapes import STRING
from game.engine.view import Move
from game.live import playing, seating
from game.live.api import replies, requests
from game.live.api.access import AtTableView, TablesView, Unplayable
from game.live.api.requests import example
from game.live.models import Reaction
from game.live.state import LiveGame
from game.live.streams import table_stream
from rummysite.accounts.clients import public_url

REFUSALS = {
    403: "The key does not allow this.",
    404: "There is no such table.",
    409: "The table does not allow this now.",
    422: "The move is not legal.",
}
VIEW = {200: replies.VIEW}
NOTHING: dict[Any, Any] = {204: None}


def described(
    name: str, summary: str, answers: Mapping[Any, Any], *refusals: int, request: Any = None, **more: Any
) -> Callable[[Any], Any]:
    responses = {
        status: shape and OpenApiResponse(shape.schema, summary) for status, shape in answers.items()
    }
    responses |= {(code, PROBLEM_JSON): OpenApiResponse(PROBLEM.schema, REFUSALS[code]) for code in refusals}
    return extend_schema(name, summary=summary, request=request, responses=responses, tags=["Tables"], **more)


def _taken(request: Request, live: LiveGame, key: str) -> replies.Taken:
    row, seat = live.row, live.seat_of(key)
    assert seat is not None
    url, watch_url = public_url(request, row.invite_url), public_url(request, row.watch_url)
    return replies.Taken(
        live.game.token, seat.number, key, row.invite, url, row.shown_code, row.watch, watch_url
    )


class OpenView(TablesView):
    description = "You get seat 0, as the host. The deal starts once every seat is taken."
    cost = 5

    @described(
        "open_table",
        "Open a table",
        {201: replies.OPENED},
        request=requests.NewTable,
        examples=[
            example("Against a bot", players=2, bots=1),
            example("A Pool for four", players=4, name="Host", format="pool", turn_seconds=60),
        ],
    )
    def post(self, request: Request) -> Response:
        asked, key = self.read(requests.NewTable), seating.new_key()
        name = asked.pop("name") or ""
        seating.NEW_TABLES.spend(request)
        live = seating.open_table(seating.TableSetup(**asked), key, name)
        return Response(replies.OPENED.json(_taken(request, live, key)), 201)


class JoinView(TablesView):
    description = "Takes the first free seat. Wrong invitations are limited."

    @described(
        "join_table",
        "Join a table",
        {201: replies.TAKEN},
        404,
        409,
        request=requests.JoinTable,
        examples=[example("By the short code", invite="ABCD-EFGH", name="Guest")],
    )
    def post(self, request: Request) -> Response:
        asked, key = self.read(requests.JoinTable), seating.new_key()
        try:
            live = seating.find_invited(request, asked["invite"])
        except Http404:
            raise NotFound(_("No table has that invitation.")) from None
        seating.sit(live, key, asked["name"] or "")
        return Response(replies.TAKEN.json(_taken(request, live, key)), 201)


class SeeView(AtTableView):
    description = "What the seat can see, and the moves that it may make."

    @described("table_view", "See a table", VIEW | NOTHING, 404, parameters=[requests.ViewQuery])
    def get(self, request: Request, table: str) -> Response:
        after = requests.ViewQuery.read(request.query_params.dict()).get("after")
        return self.view_reply() if after is None or self.live.game.version > after else Response(status=204)


class MovesView(AtTableView):
    description = "The reply is the view after the move and the bots’ answers."
    refusal = Unplayable

    @described(
        "table_move",
        "Make a move",
        VIEW,
        *REFUSALS,
        request=requests.TableMove,
        examples=[example("Draw", version=2, action="draw_closed")],
    )
    def post(self, request: Request, table: str) -> Response:
        seat, asked = self.seat, self.read(requests.TableMove)
        move, groups = Move(asked["action"], asked.get("card")), asked.get("groups")
        playing.check_version(self.live, asked["version"])
        if not groups:
            move = playing.as_listed(self.live, seat, move)
        playing.play(self.live, seat, asked["version"], move, groups)
        return self.view_reply()


class EventsView(AtTableView):
    description = "A stream of events whose data is the `version`, at once and on each change."

    @described(
        "table_events",
        "Follow a table",
        {(200, "text/event-stream"): STRING} | NOTHING,
        404,
    )
    def get(self, request: Request, table: str) -> HttpResponseBase:
        return table_stream(request._request, self.live, self.viewer)


class ReviewView(AtTableView):
    description = "The seat’s review of the last deal that it finished."

    @described(
        "table_review",
        "Review a deal",
        {200: replies.REVIEW},
        403,
        404,
        409,
        parameters=[requests.ReviewQuery],
    )
    def get(self, request: Request, table: str) -> Response:
        number = requests.ReviewQuery.read(request.query_params.dict()).get("deal")
        finished, review = playing.review_of(self.live, self.seat, number)
        return Response(replies.REVIEW.json(review, deal=finished.stored.number))


class StartView(AtTableView):
    description = "The host gives the free seats to bots, and the deal starts."

    @described("table_start", "Start with bots", VIEW, 403, 404)
    def post(self, request: Request, table: str) -> Response:
        seating.start(self.live, self.seat)
        return self.view_reply()


class NextView(AtTableView):
    description = "Be ready for the next deal of a match, or rejoin a Pool."

    @described(
        "table_next",
        "Ask for the next deal",
        VIEW,
        403,
        404,
        409,
        request=requests.NextDeal,
        examples=[example("After the first deal", deal=1)],
    )
    def post(self, request: Request, table: str) -> Response:
        seat, asked = self.seat, self.read(requests.NextDeal)
        playing.ask_for_next_deal(self.live, seat, asked["deal"], asked["rejoin"])
        return self.view_reply()


class SeatsView(AtTableView):
    description = "Free a seat, give it to a bot, or take your own back from the bot."

    @described(
        "table_seats",
        "Change a seat",
        VIEW | NOTHING,
        403,
        404,
        409,
        request=requests.SeatChange,
        examples=[example("Give seat 1 to a bot", seat=1, action=requests.BOT)],
    )
    def post(self, request: Request, table: str) -> Response:
        seat, asked = self.seat, self.read(requests.SeatChange)
        if asked["action"] != requests.RESUME:
            change = seating.free_seat if asked["action"] == requests.FREE else seating.give_to_bot
            change(self.live, seat, asked["seat"])
        elif asked["seat"] == seat.number:
            seating.resume(self.live, seat)
        else:
            raise PermissionDenied(_("You can take back only your own seat."))
        return self.view_reply() if self.live.seat_of(self.key) else Response(status=204)


class ReactionsView(AtTableView):
    description = "Everybody sees it for a few seconds."

    @described(
        "table_react",
        "React",
        VIEW,
        403,
        404,
        request=requests.TableReaction,
        examples=[example("Well played!", reaction=Reaction.WELL_PLAYED.value)],
    )
    def post(self, request: Request, table: str) -> Response:
        playing.react(self.live, self.seat, Reaction(self.read(requests.TableReaction)["reaction"]))
        return self.view_reply()


class HintView(AtTableView):
    description = "The coach’s move, where hints are allowed. Everybody sees that you asked."
    cost = 5

    @described("table_hint", "Take a hint", {200: replies.HINT}, 403, 404, 409)
    def post(self, request: Request, table: str) -> Response:
        advice = playing.take_hint(self.live, self.seat).advice
        return Response(replies.HINT.json(advice))


class RematchView(AtTableView):
    description = "A seat at the table that follows this one. The first to ask is its host."
    cost = 5

    @described("table_rematch", "Ask for a rematch", {201: replies.OPENED}, 403, 404, 409)
    def post(self, request: Request, table: str) -> Response:
        seat, key = self.seat, seating.rematch_key(self.live, self.key)
        seating.NEW_TABLES.spend(request)
        following = seating.rematch(self.live, seat, key)
        return Response(replies.OPENED.json(_taken(request, following, key)), 201)
