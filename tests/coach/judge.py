"""Reads the coach's English sentences and checks each against the cards on the screen.

It imports nothing from the coach, and knows no reason codes. Cards are their printed names, and it has its
own idea of a group. Distance and the lowest points come from the engine, which has its own tests.
"""

import re
from collections import Counter
from itertools import combinations, product

from game.engine.cards import CARDS
from game.engine.distance import distance
from game.engine.scoring import points

NUMBER = {card.label: card for card in CARDS}
ORDER = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
CARD = r"(?:10|[2-9AJQK])[♠♥♦♣]|★"
NAME = rf"(?:the joker |the loose )?(?:wild )?(?:{CARD})(?: from your group)?"
LIST = rf"({NAME}(?:(?:, | and | or | \+ | ){NAME})*)"


def names(cards):
    return [card.label for card in cards]


def rank(card):
    return card[:-1]


def near(one, other):
    """Whether two cards could be in one group of three."""
    if one == other or "★" in (one, other):
        return False
    threes = (ORDER[at : at + 3] for at in range(12))
    in_run = one[-1] == other[-1] and any(rank(one) in three and rank(other) in three for three in threes)
    return in_run or rank(one) == rank(other)


def within(some, cards):
    return not Counter(some) - Counter(cards)


def less(cards, *gone):
    assert within(gone, cards)
    return list((Counter(cards) - Counter(gone)).elements())


