"""Arranged and random tables for the tests of deals and of the coach."""

from random import Random

from game.engine.cards import Card, Wild, from_codes
from game.engine.deal import Deal
from game.engine.pack import Layout, stacked_pack
from game.engine.rules import STANDARD, Rules
from game.engine.view import Move, SeatView


def arranged(*hands, cut="7D", first_open="2C", closed="", rules=STANDARD):
    """A deal in which seat 0 starts. Hands may be short or empty."""
    dealer = len(hands) - 1
    layout = Layout(
        [list(from_codes(hand)) for hand in hands],
        Card.from_code(cut),
        Card.from_code(first_open),
        from_codes(closed),
    )
    return Deal(rules, stacked_pack(layout, dealer, rules, Random(1)), len(hands), dealer)


def play(deal, moves):
    for code in moves.split(", "):
        deal.play(Move.from_code(code))
    return deal


def seat(cards, wild="7D", open_pile="", **facts):
    return SeatView(from_codes(cards), Wild.from_code(wild), open_pile=from_codes(open_pile), **facts)


def further_deal(rng):
    """A fresh deal under `two-lives`, or under a random mix of the rules that change groups and points."""
    house = {
        "long_sequence_needed": rng.random() < 0.5,
        "one_sequence_counts_all": rng.random() < 0.5,
        "natural_wild_is_pure": rng.random() < 0.7,
        "max_jokers_in_sequence": rng.choice([1, 2, 13]),
        "wild_suits": rng.choice(["all", "opposite_colour"]),
        "round_to": rng.choice([1, 5, 10]),
    }
    rules = Rules.of("two-lives", packs=rng.randint(2, 4), **rng.choice([{}, house, house]))
    return Deal.shuffled(rules, rng.randint(2, 4), rng)


def mixed_deal(rng):
    """A fresh deal for any number of seats under random house rules."""
    seats = rng.randint(2, 6)
    packs = rng.randint(1 if seats == 2 else 2, 3)
    switches = (
        "natural_wild_is_pure large_sets second_sequence_needed deal_show_halves "
        "take_discarded_joker discard_just_picked"
    )
    rules = Rules.of(
        packs=packs,
        printed_jokers=rng.randint(0, 2 * packs),
        min_naturals_in_sequence=rng.randint(0, 2),
        max_points=rng.choice([60, 80, 120]),
        valid_loser_points=rng.choice([0, 2]),
        wrong_show=rng.choice(["play_on", "ends_deal", "blocked"]),
        pool_limit=rng.choice([101, 201]),
        **{name: rng.random() < 0.5 for name in switches.split()},
    )
    return Deal.shuffled(rules, seats, rng)
