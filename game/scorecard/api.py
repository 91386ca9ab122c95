"""POST /api/v1/match: a scorecard's sums for other apps. It stores nothing."""

from dataclasses import MISSING, fields
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiExample, extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from game.api.base import ApiView
from game.api.fields import HOUSE, GameField, RulesField
from game.api.strict import Boolean, Choice, Integer, List, StrictSerializer, Text, as_integer, wrong_type
from game.api.throttle import job
from game.engine.errors import RummyError
from game.engine.match import PLAYERS, Format, Match, Standings
from game.engine.match_events import EVENTS, Event, event_from_json
from game.engine.results import Result
from game.engine.rules import Setting, check_house_rule
from game.engine.scoring import Outcome
from game.scorecard.sheet import MAX_DEALS, MAX_EVENTS, MAX_VALUE_POINTS
from game.scorecard.typed import MAX_FIELD_LENGTH, read_names

DEALS_PER_UNIT = 5
MAX_EVENTS_TOGETHER = 3 * PLAYERS[-1]
MAX_STARTING_TOTAL = 999_999
OUTCOME = {"type": "string", "enum": list(map(str, Outcome))}
EXAMPLE_NAME = "A pool after two deals"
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
            raise wrong_type(
                _('This must be an outcome such as "won", a number of points, an object or null.')
            )
        return Result(self.outcome.to_internal_value(data))


def _by_player(child: serializers.Field, about: str, **options: Any) -> List:  # type: ignore[type-arg]
    return List(child=child, max_length=PLAYERS[-1], help_text=about, **options)


@extend_schema_field({"type": "object", "properties": HOUSE, "additionalProperties": False})
class ChangedRulesField(GameField):
    def read(self, data: Any) -> dict[str, Setting]:
        if not isinstance(data, dict):
            raise wrong_type(_('This must be an object such as {"first_drop": 25}.'))
        house = {name: as_integer(value) for name, value in data.items()}
        for name, value in house.items():
            check_house_rule(name, value)
        return house


class MatchEvent(StrictSerializer):
    kind = Choice(list(EVENTS))
    player = Integer(required=False, help_text="Who rejoins, arrives, leaves or changes seat.")
    total = Integer(
        min_value=0,
        max_value=MAX_STARTING_TOTAL,
        required=False,
        help_text="For `arrive`: the starting total. Default: a fair one.",
    )
    after = Integer(required=False, help_text="For `arrive` and `change_seat`: whom they sit after.")
    rules = ChangedRulesField(
        required=False, help_text="For `change_rules`: only the house rules that change."
    )
    rejoin = Boolean(required=False, help_text="For `change_rules`.")
    deal_count = Integer(min_value=1, max_value=MAX_DEALS, required=False, help_text="For `change_rules`.")

    def validate(self, attrs: dict[str, Any]) -> Event:
        known = fields(EVENTS[attrs["kind"]])
        for name in attrs.keys() - {"kind", *(each.name for each in known)}:
            raise ValidationError({name: _("This kind of event does not take this field.")}, "unknown_field")
        for each in known:
            if each.name not in attrs and each.default is MISSING and each.default_factory is MISSING:
                raise ValidationError({each.name: _("This kind of event needs this field.")}, "required")
        return event_from_json(attrs)


def _events(about: str) -> List:
    return List(child=MatchEvent(), max_length=MAX_EVENTS_TOGETHER, required=False, help_text=about)


class MatchDeal(StrictSerializer):
    results = _by_player(
        ResultField(allow_null=True),
        "One for each player: an outcome, a lost hand’s final points, both as an object, or null if out.",
    )
    rejoined = _by_player(Integer(), "The players who rejoined just before this deal.", required=False)
    events = _events("What else happened just before this deal, in order, after `rejoined`.")
    value_cards = _by_player(
        Integer(min_value=0, max_value=MAX_VALUE_POINTS),
        "21 cards only: what each player’s value cards earned.",
        required=False,
    )


