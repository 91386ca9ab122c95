"""House rules and presets: the one place that holds the game's numbers."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, cached_property
from typing import Any

from game.engine.cards import CARDS, JOKER, Card, Wild
from game.engine.errors import BadRule, ImpossibleHand, RuleName, gettext_noop

Setting = bool | int | str | None


@dataclass(frozen=True)
class HouseRule:
    """A rule on which tables differ: its standard value and the values that it takes."""

    default: Setting
    choices: range | tuple[Setting, ...] = (False, True)
    thirteen_only: bool = False
    """It has no meaning in 21-card rummy, which refuses any other value than the default."""

    def allows(self, value: object) -> bool:
        if value is None:
            return self.default is None
        return type(value) is type(self.choices[0]) and value in self.choices


HOUSE_RULES = {
    "packs": HouseRule(2, range(1, 5)),
    "printed_jokers": HouseRule(2, range(9)),
    "natural_wild_is_pure": HouseRule(True),
    "min_naturals_in_sequence": HouseRule(0, range(3)),
    "large_sets": HouseRule(False),
    "second_sequence_needed": HouseRule(True),
    "max_points": HouseRule(80, range(1, 1001)),
    "valid_loser_points": HouseRule(0, range(1001)),
    "deal_show_halves": HouseRule(False),
    "take_discarded_joker": HouseRule(False),
    "discard_just_picked": HouseRule(True),
    "first_drop": HouseRule(20, range(1001)),
    "middle_drop": HouseRule(40, range(1001)),
    "wrong_show": HouseRule("play_on", ("play_on", "ends_deal", "blocked")),
    "pool_limit": HouseRule(101, range(2, 10001)),
    "one_sequence_counts_all": HouseRule(False, thirteen_only=True),
    "long_sequence_needed": HouseRule(False, thirteen_only=True),
    "max_jokers_in_sequence": HouseRule(13, range(1, 14)),
    "tunnela_is_pure": HouseRule(False),
    "wild_suits": HouseRule("all", ("all", "opposite_colour"), thirteen_only=True),
    "round_to": HouseRule(1, (1, 5, 10)),
    "deals_scoring": HouseRule("lowest", ("lowest", "chips")),
    "rejoin_up_to": HouseRule(None, range(10001)),
    "max_drops": HouseRule(None, range(1001)),
}

THIRTEEN_CARDS = {"hand_size": 13, "pure_needed": 1, "sequences_needed": 2, "twenty_one": False}
POOL_DROPS = {201: {"first_drop": 25, "middle_drop": 50}}

PRESETS: dict[str, dict[str, Setting]] = {
    "standard": {},
    "online": {
        "large_sets": True,
        "deal_show_halves": True,
        "valid_loser_points": 2,
        "deals_scoring": "chips",
    },
    "cheettukali": {
        "natural_wild_is_pure": False,
        "second_sequence_needed": False,
        "wrong_show": "blocked",
        "take_discarded_joker": True,
    },
    "two-lives": {
        "long_sequence_needed": True,
        "one_sequence_counts_all": True,
        "max_jokers_in_sequence": 1,
        "tunnela_is_pure": True,
    },
    "21-card": {
        "hand_size": 21,
        "pure_needed": 3,
        "sequences_needed": 3,
        "twenty_one": True,
        "packs": 3,
        "max_points": 120,
        "first_drop": 30,
        "middle_drop": 70,
    },
}


@dataclass(frozen=True, kw_only=True)
class Rules:
    """Everything that a table agrees on before it plays. Make one with `Rules.of`.

    >>> Rules.of("online", packs=3).printed_jokers
    3
    """

    preset: str
    name: str = ""
    """What a table calls its own rules. It has no bearing on the game, and is not stored with one."""
    hand_size: int
    pure_needed: int
    sequences_needed: int
    twenty_one: bool
    """Upper and lower jokers, tunnelas, the special hands and value cards."""
    packs: int
    printed_jokers: int
    natural_wild_is_pure: bool
    min_naturals_in_sequence: int
    large_sets: bool
    second_sequence_needed: bool
    max_points: int
    valid_loser_points: int
    deal_show_halves: bool
    take_discarded_joker: bool
    discard_just_picked: bool
    first_drop: int
    middle_drop: int
    wrong_show: str
    pool_limit: int
    one_sequence_counts_all: bool
    long_sequence_needed: bool
    max_jokers_in_sequence: int
    tunnela_is_pure: bool
    wild_suits: str
    round_to: int
    deals_scoring: str
    rejoin_up_to: int | None
    """None stands for the usual total: see `rejoin_limit`."""
    max_drops: int | None
    """For one player in a Pool. None is no limit."""

    @staticmethod
    def of(preset: str = "standard", /, **house: object) -> "Rules":
        """A preset with some house rules changed. Raises `BadRule`."""
        if preset not in PRESETS:
            raise BadRule(
                "unknown_preset",
                gettext_noop("There are no rules called “%(name)s”. Choose one of: %(choices)s."),
                name=preset[:40],
                choices=", ".join(PRESETS),
            )
        for name, value in house.items():
            check_house_rule(name, value)
        rules = Rules(preset=preset, **{**_defaults(preset, house), **house})
        if rules.printed_jokers > 2 * rules.packs:
            raise BadRule(
                "bad_rule_value",
                gettext_noop(
                    "%(name)s can be up to %(most)s when %(other)s is %(packs)s. That is two for each pack."
                ),
                name=RuleName("printed_jokers"),
                other=RuleName("packs"),
                most=2 * rules.packs,
                packs=rules.packs,
            )
        if rules.one_sequence_counts_all and not rules.second_sequence_needed:
            raise BadRule(
                "bad_rule_value",
                gettext_noop("To use %(name)s, you must also turn on %(other)s."),
                name=RuleName("one_sequence_counts_all"),
                other=RuleName("second_sequence_needed"),
            )
        for name, value in house.items():
            if rules.twenty_one and HOUSE_RULES[name].thirteen_only and value != HOUSE_RULES[name].default:
                raise BadRule(
                    "bad_rule_value", gettext_noop("%(name)s is for 13-card rummy only."), name=RuleName(name)
                )
        return rules

    def __hash__(self) -> int:
        return self._checksum

    @cached_property
    def _checksum(self) -> int:
        """Every search looks its rules up, and hashing all the fields each time would take a fifth of it."""
        return zlib.crc32(repr(self).encode())

    @property
    def rejoin_limit(self) -> int:
        """The highest total among those still in a Pool at which a player may rejoin."""
        return self.pool_limit - self.first_drop - 2 if self.rejoin_up_to is None else self.rejoin_up_to

    @property
    def needs_cut_card(self) -> bool:
        """Whether the jokers depend on the cut card's suit, and not only on its rank."""
        return self.twenty_one or self.wild_suits != "all"

    @cached_property
    def house(self) -> Mapping[str, Setting]:
        """Every house rule by name. `Rules.of(rules.preset, **rules.house)` is the same game."""
        return {name: getattr(self, name) for name in HOUSE_RULES}

    @cached_property
    def changes(self) -> Mapping[str, Setting]:
        """Only the house rules that the preset does not imply: what a link has to carry."""
        implied = _defaults(self.preset, self.house)
        return {name: value for name, value in self.house.items() if value != implied[name]}

    def copies(self, card: Card) -> int:
        return self.printed_jokers if card == JOKER else self.packs

    def pack(self) -> list[Card]:
        """Every card at the table, unshuffled."""
        return [card for card in CARDS for _ in range(self.copies(card))]

    def jokers(self, wild: Wild) -> frozenset[Card]:
        """The cards that are jokers in this deal."""
        if self.wild_suits == "opposite_colour" and wild.rank is not None and wild.cut != JOKER:
            return _opposite_colour(wild)
        if not self.twenty_one or wild.rank is None:
            return wild.jokers
        lower, _, upper = marriage_cards(wild)
        return wild.jokers | {lower, upper}

    def makes_tunnela(self, card: Card, wild: Wild) -> bool:
        """Whether three of this card can be a pure sequence at this table."""
        if self.twenty_one or not self.tunnela_is_pure:
            return self.twenty_one
        barred = card == JOKER or (card in self.jokers(wild) and not self.natural_wild_is_pure)
        return self.packs >= 3 and not barred

    def value(self, card: Card, wild: Wild) -> int:
        """What the card costs when it counts."""
        return 0 if card in self.jokers(wild) else card.face_value


