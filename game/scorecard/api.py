"""POST /api/v1/match: a scorecard's sums for other apps. It stores nothing."""

from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiExample, extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from game.api.base import ApiView
from game.api.fields import RulesField
from game.api.strict import Boolean, Choice, Integer, List, StrictSerializer, Text, as_integer, wrong_type
from game.api.throttle import job
from game.engine.errors import RummyError, gettext_noop
from game.engine.match import PLAYERS, Format, Match, Standings
from game.engine.results import Result
from game.engine.scoring import Outcome
from game.scorecard.sheet import MAX_DEALS, MAX_VALUE_POINTS
from game.scorecard.typed import MAX_FIELD_LENGTH, read_names

DEALS_PER_UNIT = 5
OUTCOME = {"type": "string", "enum": list(map(str, Outcome))}
EXAMPLE_NAME = gettext_noop("A pool after two deals")
EXAMPLE = {
    "format": "pool",
    "players": ["North", "East", "West"],
    "rejoin": True,
    "deals": [{"results": ["won", "first_drop", 64]}, {"results": [12, "won", "middle_drop"]}],
}


class FullResult(StrictSerializer):
    outcome = Choice(list(Outcome))
    points = Integer(required=False, allow_null=True)


@extend_schema_field(
    {
        "oneOf": [
            OUTCOME,
            {"type": "integer"},
            {
                "type": "object",
                "properties": {"outcome": OUTCOME, "points": {"type": ["integer", "null"]}},
                "required": ["outcome"],
                "additionalProperties": False,
            },
        ]
    }
)
class ResultField(serializers.Field):  # type: ignore[type-arg]
    outcome = Choice(list(Outcome))

    def to_internal_value(self, data: Any) -> Result:
        if type(data := as_integer(data)) is int:
            return Result(Outcome.LOST, data)
        if isinstance(data, dict):
            return Result(**FullResult.read(data))
        if not isinstance(data, str):
            raise wrong_type(_('an outcome such as "won", a number of points, an object or null'))
        return Result(self.outcome.to_internal_value(data))


def _by_player(child: serializers.Field, about: str, **options: Any) -> List:  # type: ignore[type-arg]
    return List(child=child, max_length=PLAYERS[-1], help_text=about, **options)


class MatchDeal(StrictSerializer):
    results = _by_player(
        ResultField(allow_null=True),
        gettext_noop(
            "One for each player: an outcome, a lost hand’s final points, both as an object, or null if out."
        ),
    )
    rejoined = _by_player(
        Integer(), gettext_noop("The players who rejoined just before this deal."), required=False
    )
    value_cards = _by_player(
        Integer(min_value=0, max_value=MAX_VALUE_POINTS),
        gettext_noop("21 cards only: what each player’s value cards earned."),
        required=False,
    )


class MatchRequest(StrictSerializer):
    format = Choice(list(Format), help_text=gettext_noop("A pool’s limit is the house rule `pool_limit`."))
    players = _by_player(
        Text(max_length=MAX_FIELD_LENGTH),
        gettext_noop("Names in seating order. Elsewhere a player is their place in this list, from 0."),
        min_length=PLAYERS[0],
    )
    deals = List(
        child=MatchDeal(),
        max_length=MAX_DEALS,
        required=False,
        help_text=gettext_noop("Those played so far."),
    )
    rules = RulesField()
    deal_count = Integer(
        min_value=1,
        max_value=MAX_DEALS,
        required=False,
        help_text=gettext_noop("Needed for `deals`: how many to play."),
    )
    rejoin = Boolean(
        default=False, help_text=gettext_noop("Whether a player who is out of a pool may come back.")
    )
    rejoining = _by_player(
        Integer(), gettext_noop("The players who have rejoined since the last deal."), required=False
    )
    first_dealer = Integer(default=0, help_text=gettext_noop("Who dealt first."))

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs["format"] == Format.DEALS and "deal_count" not in attrs:
            raise ValidationError({"deal_count": _("Say how many deals the match has.")}, "required")
        for index, deal in enumerate(attrs.get("deals", ())):
            if not (values := deal.get("value_cards")):
                continue
            if not attrs["rules"].twenty_one or len(values) != len(attrs["players"]):
                message = _("Value cards are for 21-card rummy, and take one number for each player.")
                raise ValidationError({f"deals[{index}].value_cards": message})
        return attrs