class MatchRequest(StrictSerializer):
    format = Choice(list(Format), help_text="A pool’s limit is the house rule `pool_limit`.")
    players = _by_player(
        Text(max_length=MAX_FIELD_LENGTH),
        "Names in seating order. Elsewhere a player is their place in this list, from 0.",
        min_length=PLAYERS[0],
    )
    deals = List(
        child=MatchDeal(),
        max_length=MAX_DEALS,
        required=False,
        help_text="Those played so far.",
    )
    rules = RulesField()
    deal_count = Integer(
        min_value=1,
        max_value=MAX_DEALS,
        required=False,
        help_text="Needed for `deals`: how many to play.",
    )
    rejoin = Boolean(default=False, help_text="Whether a player who is out of a pool may come back.")
    rejoining = _by_player(Integer(), "The players who have rejoined since the last deal.", required=False)
    events = _events("What else has happened since the last deal, in order, after `rejoining`.")
    late = _by_player(
        Integer(),
        "The players who were not there at the start. Each waits for an `arrive` event.",
        required=False,
    )
    first_dealer = Integer(default=0, help_text="Who dealt first.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs["format"] == Format.DEALS and "deal_count" not in attrs:
            raise ValidationError({"deal_count": _("Say how many deals the game has.")}, "required")
        if not set(attrs.get("late", ())) <= set(range(len(attrs["players"]))):
            raise ValidationError({"late": _("Choose one of the players.")}, "unknown_player")
        if _event_count(attrs) > MAX_EVENTS:
            message = _("A game can have up to %(most)s events.") % {"most": MAX_EVENTS}
            raise ValidationError({"deals": message}, "max_length")
        for index, deal in enumerate(attrs.get("deals", ())):
            if not (values := deal.get("value_cards")):
                continue
            if not attrs["rules"].twenty_one or len(values) != len(attrs["players"]):
                message = _("Value cards are for 21-card rummy, and take one number for each player.")
                raise ValidationError({f"deals[{index}].value_cards": message})
        return attrs


def _event_count(body: dict[str, Any]) -> int:
    return sum(len(each.get("events", ())) for each in (body, *body.get("deals", ())))


class PlayerStanding(serializers.Serializer[Any]):
    name = serializers.CharField()
    total = serializers.IntegerField()
    place = serializers.IntegerField(help_text="From 1. Ties share a place.")
    out_after = serializers.IntegerField(
        allow_null=True,
        help_text="Their last deal, from 1, if they are not in. 0 if they have had none.",
    )
    room = serializers.IntegerField(
        allow_null=True, help_text="In a pool, the most they can lose and stay in."
    )
    can_drop = serializers.BooleanField(help_text="They are in, and would still be after a first drop.")
    can_middle_drop = serializers.BooleanField()
    may_rejoin = serializers.BooleanField()
    value_cards = serializers.IntegerField(required=False, help_text="21 cards only. No part of `total`.")
    chips = serializers.IntegerField(required=False, help_text="Their balance, when Deals is won on chips.")
    drops_left = serializers.IntegerField(required=False, help_text="In a pool with `max_drops`.")
    away = serializers.BooleanField(
        required=False,
        help_text="True if they have left or not yet arrived, and otherwise absent.",
    )


class DealSums(serializers.Serializer[Any]):
    dealer = serializers.IntegerField()
    points = serializers.ListField(child=serializers.IntegerField(allow_null=True))
    totals = serializers.ListField(child=serializers.IntegerField())


class MatchStandings(serializers.Serializer[Any]):
    standings = PlayerStanding(many=True, help_text="In the order of `players`.")
    over = serializers.BooleanField()
    winner = serializers.IntegerField(allow_null=True)
    winners = serializers.ListField(
        child=serializers.IntegerField(),
        help_text="Several if they were level at an agreed end. Then `winner` is null.",
    )
    seating = serializers.ListField(child=serializers.IntegerField(), help_text="The order of play.")
    next_dealer = serializers.IntegerField(allow_null=True)
    tie_break = serializers.BooleanField(help_text="Those tied for the best score play one more deal.")
    rejoin_total = serializers.IntegerField(allow_null=True, help_text="Null unless someone may rejoin.")
    deals = DealSums(many=True, help_text="Each deal’s dealer, points and running totals.")


class MatchView(ApiView):
    description = "Where a Points, Pool or Deals match stands after the deals so far. Nothing is stored."

    @extend_schema(
        operation_id="match",
        summary="Add up a match",
        tags=["Matches"],
        request=MatchRequest,
        responses=MatchStandings,
        examples=[OpenApiExample(EXAMPLE_NAME, EXAMPLE, summary=EXAMPLE_NAME, request_only=True)],
    )
    def post(self, request: Request) -> Response:
        body = self.read(MatchRequest)
        with job(request, self.cost + (len(body.get("deals", ())) + _event_count(body)) // DEALS_PER_UNIT):
            return Response(_add_up(body))


def _add_up(body: dict[str, Any]) -> dict[str, Any]:
    deals, sums = body.get("deals", ()), []
    field = "players"
    try:
        names = read_names(body["players"])
        field = "first_dealer"
        count = body.get("deal_count", 1)
        late = tuple(sorted(set(body.get("late", ()))))
        match = Match(body["format"], names, body["rules"], count, body["rejoin"], body["first_dealer"], late)
        standings, values = match.start(), [0] * len(names)
        for index, deal in enumerate(deals):
            field = f"deals[{index}].rejoined"
            before = match.rejoined(standings, deal.get("rejoined", ()))
            for place, event in enumerate(deal.get("events", ())):
                field = f"deals[{index}].events[{place}]"
                match, before = match.apply(before, event)
            field = f"deals[{index}].results"
            results = match.entered(before, deal["results"])
            standings = match.added(before, results)
            points = [result and result.points for result in results]
            sums.append({"dealer": before.dealer, "points": points, "totals": standings.totals})
            for player in before.playing if deal.get("value_cards") else ():
                values[player] += deal["value_cards"][player]
        field = "rejoining"
        standings = match.rejoined(standings, body.get("rejoining", ()))
        for place, event in enumerate(body.get("events", ())):
            field = f"events[{place}]"
            match, standings = match.apply(standings, event)
    except RummyError as error:
        by_player = "player" in error.facts and field.endswith(("players", "results"))
        error.facts["field"] = f"{field}[{error.facts['player']}]" if by_player else field
        raise
    return {
        "standings": _players(match, standings, values),
        "over": standings.over,
        "winner": standings.winner,
        "winners": standings.winners,
        "seating": list(standings.order),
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
            **({"chips": standings.scores[player]} if standings.by_chips else {}),
            **({} if (left := match.drops_left(standings, player)) is None else {"drops_left": left}),
            **({"away": True} if player in standings.away else {}),
        }
        for player, name in enumerate(match.names)
    ]