class Screen:
    """What a player sees. `it` is the card of the move, and `prices` has each move's `Price`."""

    def __init__(self, view, piles, prices, it=None):
        self.view, self.rules, self.prices = view, view.rules, prices
        self.it = it and it.label
        self.piles = [names(pile) for pile in piles]
        self.hand = [card for pile in self.piles for card in pile]
        assert sorted(self.hand) == sorted(names(view.cards))
        self.wild = None if view.wild.rank is None else ORDER[view.wild.rank]
        self.melds = [pile for pile in self.piles if self.kind(pile)]
        self.loose = [card for pile in self.piles if not self.kind(pile) for card in pile]
        self.plain_loose = [card for card in self.loose if not self.joker(card)]
        self.top = view.open_pile[-1].label if view.open_pile else None
        self.took, self.threw = names(view.next_took), names(view.next_threw)
        known = (*view.cards, *view.open_pile, *view.picked_by_rivals, *view.gone, view.wild.cut)
        pack = Counter(
            {card: view.rules.printed_jokers if card == "★" else view.rules.packs for card in NUMBER}
        )
        self.unseen = pack - Counter(card.label for card in known if card is not None)

    def joker(self, card):
        cut = self.view.wild.cut
        if self.rules.wild_suits == "opposite_colour" and cut.label != "★" and card != "★":
            return rank(card) == self.wild and (card[-1] in "♥♦") != (cut.label[-1] in "♥♦")
        return card == "★" or rank(card) == self.wild

    def triples(self, card):
        """Whether three of the card are a pure sequence here."""
        natural = card != "★" and (self.rules.natural_wild_is_pure or not self.joker(card))
        return self.rules.tunnela_is_pure and self.rules.packs > 2 and natural

    def has_long(self):
        sizes = [len(meld) for meld in self.melds if self.kind(meld) != "set"]
        return not self.rules.long_sequence_needed or max(sizes, default=0) > 3

    def value(self, card):
        return 0 if self.joker(card) else int(rank(card)) if rank(card).isdigit() else 10

    def kind(self, cards):
        if len(cards) < 3:
            return None
        if list(cards) == [cards[0]] * 3 and self.triples(cards[0]):
            return "pure"
        plain = [card for card in cards if not self.joker(card)]
        if len(set(plain)) < len(plain):
            return None
        found = None
        for suit in {card[-1] for card in plain} or "♠♥♦♣":
            for start in range(15 - len(cards) if len(cards) < 14 else 0):
                run = {each + suit for each in ORDER[start : start + len(cards)]}
                if run == set(cards) and (self.rules.natural_wild_is_pure or plain == list(cards)):
                    return "pure"
                fewest = max(
                    self.rules.min_naturals_in_sequence, len(cards) - self.rules.max_jokers_in_sequence
                )
                if run >= set(plain) and len(run & set(cards)) >= fewest:
                    found = "impure"
        small = len(cards) <= 4 or self.rules.large_sets
        return found or ("set" if small and len(set(map(rank, plain))) <= 1 else None)

    def shown(self, cards, *kinds):
        """Whether exactly these cards lie together as a group."""
        return sorted(cards) in map(sorted, self.melds) and (not kinds or self.kind(cards) in kinds)

    def count(self, *kinds):
        return sum(self.kind(meld) in kinds for meld in self.melds)

    def counted(self):
        sequences = self.count("pure", "impure") >= (2 if self.rules.second_sequence_needed else 1)
        free = []
        if self.count("pure") and sequences and self.has_long():
            free = self.melds
        elif self.count("pure") and not self.rules.one_sequence_counts_all:
            pure = [meld for meld in self.melds if self.kind(meld) == "pure"]
            free = [max(pure, key=lambda meld: sum(map(self.value, meld)))]
        return [card for card in less(self.hand, *(c for meld in free for c in meld)) if self.value(card)]

    def can_be_pure(self, cards):
        suits = ([card for card in set(cards) if card[-1] == suit] for suit in "♠♥♦♣")
        if any(cards.count(card) > 2 and self.triples(card) for card in cards):
            return True
        return any(self.kind(three) == "pure" for suit in suits for three in combinations(suit, 3))

    def fits_a_meld(self, card):
        return any(self.kind([*meld, card]) for meld in self.melds if not all(map(self.joker, meld)))

    def alone(self, card, among):
        """No partner among the cards, and no group on the screen to add it to."""
        if self.loose.count(card) > 1 and self.triples(card):
            return False
        return not self.fits_a_meld(card) and not any(near(card, c) for c in among if not self.joker(c))

    def can_make(self, card, group):
        """With loose cards or one whole group. The first pure sequence may take cards from anywhere."""
        rest = less(group, card)
        first_pure = self.kind(group) == "pure" and not self.count("pure") and within(rest, self.hand)
        return self.kind(group) and (within(rest, self.loose) or self.shown(rest) or first_pure)

    def is_partner(self, card, other, said=True):
        """A grouped card is a partner only towards the first pure sequence, and must be called grouped."""
        for_pure = other in self.hand and other[-1] == card[-1] and not self.can_be_pure(self.hand)
        if said and (other not in self.loose) != (f"{other} from your group" in self.text):
            return False
        return near(card, other) and (other in self.plain_loose or for_pure)

    def thirds(self, two):
        """The cards that make a group of three with two others, none of them standing in."""
        same_rank = rank(two[0]) == rank(two[1])
        runs = [{each + two[0][-1] for each in ORDER[at : at + 3]} for at in range(12)]
        groups = [{rank(two[0]) + suit for suit in "♠♥♦♣"}] if same_rank else runs
        return {card for group in groups if group >= set(two) for card in group} - set(two)

    def waits(self, two, needs):
        return sorted(needs) == sorted(card for card in self.thirds(two) if self.unseen[card])

    def away(self, *thrown, plus=()):
        cards = [NUMBER[card] for card in (*less(self.hand, *thrown), *plus)]
        return distance(cards, self.view.wild, self.rules)

    def at_best(self, *thrown, plus=()):
        cards = [NUMBER[card] for card in (*less(self.hand, *thrown), *plus)]
        return points(cards, self.view.wild, self.rules)

    def helpful(self, *thrown):
        """The unseen cards that bring the hand closer, found by trying each."""
        now = self.away(*thrown)
        return Counter({c: n for c, n in self.unseen.items() if self.away(*thrown, plus=[c]) < now})

    def partners_left(self, card):
        return sum(
            copies for other, copies in self.unseen.items() if near(card, other) and not self.joker(other)
        )

    def no_closer(self, card):
        return card == self.top and self.away(plus=[card]) == self.away()

    def behind(self, code):
        return max(price.worth for price in self.prices.values()) - self.prices[code].worth

    def discard(self, card):
        return self.prices[f"discard {NUMBER[card]}"]

    def saves(self, card, other):
        """The points that discarding one card saves on average, beside discarding the other."""
        return self.discard(card).points - self.discard(other).points

    def tries_to_win(self):
        return self.discard(self.it).deal_chance >= max(p.deal_chance for p in self.prices.values()) - 0.01

    def out_with(self, points):
        return self.view.pool_total + points >= self.rules.pool_limit

    def last_scores(self):
        """Before the last deal, this seat's first. Higher is better."""
        assert self.view.deals_left == 1
        sign = 1 if self.rules.deals_scoring == "chips" else -1
        return [sign * total for total in (self.view.deals_total, *self.view.rival_totals)]

    def lead(self, scores):
        return (scores[0] > max(scores[1:])) - (scores[0] < max(scores[1:]))

    def leads_after_drop(self):
        """With each winner, and each other hand at its least and its most."""
        left, leads = [self.drop(), *self.view.rival_points], set()
        for winner in (at for at, got in enumerate(left) if got is None):
            hands = [[got] if got is not None else [0, self.rules.max_points] for got in left]
            hands[winner] = [0]
            for got in product(*hands):
                scores = [score - lost for score, lost in zip(self.last_scores(), got, strict=True)]
                scores[winner] += sum(got) * (self.rules.deals_scoring == "chips")
                leads.add(self.lead(scores))
        return leads

    def throw_behind(self, card):
        return self.behind(f"discard {NUMBER[card]}")

    def playing_on(self):
        return [price for code, price in self.prices.items() if code != "drop"]

    def drop(self):
        return self.rules.middle_drop if self.view.turns_played else self.rules.first_drop

    def wins_without(self, card):
        """As laid: with one copy taken out, every pile left is a group."""
        for at in (at for at, pile in enumerate(self.piles) if card in pile):
            piles = [less(pile, card) if row == at else pile for row, pile in enumerate(self.piles)]
            kinds = [self.kind(pile) for pile in piles if pile]
            if (
                all(kinds)
                and "pure" in kinds
                and len(kinds) - kinds.count("set") >= self.rules.sequences_needed
            ):
                return True
        return False


