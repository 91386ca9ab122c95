"""The compiled search behind points, distance and outs.

**Rows.** Any sequence splits into pieces of three to five cards, so the search first lists every
piece and set that the hand can start: the cards it takes, and its *gaps*, the places that those
cards leave open. Each card also gets a row that leaves it out. An arrangement is then a choice of
rows that takes every card once, found depth first by always placing the first card left:
the lowest or, in 21-card rummy, the hardest to place.

**Points** fill gaps with the hand's jokers and minimise the value left out.

**Distance** lets gaps stay open, within 13 places in all, and minimises the number of cards left
out. Held jokers close any gap except the *forced* ones: those of the pure sequence, and the
places that the second sequence owes to `min_naturals_in_sequence`. The distance is the larger of
the two numbers. **Outs** are the cards that improve any of the best arrangements.

**Real cards.** Every gap can be filled while the packs have as many jokers left as there are cards to
find: a joker fills any gap but a pure sequence's, and frees a card that the pure sequence needs
from another group. With fewer, or under a rule on the length or the jokers of a sequence, the figures
above are only a floor: `_can_fill` then builds a whole valid hand before an arrangement or an out counts.

A hand is a `uint8` array of card numbers and a table is `tables.table_for(wild, rules)`. The functions
without an underscore may be called from other compiled code. None recurses, because that crashed cached code.
"""

import zlib
from collections.abc import Callable
from itertools import combinations
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np
from numba import njit
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros
from numba.extending import register_jitable
from numpy.typing import NDArray

Hand = NDArray[np.uint8]
Numbers = NDArray[np.int64]
# Compiled callers pass `np.bool_`: numba would compile a function anew for a literal True or False.
Flag = bool | np.bool_
Function = TypeVar("Function", bound=Callable[..., object])

# A table's entries; each card's value follows from VALUES on.
JOKERS, PACKS, PRINTED, HAND_SIZE, PURE_NEEDED, SECOND_NEEDED = range(6)
WILD_IS_PURE, MIN_NATURALS, SET_ROOM, TWENTY_ONE, MAX_POINTS, ROUND_TO = range(6, 12)
ALL_COUNT, LONG_NEEDED, MAX_STAND_INS, TUNNELAS, SEQUENCES, WILD_RANK, VALUES = range(12, 19)

# A result is `uncapped points * GRADES + grade`, so that the lower of two results is the better hand.
COMPLETE, MELDED, PURE_ONLY, NO_PURE, GRADES = range(5)

# A row's columns. TAKES counts copies in three bits a card; CARDS has one bit a card.
TAKES, CARDS, KIND, SIZE, GAPS, PURE_GAPS, JOKERS_USED, PLAIN, VALUE, NEXT, COLUMNS = range(11)
LEFT_OUT, SET, RUN, TUNNELA = range(4)
MAX_ROWS = 1280
MAX_CARDS = 21
SLOT_ONES = int("001" * MAX_CARDS, 2)

# What the groups laid so far include.
HAS_PURE, HAS_SEQUENCE, HAS_SECOND, HAS_LONG, HAS_SET = 1, 2, 4, 8, 16
# A pile is a group's cards, a bit each. A tunnela's copies after the first are counted from this bit on.
MORE_COPIES = 53

# The columns of `each_discard`. OUTS has one bit a card.
THROWN, COPIES, RESULT, DISTANCE, OUTS, FIGURES = range(6)

JOKER = 52
EVERY_CARD = (1 << 53) - 1
ONE_SUIT = (1 << 13) - 1
ONE_RANK = 1 | 1 << 13 | 1 << 26 | 1 << 39
NEVER = 1 << 20
NO_LIMIT = 13
MAX_GROUPS = 4
# The rows of `used` count the cards in forced places and, from this one on, the cards in any place.
WANTED = MAX_GROUPS + 1

# `_cover` remembers where it has been, in so many slots, once 21 cards have many rows.
VISITED_BITS = 11
# `_can_shape` remembers its answers in so many slots.
SHAPE_BITS = 10
MANY_ROWS = 48
MANY_PURE = 8
HASH_FACTOR = 0x1E3779B97F4A7C15
CHECKSUM = zlib.crc32(Path(__file__).read_bytes())


def _melds_by_card() -> Numbers:
    """For each card, the melds that hold it, shortest first and ended by one of no cards.

    The printed joker's list has them all. A tunnela is its one card.
    """
    kinds = [(TUNNELA, 3, [1 << card for card in range(JOKER)])]
    for size in range(3, 11):
        starts = range(15 - size)
        lines = [sum(1 << place % 13 for place in range(start, start + size)) for start in starts]
        kinds.append((RUN, size, [line << 13 * suit for suit in range(4) for line in lines]))
        suits = [sum(1 << 13 * suit for suit in chosen) for chosen in combinations(range(4), size)]
        kinds.append((SET, size, [aces << rank for aces in suits for rank in range(13)]))
    by_card = np.zeros((JOKER + 1, sum(len(melds) for _, _, melds in kinds) + 1, 4), np.int64)
    for card in range(JOKER + 1):
        at = 0
        for kind, size, melds in kinds:
            holding = [meld for meld in melds if meld >> card & 1 or card == JOKER]
            last = at + len(holding) - 1
            for meld in holding:
                by_card[card, at], at = (meld, kind, size, last), at + 1
    return by_card


# A meld's columns. LAST_ALIKE is where those of its kind and size end.
MELD_CARDS, MELD_KIND, MELD_SIZE, LAST_ALIKE = range(4)
MELDS = _melds_by_card()


def compiled(function: Function) -> Function:
    """Compile for Python too, with a cache.

    numba notices a change only in a function's own file. Other files call this one and use its numbers,
    so their functions are cached under a name that changes with it.
    """
    if function.__module__ != __name__:
        function.__qualname__ += f"_{CHECKSUM:08x}"
    return cast(Function, njit(cache=True, nogil=True, error_model="numpy")(function))


def helper(function: Function, makes_arrays: bool = True) -> Function:
    """Compile for compiled callers only, which is quicker."""
    options: dict[str, Any] = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "_nrt": makes_arrays}
    return cast(Function, njit(error_model="numpy", **options)(function))


def inner(function: Function) -> Function:
    """A helper that makes no array, and so need not count references. numba marks its own in this way."""
    return helper(function, makes_arrays=False)


@helper
def _lowest(bits: int) -> int:
    return int(trailing_zeros(bits))  # type: ignore[call-arg]


@helper
def _highest(bits: int) -> int:
    return 63 - int(leading_zeros(bits))  # type: ignore[call-arg]


