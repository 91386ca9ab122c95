"""What each endpoint takes."""

from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from game.api.fields import CardField, CardsField, GroupsField, HandField, RulesField, WildField
from game.api.problems import refusal
from game.api.strict import Boolean, Choice, Integer, List, StrictSerializer, check_list
from game.engine import STANDARD, Outcome, Rules, UnreadableText
from game.engine.errors import gettext_noop
from game.engine.notation import MISSING_WILD, read_hand
from game.engine.view import SEATS

MAX_HANDS = 1000
MAX_COUNT = 10_000
"""Of turns or points: far past any real game."""
CARDS_NEEDED = gettext_noop("Give the cards, as a list or as one string.")


class HandRequest(StrictSerializer):
    """A request that holds a hand. Its text is read last, since the wild and the rules bear on it."""

    hand_field = "cards"

    def read_object(self, data: Any, rules: Rules = STANDARD) -> dict[str, Any]:
        """The validated fields, and a `reading` if the text held more than cards.

        `rules` are those of a batch, whose hands have none of their own.
        """
        name = self.hand_field
        try:
            asked = super().read_object(data)
        except ValidationError as error:
            raise _with_text_error(error, name, data) from None
        if isinstance(text := asked.get(name), str):
            try:
                reading = read_hand(text, asked.get("wild"), asked.get("rules", rules))
            except UnreadableText as error:
                blamed = "wild" if error.code in ("missing_wild", "wild_conflict") else name
                raise ValidationError({blamed: refusal(error).detail}) from None
            asked |= {name: reading.groups if name == "groups" else reading.cards, "wild": reading.wild}
            if reading.skipped or reading.stated_wild:
                asked["reading"] = reading
        outcome = asked.get("outcome")
        if (outcome is None or outcome.needs_hand) and (asked.get(name) is None or asked.get("wild") is None):
            needed = {name: CARDS_NEEDED, "wild": MISSING_WILD}
            missing = {field: _(message) for field, message in needed.items() if asked.get(field) is None}
            raise ValidationError(missing, "required")
        return asked


def _with_text_error(error: ValidationError, name: str, data: Any) -> ValidationError:
    """The errors of the other fields, after any that the hand's text has whatever the wild is."""
    if isinstance(data, dict) and isinstance(data.get(name), str) and isinstance(error.detail, dict):
        try:
            read_hand(data[name])
        except UnreadableText as unreadable:
            if unreadable.code != "missing_wild":
                errors: dict[Any, Any] = {name: refusal(unreadable).detail}
                errors.update(error.detail)
                return ValidationError(errors)
    return error


class Hand(HandRequest):
    cards = HandField(
        required=False,
        allow_null=True,
        help_text=(
            "13 cards, or 14 to find the best discard first (21 or 22 in 21-card rummy). "
            "Needed unless the outcome is one that needs no cards."
        ),
    )
    wild = WildField()
    outcome = Choice(
        list(Outcome),
        required=False,
        allow_null=True,
        help_text=(
            "How the deal ended for this seat. `lost` and `lost_before_turn` need a hand that has not "
            "drawn; the others need no cards or wild."
        ),
    )


class ScoreRequest(Hand):
    rules = RulesField()


@extend_schema_field(
    {
        "type": "array",
        "maxItems": MAX_HANDS,
        "items": {
            "anyOf": [{"$ref": "#/components/schemas/Hand"}, {"description": "Gets `errors` in its place."}]
        },
    }
)
class HandsField(serializers.Field):  # type: ignore[type-arg]
    """The hands of a batch, still unread, since a bad one must spoil no other."""

    def to_internal_value(self, data: Any) -> Any:
        check_list(data, MAX_HANDS)
        return data


class BatchRequest(StrictSerializer):
    hands = HandsField(help_text="Up to 1,000 hands, each with `cards`, `wild` and an optional `outcome`.")
    rules = RulesField()


class CheckRequest(HandRequest):
    hand_field = "groups"
    groups = GroupsField(
        help_text=(
            "The hand as laid: a list of lists, or one string with `|` between groups. With 14 cards, "
            "the last group of one card is the finishing discard."
        )
    )
    wild = WildField()
    rules = RulesField()


class AnalyseRequest(HandRequest):
    cards = HandField(help_text="13 cards for their outs, or 14 for what each discard leaves.")
    wild = WildField()
    seen = CardsField(required=False, allow_null=True, help_text="Other cards known to be out of the deck.")
    rules = RulesField()


class AdviceRequest(HandRequest):
    cards = HandField(help_text="13 cards before drawing, 14 after.")
    wild = WildField()
    players = Integer(
        default=SEATS[0],
        min_value=SEATS[0],
        max_value=SEATS[-1],
        help_text="How many were dealt in. Default: 2.",
    )
    turns_played = Integer(
        default=0,
        min_value=0,
        max_value=MAX_COUNT,
        help_text="This seat’s finished turns. Default: 0.",
    )
    open_pile = CardsField(required=False, allow_null=True, help_text="From bottom to top.")
    picked_by_rivals = CardsField(
        required=False,
        allow_null=True,
        help_text="Cards that rivals took from the open pile and still hold.",
    )
    just_picked = CardField(
        required=False,
        allow_null=True,
        help_text="The card that this seat has just taken from the open pile.",
    )
    first_open_card = Boolean(
        default=False,
        help_text="The top card was turned up at the deal, so it may be taken even if a joker.",
    )
    players_in = Integer(
        required=False,
        allow_null=True,
        min_value=SEATS[0],
        max_value=SEATS[-1],
        help_text="How many are still in, this seat included, if some have left.",
    )
    pool_total = Integer(
        required=False,
        allow_null=True,
        min_value=0,
        max_value=MAX_COUNT,
        help_text="In Pool, this seat’s total. A drop that would put it out is then listed last.",
    )
    deals_total = Integer(
        required=False,
        allow_null=True,
        min_value=-MAX_COUNT,
        max_value=MAX_COUNT,
        help_text="In Deals, this seat’s total, or its balance if `deals_scoring` is `chips`.",
    )
    deals_left = Integer(
        default=1, min_value=1, max_value=MAX_COUNT, help_text="In Deals, counting this one. Default: 1."
    )
    rival_totals = List(
        child=Integer(min_value=-MAX_COUNT, max_value=MAX_COUNT),
        required=False,
        allow_null=True,
        max_length=SEATS[-1] - 1,
        help_text="The totals of the others dealt in, in playing order from the next seat. "
        "With them, `win_chance` orders the moves.",
    )
    rival_points = List(
        child=Integer(min_value=0, max_value=MAX_COUNT, allow_null=True),
        required=False,
        allow_null=True,
        max_length=SEATS[-1] - 1,
        help_text="In the same order, the points of each who has left this deal, and null for each still in.",
    )
    conceded = Integer(
        required=False,
        min_value=0,
        max_value=MAX_COUNT,
        help_text="The points of those who have left this deal. Default: the sum of `rival_points`.",
    )
    next_took = CardsField(
        required=False,
        allow_null=True,
        help_text="The part of `picked_by_rivals` that the next player holds.",
    )
    next_threw = CardsField(
        required=False, allow_null=True, help_text="Every discard of the next player, oldest first."
    )
    gone = CardsField(
        required=False, allow_null=True, help_text="Cards known to be in the hands of those who have left."
    )
    may_drop = Boolean(default=True, help_text="False once this seat has used up `max_drops` in its Pool.")
    rules = RulesField()
