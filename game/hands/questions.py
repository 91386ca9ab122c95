"""“How does your table play?” Each answer sets house rules, and the engine judges its example by them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from game.engine.cards import JOKER, Card, Wild, from_codes
from game.engine.melds import judge_group
from game.engine.rules import STANDARD, Rules, Setting
from game.engine.verdict import check
from game.wording.hands import group_label, group_tone

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Pile(NamedTuple):
    cards: tuple[Card, ...]
    label: str = ""
    tone: str = "loose"


class Example(NamedTuple):
    piles: list[Pile]
    jokers: frozenset[Card]
    ruling: str = ""
    """What a whole hand comes to. Single groups carry their own labels."""


class Option(NamedTuple):
    text: "StrOrPromise"
    house: Mapping[str, Setting]

    @property
    def rules(self) -> Rules:
        """The standard game with this one answer."""
        return Rules.of(STANDARD.preset, **self.house)

    def fits(self, rules: Rules) -> bool:
        return self.house.items() <= rules.house.items()


@dataclass(frozen=True)
class Question:
    """Its example is one group. The first option is the standard game."""

    slug: str
    text: "StrOrPromise"
    note: "StrOrPromise"
    cards: str
    cut: str
    options: tuple[Option, ...]

    is_whole_hand = False

    @property
    def rule_names(self) -> set[str]:
        return {name for option in self.options for name in option.house}

    def answer(self, rules: Rules) -> Option | None:
        """None if the rules have a value that no option offers."""
        return next((option for option in self.options if option.fits(rules)), None)

    def example(self, rules: Rules) -> Example:
        piles = [from_codes(pile) for pile in self.cards.split("|")]
        return self._judged(piles, Wild.from_code(self.cut), rules)

    def _judged(self, piles: list[tuple[Card, ...]], wild: Wild, rules: Rules) -> Example:
        groups = [judge_group(pile, wild, rules) for pile in piles]
        return Example([Pile(g.cards, group_label(g), group_tone(g)) for g in groups], rules.jokers(wild))


class WildQuestion(Question):
    def _judged(self, piles: list[tuple[Card, ...]], wild: Wild, rules: Rules) -> Example:
        jokers = rules.jokers(wild)
        rank = tuple(sorted(wild.jokers - {JOKER}))
        return Example(
            [Pile(rank, gettext("Cut card: %(card)s") % {"card": Card.from_code(self.cut).label})], jokers
        )


class PacksQuestion(Question):
    def _judged(self, piles: list[tuple[Card, ...]], wild: Wild, rules: Rules) -> Example:
        if rules.packs < len(piles[0]):
            return Example([Pile(piles[0][: rules.packs])], rules.jokers(wild))
        return super()._judged(piles, wild, rules)


class ShowQuestion(Question):
    is_whole_hand = True

    def _judged(self, piles: list[tuple[Card, ...]], wild: Wild, rules: Rules) -> Example:
        ruling = gettext("Valid show") if check(piles, wild, rules).valid else gettext("Wrong show")
        return Example([*map(Pile, piles)], rules.jokers(wild), ruling)


class PointsQuestion(Question):
    is_whole_hand = True

    def _judged(self, piles: list[tuple[Card, ...]], wild: Wild, rules: Rules) -> Example:
        points = check(piles, wild, rules).points or 0
        ruling = ngettext("%(points)s point", "%(points)s points", points) % {"points": points}
        return Example([*map(Pile, piles)], rules.jokers(wild), ruling)


QUESTIONS = (
    WildQuestion(
        "wild",
        _("The cut card is 7♦. Which cards are wild?"),
        _("You can use a wild joker as any other card."),
        "",
        "7D",
        (
            Option(_("All four suits of that rank are wild."), {"wild_suits": "all"}),
            Option(_("Only the two suits of the other colour are wild."), {"wild_suits": "opposite_colour"}),
        ),
    ),
    Question(
        "own-place",
        _("7s are wild. Is 6♥ 7♥ 8♥ a pure sequence?"),
        _("Here 7♥ is used as 7♥, not as a joker."),
        "6H 7H 8H",
        "7S",
        (
            Option(_("A wild joker used as itself is pure."), {"natural_wild_is_pure": True}),
            Option(_("A wild joker is never pure."), {"natural_wild_is_pure": False}),
        ),
    ),
    Question(
        "jokers",
        _("Can one sequence have two jokers?"),
        _("These jokers are used as 6♣ and 7♣."),
        "5C JK JK 8C",
        "none",
        (
            Option(
                _("A sequence can have any number of jokers."),
                {"max_jokers_in_sequence": STANDARD.max_jokers_in_sequence},
            ),
            Option(_("A sequence can have only one joker."), {"max_jokers_in_sequence": 1}),
        ),
    ),
    Question(
        "large-set",
        _("Can a set have five cards?"),
        _("All four suits are here, and a joker too."),
        "9S 9H 9D 9C JK",
        "none",
        (
            Option(_("A set has three or four cards."), {"large_sets": False}),
            Option(_("With jokers, a set can have more cards."), {"large_sets": True}),
        ),
    ),
    PacksQuestion(
        "packs",
        _("How many packs do you use?"),
        _("With three packs, you can have the same card three times."),
        "5S 5S 5S",
        "none",
        (
            Option(_("We use two packs."), {"packs": 2}),
            Option(
                _("We use three packs. Three of the same card are pure."),
                {"packs": 3, "tunnela_is_pure": True},
            ),
            Option(
                _("We use three packs. Three of the same card are not a group."),
                {"packs": 3, "tunnela_is_pure": False},
            ),
        ),
    ),
    ShowQuestion(
        "long",
        _("Can you declare with this hand?"),
        _("Both sequences have only three cards."),
        "3H 4H 5H | 9S 10S JS | KC KD KS | 2C 2H 2D 2S",
        "none",
        (
            Option(_("Two sequences of three cards are enough."), {"long_sequence_needed": False}),
            Option(_("One sequence must have four cards."), {"long_sequence_needed": True}),
        ),
    ),
    PointsQuestion(
        "one-sequence",
        _("You lose with only one sequence. Which cards count?"),
        _("This hand has one pure sequence and two sets."),
        "3H 4H 5H | 9S 9D 9C | 2S 2D 2C | KS 6D 4C 7S",
        "none",
        (
            Option(
                _("With one sequence, only that sequence counts 0."),
                {"second_sequence_needed": True, "one_sequence_counts_all": False},
            ),
            Option(
                _("With one sequence, every card counts."),
                {"second_sequence_needed": True, "one_sequence_counts_all": True},
            ),
            Option(
                _("With one pure sequence, sets also count 0."),
                {"second_sequence_needed": False, "one_sequence_counts_all": False},
            ),
        ),
    ),
    PointsQuestion(
        "rounding",
        _("Do you round the points?"),
        _("Only the last three cards count here."),
        "3H 4H 5H 6H | 9S 10S JS | 2S 2D 2C | KC 9D 4C",
        "none",
        (
            Option(_("We do not round points."), {"round_to": 1}),
            Option(_("We round points to the nearest 5."), {"round_to": 5}),
            Option(_("We round points to the nearest 10."), {"round_to": 10}),
        ),
    ),
)
