"""Step 7: drop the notes on jokers, which are written like cards: “8♥ (joker)”, “joker as KD”, “8H=KD”."""

import re
from itertools import pairwise

from game.engine.cards import CARDS, JOKER, Card, Wild
from game.engine.notation.groups import Gap, TypedCard, belong_together
from game.engine.notation.refusals import unreadable
from game.engine.notation.remarks import StatedWild
from game.engine.notation.tokens import CARD_KINDS, Tokens
from game.engine.notation.vocabulary import JOKER_EMOJI, JOKER_WORDS

ACE_OF_SPADES = CARDS[0]


def labelled_wilds(cards: list[TypedCard], tokens: Tokens) -> list[tuple[Card, StatedWild]]:
    """Each card in the hand that is said to be wild, as in “8H as joker” and “8H (wild)”."""
    return [
        (
            held.card,
            StatedWild(Wild(held.card.rank), tokens.quote(held.start, _note_end(note, tokens)), False),
        )
        for held, note in pairwise(cards)
        if note.gap & Gap.NOTE and note.card == JOKER != held.card
    ]


def without_notes(
    cards: list[TypedCard], tokens: Tokens, jokers: frozenset[Card] | None, hand_size: int
) -> list[TypedCard]:
    """The cards that are held. `jokers` is None while the wild is unknown."""
    kept: list[TypedCard] = []
    at = 0
    while at < len(cards):
        typed = cards[at]
        # In a whole hand with no card to spare, a plain “as” is the ace of spades.
        settled = hand_size <= len(cards) <= hand_size + 1 and typed.gap == Gap.SPACE
        length = _note_length(kept, cards[at : at + 4], tokens, jokers) if kept and not settled else 0
        if length:
            start = (tokens[typed.start].note or (typed.start,))[0]
            tokens.mark("e", start, _note_end(cards[at + length - 1], tokens))
        else:
            kept.append(typed)
        at += length or 1
        if length or (typed.card == JOKER and typed.gap & Gap.ASIDE):
            typed.gap = typed.gap & ~Gap.ASIDE | Gap.SPACE
            for following in cards[at : at + 1]:
                following.gap = following.gap & ~Gap.AFTER_ASIDE | Gap.SPACE
    return kept


def _note_end(note: TypedCard, tokens: Tokens) -> int:
    return (tokens[note.start].note or (0, note.end))[1]


def _note_length(
    kept: list[TypedCard], coming: list[TypedCard], tokens: Tokens, jokers: frozenset[Card] | None
) -> int:
    """How many of the coming cards are a note on the last one kept."""
    held, note = kept[-1], coming[0]
    is_joker = held.card == JOKER or held.card in (jokers or ())
    if not note.gap & (Gap.NOTE | Gap.ASIDE):
        if (
            is_joker
            and note.word in ("as", "AS")
            and len(coming) > 1
            and note.gap == coming[1].gap == Gap.SPACE
        ):
            return _ace_or_note(kept, coming, tokens, jokers)
        return 0
    piece = tokens.quote(held.start, _note_end(note, tokens))
    if note.card == JOKER:
        if note.gap & Gap.NOTE or (is_joker and (held.card == JOKER or note.word.lower() in JOKER_WORDS)):
            return 1
        joins = len(kept) > 1 and belong_together([kept[-2].card, held.card, JOKER])
        if is_joker or (jokers is None and len(kept) > 1 and not joins):
            raise unreadable("stands_in" if is_joker else "wild_needed", piece)
        return 0
    fits = _stands_in(kept, note.card, coming[1:], jokers)
    if is_joker and fits:
        return 1
    if is_joker or note.gap & Gap.NOTE:
        raise unreadable("wild_needed" if jokers is None and fits and not is_joker else "stands_in", piece)
    return 0


def _ace_or_note(
    kept: list[TypedCard], coming: list[TypedCard], tokens: Tokens, jokers: frozenset[Card] | None
) -> int:
    """Where all is in small letters, or all in capitals, “joker as kd” may hold the ace of spades."""
    meant, following = coming[1].card, coming[2:]
    fits = meant != JOKER and _stands_in(kept, meant, following, jokers)
    spelt_out = kept[-1].word.lower() in JOKER_WORDS
    if not spelt_out and (coming[0].word == "AS" or not fits):
        return 0
    ends_group = not following or following[0].gap != Gap.SPACE
    if fits and ends_group and not belong_together([JOKER, ACE_OF_SPADES, meant]):
        return 2
    if coming[0].word == "AS" and not kept[-1].word.isupper():
        return 0
    raise unreadable("stands_in", tokens.quote(kept[-1].start, coming[1].end))


def _stands_in(
    kept: list[TypedCard], meant: Card, following: list[TypedCard], jokers: frozenset[Card] | None
) -> bool:
    """Whether the last card kept, read as `meant`, makes a meld with two of its neighbours."""
    before = [typed.card for typed in kept[-3:-1]]
    after = [typed.card for typed in following if not typed.gap & (Gap.NOTE | Gap.ASIDE)][:2]
    row = [*before, meant, *after]
    wild = (jokers or frozenset()) - {meant} | {JOKER}
    return len(row) == 1 or any(belong_together(row[at : at + 3], wild) for at in range(len(row) - 2))


def check_mentions(cards: list[TypedCard], tokens: Tokens, jokers: frozenset[Card], hand_size: int) -> None:
    """Refuse the word "joker" where it may speak of one already listed: “JD QD JK with joker”."""
    listed = {typed.start for typed in cards if typed.card in jokers}
    for at, typed in enumerate(cards):
        if typed.card != JOKER or typed.word.lower().split()[-1].removesuffix("s") not in JOKER_WORDS:
            continue
        if tokens[typed.start].note:  # In brackets, and found to be a card.
            continue
        start = cards[at - 1].end if at else 0
        before, after = tokens.kinds[start : typed.start], tokens.kind(typed.end)
        with_joker = any(token.text.lower() == "with" for token in tokens[start : typed.start])
        follows_wild = at > 0 and not before and cards[at - 1].card in jokers - {JOKER}
        if follows_wild:  # “JD QD 8H joker”, where the eight already makes a meld.
            follows_wild = _stands_in(cards[max(at - 3, 0) : at], JOKER, cards[at + 1 : at + 3], jokers)
        in_words = re.search("[&fa_]$", before) or after in "fi_" or follows_wild
        if (
            (after == "L" and tokens.kind(typed.start - 1) not in CARD_KINDS + "&a")
            or (
                with_joker
                and ("L" in before or any(each.card in jokers for each in cards[max(at - 3, 0) : at]))
            )
            or (in_words and len(cards) > hand_size and len(listed) > 1)
        ):
            raise unreadable("mention", typed.word)


def check_joker_emoji(group: list[TypedCard]) -> None:
    """A clown or a yellow star is a joker only where it completes a group of three."""
    for typed in group:
        if typed.word in JOKER_EMOJI and not (
            len(group) == 3 and belong_together([each.card for each in group])
        ):
            raise unreadable("star", typed.word)
