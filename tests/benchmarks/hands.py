"""Seeded hands for tests and benchmarks. Each maker takes `(rng, rules)` and gives `(cards, wild)`."""

import random

from game.engine import NO_WILD, STANDARD, Card, Wild


def _shuffled(rng, rules, wild):
    pack = rules.pack()
    rng.shuffle(pack)
    return pack, wild or Wild.from_cut(pack.pop())


def dealt(rng, rules=STANDARD, wild=None):
    """Straight from a shuffled pack."""
    pack, wild = _shuffled(rng, rules, wild)
    return pack[: rules.hand_size], wild


def late(rng, rules=STANDARD, wild=None):
    """Near the end of a deal: runs and sets, with up to two cards swapped for jokers and three for any."""
    pack, wild = _shuffled(rng, rules, wild)
    cards = []
    while len(cards) < rules.hand_size:
        if len(cards) < 3 * rules.pure_needed or rng.random() < 0.55:
            length, suit = rng.choice((3, 3, 4, 5)), rng.randrange(4)
            start = rng.randrange(15 - length)
            meld = [Card.of(rank % 13, suit) for rank in range(start, start + length)]
        else:
            rank = rng.randrange(13)
            meld = [Card.of(rank, suit) for suit in rng.sample(range(4), rng.choice((3, 4)))]
        for card in meld[: rules.hand_size - len(cards)]:
            if card in pack:
                pack.remove(card)
                cards.append(card)
    jokers = [card for card in pack if card in rules.jokers(wild)]
    plain = [card for card in pack if card not in rules.jokers(wild)]
    swaps = jokers[: rng.randrange(3)] + plain[: rng.randrange(4)]
    rng.shuffle(cards)
    return cards[len(swaps) :] + swaps, wild


def joker_heavy(rng, rules=STANDARD, wild=None, jokers=(3, 7)):
    """Three to seven jokers, and other cards from a few neighbouring ranks, which combine in many ways."""
    pack, wild = _shuffled(rng, rules, wild)
    cards = [card for card in pack if card in rules.jokers(wild)][: rng.randint(*jokers)]
    low, width = rng.randrange(13), rng.randint(4, 13)
    plain = [card for card in pack if card not in rules.jokers(wild)]
    plain.sort(key=lambda card: (card.rank - low) % 13 >= width)
    cards += plain[: rules.hand_size - len(cards)]
    rng.shuffle(cards)
    return cards, wild


def crowded(rng, rules=STANDARD, wild=None):
    """Few ranks or few suits: many duplicates, and the cards that would help are often already held."""
    pack, wild = _shuffled(rng, rules, wild)
    low, width = rng.randrange(13), rng.randint(3, 9)
    suits = rng.sample(range(4), 1 if width > 7 else rng.randint(2, 4))
    pack.sort(key=lambda card: ((card.rank - low) % 13 >= width) + (card.suit not in suits))
    return pack[: rules.hand_size], wild


def all_jokers(rng, rules=STANDARD, wild=None):
    """From half the hand to as many jokers as the packs have."""
    return joker_heavy(rng, rules, wild, jokers=(rules.hand_size // 2, rules.hand_size))


KINDS = {"dealt": dealt, "late": late, "joker-heavy": joker_heavy}


def hands(kind, count, rules=STANDARD, seed=0):
    """`count` hands of one of `KINDS`, the same on every run."""
    rng = random.Random(f"{kind} {seed}")
    return [KINDS[kind](rng, rules) for _ in range(count)]


def any_hand(rng, rules):
    """A hand of any kind, now and then at a table with no wild rank."""
    make = rng.choice((dealt, late, late, joker_heavy, joker_heavy, crowded, crowded, all_jokers))
    return make(rng, rules, NO_WILD if rng.random() < 0.2 else None)


def draw(rng, cards, rules=STANDARD):
    """The hand with one more card from the packs."""
    return [*cards, rng.choice([card for card in rules.pack() if cards.count(card) < rules.copies(card)])]
