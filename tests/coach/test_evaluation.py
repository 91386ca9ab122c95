from dataclasses import replace
from functools import cache
from math import isfinite
from random import Random

import pytest

from game.coach.baselines import coach_player
from game.coach.evaluation import after_taking, evaluate
from game.coach.features import without_history
from game.coach.training.arena import Arena, play_out, without_drops
from game.engine.cards import JOKER, NO_WILD, Card, Wild, from_codes
from game.engine.rules import STANDARD, Rules
from game.engine.view import DRAW_CLOSED, DROP, Action, Move, SeatView

GOOD = "3H 4H 5H 9S 10S JK KC KD KS 2C 2H 6D 8D"
HOPELESS = "AS 5S 9S KS 2H 6H 10H 3D 8D QD 4C JC JC"
VALID = "3H 4H 5H 9S 10S JK KC KD KS 2C 2H 2D 2S"
TABLES = [
    (STANDARD, 2),
    (STANDARD, 6),
    (Rules.of("online"), 4),
    (Rules.of("cheettukali"), 3),
    (Rules.of(packs=1, printed_jokers=0, min_naturals_in_sequence=2), 2),
    (Rules.of(packs=3, printed_jokers=6, discard_just_picked=False), 5),
    (Rules.of(max_points=1), 2),
    (Rules.of(max_points=1000, first_drop=300, middle_drop=600), 6),
    (Rules.of(first_drop=0, middle_drop=0), 3),
    (Rules.of(pool_limit=201), 6),
]


def seat(cards, wild="7C", pile="", **facts):
    return SeatView(from_codes(cards), Wild.from_code(wild), open_pile=from_codes(pile), **facts)


def throw(code):
    return Move(Action.DISCARD, Card.from_code(code))


@cache
def views(rules, seats, deals=6):
    arena = Arena(rules, seats)
    return [view for n in range(deals) for _, view, _ in play_out(arena.deal(n), [coach_player] * seats)]


@pytest.mark.parametrize(
    ("view", "best"),
    [
        (seat(GOOD, pile="JS"), "draw_open JS"),
        (seat(GOOD, pile="QH"), "draw_closed"),
        (seat(GOOD, pile="7S", first_open_card=True), "draw_open 7S"),
        (seat(GOOD, pile="7S"), "draw_closed"),
        (seat("3H 4H 5H 6H 9S 10S JK KC KD KS 4C 5C 2D QH", turns_played=6), "discard QH"),
        (seat(VALID + " QH"), "declare QH"),
        (seat(HOPELESS, pile="5S"), "drop"),
        (seat(HOPELESS, pile="5S", players=6), "drop"),
        (seat(HOPELESS, pile="5S", rules=Rules.of(first_drop=70, middle_drop=80)), "draw_closed"),
        (seat("5H 6H 7H 8S 9S 10S 4S 4D 4C 7D 8D 2C 2C KH", "J", turns_played=4), "discard KH"),
        (seat("8D 9D 10D 4S 4H 4C QS QH JK 2C 3C 7S 8S", "6", "JC KC", turns_played=2), "draw_closed"),
    ],
)
def test_plain_decisions(view, best):
    assert coach_player(view).code == best


@pytest.mark.parametrize(("rules", "seats"), TABLES)
@pytest.mark.slow
def test_every_legal_move_is_priced_within_the_stakes(rules, seats):
    for view in views(rules, seats):
        values = evaluate(view)
        assert list(values) == view.legal_moves()
        assert values.pop(DROP, -view.drop_points) == -view.drop_points
        most = view.conceded + view.rivals * rules.max_points
        assert all(-rules.max_points <= value <= most for value in values.values())


@pytest.mark.parametrize(("rules", "seats"), TABLES)
@pytest.mark.slow
def test_the_coach_declares_when_it_can_and_never_throws_back(rules, seats):
    for view in views(rules, seats):
        move = coach_player(view)
        assert (move.action is Action.DECLARE) == bool(view.has_drawn and view.finishing_cards())
        assert move != Move(Action.DISCARD, view.just_picked)


