"""Cards as people type and paste them.

>>> reading = read_hand("Meena has 4♥5♥6♥, nine of spades 9d (joker), wild 7")
>>> reading.groups, reading.wild.code, reading.skipped
([[4H, 5H, 6H], [9S, 9D, JK]], '7', ('Meena has',))

A reading is right or it is a refusal. Words that cannot change the hand are skipped. Text that means no hand,
or could mean two, raises `UnreadableText` naming the piece and the fix. Whether the packs can supply the
cards is not asked here. Time grows in proportion to the length, which is at most `MAX_TEXT`.

The steps are `text`, `words`, `tokens`, `context`, `remarks`, `suits`, `jokers`, `groups` and `prose`.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from game.engine.cards import CARDS, JOKER, NO_WILD, WILDS, Card, Wild, to_codes
from game.engine.errors import UnreadableText
from game.engine.notation import jokers, prose, remarks
from game.engine.notation.context import settle_words
from game.engine.notation.groups import Gap, TypedCard, divides_groups, find_cuts
from game.engine.notation.refusals import MISSING_WILD, quotable, unreadable
from game.engine.notation.suits import read_typed_cards
from game.engine.notation.text import MAX_TEXT, check_length, plain_text, strip_formatting
from game.engine.notation.tokens import Token, Tokens, only_cards
from game.engine.notation.vocabulary import MEANINGS, Part
from game.engine.notation.words import number_refusal
from game.engine.rules import STANDARD, Rules

__all__ = [
    "MAX_TEXT", "MISSING_WILD", "Reading", "plain_cards", "quotable", "read_card_parts", "read_cards",
    "read_groups", "read_hand", "read_wild", "write_groups",
]  # fmt: skip

SMALL_CODES = {card.code.lower(): card for card in CARDS if card.code != "AS"}
CODES = {spelling: card for card in CARDS for spelling in (card.code, card.label)}
PLAIN_DIVIDERS = {"|": Gap.BAR, ",": Gap.COMMA, "\n": Gap.LINE}
ONE_WILD = re.compile(rf"[jJ]?(?P<value>{remarks.CARD}|[rpdkN])[jJ]?|(?P<joker>j)")


@dataclass(slots=True)
class Reading:
    """What a text says."""

    groups: list[list[Card]]
    wild: Wild | None = None
    """The wild to play with: the one given beside the text, or else the one that it states."""
    stated_wild: Wild | None = None
    skipped: tuple[str, ...] = ()
    """The phrases that had no part in the reading, as typed."""

    @property
    def cards(self) -> list[Card]:
        return [card for group in self.groups for card in group]


def read_hand(text: str, wild: Wild | None = None, rules: Rules = STANDARD) -> Reading:
    """The groups in the order typed, the wild if the text states one, and what was skipped.

    Give the `wild` and `rules` if they are known: they say whether the “(joker)” in “8♥ (joker)” is a card.

    Bars, slashes, semicolons, brackets, labels, new lines, commas and the spaces between cards that are run
    together all divide groups, except that a kind of divider that mostly leaves single cards divides only
    cards. A double bar, or a list of lists, always divides groups.
    """
    if plain := _plain_groups(text):
        return Reading(plain, wild)
    check_length(text)
    tokens = Tokens(strip_formatting(plain_text(text)))
    stated = []
    if not only_cards(tokens):
        settle_words(tokens, rules.hand_size)
        stated = remarks.read_stated_wilds(tokens, rules.hand_size)
        remarks.read_counts(tokens)
        remarks.mark_notes(tokens)
        remarks.skip_numbers(tokens)
        remarks.check_leftovers(tokens)
    cards = read_typed_cards(tokens, rules.hand_size)

    stated_wild = None
    for each in stated:
        stated_wild = _agreed_wild(stated_wild, each.wild, each.piece, rules)
        wild = _agreed_wild(wild, each.wild, each.piece, rules)
    for card, each in jokers.labelled_wilds(cards, tokens):
        if card not in (_jokers(wild, rules) or ()):
            wild = stated_wild = _agreed_wild(wild, each.wild, each.piece, rules)
    cards = jokers.without_notes(cards, tokens, _jokers(wild, rules), rules.hand_size)
    if "j" in tokens.kinds or "_" in tokens.kinds:
        jokers.check_mentions(cards, tokens, _jokers(wild, rules) or NO_WILD.jokers, rules.hand_size)
    for each in stated:
        if each.could_be_held and len(cards) == rules.hand_size - 1:
            raise unreadable("wild", each.piece)

    groups = _groups(tokens, cards, rules)
    return Reading(groups, wild, stated_wild, prose.skipped_phrases(tokens))


def read_groups(text: str) -> list[list[Card]]:
    """Just the groups of `read_hand`."""
    return _plain_groups(text) or read_hand(text).groups


def read_cards(text: str) -> list[Card]:
    """Just the cards of `read_hand`, in the order typed."""
    return plain_cards(text) or read_hand(text).cards


def plain_cards(text: str) -> list[Card] | None:
    """The quick way, for a text that is only codes or labels with spaces, commas and bars between them."""
    if len(text) > MAX_TEXT:
        return None
    codes = SMALL_CODES if text.islower() else CODES
    try:
        return [codes[word] for word in text.replace(",", " ").replace("|", " ").split()]
    except KeyError:
        return None


def read_card_parts(rank: str, suit: str) -> Card:
    """The card of a rank (`10`, `king`) and a suit (`H`, `hearts`) given apart. A joker has no suit."""
    check_length(rank + suit)
    rank, suit = plain_text(rank), plain_text(suit)
    match MEANINGS.get("10" if rank == "0" else rank.lower()), MEANINGS.get(suit.lower()):
        case (Part.RANK, rank_number), (Part.SUIT, suit_number):
            return Card.of(rank_number, suit_number)
        case (Part.JOKER, _), _ if not suit:
            return JOKER
        case (Part.RANK, _), _ if not suit:
            raise unreadable("no_suit", rank)
    raise unreadable(number_refusal(rank), f"{rank} {suit}")


def write_groups(groups: Iterable[Sequence[Card]]) -> str:
    """Text that `read_groups` reads back as these groups, less any empty ones."""
    laid = [group for group in groups if group]
    bar = " | " if divides_groups(Gap.BAR, [len(group) for group in laid]) else " || "
    return bar.join(map(to_codes, laid))


def read_wild(text: str) -> Wild:
    """A rank (`7`, `sevens`), the cut card (`7♦`, `joker`) or `none`."""
    if text in WILDS:
        return WILDS[text]
    check_length(text)
    plain = plain_text(text)
    if not plain:
        raise UnreadableText("missing_wild", MISSING_WILD)
    try:
        words = [token for token in Tokens(plain) if token.kind not in "wuCia():=.-"]
    except UnreadableText:
        words = []
    if not ONE_WILD.fullmatch("".join("r" if _is_rank(word) else word.kind for word in words)):
        raise unreadable("unknown_wild", plain)
    return remarks.wild_of([word for word in words if word.kind not in "jJ"] or words)


def _is_rank(word: Token) -> bool:
    return word.kind == "y" and word.signs[0].value > 0


def _agreed_wild(known: Wild | None, stated: Wild, piece: str, rules: Rules) -> Wild:
    """The more exact of two wilds that agree. Raises `UnreadableText`, quoting `piece`, if they do not."""
    if known is None:
        return stated
    other_card = rules.twenty_one and None not in (known.cut, stated.cut) and known.cut != stated.cut
    if known.rank != stated.rank or other_card:
        raise unreadable("wild_conflict", piece, wild=known.code)
    return stated if known.cut is None else known


def _jokers(wild: Wild | None, rules: Rules) -> frozenset[Card] | None:
    if wild is None:
        return None
    return wild.jokers if wild.cut is None else rules.jokers(wild)


def _plain_groups(text: str) -> list[list[Card]] | None:
    """The quick way, for codes or labels with spaces between them and at most one kind of divider."""
    if len(text) > MAX_TEXT:
        return None
    codes = SMALL_CODES if text.islower() else CODES
    mark = "|" if "|" in text else "," if "," in text else "\n"
    try:
        pieces = [[codes[word] for word in piece.split(" ") if word] for piece in text.split(mark)]
    except KeyError:
        return None
    if not all(pieces):
        return None
    if len(pieces) == 1 or divides_groups(PLAIN_DIVIDERS[mark], [len(piece) for piece in pieces]):
        return pieces
    return [[card for (card,) in pieces]] if max(map(len, pieces)) == 1 else None


def _groups(tokens: Tokens, cards: list[TypedCard], rules: Rules) -> list[list[Card]]:
    cuts = find_cuts(cards)
    if tokens.kinds.strip("cmjkrso,|\n/;-") or not cards:
        prose.check_prose(tokens, cards, cuts, rules.hand_size)
    groups = [cards[start:end] for start, end in pairwise(cuts)]
    for group in groups:
        jokers.check_joker_emoji(group)
    return [[typed.card for typed in group] for group in groups]