@helper
def _count(bits: int) -> int:
    count = 0
    while bits:
        count, bits = count + 1, bits & bits - 1
    return count


@helper
def _ranks(line: int) -> int:
    """A suit's line has 14 places, with the ace at both ends; its ranks are 13."""
    return (line | line >> 13) & ONE_SUIT


@helper
def _reach(cards: int, places: int) -> int:
    """The other cards that fit in a run of so many places with these."""
    shift = _lowest(cards) // 13 * 13
    line = cards >> shift
    reach = 0
    for _ in range(1 + (line & 1)):
        low, high = _lowest(line), _highest(line)
        if high - low < places:
            reach |= (1 << min(low + places, 14)) - (1 << max(high - places + 1, 0))
        line ^= 1 | 1 << 13
    return _ranks(reach) << shift & ~cards


@helper
def _barred(table: Numbers) -> int:
    """The cards that no pure sequence may hold."""
    return 0 if table[WILD_IS_PURE] else int(table[JOKERS])


@helper
def _pure_gaps(cards: int, size: int, barred: int, tunnelas: int) -> int:
    """How many cards the shortest pure sequence through these lacks, if it must avoid those barred."""
    if cards & tunnelas and not cards & cards - 1:
        return 3 - size
    shift = _lowest(cards) // 13 * 13
    for places in range(max(size, 3), 7):
        for start in range(15 - places):
            run = _ranks((1 << places) - 1 << start) << shift
            if cards & ~run == 0 and run & barred == 0:
                return places - size
    return NEVER


@helper
def _fewest_rows_first(cards: Numbers, rows: Numbers) -> None:
    """Sort the hardest cards to place to the front, where what they lose cuts the search short."""
    ways = np.zeros(53, np.int64)
    for row in range(len(rows)):
        rest = rows[row, CARDS]
        while rest:
            ways[_lowest(rest)] += 1 << 2 * max(2 - rows[row, GAPS], 0)
            rest &= rest - 1
    for end in range(1, len(cards)):
        at = end
        while at and ways[cards[at - 1]] > ways[cards[at]]:
            cards[at - 1], cards[at] = cards[at], cards[at - 1]
            at -= 1


@helper
def _list_rows(hand: Hand, table: Numbers, open_gaps: Flag) -> tuple[Numbers, Numbers, int, int, int]:
    """The rows, each card's first row, the hand as TAKES counts it, its jokers, and how many rows there are.

    A card's rows are those in which it comes first, linked by NEXT with the most promising first.
    """
    rows = np.empty((MAX_ROWS, COLUMNS), np.int64)
    copies = np.zeros(53, np.int64)
    unit = np.empty(53, np.int64)
    first = np.empty(MAX_CARDS, np.int64)
    wilds, naturals = table[JOKERS], table[MIN_NATURALS]
    barred, limited = _barred(table), table[MAX_STAND_INS] < NO_LIMIT
    held = jokers = 0
    for at in range(len(hand)):
        card = int(np.int64(hand[at]))
        copies[card] += 1
        held |= 1 << card
        jokers += wilds >> card & 1
    most_gaps = table[HAND_SIZE] if open_gaps else jokers
    run_gaps = most_gaps if open_gaps else min(jokers, table[MAX_STAND_INS])
    # Six cards laid as two sequences would no longer be a long one.
    longest = 6 if table[LONG_NEEDED] else 5

    # A wild card is worth using as itself only where it makes a sequence pure, or must not stand in.
    in_place = naturals > 0 or limited
    in_runs = held & ~(1 << JOKER if in_place or table[WILD_IS_PURE] else wilds)
    order = np.empty(MAX_CARDS, np.int64)
    state = count = slots = 0
    for card in range(53):
        tunnela = table[TUNNELAS] >> card & 1 and copies[card] >= 3 - open_gaps
        if in_runs >> card & 1 or tunnela:
            order[slots], slots = card, slots + 1
            rows[count, CARDS], rows[count, KIND], rows[count, GAPS] = 1 << card, LEFT_OUT, 0
            count += 1
            for gaps in range(max(3 - copies[card], 0), 1 + open_gaps if tunnela else 0):
                rows[count, CARDS], rows[count, KIND], rows[count, GAPS] = 1 << card, TUNNELA, gaps
                count += 1
        if not in_runs >> card & 1:
            continue

        # `others - 1 & choices` steps through every subset of the choices.
        rank = card % 13
        same_rank = held & ~wilds & ONE_RANK << rank & -2 << card
        others = same_rank
        while others:
            gaps = 0 if others & others - 1 else 1
            if gaps <= most_gaps:
                rows[count, CARDS], rows[count, KIND], rows[count, GAPS] = others | 1 << card, SET, gaps
                count += 0 if wilds >> card & 1 else 1
            others = others - 1 & same_rank
        # One card with two jokers is otherwise a run, which has more room.
        if limited and jokers >= 2 and not (open_gaps or wilds >> card & 1):
            rows[count, CARDS], rows[count, KIND], rows[count, GAPS] = 1 << card, SET, 2
            count += 1

        line = in_runs >> card - rank & ONE_SUIT
        above = (line | (line & 1) << 13) >> rank + 1
        # Two naturals far apart are the one long sequence that cannot be split without losing them.
        choices = above & (0x7FF if naturals == 2 else (1 << longest - 1) - 1)
        others = choices
        while True:
            span = _highest(others) + 2 if others else 1
            size = 1 + _count(others)
            gaps = max(span, 3) - size
            # A run of three is also listed with one more joker, where that makes the long sequence.
            lengthened = span <= 3 and table[LONG_NEEDED] and not open_gaps
            for more in range(1 + lengthened if span <= longest or size == 2 else 0):
                if gaps + more <= run_gaps:
                    rows[count, CARDS] = _ranks((others << 1 | 1) << rank) << card - rank
                    rows[count, KIND], rows[count, GAPS] = RUN, gaps + more
                    count += size >= naturals or not more
            if not others:
                break
            others = others - 1 & choices

    if table[TWENTY_ONE]:
        _fewest_rows_first(order[:slots], rows[:count])
    for slot in range(slots):
        card = order[slot]
        unit[card], first[slot] = 1 << 3 * slot, -1
        # An eighth printed joker would overflow three bits, and makes no further tunnela.
        state += unit[card] * min(copies[card], 7)

    # Work out the other columns, and link each row into its first card's list.
    for row in range(count):
        cards, kind, gaps = rows[row, CARDS], rows[row, KIND], rows[row, GAPS]
        each = 3 - gaps if kind == TUNNELA else 1
        takes = size = plain = value = 0
        rest = cards
        while rest:
            card = _lowest(rest)
            rest &= rest - 1
            takes += unit[card] * each
            size += each
            plain += 0 if wilds >> card & 1 else each
            value += table[VALUES + card] * each
        pure_gaps = gaps if kind >= RUN else NEVER
        if kind == RUN and barred:
            pure_gaps = max(gaps, _pure_gaps(cards, size, barred, table[TUNNELAS]))
        rows[row, TAKES], rows[row, SIZE], rows[row, PURE_GAPS] = takes, size, pure_gaps
        rows[row, PLAIN], rows[row, VALUE] = plain, value
        rows[row, JOKERS_USED] = 0 if kind == LEFT_OUT else gaps + size - plain
        if kind == RUN and plain < size and pure_gaps and not (in_place or open_gaps):
            continue
        slot = _lowest(takes) // 3
        before, after = -1, first[slot]
        while (
            after >= 0
            and rows[after, KIND] != LEFT_OUT
            and 8 * (rows[after, GAPS] - gaps) <= rows[after, SIZE] - size
        ):
            before, after = after, rows[after, NEXT]
        rows[row, NEXT] = after
        if before < 0:
            first[slot] = row
        else:
            rows[before, NEXT] = row
    return rows, first, state, jokers, count