def grouped_only(s, group):
    return s.shown(group) and s.it in group and s.it not in s.loose


def for_pure(s, card, other, needs):
    pure = all(s.kind([card, other, need]) == "pure" for need in needs)
    return (
        s.loose.count(card) == 1 and s.is_partner(card, other) and needs and pure and within(needs, s.unseen)
    )


def percent(said, chance):
    return abs(said - 100 * chance) <= 1


def loose_for(s, count):
    return s.it in s.loose and s.value(s.it) == count


# In a sentence, @ is one card, & a list of cards and # a number. Each is passed to the check in order.
CHECKS = {
    "It goes with no other card, and counts # points.": lambda s, n: (
        loose_for(s, n) and s.alone(s.it, s.hand) and s.away(s.it) == s.away()
    ),
    "It goes with no loose card, and counts # points.": lambda s, n: (
        loose_for(s, n) and s.alone(s.it, s.loose) and s.away(s.it) == s.away()
    ),
    "You have more than one, and they cannot be in the same group.": lambda s: (
        s.plain_loose.count(s.it) > 1 and not s.triples(s.it)
    ),
    "You have two, and they need a third to make a group.": lambda s: (
        s.plain_loose.count(s.it) == 2 and s.triples(s.it)
    ),
    "You do not need the loose one: you have another in &.": lambda s, g: (
        s.it in s.loose and s.it in g and s.shown(g)
    ),
    "It is your only loose card.": lambda s: s.loose == [s.it],
    "It is your highest loose card.": lambda s: all(
        s.value(card) < s.value(s.it) for card in less(s.loose, s.it)
    ),
    "It could make &, but your other cards are at least as useful.": lambda s, g: (
        s.it in s.loose and s.can_make(s.it, g)
    ),
    "& is still a group without it.": lambda s, g: grouped_only(s, [*g, s.it]) and s.kind(g),
    "It goes with @, but there is no & left to draw.": lambda s, c, needs: (
        s.it in s.loose
        and s.is_partner(s.it, c)
        and set(needs) == s.thirds([s.it, c])
        and s.waits([s.it, c], [])
    ),
    "It goes with @, but counts # points while you wait for &.": lambda s, c, n, needs: (
        loose_for(s, n) and s.is_partner(s.it, c) and s.waits([s.it, c], needs)
    ),
    "It is in &, but you are just as close to winning without it.": lambda s, g: (
        grouped_only(s, g) and s.away(s.it) == s.away()
    ),
    "It is in &, but your other cards are at least as useful.": grouped_only,
    "It is in the set &, but a set saves no points until you have a pure sequence.": lambda s, g: (
        grouped_only(s, g) and s.kind(g) == "set" and not s.count("pure")
    ),
    "It is in &, but that saves no points until you have a pure sequence.": lambda s, g: (
        grouped_only(s, g) and not s.count("pure")
    ),
    "It is a joker, but your other cards are at least as useful.": lambda s: s.joker(s.it),
    "Without it, you are still # cards away from winning.": lambda s, n: n == s.away(s.it) == s.away(),
    "Without it, you are # cards away, not #. But your other cards are at least as useful.": lambda s, n, m: (
        s.away(s.it) == n > m == s.away()
    ),
    "Then you win with &.": lambda s, needs: s.away(s.it) == 1 and set(needs) == set(s.helpful(s.it)),
    "Then you win with & or any joker.": lambda s, needs: (
        s.away(s.it) == 1 and {*needs, *filter(s.joker, s.unseen)} == set(s.helpful(s.it))
    ),
    "Then you are 1 card away, and you can win with # cards that you have not seen.": lambda s, n: (
        s.away(s.it) == 1 and n == s.helpful(s.it).total()
    ),
    "Keep @: it can make &.": lambda s, c, g: (
        c in s.loose and s.can_make(c, g) and within(g, less(s.hand, s.it))
    ),
    "Keep @: with @ it needs only &.": lambda s, c, other, needs: (
        s.loose.count(c) == 1
        and s.is_partner(c, other)
        and other in less(s.hand, s.it)
        and s.waits([c, other], needs)
    ),
    "Keep @: with @ it needs only & for a pure sequence.": lambda s, c, other, needs: (
        other in less(s.hand, s.it) and for_pure(s, c, other, needs)
    ),
    "With @ it needs only & for a pure sequence.": lambda s, other, needs: for_pure(s, s.it, other, needs),
    "If you move some cards, it makes your first pure sequence: &.": lambda s, g: (
        s.kind(g) == "pure" and within(less(g, s.top), s.hand) and not s.can_be_pure(s.hand)
    ),
    "Keep @: without it, you are # cards away, not #.": lambda s, c, n, m: s.away(c) == n > m == s.away(s.it),
    "Keep @ for now: the next player took &, and may want it.": lambda s, c, took: (
        c in s.loose and all(each in s.took and near(each, c) for each in took)
    ),
    "Keep @: with it, # cards can help you. Without it, only # can.": lambda s, c, n, m: (
        s.helpful(s.it).total() == n > m == s.helpful(c).total() and s.away(c) == s.away(s.it)
    ),
    "Keep @: you could draw # cards to go with it, but only # to go with @.": lambda s, c, n, m, it: (
        it == s.it and s.partners_left(c) == n > m == s.partners_left(it)
    ),
    "Keep @: you have only one, and it may start a new group.": lambda s, c: (
        c in s.loose and s.hand.count(c) == 1 < s.hand.count(s.it)
    ),
    "It is safer to discard than @, because the next player did not want @.": lambda s, c, threw: (
        c in s.loose and threw in s.threw and (threw == s.it or near(threw, s.it)) and c not in s.threw
    ),
    "Keep @: that saves about # points on average.": lambda s, c, n: abs(s.saves(s.it, c) - n) <= 0.5,
    "Discarding & is about as good.": lambda s, cards: all(
        c != s.it and abs(s.throw_behind(c) - s.throw_behind(s.it)) < 3 for c in cards
    ),
    "It is almost as good as discarding @.": lambda s, c: (
        c != s.it and abs(s.throw_behind(c) - s.throw_behind(s.it)) < 3
    ),
    "It is a joker. A joker can replace a missing card, and counts 0 points.": lambda s: s.joker(
        s.it or s.top
    ),
    "That breaks &. With no pure sequence, every card counts.": lambda s, g: (
        grouped_only(s, g) and s.kind(g) == "pure" and not s.can_be_pure(less(s.hand, s.it))
    ),
    "That takes a card from your group &.": grouped_only,
    "That card can make the group &.": lambda s, g: (
        s.loose.count(s.it) == g.count(s.it) and s.can_make(s.it, g)
    ),
    "& go together, and need only &.": lambda s, two, needs: (
        s.loose.count(s.it) == 1 and s.is_partner(s.it, *less(two, s.it)) and s.waits(two, needs)
    ),
    "After this discard, you are # cards away. If you discard @, you are only # away.": lambda s, n, c, m: (
        s.away(s.it) == n > m == s.away(c)
    ),
    "The next player took &, and may want @ too.": lambda s, took, c: (
        c == s.it and all(each in s.took and near(each, c) for each in took)
    ),
    "After this discard, your hand counts # points. If you discard @, it counts only #.": lambda s, n, c, m: (
        s.at_best(s.it) == n > m == s.at_best(c)
    ),
    "It counts only # points, but @ counts #.": lambda s, n, c, m: (
        loose_for(s, n) and c in s.loose and n < m == s.value(c)
    ),
    "After this discard, only # cards can help you. If you discard @, # can.": lambda s, n, c, m: (
        s.helpful(s.it).total() == n < m == s.helpful(c).total()
    ),
    "Discard @ first: it goes with no loose card.": lambda s, c: c in s.loose and s.alone(c, s.loose),
    "You have more than one @, so discard one of those first.": lambda s, c: (
        c in s.loose and s.hand.count(c) > 1
    ),
    "Discarding @ is safer: the next player has already discarded one.": lambda s, c: (
        c in s.threw and s.it not in s.threw
    ),
    "You could draw # cards to go with @, but only # to go with @.": lambda s, n, it, m, c: (
        it == s.it and s.partners_left(it) == n > m == s.partners_left(c)
    ),
    "It looks fine, but discarding @ saves about # points on average.": lambda s, c, n: (
        abs(s.saves(c, s.it) - n) <= 0.5
    ),
    "It is better to take @.": lambda s, c: (
        c == s.top and s.behind("draw_closed") > s.behind(f"draw_open {NUMBER[c]}")
    ),
    "It completes your hand, so you can declare.": lambda s: not s.away(plus=[s.top]),
    "It gives you the pure sequence that you need: &.": lambda s, g: (
        s.kind(g) == "pure" and within(less(g, s.top), s.loose) and not s.can_be_pure(s.hand)
    ),
    "It makes the group &.": lambda s, g: s.kind(g) and within(less(g, s.top), s.loose),
    "It fits your group &.": lambda s, g: s.shown(g) and s.kind([*g, s.top]),
    "It can replace a joker in &. Then you can use that joker again.": lambda s, g: (
        s.shown(g) and any(s.kind([*less(g, card), s.top]) for card in g if s.joker(card))
    ),
    "If you move some cards, it makes the group &.": lambda s, g: (
        s.kind(g) and within(less(g, s.top), s.hand)
    ),
    "With it, you are # cards away, not #.": lambda s, n, m: s.away(plus=[s.top]) == n < m == s.away(),
    "With it, your points can go down from # to #.": lambda s, n, m: (
        s.at_best() == n > m == s.at_best(plus=[s.top])
    ),
    "It goes with @, and & would make them a group.": lambda s, c, needs: (
        s.is_partner(s.top, c) and s.waits([s.top, c], needs)
    ),
    "@ goes with none of your cards.": lambda s, c: s.no_closer(c) and s.alone(c, s.hand),
    "@ goes with none of your loose cards.": lambda s, c: s.no_closer(c) and s.alone(c, s.loose),
    "You already have @. Another one brings you no closer to winning.": lambda s, c: (
        c in s.hand and s.no_closer(c)
    ),
    "@ goes with @, but brings you no closer to winning.": lambda s, c, other: (
        s.is_partner(c, other) and s.no_closer(c)
    ),
    "@ helps a little, but does not give you a pure sequence.": lambda s, c: (
        (s.joker(c) or not s.no_closer(c)) and not s.can_be_pure([*s.hand, c])
    ),
    "@ makes &, but brings you no closer to winning.": lambda s, c, g: s.can_make(c, g) and s.no_closer(c),
    "@ helps, but a new card may help as much or more.": lambda s, c: (
        s.joker(c) or not s.no_closer(c) or (s.can_be_pure([*s.hand, c]) and not s.can_be_pure(s.hand))
    ),
    "It brings you no closer to winning, but a new card is usually no better.": lambda s: s.no_closer(s.top),
    "It brings you no closer to winning, so a new card is a little better.": lambda s: (
        s.no_closer(s.top) and 0 < s.behind(f"draw_open {NUMBER[s.top]}") - s.behind("draw_closed") < 4
    ),
    "That looks fine, but taking @ is better on average.": lambda s, c: (
        c == s.top and s.behind("draw_closed") > 0
    ),
    "You cannot take @: a discarded joker stays on the open pile.": lambda s, c: (
        c == s.top and s.joker(c) and not s.rules.take_discarded_joker and not s.view.first_open_card
    ),
    "Of the # cards that you have not seen, # can help you.": lambda s, n, m: (
        (n, m) == (s.unseen.total(), s.helpful().total())
    ),
    "There is no open card to take.": lambda s: s.top is None,
    "You have no pure sequence and no joker. You are # cards away.": lambda s, n: (
        not s.can_be_pure(s.hand) and not any(map(s.joker, s.hand)) and n == s.away()
    ),
    "You are # cards away, and your hand counts # points.": lambda s, n, m: (n, m) == (s.away(), s.at_best()),
    "Then your total is #. At # you are out, so play on.": lambda s, n, m: (
        s.view.pool_total + s.drop() == n >= m == s.rules.pool_limit
    ),
    "A drop counts # points.": lambda s, n: n == s.drop(),
    "If you play on, your chance to win this deal is about #%.": lambda s, n: any(
        percent(n, price.deal_chance) for price in s.playing_on()
    ),
    "If you play on, your chance to win this deal is about #%. If you lose, you get about # points.": (
        lambda s, n, m: any(
            percent(n, price.deal_chance) and m == round(price.points_if_lost) for price in s.playing_on()
        )
    ),
    "Your chance to win the game is about #% if you drop, and #% if you play on.": lambda s, n, m: (
        percent(n, s.prices["drop"].win_chance) and any(percent(m, p.win_chance) for p in s.playing_on())
    ),
    "Keep @: that gives you a better chance to win the game.": lambda s, c: (
        s.discard(s.it).win_chance > s.discard(c).win_chance
    ),
    "It looks fine, but discarding @ gives you a better chance to win the game.": lambda s, c: (
        s.discard(c).win_chance > s.discard(s.it).win_chance
    ),
    "After a drop your total is #. Then another drop would put you out.": lambda s, n: (
        n == s.view.pool_total + s.drop()
        and not s.out_with(s.drop())
        and s.out_with(s.drop() + s.rules.first_drop)
    ),
    "Your total is #. If you get # more points, you are out.": lambda s, n, m: (
        n == s.view.pool_total and s.out_with(m) and not s.out_with(m - 1) and m <= s.rules.max_points
    ),
    "This is the last deal. If you drop, you still win the game.": lambda s: s.leads_after_drop() == {1},
    "This is the last deal. If you drop, you cannot win the game.": lambda s: s.leads_after_drop() == {-1},
    "Your total is #, so a drop would put you out.": lambda s, n: (
        n == s.view.pool_total and s.out_with(s.drop())
    ),
    "Your total is #, so you cannot drop. Discard your high cards.": lambda s, n: (
        n == s.view.pool_total
        and s.out_with(s.rules.middle_drop)
        and loose_for(s, max(map(s.value, s.loose)))
    ),
    "Your total is #. Your hand then counts only # points, so a loss does not put you out.": lambda s, n, m: (
        n == s.view.pool_total and m == s.at_best(s.it) and not s.out_with(m)
    ),
    "Your total is #. Your hand then counts # points, so a loss puts you out.": lambda s, n, m: (
        n == s.view.pool_total and m == s.at_best(s.it) and s.out_with(m)
    ),
    "Your total is #. A loss with this hand puts you out, so try to win this deal.": lambda s, n: (
        n == s.view.pool_total and s.out_with(s.at_best(s.it)) and s.tries_to_win()
    ),
    "The other player is out with # more points, so try to win this deal.": lambda s, n: (
        s.view.pool_total is not None
        and s.view.rival_totals == (s.rules.pool_limit - n,)
        and s.tries_to_win()
    ),
    "This is the last deal, and you are behind. So try to win this deal.": lambda s: (
        s.lead(s.last_scores()) < 0 and s.tries_to_win()
    ),
    "This is the last deal, and you are ahead. So keep your points low.": lambda s: (
        s.lead(s.last_scores()) > 0 and s.at_best(s.it) == min(map(s.at_best, names(s.view.throwable())))
    ),
    "You already have a pure sequence: &.": lambda s, g: s.shown(g, "pure"),
    "You can already make a pure sequence: &.": lambda s, g: s.kind(g) == "pure" and within(g, s.hand),
    "You can use & in place of a missing card.": lambda s, cards: (
        sorted(cards) == sorted(filter(s.joker, s.hand))
    ),
    "You are # cards away from winning.": lambda s, n: n == s.away(),
    "Your 13 cards can already win. Draw a card, then declare.": lambda s: not s.away(),
    "Your other 13 cards make a valid show, so you win.": lambda s: not s.away(s.it),
    "You can win now: finish with @ and declare.": lambda s, c: not s.away(c),
    "Look carefully: you can win in this turn.": lambda s: not s.away(),
    "You are # cards away. Is this hand good enough to play?": lambda s, n: n == s.away(),
    "You have no pure sequence yet. Without one, every card counts.": lambda s: not s.can_be_pure(s.hand),
    "You have a pure sequence. Now you need a second sequence. That one can use a joker.": (
        lambda s: s.count("pure") == 1 and not s.count("impure")
    ),
    "You have two sequences. At this table, one of them must have four cards or more.": lambda s: (
        s.count("pure") and s.count("pure", "impure") > 1 and not s.has_long()
    ),
    "You have the sequences that you need. You are # cards away from winning.": lambda s, n: (
        s.count("pure")
        and s.count("pure", "impure") >= s.rules.sequences_needed
        and s.has_long()
        and n == s.away()
    ),
    "Look at the open card before you draw.": lambda s: s.top,
    "Look at the open card, @. Does it help your hand?": lambda s, c: c == s.top,
    "Look at the open card, @, and at your &. Should you take it?": lambda s, c, cards: (
        c == s.top
        and within(cards, s.hand)
        and (
            cards == [c] or s.kind([*cards, c]) or all(s.is_partner(c, other, said=False) for other in cards)
        )
    ),
    "There is no open card that you can take in this turn.": lambda s: s.top is None or s.joker(s.top),
    "Look at &: they need &.": lambda s, two, needs: (
        any(one in s.loose and s.is_partner(one, other) for one, other in (two, two[::-1]))
        and s.waits(two, needs)
    ),
    "If you lose, all these cards count: &.": lambda s, cards: sorted(cards) == sorted(s.counted()),
    "The card to discard is &. Which do you need least?": lambda s, cards: (
        s.it in cards and within(cards, s.hand)
    ),
    "Look at your hand without @. Are all the other cards in groups?": lambda s, c: s.wins_without(c),
}
BLANKS = {
    "@": f"({NAME})",
    "\\&": LIST,
    "\\#\\ cards": r"(\d+) cards?",
    "\\#\\ points": r"(\d+) points?",
    "\\#\\ more\\ points": r"(\d+) more points?",
    "\\#": r"(\d+)",
}
PATTERNS = {
    sentence: re.compile(
        re.sub("|".join(map(re.escape, BLANKS)), lambda m: BLANKS[m[0]], re.escape(sentence))
    )
    for sentence in CHECKS
}


def judge(text, screen):
    """The kind of sentence, and whether it is true. One that the judge cannot read is not."""
    for sentence, pattern in PATTERNS.items():
        if match := pattern.fullmatch(text):
            screen.text = text
            blanks = zip(re.findall("[@&#]", sentence), match.groups(), strict=True)
            read = {"#": int, "@": lambda said: re.findall(CARD, said)[0], "&": re.compile(CARD).findall}
            true = CHECKS[sentence](screen, *(read[sign](said) for sign, said in blanks))
            loose = within(re.findall(f"the loose (?:wild )?({CARD})", text), screen.loose)
            wild = all(map(screen.joker, re.findall(f"wild ({CARD})", text)))
            return sentence, bool(true and loose and wild)
    return text, False
