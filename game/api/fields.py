"""Request fields for cards, groups, the wild and the rules."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from game.api.problems import refusal
from game.api.strict import as_integer, check_list, wrong_type
from game.engine.cards import BY_CODE, Card, Wild
from game.engine.errors import RummyError
from game.engine.notation import (
    MAX_TEXT,
    plain_cards,
    quotable,
    read_card_parts,
    read_groups,
    read_hand,
    read_wild,
)
from game.engine.rules import HOUSE_RULES, PRESETS, STANDARD, HouseRule, Rules, Setting, check_house_rule
from game.wording.rules import HOUSE_RULE_WORDING

MAX_CARDS = 200
"""In one field: more than three packs hold."""
MAX_GROUPS = 40

TEXT = {"type": "string", "maxLength": MAX_TEXT}
CARD_PARTS = {
    "type": "object",
    "properties": {"rank": {"type": ["string", "integer"]}, "suit": {"type": ["string", "null"]}},
    "required": ["rank"],
    "additionalProperties": False,
}
ONE_CARD = {"oneOf": [TEXT, CARD_PARTS]}
CARD_LIST = {"type": "array", "items": ONE_CARD, "maxItems": MAX_CARDS}


class GameField(serializers.Field):  # type: ignore[type-arg]
    """A field that the engine reads, and whose refusals are the engine's."""

    def read(self, data: Any) -> Any:
        raise NotImplementedError

    def run_validation(self, data: Any = serializers.empty) -> Any:
        """For a value that was given, `read` is the whole check."""
        if data is None or data is serializers.empty:
            return super().run_validation(data)
        try:
            return self.read(data)
        except RummyError as error:
            raise refusal(error) from None


@extend_schema_field(ONE_CARD)
class CardField(GameField):
    def read(self, data: Any) -> Card:
        return _one_card(data)


@extend_schema_field({"oneOf": [CARD_LIST, TEXT]})
class CardsField(GameField):
    def read(self, data: Any) -> list[Card] | str:
        if isinstance(data, str):
            return plain_cards(data) or self.read_text(data)
        if not isinstance(data, list):
            raise wrong_type(_('This must be a list of cards such as ["4H", "5H"], or one string.'))
        return _card_list(data)

    def read_text(self, text: str) -> list[Card] | str:
        reading = read_hand(text)
        if reading.stated_wild:
            raise ValidationError(_("Give only cards here, and leave out the wild."), "wild_in_cards")
        return reading.cards


class HandField(CardsField):
    """The cards held. A string of more than plain codes is left for `HandRequest`, which knows the wild."""

    def read_text(self, text: str) -> str:
        return text


@extend_schema_field({"oneOf": [{"type": "array", "items": CARD_LIST, "maxItems": MAX_GROUPS}, TEXT]})
class GroupsField(GameField):
    """The groups held, with a string left as in `HandField`."""

    def read(self, data: Any) -> list[list[Card]] | str:
        if isinstance(data, str):
            return read_groups(data) if plain_cards(data) else data
        if not isinstance(data, list) or not all(isinstance(group, list) for group in data):
            raise wrong_type(
                _('This must be a list of lists such as [["4H", "5H", "6H"], ["KS"]], or one string.')
            )
        check_list(data, MAX_GROUPS)
        check_list([item for group in data for item in group], MAX_CARDS)
        return _each(data, _card_list)


@extend_schema_field({"oneOf": [TEXT, {"type": "integer", "minimum": 2, "maximum": 10}]})
class WildField(GameField):
    def __init__(self) -> None:
        about = (
            "The wild rank (`7`), the cut card (`7D`, `JK`) or `none`. "
            "Needed with cards, unless their text states it."
        )
        super().__init__(required=False, allow_null=True, help_text=about)

    def read(self, data: Any) -> Wild:
        if type(data := as_integer(data)) not in (str, int):
            raise wrong_type(_('This must be a string such as "7", "7D" or "none".'))
        return read_wild(str(data))


