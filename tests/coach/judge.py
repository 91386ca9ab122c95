"""Reads the coach's English sentences and checks each against the cards on the screen.

It imports nothing from the coach, and knows no reason codes. Cards are their printed names, and it has its
own idea of a group. Distance and the lowest points come from the engine, which has its own tests.
"""

import re
from collections import Counter
from itertools import combinations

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
    """What a player sees. `it` is the card of the move, and `prices` has each move's expected points."""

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
        return max(self.prices.values()) - self.prices[code]

    def throw_behind(self, card):
        return self.behind(f"discard {NUMBER[card]}")

    def playing_on(self):
        """The rounded expected points of either draw."""
        return {round(price) for code, price in self.prices.items() if code != "drop"}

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


def loose_for(s, count):
    return s.it in s.loose and s.value(s.it) == count


# In a sentence, @ is one card, & a list of cards and # a number. Each is passed to the check in order.
CHECKS = {
    "It joins nothing and counts #.": lambda s, n: loose_for(s, n) and s.alone(s.it, s.hand),
    "It joins no loose card and counts #.": lambda s, n: loose_for(s, n) and s.alone(s.it, s.loose),
    "You hold more than one, and they cannot be in the same group.": lambda s: (
        s.plain_loose.count(s.it) > 1 and not s.triples(s.it)
    ),
    "You hold two, and they make a group only with a third.": lambda s: (
        s.plain_loose.count(s.it) == 2 and s.triples(s.it)
    ),
    "The loose one is spare: you have another in &.": lambda s, g: (
        s.it in s.loose and s.it in g and s.shown(g)
    ),
    "It is your only loose card.": lambda s: s.loose == [s.it],
    "No other loose card counts as much.": lambda s: all(
        s.value(card) < s.value(s.it) for card in less(s.loose, s.it)
    ),
    "It could make &, but you need your other cards as much or more.": lambda s, g: (
        s.it in s.loose and s.can_make(s.it, g)
    ),
    "You can spare it: & is still a group without it.": lambda s, g: (
        grouped_only(s, [*g, s.it]) and s.kind(g)
    ),
    "It goes with @, but there is no & left to draw.": lambda s, c, needs: (
        s.it in s.loose
        and s.is_partner(s.it, c)
        and set(needs) == s.thirds([s.it, c])
        and s.waits([s.it, c], [])
    ),
    "It goes with @, but counts # while you wait for &.": lambda s, c, n, needs: (
        loose_for(s, n) and s.is_partner(s.it, c) and s.waits([s.it, c], needs)
    ),
    "It is in &, but you are just as close to winning without it.": lambda s, g: (
        grouped_only(s, g) and s.away(s.it) == s.away()
    ),
    "It comes out of &, but you need your other cards as much or more.": grouped_only,
    "It is in the set &, but a set saves no points until you have a pure sequence.": lambda s, g: (
        grouped_only(s, g) and s.kind(g) == "set" and not s.count("pure")
    ),
    "It is in &, but that saves no points until you have a pure sequence.": lambda s, g: (
        grouped_only(s, g) and not s.count("pure")
    ),
    "It is a joker, but you need your other cards as much or more.": lambda s: s.joker(s.it),
    "Without it you are still # cards from a valid hand.": lambda s, n: n == s.away(s.it) == s.away(),
    "Then you win with &.": lambda s, needs: s.away(s.it) == 1 and set(needs) == set(s.helpful(s.it)),
    "Then you win with & or any joker.": lambda s, needs: (
        s.away(s.it) == 1 and {*needs, *filter(s.joker, s.unseen)} == set(s.helpful(s.it))
    ),
    "Then you are one card from winning, and # cards you have not seen would do it.": lambda s, n: (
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
    "Keep @: without it you would be # cards from a valid hand, not #.": lambda s, c, n, m: (
        s.away(c) == n > m == s.away(s.it)
    ),
    "Keep @ for now: the next player took &, and may want it.": lambda s, c, took: (
        c in s.loose and all(each in s.took and near(each, c) for each in took)
    ),
    "Keep @: with it, # cards you have not seen can help you. Without it, only #.": lambda s, c, n, m: (
        s.helpful(s.it).total() == n > m == s.helpful(c).total() and s.away(c) == s.away(s.it)
    ),
    "Keep @: # cards you have not seen would go with it, but only # with @.": lambda s, c, n, m, it: (
        it == s.it and s.partners_left(c) == n > m == s.partners_left(it)
    ),
    "Keep @: you have only one, and it may start a new group.": lambda s, c: (
        c in s.loose and s.hand.count(c) == 1 < s.hand.count(s.it)
    ),
    "It is safer to throw than @, because the next player did not want @.": lambda s, c, threw: (
        c in s.loose and threw in s.threw and (threw == s.it or near(threw, s.it)) and c not in s.threw
    ),
    "Throwing @ looks as good, but loses about # points more on average.": lambda s, c, n: (
        abs(s.throw_behind(c) - s.throw_behind(s.it) - n) <= 0.5
    ),
    "Throwing & is about as good.": lambda s, cards: all(
        c != s.it and abs(s.throw_behind(c) - s.throw_behind(s.it)) < 3 for c in cards
    ),
    "There is little to choose between it and @.": lambda s, c: (
        c != s.it and abs(s.throw_behind(c) - s.throw_behind(s.it)) < 3
    ),
    "That gives away a joker, which can fill a gap and counts no points.": lambda s: s.joker(s.it),
    "That breaks & and leaves you with no pure sequence, so every card would count.": lambda s, g: (
        grouped_only(s, g) and s.kind(g) == "pure" and not s.can_be_pure(less(s.hand, s.it))
    ),
    "That takes a card out of your group &.": grouped_only,
    "That card can make the group &.": lambda s, g: (
        s.loose.count(s.it) == g.count(s.it) and s.can_make(s.it, g)
    ),
    "That splits &, which need only &.": lambda s, two, needs: (
        s.loose.count(s.it) == 1 and s.is_partner(s.it, *less(two, s.it)) and s.waits(two, needs)
    ),
    "You would be # cards from a valid hand. Throw @, and it is only #.": lambda s, n, c, m: (
        s.away(s.it) == n > m == s.away(c)
    ),
    "The next player took &, and may want @ too.": lambda s, took, c: (
        c == s.it and all(each in s.took and near(each, c) for each in took)
    ),
    "At best, your hand would then count #. Throw @, and it is #.": lambda s, n, c, m: (
        s.at_best(s.it) == n > m == s.at_best(c)
    ),
    "It counts only #, while @ counts #.": lambda s, n, c, m: (
        loose_for(s, n) and c in s.loose and n < m == s.value(c)
    ),
    "Then only # cards you have not seen can help you. Throw @, and # can.": lambda s, n, c, m: (
        s.helpful(s.it).total() == n < m == s.helpful(c).total()
    ),
    "Throw @ first: it joins no loose card.": lambda s, c: c in s.loose and s.alone(c, s.loose),
    "You hold more than one @, so one of those can go first.": lambda s, c: (
        c in s.loose and s.hand.count(c) > 1
    ),
    "Throwing @ is safer: the next player has already thrown one.": lambda s, c: (
        c in s.threw and s.it not in s.threw
    ),
    "# cards you have not seen would go with @, but only # with @.": lambda s, n, it, m, c: (
        it == s.it and s.partners_left(it) == n > m == s.partners_left(c)
    ),
    "It looks fine, but throwing @ is about # points better on average.": lambda s, c, n: (
        abs(s.throw_behind(s.it) - s.throw_behind(c) - n) <= 0.5
    ),
    "That leaves @ on the pile.": lambda s, c: c == s.top,
    "It completes your hand, so you can declare.": lambda s: not s.away(plus=[s.top]),
    "It is a joker: it can fill a gap, and counts no points.": lambda s: s.joker(s.top),
    "It gives you the pure sequence that you need: &.": lambda s, g: (
        s.kind(g) == "pure" and within(less(g, s.top), s.loose) and not s.can_be_pure(s.hand)
    ),
    "It makes the group &.": lambda s, g: s.kind(g) and within(less(g, s.top), s.loose),
    "It fits your group &.": lambda s, g: s.shown(g) and s.kind([*g, s.top]),
    "It can take a joker's place in &, so you can use that joker again.": lambda s, g: (
        s.shown(g) and any(s.kind([*less(g, card), s.top]) for card in g if s.joker(card))
    ),
    "If you move some cards, it makes the group &.": lambda s, g: (
        s.kind(g) and within(less(g, s.top), s.hand)
    ),
    "With it you are # cards from a valid hand, not #.": lambda s, n, m: (
        s.away(plus=[s.top]) == n < m == s.away()
    ),
    "At best, your points then go down from # to #.": lambda s, n, m: (
        s.at_best() == n > m == s.at_best(plus=[s.top])
    ),
    "It goes with @, and & would make them a group.": lambda s, c, needs: (
        s.is_partner(s.top, c) and s.waits([s.top, c], needs)
    ),
    "@ joins nothing in your hand.": lambda s, c: s.no_closer(c) and s.alone(c, s.hand),
    "@ joins none of your loose cards.": lambda s, c: s.no_closer(c) and s.alone(c, s.loose),
    "You already hold @, and another brings you no closer.": lambda s, c: c in s.hand and s.no_closer(c),
    "@ goes with @, but brings you no closer to a valid hand.": lambda s, c, other: (
        s.is_partner(c, other) and s.no_closer(c)
    ),
    "@ would help a little, but would not give you the pure sequence that you need.": lambda s, c: (
        (s.joker(c) or not s.no_closer(c)) and not s.can_be_pure([*s.hand, c])
    ),
    "@ would make &, but brings you no closer to a valid hand.": lambda s, c, g: (
        s.can_make(c, g) and s.no_closer(c)
    ),
    "@ would help, but a new card may help as much or more.": lambda s, c: (
        s.joker(c) or not s.no_closer(c) or (s.can_be_pure([*s.hand, c]) and not s.can_be_pure(s.hand))
    ),
    "It brings you no closer, but the closed deck is not likely to do better.": lambda s: s.no_closer(s.top),
    "It brings you no closer, so a new card is a little better.": lambda s: (
        s.no_closer(s.top) and 0 < s.prices["draw_closed"] - s.prices[f"draw_open {NUMBER[s.top]}"] < 4
    ),
    "It looks fine, but taking @ is better on average.": lambda s, c: (
        c == s.top and s.behind("draw_closed") > 0
    ),
    "You cannot take @: a joker that has been thrown stays on the pile.": lambda s, c: (
        c == s.top and s.joker(c) and not s.rules.take_discarded_joker and not s.view.first_open_card
    ),
    "Of the # cards you have not seen, # would bring you closer.": lambda s, n, m: (
        (n, m) == (s.unseen.total(), s.helpful().total())
    ),
    "There is no open card to take.": lambda s: s.top is None,
    "You have no pure sequence and no joker, and are # cards from a valid hand.": lambda s, n: (
        not s.can_be_pure(s.hand) and not any(map(s.joker, s.hand)) and n == s.away()
    ),
    "You are # cards from a valid hand. At best, your hand counts # now.": lambda s, n, m: (
        (n, m) == (s.away(), s.at_best())
    ),
    "A drop counts #. Playing on loses about # on average.": lambda s, n, m: (
        n == s.drop() and -m in s.playing_on()
    ),
    "A drop counts #. Playing on gains about # on average.": lambda s, n, m: (
        n == s.drop() and m in s.playing_on()
    ),
    "A drop counts #. Playing on comes out about even.": lambda s, n: (
        n == s.drop() and s.playing_on() & {-1, 0, 1}
    ),
    "That takes your total to #, and at # you are out of the Pool. Play on.": lambda s, n, m: (
        s.view.pool_total + s.drop() == n >= m == s.rules.pool_limit
    ),
    "You already have a pure sequence, &.": lambda s, g: s.shown(g, "pure"),
    "You can already make a pure sequence, &.": lambda s, g: s.kind(g) == "pure" and within(g, s.hand),
    "You can fill gaps with &.": lambda s, cards: sorted(cards) == sorted(filter(s.joker, s.hand)),
    "You are # cards from a valid hand.": lambda s, n: n == s.away(),
    "Your 13 cards can already win: draw any card, then declare.": lambda s: not s.away(),
    "Your other 13 cards make a valid hand, so you win.": lambda s: not s.away(s.it),
    "You can win right now: put down @ and declare.": lambda s, c: not s.away(c),
    "Look closely: you can win this turn.": lambda s: not s.away(),
    "You are # cards from a valid hand. Is this hand worth playing?": lambda s, n: n == s.away(),
    "You have no pure sequence yet. Until you do, every card counts against you.": lambda s: (
        not s.can_be_pure(s.hand)
    ),
    "You have your pure sequence. Now you need a second sequence, and a joker may help with that one.": (
        lambda s: s.count("pure") == 1 and not s.count("impure")
    ),
    "You have two sequences. At this table one of them must grow to four cards.": lambda s: (
        s.count("pure") and s.count("pure", "impure") > 1 and not s.has_long()
    ),
    "You have the sequences that you need, and are # cards from a valid hand.": lambda s, n: (
        s.count("pure")
        and s.count("pure", "impure") >= s.rules.sequences_needed
        and s.has_long()
        and n == s.away()
    ),
    "Have a good look at the open card before you draw.": lambda s: s.top,
    "Look at the open card, @. What would it do for your hand?": lambda s, c: c == s.top,
    "Look at the open card, @, next to your &. Is it worth taking?": lambda s, c, cards: (
        c == s.top
        and within(cards, s.hand)
        and (
            cards == [c] or s.kind([*cards, c]) or all(s.is_partner(c, other, said=False) for other in cards)
        )
    ),
    "There is no open card that you can take this turn.": lambda s: s.top is None or s.joker(s.top),
    "Look at &: they are waiting for &.": lambda s, two, needs: (
        any(one in s.loose and s.is_partner(one, other) for one, other in (two, two[::-1]))
        and s.waits(two, needs)
    ),
    "These would all count against you: &.": lambda s, cards: sorted(cards) == sorted(s.counted()),
    "The card to throw is &. Which do you need least?": lambda s, cards: (
        s.it in cards and within(cards, s.hand)
    ),
    "Look at your hand without @. Is every other card in a group?": lambda s, c: s.wins_without(c),
}
BLANKS = {"@": f"({NAME})", "\\&": LIST, "\\#\\ cards": r"(\d+) cards?", "\\#": r"(\d+)"}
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