def test_the_open_card_is_worth_the_best_move_that_follows_it():
    for view in views(STANDARD, 2):
        if not view.has_drawn and view.takeable is not None:
            best = max(evaluate(after_taking(view)).values())
            assert evaluate(view)[Move(Action.DRAW_OPEN, view.takeable)] == best


def test_the_order_of_the_cards_changes_nothing():
    rng = Random(1)
    for view in views(STANDARD, 3):
        assert evaluate(replace(view, cards=tuple(rng.sample(view.cards, len(view.cards))))) == evaluate(view)


def test_the_suits_are_alike():
    def turned(card):
        return card if card in (None, JOKER) else Card.of(card.rank, (card.suit + 1) % 4)

    for view in views(STANDARD, 2):
        piles = ("cards", "open_pile", "picked_by_rivals", "next_took", "next_threw")
        twin = replace(
            view,
            **{name: tuple(map(turned, getattr(view, name))) for name in piles},
            wild=Wild.from_cut(turned(view.wild.cut)),
            just_picked=turned(view.just_picked),
        )
        expected = {Move(move.action, turned(move.card)): value for move, value in evaluate(view).items()}
        assert evaluate(twin) == pytest.approx(expected, abs=0.01)


@pytest.mark.slow
def test_a_view_with_no_history_gets_nearly_the_same_numbers():
    gaps = [
        abs(evaluate(view)[DRAW_CLOSED] - evaluate(without_history(view))[DRAW_CLOSED])
        for view in views(without_drops(STANDARD), 2, deals=40)
        if not view.has_drawn
    ]
    assert sum(gaps) / len(gaps) < 2


@pytest.mark.parametrize("seats", [2, 6])
@pytest.mark.parametrize("listed", [0, 1])
@pytest.mark.slow
def test_leaving_out_the_earlier_discards_does_not_flatter_a_hand(seats, listed):
    def abridged(view):
        return replace(without_history(view), open_pile=view.open_pile[::-1][:listed], picked_by_rivals=())

    gaps = [
        evaluate(abridged(view))[DRAW_CLOSED] - evaluate(view)[DRAW_CLOSED]
        for view in views(STANDARD, seats, deals=100)
        if view.turns_played and not view.has_drawn
    ]
    assert abs(sum(gaps) / len(gaps)) < 3


def test_it_gives_up_the_pair_whose_cards_are_gone():
    hand = "3H 4H 5H 9C 10C JC KC KD KS JK 4S 5S 4D 5D"
    assert coach_player(seat(hand, "8", "3S 6S 3S 6S", turns_played=2)).card in from_codes("4S 5S")
    assert coach_player(seat(hand, "8", "3D 6D 3D 6D", turns_played=2)).card in from_codes("4D 5D")


def test_it_does_not_feed_the_next_player():
    took = from_codes("QD")
    facts = {
        "turns_played": 2,
        "picked_by_rivals": took,
        "next_took": took,
        "next_threw": from_codes("AC 9H"),
    }
    values = evaluate(seat("3H 4H 5H 8S 9S 10S 2C 2H 2D 5C 6C JK JD KH", pile="AC 6H 9H", **facts))
    assert values[throw("KH")] > values[throw("JD")]


def test_points_already_conceded_go_to_the_winner():
    view = seat(VALID + " QH", players=6, players_in=2, turns_played=3, conceded=1000)
    assert 1000 < max(evaluate(view).values()) < 1000 + STANDARD.max_points


@pytest.mark.parametrize(
    "view",
    [
        seat(GOOD, turns_played=10**30),
        seat(GOOD, pile="QH", turns_played=3, players=6),
        seat(GOOD + " QH", turns_played=1, just_picked=Card.from_code("QH")),
        replace(seat(GOOD), wild=NO_WILD),
        seat("JK JK 7S 7S 7H 7H 7D 7D 7C 7C AS 5H 9D"),
        seat("JK JK 7S 7S 7S 7H 7H 7H 7D 7D 7D 7C 7C 7C", rules=Rules.of(packs=3)),
    ],
)
def test_odd_views_are_priced(view):
    values = evaluate(view)
    assert list(values) == view.legal_moves()
    assert all(map(isfinite, values.values()))
