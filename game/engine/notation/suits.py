"""Step 6: give each rank its suit.

A suit may follow its ranks (`4H`, `456h`, `J Q K of hearts`) or lead them (`H4`, `♥ 4 5 6`), and a rank may
take several suits (`K♠♥♦`). A rank that more likely lost its own suit is refused, never lent its neighbour's.
"""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from game.engine.cards import ACE, JOKER, KING, Card
from game.engine.errors import UnreadableText
from game.engine.notation.groups import TOUCHING, Gap, TypedCard
from game.engine.notation.refusals import unreadable
from game.engine.notation.tokens import CARD_KINDS, PROSE_KINDS, Tokens
from game.engine.notation.vocabulary import NUMBER_WORDS, Part

WALL = Gap.FIRM | Gap.BAR | Gap.BRACKET | Gap.LABEL | Gap.SEMICOLON | Gap.LINE
WALL |= Gap.WORDS | Gap.NOTE | Gap.ASIDE | Gap.AFTER_ASIDE
"""No suit is shared across these."""
PAUSE = Gap.COMMA | Gap.SLASH | Gap.STOP
GAPS = {
    **dict.fromkeys(PROSE_KINDS + "eAwu", Gap.WORDS),
    **dict.fromkeys("ao_", Gap.SPACE),
    **dict.fromkeys("()", Gap.BRACKET),
    **dict.fromkeys(":=", Gap.COLON),
    **{"!": Gap.FIRM, "|": Gap.BAR, "L": Gap.LABEL, ";": Gap.SEMICOLON, "\n": Gap.LINE, "/": Gap.SLASH},
    **{",": Gap.COMMA, ".": Gap.STOP, "-": Gap.DASH, "&": Gap.AND, "t": Gap.TO},
}
NESTED_LIST = re.compile(r"\[\s{0,40}\[")


@dataclass(slots=True)
class Sign:
    """A rank, a suit or a joker, where it stands in the text."""

    part: Part
    value: int
    text: str
    word: str
    """All that was run together with it, to quote in a message."""
    gap: int
    """What came before it."""
    token: int

    @property
    def spelt_out(self) -> bool:
        return len(self.text) > 2


@dataclass(slots=True)
class Phrase:
    """A suit with the ranks that share it and any jokers among them, or a joker alone."""

    members: list[Sign] = field(default_factory=list)
    suit: Sign | None = None
    suit_leads: bool = False
    has_rank: bool = False

    @property
    def ranks(self) -> list[Sign]:
        return [sign for sign in self.members if sign.part is Part.RANK]

    @property
    def gap(self) -> int:
        return self.suit.gap if self.suit and self.suit_leads else self.members[0].gap


def read_typed_cards(tokens: Tokens, hand_size: int) -> list[TypedCard]:
    phrases = _phrases(_signs(tokens))
    in_prose = not set(tokens.kinds).isdisjoint(PROSE_KINDS)
    cards: list[TypedCard] = []
    for index, phrase in enumerate(phrases):
        members, suit = phrase.members, phrase.suit
        if len(members) > 1:
            _check_sharing(phrase, phrases[index - 1] if index else None, phrases[index + 1 : index + 2])
            _check_words(phrase, in_prose)
        start, end = members[0].token, members[-1].token + 1
        if suit:
            start, end = min(start, suit.token), max(end, suit.token + 1)
        for position, sign in enumerate(members):
            card = Card.of(sign.value, suit.value) if suit and sign.part is Part.RANK else JOKER
            gap = _inner_gap(sign.gap) if position else phrase.gap
            if card == JOKER and gap == Gap.AND | Gap.SPACE and cards[-1].gap == TOUCHING:
                gap = TOUCHING  # “456h and a joker” is one group.
            cards.append(TypedCard(card, gap, sign.word, start, end))
    return _with_runs(cards, hand_size)


def _signs(tokens: Tokens) -> list[Sign]:
    """Every sign, with the marks and words before it as its gap."""
    gaps = GAPS | dict.fromkeys("()", Gap.FIRM) if NESTED_LIST.search(tokens.text) else GAPS
    signs = []
    gap, end = Gap.FIRM, 0
    for index, token in enumerate(tokens):
        gap |= token.gap | (Gap.SPACE if token.start != end else 0)
        end = token.end
        if token.kind in CARD_KINDS:
            for meaning in token.signs:
                signs.append(Sign(*meaning, token.text, gap, index))
                gap = TOUCHING
        elif token.text == ".." and tokens.touches(index) and tokens.touches(index + 1):
            gap |= Gap.TO
        elif token.text == "+" and not re.match("[jk](?![cmrsjk])", tokens.kinds[index + 1 : index + 3]):
            gap |= Gap.STOP  # A plus sign divides groups, unless it adds a last joker to one.
        else:
            gap |= gaps[token.kind]
    return signs


