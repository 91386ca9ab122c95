"""The cards that a player holds, and whether they can be a hand at this table."""

from collections import Counter
from collections.abc import Iterable

from game.engine.cards import JOKER, Card
from game.engine.errors import ImpossibleHand, RuleName, gettext_noop
from game.engine.rules import STANDARD, Rules


def without(cards: Iterable[Card], *thrown: Card) -> list[Card]:
    """The cards, less one copy of each that is thrown."""
    kept = list(cards)
    for card in thrown:
        kept.remove(card)
    return kept


def check_copies(cards: Iterable[Card], rules: Rules = STANDARD) -> None:
    """Raise `ImpossibleHand` if there are more copies of a card than the packs hold."""
    for card, count in Counter(cards).items():
        if count <= rules.copies(card):
            continue
        if card == JOKER:
            raise ImpossibleHand(
                "too_many_copies",
                gettext_noop(
                    "Too many printed jokers: %(count)s here, but the table has %(most)s. "
                    "Take one out, or raise the house rule %(rule)s."
                ),
                count=count,
                most=rules.printed_jokers,
                rule=RuleName("printed_jokers"),
            )
        raise ImpossibleHand(
            "too_many_copies",
            gettext_noop(
                "There are %(count)s copies of %(card)s, but the table has only %(most)s. "
                "Take one out, or raise the house rule %(rule)s."
            ),
            card=card.label,
            count=count,
            most=rules.packs,
            rule=RuleName("packs"),
        )


def check_size(count: int, rules: Rules = STANDARD, *, drawn: bool | None = None) -> None:
    """Raise `ImpossibleHand` unless `count` cards are a hand: after drawing, before it, or (None) either."""
    size = rules.hand_size
    if drawn is None:
        if not size <= count <= size + 1:
            raise ImpossibleHand(
                "wrong_card_count",
                gettext_noop(
                    "A hand has %(size)s cards, or %(drawn)s after drawing. This one has %(count)s."
                ),
                size=size,
                drawn=size + 1,
                count=count,
            )
    elif count != size + drawn:
        raise ImpossibleHand(
            "wrong_card_count",
            gettext_noop("This needs a hand of exactly %(size)s cards. This one has %(count)s."),
            size=size + drawn,
            count=count,
        )