@helper
def _value(hand: Hand, table: Numbers) -> int:
    value = 0
    for card in hand:
        value += table[VALUES + card]
    return value


@helper
def _fits(takes: int, state: int) -> bool:
    """Taking more copies of a card than are left would borrow from the next card's bits."""
    return (state - takes ^ state ^ takes) >> 3 & SLOT_ONES == 0


@inner
def _grade(table: Numbers, has: int, spare: int, room: int) -> int:
    """The grade of groups that are laid beside the pure sequences that the hand needs, or `NEVER`.

    `room` is how many `spare` jokers they can take.
    """
    most = 0 if table[MIN_NATURALS] else table[MAX_STAND_INS]
    # Spare jokers alone may be the sequence that is missing.
    own = 4 if table[LONG_NEEDED] and not has & HAS_LONG else 0 if has & HAS_SECOND else 3
    if own > min(spare, most):
        return MELDED if own == 3 and not table[SECOND_NEEDED] else NEVER
    if own:
        spare, room = spare - own, room + most - own
    # The rest join a group or make their own. Five are too many for one set and too few for two.
    if spare <= room or (spare >= 3 and (spare != 5 or most >= 5 or room > 0 or table[SET_ROOM] > 4)):
        return COMPLETE
    return MELDED


@inner
def _is_repeat(visited: Numbers, state: int, rest: int, lost: int) -> bool:
    """Whether the search has been here before with no more lost. A newer place may take an older's slot."""
    slot = (state + rest) * HASH_FACTOR >> 64 - VISITED_BITS & (1 << VISITED_BITS) - 1
    if visited[slot, 0] == state and visited[slot, 1] == rest and visited[slot, 2] <= lost:
        return True
    visited[slot, 0], visited[slot, 1], visited[slot, 2] = state, rest, lost
    return False


