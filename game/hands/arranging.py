"""What templates/hands/arrange.html needs to draw a hand whose cards can be moved between groups."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from game.engine.cards import Card, Wild
from game.engine.melds import Group, judge_group
from game.engine.notation import write_groups
from game.engine.rules import STANDARD, Rules
from game.wording.hands import group_label, group_tone


@dataclass(frozen=True)
class MovableCard:
    card: Card
    id: str
    """Such as `hand-KS-2`, for the second K♠."""
    stands_for: Card | None
    mark: str


@dataclass(frozen=True)
class MovableGroup:
    cards: list[MovableCard]
    id: str
    title: str
    tone: str
    label: str


@dataclass(frozen=True)
class MovableHand:
    name: str
    """The element's id, and the name of the hidden input that holds `text`."""
    text: str
    jokers: frozenset[Card]
    groups: list[MovableGroup]


def movable_hand(
    groups: Iterable[Group | Sequence[Card]],
    wild: Wild,
    rules: Rules = STANDARD,
    *,
    name: str = "hand",
    marks: Mapping[Card, str] | None = None,
    judged: bool = True,
    arranged: bool = False,
) -> MovableHand:
    """The `hand` for `{% include "hands/arrange.html" %}`.

    Plain lists of cards are judged here. `marks` puts a word ("new") above the last copy of a card.
    With `judged` off the groups are only numbered, so as not to give an exercise away.
    If the site `arranged` the hand, a pile that is no group is its loose cards, and nobody's mistake.
    """
    laid = [each if isinstance(each, Group) else judge_group(each, wild, rules) for each in groups if each]
    copies = Counter(card for group in laid for card in group.cards)
    seen: Counter[Card] = Counter()
    shown = []
    numbered = _("Group %(number)s")
    for number, group in enumerate(laid, 1):
        cards = []
        for card, stands_for in zip(group.cards, group.reads_as, strict=True):
            seen[card] += 1
            mark = marks.get(card, "") if marks and seen[card] == copies[card] else ""
            cards.append(
                MovableCard(card, f"{name}-{card}-{seen[card]}", stands_for if judged else None, mark)
            )
        title = numbered % {"number": number}
        tone, label = (group_tone(group), group_label(group)) if judged else ("loose", title)
        if arranged and tone == "wrong":
            tone, label = "loose", _("Loose cards")
        shown.append(MovableGroup(cards, f"{name}-group-{number}", title, tone, label))
    return MovableHand(name, write_groups(group.cards for group in laid), rules.jokers(wild), shown)


def with_joker_pile(hand: MovableHand, jokers: Sequence[Card]) -> MovableHand:
    """Shows a group of just these jokers as jokers, and not as the sequence that they could stand for."""

    def shown(group: MovableGroup) -> MovableGroup:
        if sorted(each.card for each in group.cards) != sorted(jokers):
            return group
        cards = [replace(each, stands_for=None) for each in group.cards]
        return replace(group, cards=cards, tone="pure", label=_("Jokers"))

    return replace(hand, groups=[shown(group) for group in hand.groups])