def rule_values(rule: HouseRule) -> dict[str, Any]:
    """What a house rule takes, as JSON Schema."""
    if isinstance(rule.choices, range):
        kind = ["integer", "null"] if rule.default is None else "integer"
        return {"type": kind, "minimum": rule.choices[0], "maximum": rule.choices[-1]}
    if isinstance(rule.default, bool):
        return {"type": "boolean"}
    return {"type": json_type(rule), "enum": rule.choices}


def json_type(rule: HouseRule) -> str:
    """Of the values other than null."""
    return {bool: "boolean", int: "integer", str: "string"}[type(rule.choices[0])]


PRESET = {"type": "string", "enum": list(PRESETS)}
HOUSE = {
    name: {**rule_values(rule), "description": HOUSE_RULE_WORDING[name].meaning}
    for name, rule in HOUSE_RULES.items()
}


@extend_schema_field(
    {
        "oneOf": [
            PRESET,
            {"type": "object", "properties": {"preset": PRESET, **HOUSE}, "additionalProperties": False},
        ]
    }
)
class RulesField(GameField):
    """Optional: left out or null, it is the standard rules."""

    def __init__(self) -> None:
        about = "A preset’s name, or an object of house rules with an optional `preset`. Default: `standard`."
        super().__init__(default=lambda: STANDARD, allow_null=True, help_text=about)

    def validate_empty_values(self, data: Any) -> tuple[bool, Any]:
        return super().validate_empty_values(serializers.empty if data is None else data)

    def read(self, data: Any) -> Rules:
        if isinstance(data, str):
            return _rules(data)
        if not isinstance(data, dict) or not isinstance(data.get("preset", ""), str):
            raise wrong_type(
                _('This must be a preset’s name, or an object such as {"preset": "online", "packs": 3}.')
            )
        house = {name: as_integer(value) for name, value in data.items() if name != "preset"}
        for name, value in house.items():
            check_house_rule(name, value)
        return _rules(data.get("preset", STANDARD.preset), *house.items())


@lru_cache(maxsize=256)
def _rules(preset: str, *house: tuple[str, Setting]) -> Rules:
    return Rules.of(preset, **dict(house))


def _card_list(items: list[Any]) -> list[Card]:
    check_list(items, MAX_CARDS)
    try:
        return [BY_CODE[item] for item in items]
    except (KeyError, TypeError):
        return _each(items, _one_card)


def _each(items: list[Any], read: Callable[[Any], Any]) -> list[Any]:
    """Read every item. A refusal says which item it was."""
    found = []
    for index, item in enumerate(items):
        try:
            found.append(read(item))
        except ValidationError as error:
            raise ValidationError({index: error.detail}) from None
    return found


def _one_card(item: object) -> Card:
    try:
        if isinstance(item, dict):
            return _card_of_parts(item)
        if not isinstance(item, str):
            raise wrong_type(_('This must be a card such as "10H" or {"rank": "10", "suit": "H"}.'))
        if item in BY_CODE:
            return BY_CODE[item]
        reading = read_hand(item)
    except RummyError as error:
        raise refusal(error) from None
    if len(reading.cards) != 1 or reading.skipped or reading.stated_wild:
        message = _("“%(piece)s” must be exactly one card, such as 10H.") % {"piece": quotable(item)}
        raise ValidationError(message, "not_one_card")
    return reading.cards[0]


def _card_of_parts(parts: dict[str, Any]) -> Card:
    rank, suit = as_integer(parts.get("rank")), parts.get("suit")
    if type(rank) not in (str, int) or not isinstance(suit, str | None) or parts.keys() - {"rank", "suit"}:
        raise wrong_type(
            _('This must be an object with just a rank and a suit, such as {"rank": "10", "suit": "H"}.')
        )
    return read_card_parts(str(rank), suit or "")
