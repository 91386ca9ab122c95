"""What each endpoint takes."""

from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ErrorDetail, ValidationError

from game.api.fields import WILD_NEEDED, CardField, CardsField, GroupsField, RulesField, WildField
from game.api.strict import Boolean, Choice, Integer, StrictSerializer, check_list
from game.engine import Outcome
from game.engine.errors import gettext_noop
from game.engine.view import SEATS

MAX_HANDS = 1000
MAX_COUNT = 10_000
"""Of turns or points: far past any real game."""


class Hand(StrictSerializer):
    cards = CardsField(
        required=False,
        allow_null=True,
        help_text=gettext_noop(
            "13 cards, or 14 to find the best discard first (21 or 22 in 21-card rummy). "
            "Needed, with `wild`, unless the outcome is one that needs no cards."
        ),
    )
    wild = WildField(required=False, allow_null=True)
    outcome = Choice(
        list(Outcome),
        required=False,
        allow_null=True,
        help_text=gettext_noop(
            "How the deal ended for this seat. `lost` and `lost_before_turn` need a hand that has not "
            "drawn; the others need no cards or wild."
        ),
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        outcome = attrs.get("outcome")
        if outcome is None or outcome.needs_hand:
            missing = {}
            if attrs.get("cards") is None:
                missing["cards"] = ErrorDetail(_("Give the cards, as a list or as one string."), "required")
            if attrs.get("wild") is None:
                missing["wild"] = ErrorDetail(str(WILD_NEEDED), "required")
            if missing:
                raise ValidationError(missing)
        return attrs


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
    hands = HandsField(
        help_text=gettext_noop("Up to 1,000 hands, each with `cards`, `wild` and an optional `outcome`.")
    )
    rules = RulesField()


class CheckRequest(StrictSerializer):
    groups = GroupsField(
        help_text=gettext_noop(
            "The hand as laid: a list of lists, or one string with `|` between groups. With 14 cards, "
            "the last group of one card is the finishing discard."
        )
    )
    wild = WildField()
    rules = RulesField()


class AnalyseRequest(StrictSerializer):
    cards = CardsField(help_text=gettext_noop("13 cards for their outs, or 14 for what each discard leaves."))
    wild = WildField()
    seen = CardsField(
        required=False, allow_null=True, help_text=gettext_noop("Other cards known to be out of the deck.")
    )
    rules = RulesField()


class AdviceRequest(StrictSerializer):
    cards = CardsField(help_text=gettext_noop("13 cards before drawing, 14 after."))
    wild = WildField()
    players = Integer(
        default=SEATS[0],
        min_value=SEATS[0],
        max_value=SEATS[-1],
        help_text=gettext_noop("How many were dealt in."),
    )
    turns_played = Integer(
        default=0, min_value=0, max_value=MAX_COUNT, help_text=gettext_noop("This seat’s finished turns.")
    )
    open_pile = CardsField(required=False, allow_null=True, help_text=gettext_noop("From bottom to top."))
    picked_by_rivals = CardsField(
        required=False,
        allow_null=True,
        help_text=gettext_noop("Cards that rivals took from the open pile and still hold."),
    )
    just_picked = CardField(
        required=False,
        allow_null=True,
        help_text=gettext_noop("The card that this seat has just taken from the open pile."),
    )
    first_open_card = Boolean(
        default=False,
        help_text=gettext_noop("The top card was turned up at the deal, so it may be taken even if a joker."),
    )
    players_in = Integer(
        required=False,
        allow_null=True,
        min_value=SEATS[0],
        max_value=SEATS[-1],
        help_text=gettext_noop("How many are still in, this seat included, if some have left."),
    )
    pool_total = Integer(
        required=False,
        allow_null=True,
        min_value=0,
        max_value=MAX_COUNT,
        help_text=gettext_noop(
            "In Pool, this seat’s total. A drop that would put it out is then listed last."
        ),
    )
    rules = RulesField()