class PlayerStanding(serializers.Serializer[Any]):
    name = serializers.CharField()
    total = serializers.IntegerField()
    place = serializers.IntegerField(help_text=gettext_noop("From 1. Ties share a place."))
    out_after = serializers.IntegerField(
        allow_null=True, help_text=gettext_noop("The deal that put them out, from 1.")
    )
    room = serializers.IntegerField(
        allow_null=True, help_text=gettext_noop("In a pool, the most they can lose and stay in.")
    )
    can_drop = serializers.BooleanField(
        help_text=gettext_noop("They are in, and would still be after a first drop.")
    )
    can_middle_drop = serializers.BooleanField()
    may_rejoin = serializers.BooleanField()
    value_cards = serializers.IntegerField(
        required=False, help_text=gettext_noop("21 cards only. No part of `total`.")
    )


class DealSums(serializers.Serializer[Any]):
    dealer = serializers.IntegerField()
    points = serializers.ListField(child=serializers.IntegerField(allow_null=True))
    totals = serializers.ListField(child=serializers.IntegerField())


class MatchStandings(serializers.Serializer[Any]):
    standings = PlayerStanding(many=True, help_text=gettext_noop("In seating order."))
    over = serializers.BooleanField()
    winner = serializers.IntegerField(allow_null=True)
    next_dealer = serializers.IntegerField(allow_null=True)
    tie_break = serializers.BooleanField(
        help_text=gettext_noop("Those tied for the lowest total play one more deal.")
    )
    rejoin_total = serializers.IntegerField(
        allow_null=True, help_text=gettext_noop("Null unless someone may rejoin.")
    )
    deals = DealSums(many=True, help_text=gettext_noop("Each deal’s dealer, points and running totals."))


class MatchView(ApiView):
    description = gettext_noop(
        "Where a Points, Pool or Deals match stands after the deals so far. Nothing is stored."
    )

    @extend_schema(
        operation_id="match",
        summary=gettext_noop("Add up a match"),
        tags=["Matches"],
        request=MatchRequest,
        responses=MatchStandings,
        examples=[OpenApiExample(EXAMPLE_NAME, EXAMPLE, summary=EXAMPLE_NAME, request_only=True)],
    )
    def post(self, request: Request) -> Response:
        body = self.read(MatchRequest)
        with job(request, self.cost + len(body.get("deals", ())) // DEALS_PER_UNIT):
            return Response(_add_up(body))


def _add_up(body: dict[str, Any]) -> dict[str, Any]:
    deals, sums = body.get("deals", ()), []
    field = "players"
    try:
        names = read_names(body["players"])
        field = "first_dealer"
        count = body.get("deal_count", 1)
        match = Match(body["format"], names, body["rules"], count, body["rejoin"], body["first_dealer"])
        standings, values = match.start(), [0] * len(names)
        for index, deal in enumerate(deals):
            field = f"deals[{index}].rejoined"
            before = match.rejoined(standings, deal.get("rejoined", ()))
            field = f"deals[{index}].results"
            points = [result and result.points for result in match.settled(before, deal["results"])]
            standings = match.after(before, deal["results"])
            sums.append({"dealer": before.dealer, "points": points, "totals": standings.totals})
            for player in before.playing if deal.get("value_cards") else ():
                values[player] += deal["value_cards"][player]
        field = "rejoining"
        standings = match.rejoined(standings, body.get("rejoining", ()))
    except RummyError as error:
        by_player = "player" in error.facts and field.endswith(("players", "results"))
        error.facts["field"] = f"{field}[{error.facts['player']}]" if by_player else field
        raise
    return {
        "standings": _players(match, standings, values),
        "over": standings.over,
        "winner": standings.winner,
        "next_dealer": None if standings.over else standings.dealer,
        "tie_break": match.in_tie_break(standings),
        "rejoin_total": standings.rejoin_total if standings.may_rejoin else None,
        "deals": sums,
    }


def _players(match: Match, standings: Standings, values: list[int]) -> list[dict[str, Any]]:
    playing, places = set(standings.playing), standings.places
    can_drop = playing.difference(match.cannot_drop(standings))
    can_middle_drop = playing.difference(match.cannot_drop(standings, middle=True))
    return [
        {
            "name": name,
            "total": standings.totals[player],
            "place": places[player],
            "out_after": standings.out_after[player],
            "room": match.room(standings, player),
            "can_drop": player in can_drop,
            "can_middle_drop": player in can_middle_drop,
            "may_rejoin": player in standings.may_rejoin,
            **({"value_cards": values[player]} if match.rules.twenty_one else {}),
        }
        for player, name in enumerate(match.names)
    ]
