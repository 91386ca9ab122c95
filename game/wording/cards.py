"""Cards and kinds of group by name."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop, pgettext, pgettext_lazy

from game.engine.cards import ACE, JACK, JOKER, KING, QUEEN, RANKS, Card

SUIT_NAMES = (gettext_noop("spades"), gettext_noop("hearts"), gettext_noop("diamonds"), gettext_noop("clubs"))
COURT_NAMES = {
    ACE: gettext_noop("ace"),
    JACK: gettext_noop("jack"),
    QUEEN: gettext_noop("queen"),
    KING: gettext_noop("king"),
}
KIND_NAMES = {
    "pure": gettext_lazy("Pure sequence"),
    "impure": gettext_lazy("Impure sequence"),
    "set": pgettext_lazy("kind of group", "Set"),
    # Translators: three of the very same card, such as 5♠ 5♠ 5♠.
    "tunnela": gettext_lazy("Tunnela"),
    # Translators: two of the very same card, such as 5♠ 5♠.
    "dublee": gettext_lazy("Dublee"),
    None: gettext_lazy("Not a group"),
}


def suit_name(suit: int) -> str:
    return _(SUIT_NAMES[suit])


def rank_name(rank: int) -> str:
    return _(COURT_NAMES[rank]) if rank in COURT_NAMES else RANKS[rank]


def card_name(card: Card) -> str:
    """As it is spoken: "queen of hearts"."""
    if card == JOKER:
        return _("printed joker")
    # Translators: a card’s name for screen readers, such as “queen of hearts” or “7 of clubs”.
    return _("%(rank)s of %(suit)s") % {"rank": rank_name(card.rank), "suit": suit_name(card.suit)}


def discard_mark() -> str:
    return pgettext("mark above the card to discard", "discard")


def kind_name(kind: str | None) -> str:
    return str(KIND_NAMES[kind])