@cache
def _opposite_colour(wild: Wild) -> frozenset[Card]:
    if wild.cut is None:
        raise ImpossibleHand(
            "cut_card_needed",
            gettext_noop("Only the other colour is wild here. Give the cut card with its suit, such as 7♦."),
        )
    return frozenset(card for card in wild.jokers if card == JOKER or card.is_red != wild.cut.is_red)


def marriage_cards(wild: Wild) -> tuple[Card, Card, Card]:
    """The lower joker, the cut card's twin and the upper joker of 21-card rummy."""
    if wild.cut is None:
        raise ImpossibleHand(
            "cut_card_needed",
            gettext_noop("21-card rummy needs the cut card with its suit, such as 7♦, not just its rank."),
        )
    cut = CARDS[0] if wild.cut == JOKER else wild.cut
    return Card.of((cut.rank - 1) % 13, cut.suit), cut, Card.of((cut.rank + 1) % 13, cut.suit)


def check_house_rule(name: str, value: object) -> None:
    """Raise `BadRule` unless `name` is a house rule that takes `value`."""
    if name not in HOUSE_RULES:
        close = get_close_matches(name[:40].lower(), HOUSE_RULES, n=1)
        raise BadRule(
            "unknown_rule",
            gettext_noop("There is no house rule called “%(name)s”. Did you mean %(choices)s?")
            if close
            else gettext_noop("There is no house rule called “%(name)s”. Choose from: %(choices)s."),
            name=name[:40],
            choices=", ".join(close or HOUSE_RULES),
        )
    rule = HOUSE_RULES[name]
    if rule.allows(value):
        return
    if isinstance(rule.choices, range):
        raise BadRule(
            "bad_rule_value",
            gettext_noop("%(name)s must be a whole number from %(least)s to %(most)s."),
            name=RuleName(name),
            least=rule.choices[0],
            most=rule.choices[-1],
        )
    raise BadRule(
        "bad_rule_value",
        gettext_noop("%(name)s must be one of: %(choices)s."),
        name=RuleName(name),
        choices=", ".join(str(choice).lower() for choice in rule.choices),
    )


def _defaults(preset: str, house: Mapping[str, Any]) -> dict[str, Any]:
    """Each setting as the preset has it; jokers follow the packs, and drops the pool limit."""
    settings: dict[str, Any] = {name: rule.default for name, rule in HOUSE_RULES.items()}
    settings |= THIRTEEN_CARDS | POOL_DROPS.get(house.get("pool_limit", 0), {}) | PRESETS[preset]
    settings["printed_jokers"] = house.get("packs", settings["packs"])
    return settings


STANDARD = Rules.of()
