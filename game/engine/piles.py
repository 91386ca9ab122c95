"""Compiled: what kind of group a pile of cards is, and which pile each joker of a hand goes to."""

import numpy as np
from numba.extending import register_jitable

from game.engine import search
from game.engine.search import JOKER, JOKERS, MAX_STAND_INS, MIN_NATURALS, Hand, Numbers, compiled, inner

# A group's kinds, in the order that a hand shows them. A tunnela goes with the pure sequences.
TUNNELA, PURE, IMPURE, SET, NO_MELD = range(5)
MAX_PILES = search.MAX_CARDS // 3
# In place of a card that has gone to a pile.
TAKEN = JOKER + 1

# A pile's columns. ROOM is how many spare jokers it can take; the lowest TURN takes them first.
SIZE, ROOM, TURN, KIND, COLUMNS = range(5)
ALL_JOKERS_TURN, IMPURE_TURN, SET_TURN, PURE_TURN, LATE_SET_TURN, NO_TURN = range(0, 600, 100)


@inner
def _best_run(pile: Hand, table: Numbers) -> tuple[int, int]:
    """The first card of the run that a pile can be read as, and how many cards are in their own places.

    Of equal runs it takes the one that suits the order laid, and then the highest. With no run, both are -1.
    """
    size, held, needed = len(pile), 0, 0
    for card in pile:
        bit = 1 << int(np.int64(card))
        if needed & bit:
            return -1, -1
        held |= bit
        needed |= bit & ~table[JOKERS]
    first, most, best_fit = -1, -1, -1
    for ace in range(0, JOKER if size <= 13 else 0, 13):
        if needed & ~(search.ONE_SUIT << ace):
            continue
        for start in range(14 - size, -1, -1):
            line = (1 << size) - 1 << start
            if needed & ~(((line | line >> 13) & search.ONE_SUIT) << ace):
                continue
            in_place = in_order = 0
            for at in range(size):
                place = ace + (start + at) % 13
                in_place += held >> place & 1
                in_order += pile[at] == place
            if in_place * 16 + in_order > best_fit:
                first, most, best_fit = ace + start, in_place, in_place * 16 + in_order
    return first, most


@register_jitable
def set_rank(pile: Hand, table: Numbers) -> int:
    """The rank of the set that a pile can be read as, or -1. Python may call this too."""
    rank, held = int(table[search.WILD_RANK]), 0
    for at in range(len(pile)):
        card = int(np.int64(pile[at]))
        if not table[JOKERS] >> card & 1:
            if held and (card % 13 != rank or held >> card & 1):
                return -1
            rank, held = card % 13, held | 1 << card
    return rank if len(pile) >= 3 and (len(pile) <= 4 or table[search.SET_ROOM] > 4) else -1


@compiled
def read(pile: Hand, table: Numbers, reads_as: Hand) -> tuple[int, int]:
    """The kind of three or more cards, read in the player's favour, and the count of `_best_run`.

    For a meld, `reads_as` gets each card's own place, or the next that is open. A large set repeats suits.
    """
    size, has_joker = len(pile), 0
    for at in range(size):
        reads_as[at] = pile[at]
        has_joker |= table[JOKERS] >> int(np.int64(pile[at])) & 1
    if size == 3 and pile[0] == pile[1] == pile[2] and table[search.TUNNELAS] >> int(np.int64(pile[0])) & 1:
        return TUNNELA, -1

    first, in_place = _best_run(pile, table)
    if in_place >= table[MIN_NATURALS] and size - in_place <= table[MAX_STAND_INS]:
        kind = PURE if in_place == size and (table[search.WILD_IS_PURE] or not has_joker) else IMPURE
    else:
        kind, first = SET, set_rank(pile, table)
        if first < 0:
            return NO_MELD, in_place

    count, open_places = 4 if kind == SET else size, 0
    for step in range(count):
        open_places |= 1 << _place(kind, first, step)
    for at in range(size):
        bit = 1 << int(np.int64(pile[at]))
        reads_as[at] = pile[at] if open_places & bit else JOKER
        open_places &= ~bit
    step = 0
    for at in range(size):
        while reads_as[at] == JOKER:
            place = _place(kind, first, step % count)
            if step >= count or open_places >> place & 1:
                reads_as[at] = place
            step += 1
    return kind, in_place