def _inner_gap(gap: int) -> int:
    """Cards that share a suit are one piece, however they are spaced."""
    return gap & (Gap.DASH | Gap.TO)


def _phrases(signs: list[Sign]) -> list[Phrase]:
    phrases: list[Phrase] = []
    current = Phrase()

    def close() -> None:
        nonlocal current
        if current.has_rank and current.suit:
            phrases.append(current)
        elif current.has_rank:
            raise _no_suit(current.members[0])
        elif current.suit:
            raise unreadable("no_rank", current.suit.word)
        current = Phrase()

    for index, (sign, word_end) in enumerate(zip(signs, _word_ends(signs), strict=True)):
        heading = current.suit_leads and not current.has_rank and sign.gap & Gap.COLON
        if sign.gap & WALL and not heading:
            close()
        if sign.part is Part.JOKER:
            # After “♥4”, or past a comma, a joker is no part of the suit's cards and keeps its own gap.
            if (
                current.suit_leads
                and current.has_rank
                and _stands_apart(sign, current, signs[index + 1 : index + 2])
            ):
                close()
            if current.has_rank or current.suit:
                current.members.append(sign)
            else:
                phrases.append(Phrase([sign]))
        elif sign.part is Part.RANK:
            if current.suit_leads and sign.gap and word_end is Part.SUIT:
                if heading:  # “Hearts: 4H 5H 6H”
                    current = Phrase()
                close()
            current.members.append(sign)
            current.has_rank = True
        elif current.has_rank and not current.suit:
            if sign.gap and word_end is Part.RANK:
                raise _no_suit(current.members[0])
            if current.members[-1].part is Part.JOKER and current.members[-1].text.lower() == "jk":
                raise unreadable("jack_king", f"{current.members[-1].word} {sign.word}")
            current.suit = sign
            close()
        elif not current.suit and phrases and _adds_suit(phrases[-1], sign, signs[index + 1 : index + 2]):
            rank = phrases[-1].members[0]
            phrases.append(
                Phrase([Sign(Part.RANK, rank.value, rank.text, sign.word, TOUCHING, sign.token)], sign)
            )
        else:
            close()
            current = Phrase(suit=sign, suit_leads=True)
    close()
    return phrases


def _stands_apart(joker: Sign, phrase: Phrase, following: list[Sign]) -> bool:
    more_ranks = any(sign.part is Part.RANK and sign.gap == joker.gap for sign in following)
    return not more_ranks and (len(phrase.members) == 1 or bool(joker.gap & (PAUSE | Gap.DASH)))


def _word_ends(signs: list[Sign]) -> list[Part]:
    """For each sign, whether its word ends in a rank or a suit, jokers aside."""
    ends = []
    end = Part.JOKER
    for sign in reversed(signs):
        if end is Part.JOKER:
            end = sign.part
        ends.append(end)
        if sign.gap:
            end = Part.JOKER
    return ends[::-1]


def _adds_suit(last: Phrase, suit: Sign, following: list[Sign]) -> bool:
    """Whether `suit` is one more for the last rank, as in `K♠♥` or `7 of hearts and spades`."""
    if last.suit is None or last.suit_leads or len(last.members) > 1 or last.suit.value == suit.value:
        return False
    if not suit.gap:  # “6S❤” ends with an emoji.
        return suit.text.isalpha() == last.suit.text.isalpha()
    leads = any(sign.part is Part.RANK and not sign.gap & (WALL | PAUSE) for sign in following)
    return suit.spelt_out and last.suit.spelt_out and not suit.gap & WALL and not leads


def _no_suit(rank: Sign) -> UnreadableText:
    return unreadable("jack" if rank.word.lower() == "j" else "no_suit", rank.word)


def _neighbours(one: Sign, other: Sign) -> bool:
    return (one.value - other.value) % 13 in (1, 12)


