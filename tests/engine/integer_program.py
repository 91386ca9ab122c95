"""The rules as an integer program, for the questions that are too large for brute force.

It chooses how many of each group to lay, at every length, and which places hold their own card.
"""

from collections import Counter, defaultdict

import numpy as np
from scipy.optimize import Bounds, LinearConstraint, milp
from scipy.sparse import coo_array

from game.engine import CARDS, JOKER, Card
from tests.engine.brute_force import EVERY_RUN, kind_of


class Program:
    """Groups made from `supply`. `used[card]`, `pure` and `sequences` are sums, as {variable: factor}."""

    def __init__(self, supply, wild, rules, pure_only=False):
        self.limits, self.variables = [], 0
        self.used = defaultdict(Counter)
        self.pure, self.sequences, self.stand_ins = Counter(), Counter(), Counter()
        self.long = Counter()
        jokers = rules.jokers(wild)
        joker_supply = sum(supply[card] for card in jokers)
        longest = rules.hand_size - 3 * rules.pure_needed

        pure_groups = [run for run in EVERY_RUN if rules.natural_wild_is_pure or jokers.isdisjoint(run)]
        pure_groups += [
            [card] * 3 for card in CARDS if rules.twenty_one or kind_of([card] * 3, wild, rules) == "tunnela"
        ]
        for group in pure_groups:
            if Counter(group) <= supply:
                laid = self.variable()
                self.pure[laid] = self.sequences[laid] = 1
                self.long[laid] = len(group) > 3
                for card in group:
                    self.used[card][laid] += 1
        if not pure_only:
            for run in EVERY_RUN:
                own = [card for card in run if supply[card]]
                if len(run) <= min(longest, len(own) + joker_supply):
                    naturals = max(rules.min_naturals_in_sequence, len(run) - rules.max_jokers_in_sequence)
                    laid = self.group(own, len(run), naturals)
                    self.sequences[laid], self.long[laid] = 1, len(run) > 3
            for rank in range(13):
                own = [Card.of(rank, suit) for suit in range(4) if supply[Card.of(rank, suit)]]
                for size in range(3, min(longest if rules.large_sets else 4, len(own) + joker_supply) + 1):
                    self.group(own, size, 0)
            for card in jokers:
                standing_in = self.variable()
                self.used[card][standing_in] = 1
                self.stand_ins[standing_in] = -1
            self.limit(self.stand_ins, 0, 0)
        for card, used in self.used.items():
            self.limit(used, 0, supply[card])

    def variable(self):
        self.variables += 1
        return self.variables - 1

    def limit(self, terms, least, most=np.inf):
        self.limits.append((dict(terms), least, most))

    def group(self, own_cards, size, naturals):
        laid = self.variable()
        in_place = {self.variable(): card for card in own_cards}
        for variable, card in in_place.items():
            self.limit({laid: 1, variable: -1}, 0)
            self.used[card][variable] = 1
            self.stand_ins[variable] = -1
        self.stand_ins[laid] = size
        self.limit({laid: -naturals} | dict.fromkeys(in_place, 1), 0)
        self.limit({laid: size} | dict.fromkeys(in_place, -1), 0)
        return laid

    def total(self, weight):
        terms = Counter()
        for card, used in self.used.items():
            for variable, factor in used.items():
                terms[variable] += factor * weight(card)
        return terms

    def most(self, terms):
        """The largest value of a sum, or None if the limits cannot be met."""
        self.limit({self.variable(): 1}, 0, 0)  # The solver refuses an empty program.
        entries = [(at, *term) for at, limit in enumerate(self.limits) for term in limit[0].items()]
        rows, columns, factors = zip(*entries, strict=True)
        matrix = coo_array((factors, (rows, columns)), shape=(len(self.limits), self.variables))
        _, least, most = zip(*self.limits, strict=True)
        found = milp(
            [-terms.get(variable, 0) for variable in range(self.variables)],
            constraints=LinearConstraint(matrix, least, most),
            integrality=1,
            bounds=Bounds(0, 21),
        )
        assert found.status in (0, 2), found.message
        return round(-found.fun) if found.success else None


def distance(cards, wild, rules):
    """13 less the most cards shared with any valid hand that the packs can make."""
    program = Program(Counter(rules.pack()), wild, rules)
    program.limit(program.pure, 1)
    program.limit(program.sequences, 2)
    program.limit(program.long, rules.long_sequence_needed)
    program.limit(program.total(lambda card: 1), 13, 13)
    kept = {program.variable(): card for card in set(cards)}
    for variable, card in kept.items():
        program.limit({variable: 1}, 0, cards.count(card))
        program.limit({**program.used[card], variable: -1}, 0)
    return 13 - program.most(dict.fromkeys(kept, 1))


def best_of_21(cards, wild, rules):
    """The lowest uncapped points of 21 cards, and whether they are valid."""
    held = Counter(cards)
    if (
        sum(copies // 3 for copies in held.values()) >= 3
        or sum(copies // 2 for copies in held.values()) >= 8
        or sum(card in rules.jokers(wild) or card == JOKER for card in cards) >= 8
    ):
        return 0, True
    total = sum(rules.value(card, wild) for card in cards)
    pure = Program(held, wild, rules, pure_only=True)
    saved = pure.most(pure.total(lambda card: rules.value(card, wild)))
    if pure.most(pure.pure) < 3:
        return total - saved, False
    program = Program(held, wild, rules)
    program.limit(program.pure, 3)
    # Points first; then cards grouped, to tell a valid hand from one with a joker left over.
    saved, grouped = divmod(program.most(program.total(lambda card: 22 * rules.value(card, wild) + 1)), 22)
    return total - saved, grouped == 21
