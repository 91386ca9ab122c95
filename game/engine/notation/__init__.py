"""Cards as people type and paste them.

>>> read_groups("4♥5♥6♥, nine of spades 9d (joker)")
[[4H, 5H, 6H], [9S, 9D, JK]]

Text that means no hand, or could mean two, raises `UnreadableText` naming the piece and the fix. Reading
takes time in proportion to the length, which is at most `MAX_TEXT`. Whether the packs can supply the cards
is not asked here.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from game.engine.cards import CARDS, NO_WILD, WILDS, Card, Wild, to_codes
from game.engine.errors import UnreadableText, gettext_noop
from game.engine.typed_cards import TypedCard, read_typed_cards
from game.engine.typed_text import MAX_TEXT, check_length, plain_text, shown, without_dressing
from game.engine.typed_words import MEANINGS, Gap, Part, read_signs

__all__ = [
    "MAX_TEXT", "MISSING_WILD", "Reading", "read_cards", "read_groups", "read_hand", "read_wild",
    "write_groups",
]  # fmt: skip

# “as” is also a word, so it takes the long way.
PLAIN_CARDS = {
    spelling: card
    for card in CARDS
    for spelling in (card.code, card.code.lower(), card.label)
    if spelling != "as"
}
DIVIDERS = (
    *(Gap.BAR, Gap.BRACKET, Gap.LABEL, Gap.SEMICOLON, Gap.LINE),
    *(Gap.SLASH, Gap.COMMA, Gap.STOP, Gap.DASH, Gap.SPACE),
)
"""Strongest first: each is judged by the pieces that it leaves within the groups found so far."""

MISSING_WILD = gettext_noop("Say which rank is wild: a rank such as 7, the cut card such as 7D, or “none”.")
NO_WILD_WORDS = re.compile(r"(?:no|none|nil|without)(?: (?:wild|joker|cut)s?)*(?: (?:rank|cards?))?", re.I)
WILD_WORDS = re.compile(
    r"\b(?:wild(?:s|cards?)?|cut|paplu|cards?|rank|all|is|are|was|the)\b|[\"():=.!]", re.I
)
JOKER_WORD = re.compile(r"\b(?:printed )?jokers?\b", re.I)


@dataclass(slots=True)
class Reading:
    """What a text says."""

    groups: list[list[Card]]
    wild: Wild | None = None
    stated_wild: Wild | None = None
    skipped: tuple[str, ...] = ()

    @property
    def cards(self) -> list[Card]:
        return [card for group in self.groups for card in group]


def read_hand(text: str, wild: Wild | None = None) -> Reading:
    return Reading(read_groups(text), wild)


def read_cards(text: str) -> list[Card]:
    """The cards in the order typed, whatever groups they were in."""
    check_length(text)
    return _plain_cards(text.replace(",", " ").replace("|", " ")) or [typed.card for typed in _read(text)]


def read_groups(text: str) -> list[list[Card]]:
    """The groups in the order typed; cards with nothing to divide them are one group.

    Bars, slashes, semicolons, brackets, labels, new lines, commas and the spaces between cards that are run
    together all divide groups, except that a kind of divider that mostly leaves single cards divides only
    cards. A double bar, or a list of lists, always divides groups.
    """
    check_length(text)
    pieces = [_plain_cards(piece) or [] for piece in text.split("|")]
    if all(pieces) and _divides_groups(Gap.BAR, [len(piece) for piece in pieces]):
        return pieces
    typed = _read(text)
    cuts = {index for index, each in enumerate(typed) if each.gap & Gap.FIRM} | {0, len(typed)}
    for divider in DIVIDERS:
        more = {index for index, each in enumerate(typed) if each.gap & divider} - cuts
        if more:
            sizes = [end - start for start, end in pairwise(sorted(cuts | more)) if {start, end} & more]
            if _divides_groups(divider, sizes):
                cuts |= more
    return [[each.card for each in typed[start:end]] for start, end in pairwise(sorted(cuts))]


def write_groups(groups: Iterable[Sequence[Card]]) -> str:
    """Text that `read_groups` reads back as these groups, less any empty ones."""
    laid = [group for group in groups if group]
    bar = " | " if _divides_groups(Gap.BAR, [len(group) for group in laid]) else " || "
    return bar.join(map(to_codes, laid))


def read_wild(text: str) -> Wild:
    """A rank (`7`, `sevens`), the cut card (`7♦`, `joker`) or `none`."""
    if text in WILDS:
        return WILDS[text]
    check_length(text)
    plain = plain_text(text)
    if not plain:
        raise UnreadableText("missing_wild", MISSING_WILD)
    words = " ".join(WILD_WORDS.sub(" ", plain).split())
    if NO_WILD_WORDS.fullmatch(words):
        return NO_WILD
    words = JOKER_WORD.sub("", words).strip() or words
    singular = re.sub(r"'s$|(?<=six)es$|(?<=[a-z]{3})s$", "", words.lower())
    part, rank = MEANINGS.get(singular, (None, 0))
    if part is Part.RANK:
        return Wild(rank)
    try:
        (cut,) = read_cards(words)
    except ValueError:
        raise UnreadableText(
            "unknown_wild",
            gettext_noop(
                "“%(piece)s” does not say which rank is wild. "
                "Give one rank (A, 2 to 10, J, Q, K), the cut card such as 7D, or “none”."
            ),
            piece=shown(plain),
        ) from None
    return Wild.from_cut(cut)


def _plain_cards(text: str) -> list[Card] | None:
    """The quick way, for codes or labels with only spaces between them."""
    try:
        return [PLAIN_CARDS[word] for word in text.split(" ") if word]
    except KeyError:
        return None


def _read(text: str) -> list[TypedCard]:
    return read_typed_cards(read_signs(without_dressing(plain_text(text))))


def _divides_groups(divider: int, sizes: list[int]) -> bool:
    """Whether pieces of these sizes are groups, and not mostly single cards."""
    singles = sizes.count(1)
    if 2 * singles == len(sizes) and divider != Gap.BAR:
        return max(sizes) > 2
    if divider in (Gap.DASH, Gap.SPACE):
        return 2 * singles < len(sizes)
    # A few loose cards after the melds do not undo dividers that were typed on purpose.
    return 2 * singles <= len(sizes) or 2 * singles < sum(sizes)