def _check_sharing(phrase: Phrase, previous: Phrase | None, following: list[Phrase]) -> None:
    """Refuse ranks that stand apart from their suit where one may just have been left out."""
    ranks = phrase.ranks
    if len(ranks) < 2 or phrase.suit is None or not any(sign.gap for sign in phrase.members[1:]):
        return
    if phrase.suit_leads:
        if len(ranks) == 2 and not ranks[0].gap and previous and len(previous.ranks) == 1:
            raise _no_suit(ranks[1])
        return

    def has_own_suit(other: Phrase, gap: int) -> bool:
        return len(other.ranks) == 1 and not gap & (WALL | PAUSE)

    first = ranks[0]
    pauses = {bool(sign.gap & PAUSE) for sign in phrase.members[1:] if not sign.gap & Gap.AND}
    after_single = previous is not None and has_own_suit(previous, phrase.gap)
    if len(ranks) > 2:
        doubtful = after_single and previous is not None and _neighbours(previous.ranks[0], first)
    else:
        among_singles = after_single or any(has_own_suit(other, other.gap) for other in following)
        could_be_count = first.text.lower() in ("a", "2", "3", "two", "three") and ranks[1].gap == Gap.SPACE
        joined = len(phrase.members) > 2 or ranks[1].gap & (Gap.DASH | Gap.TO | Gap.AND)
        likely = joined or _neighbours(*ranks) or (phrase.suit.spelt_out and not could_be_count)
        in_range = ranks[1].gap & Gap.TO or ranks[1].gap == Gap.DASH
        doubtful = (among_singles and not in_range) or True in pauses or not likely or first.text == "a"
        doubtful |= ranks[1].gap == Gap.DASH and not first.gap & ~Gap.DASH
    if doubtful or len(pauses) > 1:
        raise _no_suit(first)


def _check_words(phrase: Phrase, in_prose: bool) -> None:
    """Refuse a first rank that may be an ordinary word: “I have a 2 3 4 of hearts”, “four 5H”."""
    if phrase.suit is None or len(ranks := phrase.ranks) < 2:
        return
    first, second = ranks[:2]
    counts = first.value in (1, 2) and (first.text.isdecimal() or first.text.lower() in NUMBER_WORDS)
    if counts and len(ranks) == 2 and second.spelt_out and second.text.lower() not in NUMBER_WORDS:
        raise unreadable("several", f"{first.word} {second.word}")  # hukum ke do badshah
    if phrase.suit_leads:
        return
    if not phrase.suit.gap and first.token != ranks[-1].token and not all(rank.gap for rank in ranks[1:]):
        # “K 456h”, “kkk 4H”
        raise _no_suit(first)
    if second.gap != Gap.SPACE:
        return
    if first.text == "a" and (in_prose or not _neighbours(first, second)):
        raise unreadable("word_or_card", first.word)
    if first.text == "A" and phrase.suit.spelt_out and second.text.isdecimal():
        rest_in_order = all(_neighbours(*pair) for pair in pairwise(ranks[1:]))
        if len(ranks) == 2 or (rest_in_order and not _neighbours(first, second)):
            raise unreadable("word_or_card", first.word)
    if not phrase.suit.gap and (first.spelt_out or (len(ranks) == 2 and first.text.isalpha())):
        raise _no_suit(first)


def _with_runs(cards: list[TypedCard], hand_size: int) -> list[TypedCard]:
    """Fill in `3 to 6 of hearts`, and refuse `3-6♥`, which may or may not mean the same."""
    if not any(typed.gap & (Gap.TO | Gap.DASH) for typed in cards[1:]):
        return cards
    filled = cards[:1]
    gaps = [typed.gap for typed in cards] + [Gap.FIRM]
    for index, (low, high) in enumerate(pairwise(cards), start=1):
        one_suit = low.card.suit == high.card.suit != JOKER.suit
        if high.gap & Gap.TO and not high.gap & Gap.WORDS:
            top = KING + 1 if high.card.rank == ACE else high.card.rank
            too_many = len(filled) + len(cards) - index + top - low.card.rank - 1 > hand_size + 1
            if not one_suit or top <= low.card.rank or low.card == high.card or too_many or high.gap & PAUSE:
                raise unreadable("range", f"{low.word} to {high.word}")
            for rank in range(low.card.rank + 1, top):
                filled.append(TypedCard(Card.of(rank, low.card.suit), TOUCHING, low.word, low.start, low.end))
            high.gap = TOUCHING
        elif one_suit and high.gap & ~Gap.SPACE == Gap.DASH:
            around = (gaps[index - 1], gaps[index + 1])
            in_chain = any(gap & ~Gap.SPACE == Gap.DASH for gap in around)
            divides_groups = high.gap & Gap.SPACE and any(not gap & ~Gap.SPACE for gap in around)
            apart = (high.card.rank - low.card.rank) % 13 not in (0, 1, 12)
            if apart and not in_chain and not divides_groups:
                raise unreadable("range", f"{low.word}-{high.word}")
        filled.append(high)
    return filled