@helper
def _cover(
    rows: Numbers, first: Numbers, count: int, table: Numbers, state: int, jokers: int, total: int,
    pure_needed: int, best_rows: Numbers, floor: int, ceiling: int,
) -> int:  # fmt: skip
    """The best result, known to be `floor` or more; or `ceiling`, if none is below that.

    Pure sequences are chosen first. `best_rows` gets the rows, ended by -1.
    """
    best = min(total * GRADES + NO_PURE, ceiling)
    best_rows[0] = -1
    pure_rows = np.empty(count + 1, np.int64)
    first_pure = -1
    for row in range(count - 1, -1, -1):
        if rows[row, PURE_GAPS] == 0:
            pure_rows[row], first_pure = first_pure, row
    if pure_needed and first_pure < 0:
        return best

    stack = np.empty((MAX_CARDS + 1, 7), np.int64)
    visited = np.zeros((1 << VISITED_BITS if table[TWENTY_ONE] and count >= MANY_ROWS else 0, 3), np.int64)
    depth = lost = room = 0
    has = 0 if pure_needed == 1 else HAS_SECOND | HAS_LONG
    row = first_pure if pure_needed else first[_lowest(state) // 3] if state else -1
    while best > floor:
        if row < 0:
            if depth == 0:
                break
            depth -= 1
            row, state, jokers = stack[depth, 0], stack[depth, 1], stack[depth, 2]
            lost, room, total, has = stack[depth, 3], stack[depth, 4], stack[depth, 5], stack[depth, 6]
        elif rows[row, JOKERS_USED] <= jokers and _fits(rows[row, TAKES], state):
            kind = rows[row, KIND]
            if kind != LEFT_OUT or (lost + rows[row, VALUE]) * GRADES < best:
                stack[depth, 0], stack[depth, 1], stack[depth, 2] = row, state, jokers
                stack[depth, 3], stack[depth, 4], stack[depth, 5], stack[depth, 6] = lost, room, total, has
                depth += 1
                state -= rows[row, TAKES]
                jokers -= rows[row, JOKERS_USED]
                total -= rows[row, VALUE]
                result, places = NEVER, rows[row, SIZE] + rows[row, GAPS]
                if depth <= pure_needed:
                    counted = total + rows[row, VALUE] * table[ALL_COUNT]
                    result = counted * GRADES + PURE_ONLY
                    has |= HAS_LONG * (places > 3)
                elif kind == LEFT_OUT:
                    lost += rows[row, VALUE]
                elif kind == TUNNELA:
                    has |= HAS_SECOND
                elif kind == RUN and rows[row, SIZE] >= table[MIN_NATURALS]:
                    room += table[MAX_STAND_INS] - rows[row, GAPS]
                    has |= HAS_SECOND | HAS_LONG * (places > 3)
                else:
                    room += table[SET_ROOM] - places
                if state == 0 and depth >= pure_needed:
                    result = min(result, lost * GRADES + _grade(table, has, jokers, room))
                if result < best:
                    best = result
                    for level in range(depth):
                        best_rows[level] = stack[level, 0]
                    best_rows[depth] = -1
                rest = min(room, jokers + 1) << 8 | jokers << 3 | min(depth, pure_needed)
                if len(visited) and _is_repeat(visited, state, rest, lost):
                    row = -1
                elif depth >= pure_needed:
                    # Another copy of the same card starts from the same row, so no order is tried twice.
                    slot = _lowest(state) // 3 if state else -1
                    if depth == pure_needed or slot != _lowest(rows[row, TAKES]) // 3:
                        row = first[slot] if state else -1
                continue
        row = pure_rows[row] if depth < pure_needed else rows[row, NEXT]
    return best


@helper
def _arrange(hand: Hand, table: Numbers, layout: Numbers, least: int, ceiling: int) -> int:
    """`arrange` for a result that is known to be `least` or more, giving `ceiling` in place of any higher."""
    rows, first, state, jokers, count = _list_rows(hand, table, np.bool_(False))
    total = _value(hand, table)
    chosen = np.empty(MAX_CARDS + 2, np.int64)
    pure_needed = table[PURE_NEEDED]
    best = groups = -1
    while True:
        floor, pure = least if pure_needed else 0, 0
        for at in range(count if pure_needed > 1 and not floor else 0):
            pure += rows[at, PURE_GAPS] == 0
        if pure >= MANY_PURE:
            # The ways to choose three are many, and the best with none asked for says when to stop trying.
            floor = _cover(rows, first, count, table, state, jokers, total, floor, chosen, floor, ceiling)
        result = _cover(rows, first, count, table, state, jokers, total, pure_needed, chosen, floor, ceiling)
        best = result if pure_needed else best
        if len(layout) == 0:
            return best
        for row in chosen:
            if row < 0:
                break
            if rows[row, KIND] != LEFT_OUT:
                groups += 1
                layout[groups, 0], layout[groups, 1] = rows[row, CARDS], rows[row, GAPS]
                layout[groups, 2] = rows[row, KIND]
                state -= rows[row, TAKES]
                jokers -= rows[row, JOKERS_USED]
        if pure_needed == 0 or result % GRADES <= MELDED:
            layout[groups + 1, 0] = 0
            return best
        pure_needed, ceiling = 0, NEVER


@compiled
def arrange(hand: Hand, table: Numbers, layout: Numbers) -> int:
    """The best result for a hand of the table's size, ignoring the special hands of 21-card rummy.

    Unless `layout` is empty it gets the groups, pure sequences first, as rows of cards (a bit each),
    gaps and kind; a row of no cards ends them. Cards that count are grouped too, where they can be.
    """
    return _arrange(hand, table, layout, int(np.int64(0)), int(np.int64(NEVER)))


@helper
def arrange_for(hand: Hand, table: Numbers, layout: Numbers, result: int) -> int:
    """`arrange`, which stops on reaching the hand's `result`, if that is known and not -1."""
    return _arrange(hand, table, layout, max(result, 0), NEVER if result < 0 else result + 1)


@register_jitable
def charged(uncapped: int, most: int, step: int) -> int:
    """Points after the cap, to the nearest multiple of `step` with halves up. Python may call this too."""
    capped = uncapped if uncapped < most else most
    return capped if step == 1 else min((capped + step // 2) // step * step, most)


@compiled
def points(hand: Hand, table: Numbers) -> int:
    """The capped points of 13 cards."""
    uncapped = arrange(hand, table, np.empty((0, 3), np.int64)) // GRADES
    return charged(uncapped, table[MAX_POINTS], table[ROUND_TO])


@compiled
def within_packs(hand: Hand, table: Numbers) -> bool:
    """Whether the packs hold these cards. The other functions take that for granted."""
    copies = np.zeros(256, np.uint8)
    for card in hand:
        copies[card] += 1
        if card > JOKER or copies[card] > table[PRINTED if card == JOKER else PACKS]:
            return False
    return True


@helper
def _most_kept(rows: Numbers, first: Numbers, state: int, places: int) -> Numbers:
    """For each card and number of places, a ceiling on how many plain cards from there on can be kept."""
    slots = _highest(state) // 3 + 1 if state else 0
    most = np.zeros((slots + 1, places + 1), np.int64)
    for slot in range(slots - 1, -1, -1):
        for free in range(places + 1):
            most[slot, free] = most[slot + 1, free]
        for _ in range(state >> 3 * slot & 7):
            for free in range(places, 2, -1):
                row = first[slot]
                while rows[row, KIND] != LEFT_OUT:
                    left = free - rows[row, SIZE] - rows[row, GAPS]
                    if left >= 0:
                        most[slot, free] = max(most[slot, free], most[slot, left] + rows[row, PLAIN])
                    row = rows[row, NEXT]
    return most


@helper
def _is_strict(table: Numbers) -> bool:
    """Whether a rule bears on sequences other than the pure and the second."""
    return bool(table[LONG_NEEDED] or table[MAX_STAND_INS] < NO_LIMIT or table[TUNNELAS])


@inner
def _strict_gaps(
    rows: Numbers, laid: Numbers, groups: int, pure: int, second: int, spare: int, table: Numbers
) -> tuple[int, int]:
    """Floors on the forced gaps outside the pure sequence, and on those that a long sequence adds."""
    most, naturals = table[MAX_STAND_INS], table[MIN_NATURALS]
    owed = max(3 - most, naturals, 0) if second < 0 else 0
    is_long, has_room = False, (second < 0 and 3 - owed < most) or (spare >= 4 and most >= 4)
    for group in range(groups):
        row = laid[group]
        kind, size, gaps = rows[row, KIND], rows[row, SIZE], rows[row, GAPS]
        if kind == RUN:
            is_long |= size + (rows[row, PURE_GAPS] if group == pure else gaps) > 3
        if group == pure or kind == SET:
            continue
        forced = gaps
        if kind == RUN:
            forced = max(gaps - most, naturals - size, 0) if group == second or size > 1 else 0
            has_room |= gaps - forced < most
        owed += forced
    if is_long or not table[LONG_NEEDED]:
        return owed, 0
    return owed, NEVER if spare == 0 else 1 - has_room


@inner
def _judge_roles(
    rows: Numbers, laid: Numbers, groups: int, free: int, table: Numbers, goal: int, outs: int
) -> tuple[int, int]:
    """Try each pair of groups as the pure and the second sequence; -1 is one with no card yet.

    Returns the fewest forced gaps, or any number above `goal` if they are more; and `outs` with every
    card that brings those under `goal` while adding to the cards kept.
    """
    barred, strict = _barred(table), _is_strict(table)
    fewest = NEVER
    for pure in range(-1, groups):
        pure_gaps = 3 if pure < 0 else rows[laid[pure], PURE_GAPS]
        for second in range(-1, groups if pure_gaps <= goal else -1):
            spare = free - 3 * (pure < 0) - 3 * (second < 0)
            if spare < 0 or (second >= 0 and (second == pure or rows[laid[second], KIND] < RUN)):
                continue
            owed = max(table[MIN_NATURALS] - (0 if second < 0 else rows[laid[second], SIZE]), 0)
            for_long = 0
            if strict:
                owed, for_long = _strict_gaps(rows, laid, groups, pure, second, spare, table)
            forced = pure_gaps + owed + for_long
            fewest = min(fewest, forced)
            if forced > goal or outs == EVERY_CARD:
                continue

            cards = size = 0
            candidates = EVERY_CARD >> 1
            if pure >= 0:
                cards, size = rows[laid[pure], CARDS], rows[laid[pure], SIZE]
                candidates = _reach(cards, size + pure_gaps + spare)
            if size < 3 and not cards & cards - 1:
                candidates |= cards & table[TUNNELAS]
            candidates &= ~outs
            while candidates:
                card = candidates & -candidates
                candidates ^= card
                if _pure_gaps(cards | card, size + 1, barred, table[TUNNELAS]) + owed < goal:
                    outs |= card

            if forced < goal:
                outs |= EVERY_CARD if spare >= 3 else table[JOKERS]
            if (second < 0 and (forced < goal or owed or for_long)) or (for_long and spare >= 4):
                outs |= EVERY_CARD >> 1
            for group in range(groups):
                owes = for_long or (owed and (group == second or (strict and rows[laid[group], SIZE] > 1)))
                if group == pure or not (forced < goal or owes):
                    continue
                row = laid[group]
                cards, size = rows[row, CARDS], rows[row, SIZE]
                if rows[row, KIND] == RUN:
                    outs |= _reach(cards, size + rows[row, GAPS] + spare)
                if size == 1 or rows[row, KIND] == TUNNELA:
                    outs |= cards & table[TUNNELAS]
                as_set = rows[row, KIND] == SET or (size == 1 and group != second)
                if forced < goal and as_set and (size < 3 or spare):
                    outs |= ONE_RANK << _lowest(cards) % 13 & ~cards
    return fewest, outs


@inner
def _take(used: Numbers, before: int, after: int, cards: int, copies: int, packs: int) -> int:
    """Use so many copies of these cards. Returns how many of those the packs do not have.

    `used[step, n]` holds the cards of which more than n copies are in use at that step.
    """
    short = 0
    for _ in range(copies):
        short += _count(cards & used[before, packs - 1])
        for level in range(packs - 1, 0, -1):
            used[after, level] = used[before, level] | used[before, level - 1] & cards
        used[after, 0], before = used[before, 0] | cards, after
    return short


@inner
def _can_become(pile: int, meld: int, kind: int, table: Numbers) -> bool:
    if kind == TUNNELA:
        return bool(meld & table[TUNNELAS] and pile & EVERY_CARD & ~meld == 0)
    return pile & ~meld == 0


@helper
def _size(pile: int) -> int:
    return _count(pile & EVERY_CARD) + (pile >> MORE_COPIES)


@helper
def _jokers_in_packs(table: Numbers) -> int:
    return int(table[PRINTED] + table[PACKS] * (_count(table[JOKERS]) - 1))


@inner
def _least_places(pile: int, gone: int, jokers: int, table: Numbers) -> int:
    """The size of the smallest meld that a pile can become, with jokers for the cards that are gone."""
    if pile >> MORE_COPIES == 1 and pile & gone:  # No joker can finish a tunnela.
        return NEVER
    card = _lowest(pile)
    for at in range(MELDS.shape[1]):
        meld, kind = MELDS[card, at, MELD_CARDS], MELDS[card, at, MELD_KIND]
        if not meld:
            break
        most = min(jokers, table[MAX_STAND_INS]) if kind == RUN else jokers
        if _can_become(pile, meld, kind, table) and _count(meld & ~pile & gone) <= most:
            return int(MELDS[card, at, MELD_SIZE])
    return NEVER


@helper
def _pure_room(pile: int, barred: int) -> int:
    """The length of the longest pure sequence through a pile of one suit; 13 for any over four."""
    shift = _lowest(pile) // 13 * 13
    line, walls = pile >> shift & ONE_SUIT, barred >> shift & ONE_SUIT
    walls = (walls | (walls & 1) << 13 | 1 << 14) << 1 | 1
    room = 0
    for _ in range(1 + (line & 1)):
        low, high = _lowest(line) + 1, _highest(line) + 1
        above = low + _lowest(walls >> low)
        if above > high:
            room = max(room, above - _highest(walls & (1 << low) - 1) - 1)
        line ^= 1 | 1 << 13
    return room if room <= 4 else 13


@inner
def _can_add_groups(has: int, places: int, goal: int, table: Numbers) -> bool:
    """A quick test that new groups must pass, to bring the sequences still missing."""
    pure, long = not has & HAS_PURE, table[LONG_NEEDED] and not has & HAS_LONG
    second = not has & HAS_SEQUENCE or (not pure and (long or not has & HAS_SECOND))
    owed = max(3 + (long and not pure) - table[MAX_STAND_INS], table[MIN_NATURALS], 0)
    return bool(3 * pure + owed * second <= goal and 3 * pure + 3 * second + long <= places)


@helper
def _can_grow(
    piles: Numbers, groups: int, needed: Numbers, used: Numbers, jokers: int, table: Numbers, goal: int
) -> bool:
    """The search of `_can_fill`. With no `used`, no card runs short.

    Each pile takes one of its `MELDS`, first as a pure sequence and then as any group, and new groups may
    follow. Its forced gaps, `own`, take their own cards. The others take those or jokers.
    """
    wilds, packs, barred, large_sets = table[JOKERS], table[PACKS], _barred(table), table[SET_ROOM] > 4
    places, must_have = table[HAND_SIZE], HAS_PURE | HAS_SECOND | HAS_LONG * table[LONG_NEEDED]
    stack = np.empty((MAX_GROUPS + 1, 8), np.int64)
    depth = has = shortages = 0
    as_pure, at, own = 1, -1, -1
    while True:
        pile = piles[depth] if depth < groups else 0
        card = _lowest(pile) if pile else JOKER
        # `own - 1 & gaps` steps through every choice of forced gaps, and -1 moves on to the next meld.
        at += own < 0
        meld, kind, size = MELDS[card, at, MELD_CARDS], MELDS[card, at, MELD_KIND], MELDS[card, at, MELD_SIZE]
        if not meld or size > places - needed[depth + 1]:
            if as_pure:
                as_pure, at, own = 0, -1, -1
                continue
            if depth == 0:
                return False
            depth -= 1
            as_pure, at, own, places = stack[depth, 0], stack[depth, 1], stack[depth, 2], stack[depth, 3]
            jokers, goal, has = stack[depth, 4], stack[depth, 5], stack[depth, 6]
            # Unless a card ran short, another meld of that kind and size would fail in the same way.
            if shortages == stack[depth, 7]:
                at, own = MELDS[_lowest(piles[depth]) if depth < groups else JOKER, at, LAST_ALIKE], -1
            continue

        forced = open_places = size - _size(pile)
        if not as_pure:
            forced = max(open_places - table[MAX_STAND_INS], table[MIN_NATURALS] - _size(pile), 0)
        now, rest = has | HAS_PURE * as_pure | HAS_LONG * (size > 3), places - size
        now |= HAS_SECOND if has & HAS_SEQUENCE else HAS_SEQUENCE
        if kind == SET:
            now, forced, allowed = has | HAS_SET, 0, not as_pure
        elif kind == RUN:
            allowed = not (as_pure and has & HAS_PURE)
        else:
            allowed = as_pure == 1 and table[TUNNELAS] != 0
        # Jokers may take a large set past four.
        ends = now & must_have == must_have and (rest == 0 or (large_sets and now & HAS_SET != 0))
        if depth + 1 >= groups and not ends:
            allowed = allowed and rest >= 3 and _can_add_groups(now, rest, goal - forced, table)
        if not allowed or forced > goal:
            at, own = MELDS[card, at, LAST_ALIKE], -1
            continue
        if not _can_become(pile, meld, kind, table):
            continue
        # Without a count, the answer must depend on nothing but each pile's `_shape`.
        if as_pure and meld & barred and (len(used) or (pile and size > _pure_room(pile, barred))):
            continue

        left, gaps = jokers, meld & ~pile
        if len(used):
            chosen = own if own >= 0 else gaps if forced else 0
            own = chosen - 1 & gaps if chosen and forced < open_places else -1
            copies = 1
            if kind == TUNNELA:
                gaps = chosen = meld if open_places else 0
                copies = max(open_places, 1)
            elif _count(chosen) != forced:
                continue
            missing = _take(used, depth, depth + 1, chosen, copies, packs)
            left -= _take(used, WANTED + depth, WANTED + depth + 1, gaps & ~wilds, copies, packs)
            left -= _count(gaps & wilds) * copies
            if missing or left < 0:
                shortages += 1
                continue
        if depth + 1 >= groups and ends:
            if rest <= left or not len(used):
                return True
            shortages += 1
        if rest >= 3:
            stack[depth, 0], stack[depth, 1], stack[depth, 2], stack[depth, 3] = as_pure, at, own, places
            stack[depth, 4], stack[depth, 5], stack[depth, 6], stack[depth, 7] = jokers, goal, has, shortages
            depth, places, jokers, goal, has = depth + 1, rest, left, goal - forced, now
            as_pure, at, own = 1, -1, -1


@helper
def _span(pile: int) -> int:
    """The places from a pile's lowest card to its highest, or 0 if they are of several suits."""
    line = (pile & EVERY_CARD) >> _lowest(pile) // 13 * 13
    if line > ONE_SUIT:
        return 0
    span = _highest(line) - _lowest(line) + 1
    return min(span, 14 - _lowest(line - 1)) if line & 1 and line > 1 else span


@inner
def _shape(pile: int, table: Numbers) -> int:
    """Twelve bits that are the same for piles that can grow in the same ways, while no card runs short."""
    span, barred = _span(pile), _barred(table)
    room = _pure_room(pile, barred) if span and barred else 0
    return _size(pile) << 9 | span << 5 | room << 1 | (span == 1 and pile & table[TUNNELAS] != 0)


@helper
def _can_shape(piles: Numbers, groups: int, table: Numbers, goal: int, shapes: Numbers) -> bool:
    """`_can_fill`, as if no card ran short. Most failures are found here, and `shapes` remembers them."""
    if not len(shapes):
        return True
    key = goal + 1
    for group in range(groups):
        key |= _shape(piles[group], table) << 12 * group + 4
    slot = key * HASH_FACTOR >> 64 - SHAPE_BITS & (1 << SHAPE_BITS) - 1
    if abs(shapes[slot]) != key:
        needed = np.zeros(MAX_GROUPS + 2, np.int64)
        for group in range(groups - 1, -1, -1):
            needed[group] = needed[group + 1] + max(_span(piles[group]), _size(piles[group]), 3)
        uncounted, no_jokers = np.empty((0, 1), np.int64), int(np.int64(0))
        shapes[slot] = key if _can_grow(piles, groups, needed, uncounted, no_jokers, table, goal) else -key
    return bool(shapes[slot] > 0)


@helper
def _can_fill(piles: Numbers, groups: int, table: Numbers, goal: int, shapes: Numbers) -> bool:
    """Whether the packs can grow these piles into a valid hand, with at most `goal` forced gaps."""
    if not _can_shape(piles, groups, table, goal, shapes):
        return False
    packs = table[PACKS]
    used = np.zeros((2 * WANTED, packs), np.int64)
    jokers, start = _jokers_in_packs(table), int(np.int64(0))
    for group in range(groups):
        cards, copies = piles[group] & EVERY_CARD, 1 + (piles[group] >> MORE_COPIES)
        if _take(used, start, start, cards, copies, packs):
            return False
        jokers -= _count(cards & table[JOKERS]) * copies
    for level in range(packs):
        used[WANTED, level] = used[0, level]
    # The places that each pile and the later ones need.
    needed = np.zeros(MAX_GROUPS + 2, np.int64)
    for group in range(groups - 1, -1, -1):
        needed[group] = needed[group + 1] + _least_places(piles[group], used[0, packs - 1], jokers, table)
    return bool(needed[0] <= table[HAND_SIZE] and _can_grow(piles, groups, needed, used, jokers, table, goal))


@inner
def _needs_proof(table: Numbers, jokers: int, draws: int) -> bool:
    """Whether `_judge_roles` may be too hopeful of a hand that holds so many jokers."""
    if _is_strict(table):
        return True
    # With one pack, the only copy of a card may be one that the second sequence cannot give up for a joker.
    one_copy = table[PACKS] == 1 and table[MIN_NATURALS] > 0
    return bool(draws > 0 and (one_copy or _jokers_in_packs(table) - jokers < draws))


@helper
def _piles(rows: Numbers, laid: Numbers, groups: int) -> Numbers:
    piles = np.zeros(MAX_GROUPS + 1, np.int64)
    for group in range(groups):
        cards = rows[laid[group], CARDS]
        piles[group] = cards | rows[laid[group], SIZE] - _count(cards) << MORE_COPIES
    return piles


@helper
def _draws_needed(
    rows: Numbers, laid: Numbers, groups: int, free: int, table: Numbers, jokers: int, lacking: int,
    limit: int, known: int, shapes: Numbers,
) -> tuple[int, int]:  # fmt: skip
    """How many cards an arrangement is from a valid hand, and `known` with the cards that may be its outs.

    Other arrangements reach `limit`, with the outs `known`. So this one counts as reaching it if it may,
    and any number above the limit says only that it adds nothing.
    """
    forced, helpful = _judge_roles(rows, laid, groups, free, table, limit, known)
    draws = max(lacking, forced)
    if draws < limit and _needs_proof(table, jokers, draws):
        piles = _piles(rows, laid, groups)
        if not _can_fill(piles, groups, table, limit - 1, shapes):
            draws = limit
        while draws < limit - 1 and not _can_fill(piles, groups, table, draws, shapes):
            draws += 1
    return draws + (draws == limit and helpful == known), helpful


@helper
def _add_outs(
    rows: Numbers, laid: Numbers, groups: int, free: int, table: Numbers, jokers: int, draws: int, outs: int,
    helpful: int, shapes: Numbers,
) -> int:  # fmt: skip
    """`outs`, with each of the cards that may be `helpful` that brings an arrangement under its `draws`."""
    if not helpful & ~outs or not _needs_proof(table, jokers, draws):
        return outs | helpful
    piles = _piles(rows, laid, groups)
    if not _can_shape(piles, groups, table, draws, shapes):
        return outs
    if helpful & ~outs & table[JOKERS] and _can_fill(piles, groups, table, draws - 1, shapes):
        outs |= table[JOKERS]
    for group in range(groups + (free >= 3)):
        pile = piles[group]
        untried = helpful & ~outs & (_joiners(rows, laid[group], free, table) if pile else EVERY_CARD >> 1)
        while untried:
            card = untried & -untried
            untried ^= card
            piles[group] = pile + (1 << MORE_COPIES if pile & card else card)
            if not (pile or _barred(table) or _can_shape(piles, group + 1, table, draws - 1, shapes)):
                # Any other card alone has the same shape, unless only one of the two can make a tunnela.
                untried &= ~table[TUNNELAS] if card & table[TUNNELAS] else table[TUNNELAS]
            elif _can_fill(piles, max(groups, group + 1), table, draws - 1, shapes):
                outs |= card
        piles[group] = pile
    return outs


@inner
def _joiners(rows: Numbers, row: int, free: int, table: Numbers) -> int:
    """The cards that may join a row's group, which can grow by `free` places."""
    cards, kind, size = rows[row, CARDS], rows[row, KIND], rows[row, SIZE]
    joiners = 0
    if kind == RUN:
        joiners = _reach(cards, size + rows[row, GAPS] + free)
    if kind == SET or size == 1:
        joiners |= ONE_RANK << _lowest(cards) % 13 & ~cards
    if size == 1 or (kind == TUNNELA and size == 2):
        joiners |= cards & table[TUNNELAS]
    return joiners


@helper
def _with_copy(cards: int, once: int, twice: int, thrice: int, four: int) -> tuple[int, int, int, int]:
    """The cards met at least so many times, after one more copy of each of `cards`."""
    return once | cards, twice | once & cards, thrice | twice & cards, four | thrice & cards


@inner
def _credit_discards(
    rows: Numbers, laid: Numbers, groups: int, free: int, table: Numbers, jokers: int, lacking: int,
    throws: Numbers, used_up: int, shapes: Numbers,
) -> None:  # fmt: skip
    """Offer an arrangement of 14 cards to each discard that it does without."""
    once = twice = thrice = four = int(np.int64(0))
    for group in range(groups):
        cards = rows[laid[group], CARDS]
        for _ in range(rows[laid[group], SIZE] if rows[laid[group], KIND] == TUNNELA else 1):
            once, twice, thrice, four = _with_copy(cards, once, twice, thrice, four)
    # Throwing a joker leaves one more card lacking, so jokers are judged apart from plain cards.
    for joker in range(2):
        served, known, loosest = 0, EVERY_CARD, 0
        for at in range(len(throws)):
            card = throws[at, THROWN]
            if table[JOKERS] >> card & 1 != joker or throws[at, DISTANCE] < lacking + joker:
                continue
            in_groups = (once >> card & 1) + (twice >> card & 1) + (thrice >> card & 1) + (four >> card & 1)
            if throws[at, COPIES] > in_groups:
                served, loosest = served | 1 << at, max(loosest, throws[at, DISTANCE])
        if not served:
            continue
        for at in range(len(throws)):
            if served >> at & 1 and throws[at, DISTANCE] == loosest:
                known &= throws[at, OUTS]
        held = jokers - joker
        found, helpful = _draws_needed(
            rows, laid, groups, free, table, held, lacking + joker, loosest, known, shapes
        )
        if found > loosest:
            continue
        known = EVERY_CARD
        for at in range(len(throws)):
            if served >> at & 1 and found < throws[at, DISTANCE]:
                throws[at, DISTANCE], throws[at, OUTS] = found, used_up
            if served >> at & 1 and found == throws[at, DISTANCE]:
                known &= throws[at, OUTS]
            else:
                served &= ~(1 << at)
        if served and found:
            if found < loosest:
                helpful = _judge_roles(rows, laid, groups, free, table, found, known)[1]
            outs = _add_outs(rows, laid, groups, free, table, held, found, known, helpful, shapes)
            for at in range(len(throws)):
                throws[at, OUTS] |= outs * (served >> at & 1)


@helper
def _used_up(hand: Hand, table: Numbers) -> int:
    """The cards, other than jokers, of which the hand holds every copy."""
    once = twice = thrice = four = int(np.int64(0))
    for at in range(len(hand)):
        card = 1 << int(np.int64(hand[at]))
        once, twice, thrice, four = _with_copy(card, once, twice, thrice, four)
    return int((once, twice, thrice, four)[table[PACKS] - 1] & ~table[JOKERS])


@helper
def _walk(hand: Hand, table: Numbers, with_outs: Flag, limit: int, throws: Numbers) -> tuple[int, int]:
    """Visit the arrangements that may come within `limit`: for the hand, or for any `throws` given."""
    rows, first, state, jokers, _ = _list_rows(hand, table, np.bool_(True))
    free = table[HAND_SIZE]
    most = _most_kept(rows, first, state, free)
    shapes = np.zeros(1 << SHAPE_BITS if _is_strict(table) else 0, np.int64)
    # Cards that are not worth proving to be outs count as known to be, until the end.
    unwanted = _used_up(hand, table) if with_outs else EVERY_CARD
    for at in range(len(throws)):
        throws[at, OUTS] = unwanted
    # Plain cards are those that are not jokers; `lacking` is 13 less the jokers and the plain cards kept.
    plain = len(hand) - jokers
    lacking = free - jokers
    # Only the pure sequence gains from wild cards as themselves. Under a rule on jokers any sequence may,
    # but only the two that a hand must have gain from wild cards alone. Those two leave room for two sets.
    in_place = table[MIN_NATURALS] > 0 or table[MAX_STAND_INS] < NO_LIMIT
    wild_groups, sets = 1 + in_place, MAX_GROUPS - 2
    stack = np.empty((MAX_CARDS + 1, 8), np.int64)
    laid = np.empty(MAX_CARDS, np.int64)
    best, outs = limit, unwanted
    depth = groups = 0
    # With nothing but jokers that cannot be themselves, the one arrangement has no groups.
    row = first[0] if state else -1
    count, next_free, next_lacking, is_whole = groups, free, lacking, not state
    while best:
        if is_whole and len(throws):
            _credit_discards(
                rows, laid, count, next_free, table, jokers, next_lacking, throws, unwanted, shapes
            )
            limit = 0
            for at in range(len(throws)):
                limit = max(limit, throws[at, DISTANCE])
        elif is_whole:
            found, helpful = _draws_needed(
                rows, laid, count, next_free, table, jokers, next_lacking, best, outs, shapes
            )
            if found < best:
                # The search goes on while it can still reach `limit`: outs need ties, the distance does not.
                best, outs, limit = found, unwanted, found if with_outs else found - 1
                helpful = _judge_roles(rows, laid, count, next_free, table, best, outs)[1]
            if found == best and found:
                outs = _add_outs(rows, laid, count, next_free, table, jokers, best, outs, helpful, shapes)
        is_whole = False
        if row < 0:
            if depth == 0:
                break
            depth -= 1
            row, state, free, plain = stack[depth, 0], stack[depth, 1], stack[depth, 2], stack[depth, 3]
            lacking, groups, wild_groups, sets = (
                stack[depth, 4],
                stack[depth, 5],
                stack[depth, 6],
                stack[depth, 7],
            )
        elif _fits(rows[row, TAKES], state):
            grouped, is_set = rows[row, KIND] != LEFT_OUT, rows[row, KIND] == SET
            is_wild = grouped and rows[row, PLAIN] < (1 if in_place else rows[row, SIZE])
            next_free = free - (rows[row, SIZE] + rows[row, GAPS]) * grouped
            next_state = state - rows[row, TAKES]
            next_plain = plain - rows[row, PLAIN]
            next_lacking = lacking - rows[row, PLAIN] * grouped
            slot = _lowest(next_state) // 3 if next_state else len(most) - 1
            fits = next_free >= 0 and is_wild <= wild_groups and is_set <= sets
            if fits and next_lacking - min(next_plain, most[slot, next_free]) <= limit:
                laid[groups] = row
                if next_state and next_free >= 3:
                    stack[depth, 0], stack[depth, 1], stack[depth, 2] = row, state, free
                    stack[depth, 3], stack[depth, 4], stack[depth, 5] = plain, lacking, groups
                    stack[depth, 6], wild_groups = wild_groups, wild_groups - is_wild
                    stack[depth, 7], sets = sets, sets - is_set
                    depth += 1
                    state, free, plain, lacking = next_state, next_free, next_plain, next_lacking
                    groups += grouped
                    if slot != _lowest(rows[row, TAKES]) // 3:
                        row = first[slot]
                    continue
                count, is_whole = groups + grouped, True
        row = rows[row, NEXT]
    for at in range(len(throws)):
        throws[at, OUTS] &= ~unwanted
    return best, outs & ~unwanted


@compiled
def nearest(hand: Hand, table: Numbers, with_outs: Flag) -> tuple[int, int]:
    """The distance of 13 or more cards and, if asked, the cards (a bit each) whose draw would lower it."""
    return _walk(hand, table, with_outs, table[HAND_SIZE], np.empty((0, FIGURES), np.int64))


@compiled
def each_discard(hand: Hand, table: Numbers) -> Numbers:
    """A row for each different card of 14, lowest first, on the 13 that throwing it leaves.

    One search serves them all, as no discard adds more than 1 to the distance.
    """
    limit = nearest(hand, table, np.bool_(False))[0] + 1
    throws = np.zeros((len(hand), FIGURES), np.int64)
    kept = np.empty(len(hand) - 1, np.uint8)
    no_layout = np.empty((0, 3), np.int64)
    count = 0
    for card in range(JOKER + 1):
        place = 0
        for at in range(len(hand)):
            if hand[at] == card:
                throws[count, COPIES] += 1
                place = at
        if throws[count, COPIES]:
            for at in range(len(kept)):
                kept[at] = hand[at + (at >= place)]
            throws[count, THROWN], throws[count, DISTANCE] = card, limit
            throws[count, RESULT] = arrange(kept, table, no_layout)
            count += 1
            if count == len(hand):
                break
    _walk(hand, table, np.bool_(True), limit, throws[:count])
    for at in range(count):
        # Drawing back a card that should not have been thrown helps, even if it was the last copy.
        throws[at, OUTS] |= (throws[at, DISTANCE] == limit) << throws[at, THROWN]
    return throws[:count]


@compiled
def distance(hand: Hand, table: Numbers) -> int:
    """The distance alone, which is quicker."""
    return nearest(hand, table, np.bool_(False))[0]


@compiled
def measure(hands: Hand, table: Numbers) -> Numbers:
    """For each row of 13 cards: its points, its distance and its outs (a bit each)."""
    measures = np.empty((len(hands), 3), np.int64)
    for at in range(len(hands)):
        measures[at, 0] = points(hands[at], table)
        measures[at, 1], measures[at, 2] = nearest(hands[at], table, np.bool_(True))
    return measures


@compiled
def best_discards(hand: Hand, table: Numbers) -> tuple[int, int]:
    """The best result, and every discard (a bit each) that gives it: none if the hand has not drawn.

    The result is -1 if the packs do not hold these cards.
    """
    no_layout = np.empty((0, 3), np.int64)
    if not within_packs(hand, table):
        return -1, 0
    if len(hand) == table[HAND_SIZE]:
        return arrange(hand, table, no_layout), 0
    best, discards = NEVER, 0
    kept = np.empty(len(hand) - 1, np.uint8)
    tried = 0
    # High cards first: a good result found early cuts the other searches short.
    for turn in range(2 * len(hand)):
        thrown = turn % len(hand)
        card = 1 << int(np.int64(hand[thrown]))
        if tried & card or (turn == thrown and table[VALUES + hand[thrown]] < 10):
            continue
        tried |= card
        for at in range(len(kept)):
            kept[at] = hand[at + (at >= thrown)]
        result = _arrange(kept, table, no_layout, int(np.int64(0)), best + 1)
        if result < best:
            best, discards = result, 0
        if result == best:
            discards |= card
    return best, discards
