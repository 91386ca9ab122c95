"""GET /api/v1/me/deals: a learner's own practice deals, a page at a time."""

from typing import Any
from urllib.parse import urlencode

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from game.api.base import OwnDataView
from game.api.strict import StrictSerializer
from game.engine.match import Format
from game.engine.scoring import Outcome
from game.engine.view import Action
from game.practice.models import Guidance, Source
from game.practice.records import deals_to_record, record
from game.table.models import VOID
from rummysite.accounts.clients import public_url

PAGE, MAX_PAGE = 20, 100


class DealsQuery(StrictSerializer):
    limit = serializers.IntegerField(min_value=1, max_value=MAX_PAGE, default=PAGE)
    after = serializers.CharField(max_length=24, required=False, help_text="The `id` of the last deal read.")


def _cards(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), **options)


class DealMove(serializers.Serializer[Any]):
    seat = serializers.IntegerField()
    action = serializers.ChoiceField(list(map(str, Action)))
    card = serializers.CharField(allow_null=True, help_text="Null for a draw from the closed deck.")


class DealResult(serializers.Serializer[Any]):
    outcome = serializers.ChoiceField(list(map(str, Outcome)))
    points = serializers.IntegerField()
    hand = _cards()


class DealRecord(serializers.Serializer[Any]):
    """The learner is seat 0. Until `ended`, it holds only what they have seen."""

    id = serializers.CharField()
    url = serializers.CharField(help_text="The deal's path on the site.")
    origin = serializers.ChoiceField(Source.values)
    guide = serializers.CharField(allow_null=True)
    started = serializers.DateTimeField()
    ended = serializers.DateTimeField(allow_null=True)
    game = serializers.CharField(help_text="The same for every deal of one match.")
    format = serializers.ChoiceField(list(map(str, Format)))
    rules = serializers.DictField(help_text="As `rules` is sent to the scoring endpoints.")
    seats = serializers.IntegerField()
    dealer = serializers.IntegerField()
    level = serializers.CharField()
    guidance = serializers.ChoiceField(Guidance.values)
    hints = serializers.IntegerField()
    take_backs = serializers.IntegerField()
    cut = serializers.CharField()
    first_open_card = serializers.CharField()
    dealt = _cards()
    hand = _cards()
    moves = DealMove(many=True, help_text="Without those that were taken back.")
    outcome = serializers.ChoiceField([*map(str, Outcome), VOID], allow_null=True)
    points = serializers.IntegerField(allow_null=True)
    gain = serializers.IntegerField(
        allow_null=True, help_text="For a win, the rivals’ points; otherwise minus `points`."
    )
    accuracy = serializers.FloatField(allow_null=True, help_text="From 0 to 100.")
    results = DealResult(many=True, help_text="By seat. Empty until the end, and for a void deal.")


class DealsPage(serializers.Serializer[Any]):
    results = DealRecord(many=True)
    next = serializers.CharField(allow_null=True, help_text="The address of the next page.")


class DealsView(OwnDataView):
    """Your practice deals, newest first, finished or not. Follow `next` for older ones."""

    @extend_schema(
        operation_id="my_deals",
        summary="List your deals",
        parameters=[DealsQuery],
        responses=DealsPage,
        tags=["Your data"],
    )
    def get(self, request: Request) -> Response:
        query = DealsQuery.read(request.query_params.dict())
        deals = deals_to_record(self.owner).order_by("-pk")
        if "after" in query:
            last = deals.filter(token=query["after"]).values_list("pk", flat=True).first()
            if last is None:
                raise NotFound(_("You have no deal with that id."))
            deals = deals.filter(pk__lt=last)
        limit = query["limit"]
        rows = list(deals.defer("hand__review")[: limit + 1])
        following = None
        if len(rows) > limit:
            onward = urlencode({"limit": limit, "after": rows[limit - 1].token})
            following = public_url(request, f"{request.path}?{onward}")
        return Response({"results": [record(row) for row in rows[:limit]], "next": following})
