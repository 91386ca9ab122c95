"""The rules read plainly, with no shortcut: every reading of every group, and every arrangement."""

from collections import Counter
from functools import cache
from itertools import combinations

from game.engine import JOKER, Card, Rules

EVERY_RUN = [
    [Card.of(rank % 13, suit) for rank in range(start, start + length)]
    for suit in range(4)
    for length in range(3, 14)
    for start in range(15 - length)
]
RUNS_OF_LENGTH = {length: [set(run) for run in EVERY_RUN if len(run) == length] for length in range(23)}


def any_rules(rng, preset="standard"):
    """A random mix of the house rules that bear on a hand."""
    packs = rng.choice((2, 3, 3, 3, 4) if preset == "21-card" else (1, 2, 2, 3, 3, 4))
    thirteen, second = preset != "21-card", rng.random() < 0.6
    return Rules.of(
        preset,
        packs=packs,
        printed_jokers=rng.randint(0, 2 * packs),
        natural_wild_is_pure=rng.random() < 0.6,
        min_naturals_in_sequence=rng.randrange(3),
        large_sets=rng.random() < 0.4,
        second_sequence_needed=second,
        one_sequence_counts_all=thirteen and second and rng.random() < 0.3,
        long_sequence_needed=thirteen and rng.random() < 0.35,
        max_jokers_in_sequence=rng.choice((1, 1, 2, 3, 4, 5, 13, 13, 13, 13, 13, 13)),
        tunnela_is_pure=rng.random() < 0.4,
        wild_suits="opposite_colour" if thirteen and rng.random() < 0.25 else "all",
        round_to=rng.choice((1, 1, 5, 10)),
        max_points=rng.choice((30, 80, 1000)),
    )


def kind_of(cards, wild, rules):
    jokers = rules.jokers(wild)
    plain = [card for card in cards if card not in jokers]
    alike = len(cards) == 3 and set(cards) == {cards[0]} != {JOKER} and rules.packs >= 3
    if alike and rules.tunnela_is_pure and (plain or rules.natural_wild_is_pure):
        return "tunnela"
    if len(cards) < 3 or len(set(plain)) < len(plain):
        return None
    if len({card.suit for card in plain}) <= 1:
        runs = [run for run in RUNS_OF_LENGTH[len(cards)] if run.issuperset(plain)]
        if set(cards) in runs and JOKER not in cards and (rules.natural_wild_is_pure or plain == list(cards)):
            return "pure"
        least = max(rules.min_naturals_in_sequence, len(cards) - rules.max_jokers_in_sequence)
        if any(len(run.intersection(cards)) >= least for run in runs):
            return "impure"
    if len({card.rank for card in plain}) <= 1 and (len(cards) <= 4 or rules.large_sets):
        return "set"
    return None


def best(cards, wild, rules):
    """The lowest uncapped points of 13 cards, and whether they can be laid as a valid hand."""
    jokers = rules.jokers(wild)

    def value(cards):
        return sum(rules.value(card, wild) for card in cards)

    @cache
    def kind(group):
        return kind_of(group, wild, rules)

    @cache
    def arrangements(left):
        """For each (a pure sequence, sequences up to two, a long one, all grouped), the least value left."""
        if not left:
            return {(False, 0, not rules.long_sequence_needed, True): 0}
        first, rest = left[0], left[1:]
        found = {}

        def offer(key, cost):
            found[key] = min(cost, found.get(key, cost))

        for (pure, sequences, long, _), cost in arrangements(rest).items():
            offer((pure, sequences, long, False), cost + value([first]))
        related = [c for c in rest if c in jokers or c.suit == first.suit or c.rank == first.rank]
        for size in range(2, len(related) + 1):
            for others in set(combinations(related, size)):
                if group := kind((first, *others)):
                    after = tuple((Counter(rest) - Counter(others)).elements())
                    for (pure, sequences, long, whole), cost in arrangements(after).items():
                        is_pure, is_sequence = group in ("pure", "tunnela"), group != "set"
                        is_long = is_sequence and 1 + size >= 4
                        offer(
                            (pure or is_pure, min(sequences + is_sequence, 2), long or is_long, whole), cost
                        )
        return found

    # With jokers last, the first card of a group is a joker only when all of it is.
    found = arrangements(tuple(sorted(cards, key=lambda card: (card in jokers, card))))
    costs = [value(cards)]
    costs += [
        value(cards) - value(run)
        for run in EVERY_RUN + [[card] * 3 for card in cards]
        if Counter(run) <= Counter(cards) and kind(tuple(run)) in ("pure", "tunnela")
        if not rules.one_sequence_counts_all
    ]
    costs += [
        cost
        for (pure, sequences, long, _), cost in found.items()
        if pure and long and (sequences == 2 or not rules.second_sequence_needed)
    ]
    return min(costs), (True, 2, True, True) in found
