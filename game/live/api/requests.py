"""What a program sends to a table."""

from typing import Any

from drf_spectacular.utils import OpenApiExample
from rest_framework import serializers

from game.api.fields import MAX_GROUPS, CardField, CardsField, RulesField
from game.api.strict import Boolean, Choice, Integer, List, StrictSerializer, Text
from game.coach.bots import Level
from game.engine.match import Format
from game.engine.view import SEATS, Action
from game.live.models import Reaction
from game.live.seating import MAX_DEALS, MAX_TURN_SECONDS, TableSetup

MAX_TEXT = 200
FREE, BOT, RESUME = "free", "bot", "resume"


def example(name: str, /, **body: Any) -> OpenApiExample:
    return OpenApiExample(name, body, summary=name, request_only=True)


def _name() -> Text:
    about = "Up to 24 characters. A name that is taken gets a number."
    return Text(max_length=MAX_TEXT, default="", allow_blank=True, allow_null=True, help_text=about)


class NewTable(StrictSerializer):
    players = Integer(min_value=SEATS[0], max_value=SEATS[-1], help_text="Seats, with the bots’.")
    bots = Integer(min_value=0, default=0, help_text="How many of the last seats go to bots.")
    name = _name()
    format = Choice(list(Format), default=TableSetup.format)
    rules = RulesField()
    turn_seconds = Integer(
        min_value=1,
        max_value=MAX_TURN_SECONDS,
        default=None,
        allow_null=True,
        help_text="The time for a whole turn. Null: no clock.",
    )
    deals = Integer(
        min_value=1,
        max_value=MAX_DEALS,
        default=TableSetup.deals,
        help_text="The length of a Deals match.",
    )
    rejoin = Boolean(default=False, help_text="Whether one who is out of a Pool may rejoin.")
    hints_allowed = Boolean(default=False)
    level = Choice(list(Level), default=TableSetup.level, help_text="How well the bots play.")


class JoinTable(StrictSerializer):
    invite = Text(max_length=MAX_TEXT, help_text="The `invite`, its `url` or the short `code`.")
    name = _name()


class TableMove(StrictSerializer):
    version = Integer(help_text="Of the view in which the move was chosen.")
    action = Choice(list(Action))
    card = CardField(required=False, allow_null=True)
    groups = List(
        child=CardsField(),
        max_length=MAX_GROUPS,
        required=False,
        allow_null=True,
        help_text="The cards kept, as laid. A `declare` with them can be a wrong show.",
    )


class NextDeal(StrictSerializer):
    deal = Integer(min_value=1, help_text="The number of the deal that has ended.")
    rejoin = Boolean(default=False)


class SeatChange(StrictSerializer):
    seat = Integer(min_value=0, max_value=SEATS[-1] - 1)
    action = Choice([FREE, BOT, RESUME])


class TableReaction(StrictSerializer):
    reaction = Choice(Reaction.values)


class ViewQuery(StrictSerializer):
    after = serializers.IntegerField(
        required=False, help_text="A version. The reply is 204 unless there is a later one."
    )


class ReviewQuery(StrictSerializer):
    deal = serializers.IntegerField(
        required=False, min_value=1, max_value=10**6, help_text="The number of an earlier deal."
    )
