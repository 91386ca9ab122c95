"""Step 2: what one word is, taken by itself.

Besides the kinds in `vocabulary`, a word may be:

    c  one whole card (4H)      r  a rank      p  ranks in the plural (kings)    j  the word "joker"
    m  more than that (456h)    s  a suit      n  a number that is not one rank  k  a printed joker (JK)
    d  a word that also spells one card (as, ha)    y  a number word    z  perhaps mistyped cards (KX)
"""

import re
from functools import lru_cache
from typing import NamedTuple

from game.engine.cards import JOKER, Card
from game.engine.notation.groups import belong_together
from game.engine.notation.refusals import unreadable
from game.engine.notation.vocabulary import (
    JOKER_STEMS,
    JOKER_WORDS,
    KINDS,
    MEANINGS,
    NUMBER_WORDS,
    PLURALS,
    Part,
)


class Meaning(NamedTuple):
    """A rank, a suit or a joker within a word."""

    part: Part
    value: int
    text: str


Word = tuple[str, tuple[Meaning, ...]]

MAX_WORD = 120
"""Characters: more than 22 cards run together."""
SIGN = re.compile("|".join(map(re.escape, sorted([*MEANINGS, "of"], key=len, reverse=True))), re.I | re.A)
ZERO_FOR_TEN = re.compile(r"0[shdc]")
WORD_OR_CARD = re.compile(r"a[shdc]|t[shdc]|[shdc][at]")
TWO_CARDS = re.compile(r"(?:[atjqk][shdc]){2}|[ajqk]{2}[shdc]")
TEN_IN_LETTERS = re.compile("[li]o")
MISTYPED = re.compile(r"[a-z]{1,2}|[jqk][shdcjqk]{2,}")


def _near_spellings(word: str) -> set[str]:
    """Two words that share one of these are a slip of the finger apart."""
    return {word, *(word[:at] + word[at + 1 :] for at in range(len(word)))}


NEAR_CARD_WORDS = {
    near
    for word in ("joker", "hearts", "spades", "diamonds", "clubs", "queen")
    for near in _near_spellings(word)
}


@lru_cache(maxsize=2048)
def read_word(word: str) -> Word:
    """The word's kind, and its signs if it has any. Raises `UnreadableText` for a mistyped card."""
    if len(word) > MAX_WORD:
        raise unreadable("unknown", word)
    lower = word.lower()
    if lower in MEANINGS:
        meaning = Meaning(*MEANINGS[lower], word)
        kind = {Part.RANK: "r", Part.SUIT: "s", Part.JOKER: "k"}[meaning.part]
        return "j" if lower in JOKER_WORDS else kind, (meaning,)
    if WORD_OR_CARD.fullmatch(lower):
        return "c" if word.isupper() and lower[0] in "at" else "d", _signs(word)
    if lower in KINDS:
        return KINDS[lower], ()
    if lower in NUMBER_WORDS:
        return "y", (Meaning(Part.RANK, NUMBER_WORDS[lower] - 1, word),)
    part, rank = MEANINGS.get(lower.removesuffix("'s"), (None, 0))
    if lower in PLURALS or (part is Part.RANK and len(lower) < 5):
        return "p", (Meaning(Part.RANK, PLURALS.get(lower, rank), word),)
    signs = _signs(f"1{word}" if ZERO_FOR_TEN.fullmatch(lower) else word)
    if word.isdecimal():
        return "n", signs
    if signs and (not word.isalpha() or _spells_cards(word, signs)):
        _check_jack_king(word, signs)
        return "c" if len(signs) == 2 and cards_of(signs, either_order=True) else "m", signs
    if any(char.isdecimal() for char in word):
        raise unreadable(number_refusal(word), word)
    if lower.endswith("n't"):
        return "v", ()
    if lower.startswith(JOKER_STEMS) or (len(word) < 10 and _near_spellings(lower) & NEAR_CARD_WORDS):
        raise unreadable("unknown", word)
    if TEN_IN_LETTERS.search(lower) and cards_of(_signs(TEN_IN_LETTERS.sub("10", lower)), either_order=True):
        return "z", ()
    return "z" if TWO_CARDS.fullmatch(lower) or MISTYPED.fullmatch(lower) else "x", ()


def number_refusal(word: str) -> str:
    if re.match(r"1[1-4](?!\d)", word):
        return "court"
    return "one" if re.match(r"1(?![\do])", word, re.I) else "unknown"


def _signs(word: str) -> tuple[Meaning, ...]:
    """The signs that the word is made of, or none if anything else is in it."""
    if SIGN.sub("", word):
        return ()
    return tuple(
        Meaning(*MEANINGS[text.lower()], text) for text in SIGN.findall(word) if text.lower() != "of"
    )


def _spells_cards(word: str, signs: tuple[Meaning, ...]) -> bool:
    """Whether letters that can be read as cards are meant so: “jdkdjk” and “qkah”, not “Akash” or “asks”."""
    spelt_out = [sign for sign in signs if len(sign.text) > 2]
    if spelt_out:  # “kingofhearts”, but not “Rajat” or “tent”.
        return len(spelt_out) == len(signs) > 1 and bool(cards_of(signs, either_order=True))
    letters = "".join(sign.text for sign in signs).lower()
    if letters != word.lower():
        return False
    if all(sign.part is Part.RANK for sign in signs):  # Their suit may follow.
        ranks = [Card.of(sign.value, 0) for sign in signs]
        return "q" in letters or not {"a", "t"} & set(letters) or (len(ranks) > 2 and belong_together(ranks))
    if not {"a", "t"} & set(letters):
        return bool(cards_of(signs, either_order=word.isupper() or len(signs) == 2)) or "jk" in letters
    cards = cards_of(signs)
    each_with_suit = len(signs) >= 2 * len(cards) - cards.count(JOKER)
    if each_with_suit and (len(cards) != 2 or re.match(r"[jqk][sdc]|qh|[AT][shdc][AJQKT]", word)):
        return bool(cards)
    return len(cards) > 2 and (belong_together(cards) or ("q" in letters and len(set(cards)) == len(cards)))


def cards_of(signs: tuple[Meaning, ...], either_order: bool = False) -> list[Card]:
    """The cards of a word in which every rank finds a suit and every suit a rank; otherwise none."""
    cards: list[Card] = []
    ranks: list[int] = []
    for part, value, _ in signs:
        if part is Part.JOKER:
            cards.append(JOKER)
        elif part is Part.RANK:
            ranks.append(value)
        elif ranks:
            cards += [Card.of(rank, value) for rank in ranks]
            ranks = []
        else:
            return cards_of(signs[::-1]) if either_order else []
    return [] if ranks else cards


def _check_jack_king(word: str, signs: tuple[Meaning, ...]) -> None:
    """Among ranks that share a suit, as in JKQh, the letters JK need not be a joker."""
    parts = [sign.part for sign in signs]
    if parts.count(Part.RANK) == parts.count(Part.SUIT) > 1:
        return
    suit_first = parts[:1] == [Part.SUIT]
    before, after = (Part.SUIT, Part.RANK) if suit_first else (Part.RANK, Part.SUIT)
    for index, sign in enumerate(signs):
        if sign.text.lower() != "jk":
            continue
        previous, following = parts[max(index - 1, 0) : index], parts[index + 1 : index + 2]
        could_share = Part.RANK in (previous if suit_first else following)
        if could_share or before in previous or after in following:
            raise unreadable("jack_king", word)