@inner
def _place(kind: int, first: int, step: int) -> int:
    """The card so many places after the first of a set or a run."""
    return first + 13 * step if kind == SET else first - first % 13 + (first + step) % 13


@inner
def _give(cards: Hand, piles: Numbers, pile: int, left: Hand, jokers: int, most: int) -> int:
    """Move up to `most` of the jokers `left` to a pile, highest first. Returns how many it moved."""
    moved, at = 0, len(left) - 1
    while moved < most and at >= 0:
        if jokers >> int(np.int64(left[at])) & 1:
            cards[pile, piles[pile, SIZE]], left[at] = left[at], TAKEN
            piles[pile, SIZE] += 1
            moved += 1
        at -= 1
    return moved


@inner
def _place_spare_jokers(
    cards: Hand, piles: Numbers, count: int, left: Hand, spare: int, missing: int, table: Numbers
) -> int:
    """Move spare jokers to where they spoil nothing. Returns the count of piles, with any of jokers alone.

    `missing` is the size of a sequence that the hand still needs, or 0.
    """
    longest_alone = 0 if table[MIN_NATURALS] else table[MAX_STAND_INS]
    has_impure, room, room_in_sets = False, 0, 0
    for pile in range(count):
        has_impure |= piles[pile, TURN] < SET_TURN
        room += piles[pile, ROOM]
        room_in_sets += piles[pile, ROOM] * (piles[pile, TURN] == SET_TURN)

    if 0 < missing <= min(spare, longest_alone) or (not has_impure and 3 <= spare <= longest_alone):
        size = _give(cards, piles, count, left, table[JOKERS], max(missing, 3))
        piles[count, ROOM], piles[count, TURN] = longest_alone - size, IMPURE_TURN
        spare, room, count = spare - size, room + longest_alone - size, count + 1
    # A pure sequence that the hand does not need is spoilt only if the sets cannot take every joker.
    for pile in range(count):
        if piles[pile, TURN] == SET_TURN and spare > room_in_sets:
            piles[pile, TURN] = LATE_SET_TURN
    # Groups of three, with the odd ones out making some of them longer or joining the hand's groups.
    for _ in range(spare // 3 if spare > room else 0):
        spare -= _give(cards, piles, count, left, table[JOKERS], int(np.int64(3)))
        piles[count, ROOM] = max(table[search.SET_ROOM], longest_alone) - 3
        piles[count, TURN], count = ALL_JOKERS_TURN, count + 1

    for _ in range(count if spare else 0):
        pile = 0
        for other in range(count):
            pile = other if piles[other, TURN] < piles[pile, TURN] else pile
        _give(cards, piles, pile, left, table[JOKERS], piles[pile, ROOM])
        piles[pile, ROOM], piles[pile, TURN] = 0, NO_TURN
    return count


@inner
def _make_piles(cards: Hand, piles: Numbers, left: Hand, layout: Numbers, pure: int, table: Numbers) -> int:
    """Move cards from `left` to a pile for each row of `layout`, of which the first `pure` must stay pure.

    Returns the count of piles.
    """
    count = 0
    while layout[count, 0]:
        wanted, size = layout[count, 0], 0
        for at in range(len(left)):
            card = int(np.int64(left[at]))
            if wanted >> card & 1:
                cards[count, size], left[at], size = card, TAKEN, size + 1
                wanted ^= (layout[count, 2] != search.TUNNELA or size == 3) << card
        piles[count, SIZE], count = size, count + 1

    sequences = longest = 0
    for pile in range(count):
        gaps, kind = layout[pile, 1], layout[pile, 2]
        is_run = kind == search.RUN and piles[pile, SIZE] >= table[MIN_NATURALS]
        _give(cards, piles, pile, left, table[JOKERS], gaps)
        size, piles[pile, TURN] = piles[pile, SIZE], NO_TURN
        if is_run or kind == search.TUNNELA:
            sequences, longest = sequences + 1, max(longest, size)
        else:
            piles[pile, ROOM], piles[pile, TURN] = table[search.SET_ROOM] - size, SET_TURN
        if is_run and (pile >= pure or gaps):
            # The shortest impure sequence comes first, and the last of the pure ones.
            is_impure = gaps or layout[pile, 0] & table[JOKERS]
            piles[pile, TURN] = IMPURE_TURN + size if is_impure else PURE_TURN - pile
            piles[pile, ROOM] = table[MAX_STAND_INS] - gaps

    spare = 0
    for at in range(len(left)):
        spare += table[JOKERS] >> int(np.int64(left[at])) & 1
    missing = 4 if table[search.LONG_NEEDED] and longest < 4 else 3 * (sequences < table[search.SEQUENCES])
    return _place_spare_jokers(cards, piles, count, left, spare, missing, table)


@inner
def _lowest_rank(run: Hand) -> int:
    """A run's ace is low only beside a two."""
    lowest, has_ace = 13, False
    for at in range(len(run)):
        rank = int(np.int64(run[at])) % 13
        lowest, has_ace = min(lowest, rank or 13), has_ace or rank == 0
    return 0 if has_ace and lowest == 1 else lowest


@compiled
def lay_out(laid: bytearray, table: Numbers, result: int) -> int:
    """Make a hand's best groups, sequences first. Returns their count, or -1 if the packs lack the cards.

    `laid` is the hand three times over. It gets the cards, with the loose ones last; what each stands for;
    and each group's kind and end. `result` is as for `search.arrange_for`.
    """
    rows = np.empty((2 * MAX_PILES + 1, len(laid) // 3), np.uint8)
    cards, reads_as, left = rows[:MAX_PILES], rows[MAX_PILES:-1], rows[-1]
    hand_size = len(left)
    # This sorts the hand, and compiles far sooner than `np.sort`.
    for at in range(hand_size):
        lower = 0
        for other in range(hand_size):
            lower += laid[other] < laid[at] + (other < at)
        left[lower] = laid[at]
    if not search.within_packs(left, table):
        return -1

    layout, piles = np.empty((MAX_PILES + 1, 3), np.int64), np.zeros((MAX_PILES, COLUMNS), np.int64)
    result = search.arrange_for(left, table, layout, result)
    pure = table[search.PURE_NEEDED] * (result % search.GRADES != search.NO_PURE)
    count = _make_piles(cards, piles, left, layout, pure, table)
    for pile in range(count):
        piles[pile, KIND] = read(cards[pile, : piles[pile, SIZE]], table, reads_as[pile])[0]

    end, ends = 0, 2 * hand_size
    for kind in range(PURE, NO_MELD + 1):
        for pile in range(count):
            if max(piles[pile, KIND], PURE) != kind:
                continue
            size, is_run = piles[pile, SIZE], PURE <= piles[pile, KIND] <= IMPURE
            lowest = _lowest_rank(reads_as[pile, :size])
            for at in range(size):
                to = end + ((reads_as[pile, at] - lowest + 13) % 13 if is_run else at)
                laid[to], laid[hand_size + to] = cards[pile, at], reads_as[pile, at]
            end += size
            laid[ends], laid[ends + 1], ends = piles[pile, KIND], end, ends + 2
    for is_joker in range(2):
        for at in range(hand_size):
            if left[at] != TAKEN and table[JOKERS] >> int(np.int64(left[at])) & 1 == is_joker:
                laid[end], end = left[at], end + 1
    return count
