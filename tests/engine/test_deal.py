import json
from contextlib import suppress
from itertools import chain
from random import Random

import pytest

from game.engine.cards import from_codes
from game.engine.deal import STALEMATE_TURNS, Deal
from game.engine.entries import Reshuffle
from game.engine.errors import IllegalMove
from game.engine.match import Format, Match
from game.engine.pack import cut_for_dealer
from game.engine.rules import STANDARD, Rules
from game.engine.scoring import points
from game.engine.view import DRAW_CLOSED, DROP, Action, Move
from tests.engine.tables import arranged, mixed_deal, play
from tests.scale import SCALE

VALID = "AS 2S 3S 4H 5H 6H 9C 9D 9S 10D JD QD KD"
ALSO_VALID = "AH 2H 3H 4C 5C 6C 8C 8D 8S 10S JS QS KS"
HOPELESS = "KS KH QC QH JC 10H AD AC 2D 4D 5S 8H 8S"


def state(deal):
    return vars(deal) | {"results": deal.results()}


def scores(deal):
    return [f"{result.outcome} {result.points}" for result in deal.results()]


def pass_turn(deal):
    deal.play(DRAW_CLOSED)
    return deal.play(Move(Action.DISCARD, deal.hands[deal.turn][-1]))


@pytest.mark.parametrize(
    ("rival", "house", "result"),
    [
        (HOPELESS, {}, "lost_before_turn 80"),
        (HOPELESS, {"deal_show_halves": True}, "lost_before_turn 40"),
        (ALSO_VALID, {}, "lost_before_turn 0"),
        (ALSO_VALID, {"valid_loser_points": 2}, "lost_before_turn 2"),
    ],
)
def test_a_win_on_the_first_turn(rival, house, result):
    deal = play(arranged(VALID, rival, rules=Rules.of(**house)), "draw_open 2C, declare 2C")
    assert scores(deal) == ["won 0", result]


def test_drops_and_the_last_player_left():
    deal = play(
        arranged("", "", "", closed="KC QC"), "drop, draw_closed, discard KC, draw_closed, discard QC"
    )
    assert (deal.view().rivals, deal.view().conceded) == (1, 20)
    deal.play(DROP)
    assert scores(deal) == ["first_drop 20", "middle_drop 40", "won 0"]
    assert deal.gains() == (-20, -40, 60)


@pytest.mark.parametrize(
    ("rule", "results"),
    [
        ("play_on", ["wrong_show 80", "first_drop 20", "won 0"]),
        ("ends_deal", ["wrong_show 80", "lost 0", "lost 0"]),
    ],
)
def test_a_valid_hand_laid_badly_is_a_wrong_show(rule, results):
    deal = play(arranged(VALID, "", "", rules=Rules.of(wrong_show=rule)), "draw_open 2C")
    groups = ["AS 2S 4H", "3S 5H 6H", "9C 9D 9S", "10D JD QD KD"]
    deal.play(Move.from_code("declare 2C"), map(from_codes, groups))
    if not deal.over:
        assert sorted(deal.view().gone) == sorted(from_codes(VALID))
        deal.play(DROP)
    assert scores(deal) == results


@pytest.mark.parametrize(
    ("before", "move", "code"),
    [
        ("", "discard KS", "draw_first"),
        ("", "drop KS", "unknown_move"),
        ("", "draw_closed KS", "unknown_move"),
        ("", "draw_open", "not_on_top"),
        ("", "draw_open 3C", "not_on_top"),
        ("draw_closed", "draw_closed", "already_drawn"),
        ("draw_closed", "drop", "already_drawn"),
        ("draw_closed", "discard 3C", "card_not_held"),
        ("draw_closed", "discard", "card_not_held"),
        ("draw_closed", "declare KS", "show_blocked"),
        ("draw_open 2C", "discard 2C", "just_picked"),
        ("draw_closed, discard 7S", "draw_open 7S", "joker_not_takeable"),
        ("drop", "draw_closed", "deal_over"),
    ],
)
def test_a_refused_move_changes_nothing(before, move, code):
    deal = arranged(
        HOPELESS, "", closed="7S", rules=Rules.of(wrong_show="blocked", discard_just_picked=False)
    )
    if before:
        play(deal, before)
    untouched = deal.at(deal.position)
    with pytest.raises(IllegalMove) as refusal:
        play(deal, move)
    assert refusal.value.code == code
    assert state(deal) == state(untouched)


def test_a_show_must_be_of_the_cards_held():
    deal = play(arranged(HOPELESS, ""), "draw_open 2C")
    with pytest.raises(IllegalMove, match="Show all"):
        deal.play(Move.from_code("declare 2C"), [from_codes(VALID)])


def test_a_joker_turned_up_can_be_taken_until_it_is_thrown():
    deal = play(arranged("", "", "", first_open="JK"), "drop, draw_open JK, discard JK")
    assert deal.view().takeable is None


def test_the_third_empty_deck_voids_the_deal():
    deal = arranged("", "")
    while not deal.over:
        added = pass_turn(deal)
        if isinstance(added[-1], Reshuffle):
            assert deal.open_pile == [added[0].move.card]
    assert (deal.void, deal.reshuffles, deal.results(), deal.gains()) == (True, 2, (), (0, 0))
    assert sum(deal.turns) == 3 * 78


def test_replay_follows_the_stored_order_of_a_reshuffle():
    deal = arranged("", "")
    while not deal.reshuffles:
        pass_turn(deal)
    order = tuple(sorted(deal.entries[-1].order))
    replayed = Deal(deal.rules, deal.pack, 2, deal.dealer, [*deal.entries[:-1], Reshuffle(order)])
    assert tuple(reversed(replayed.closed)) == order


def test_passing_one_card_round_for_ever_voids_the_deal():
    deal = arranged("", "")
    while not deal.over:
        play(deal, "draw_open 2C, discard 2C")
    assert (deal.void, sum(deal.turns)) == (True, STALEMATE_TURNS)


def test_take_backs_are_entries_and_can_be_nested():
    deal = play(arranged(HOPELESS, ""), "draw_closed, discard KS, drop")
    deal.take_back(1)
    play(deal, "discard KH, draw_open KH")
    deal.take_back(4)
    play(deal, "discard QC")
    assert [(step.position, step.move.code) for step in deal.steps] == [(0, "draw_closed"), (7, "discard QC")]
    assert [entry.code for entry in deal.entries][3::3] == ["back 1", "back 4"]
    for position in (-1, 3, 8):
        with pytest.raises(IllegalMove, match="no such move"):
            deal.take_back(position)


@pytest.mark.parametrize("entry", ["back 0", "back x", "reshuffle AS", "discard AS", "declare AS|ZZ", ""])
def test_a_broken_record_is_refused(entry):
    with pytest.raises(IllegalMove):
        Deal.from_json(arranged("", "").to_json() | {"entries": [entry]})


def test_a_view_holds_what_rivals_took_until_they_throw_it():
    deal = play(arranged(HOPELESS, VALID), "draw_open 2C, discard KS")
    assert (deal.view().next_took, deal.view().next_threw) == (from_codes("2C"), from_codes("KS"))
    play(deal, "draw_closed, discard AS, draw_closed, discard 2C")
    assert deal.view().picked_by_rivals == ()


def test_the_lowest_card_deals():
    for seed in range(50):
        cards, dealer = cut_for_dealer(6, STANDARD, Random(seed))
        assert all(cards[dealer].rank < card.rank for seat, card in enumerate(cards) if seat != dealer)


def restless_move(deal, rng, sensible):
    """Mostly ordinary play, with every other kind of entry now and then."""
    view, roll = deal.view(), rng.random()
    if roll < 0.005 and deal.steps:
        deal.take_back(rng.choice(deal.steps).position)
    elif not view.has_drawn:
        deal.play(DROP if roll < 0.03 else rng.choice(view.legal_moves()[:-1]))
    elif roll < 0.02:
        with suppress(IllegalMove):
            deal.play(Move(Action.DECLARE, view.cards[0]), [view.cards[1:5], view.cards[5:]])
    elif sensible and (finishing := view.finishing_cards()):
        deal.play(Move(Action.DECLARE, finishing[0]))
    elif sensible:
        card = min(view.throwable(), key=lambda card: points(view.without(card), view.wild, view.rules))
        deal.play(Move(Action.DISCARD, card))
    else:
        deal.play(Move(Action.DISCARD, rng.choice(view.throwable())))


@pytest.mark.slow
def test_hundreds_of_deals_under_mixed_house_rules():
    met = set()
    for seed in range(500 * SCALE):
        rng = Random(seed)
        deal = mixed_deal(rng)
        pack = deal.rules.pack()
        while not deal.over:
            restless_move(deal, rng, sensible=seed % 10 == 0)
            if deal.over or rng.random() < 0.05:
                assert sorted(chain(*deal.hands, deal.closed, deal.open_pile, [deal.wild.cut])) == pack
                if not deal.over:
                    deal.view().validate()
        assert state(Deal.from_json(json.loads(json.dumps(deal.to_json())))) == state(deal)
        met |= {entry.code.split()[0] for entry in deal.entries} | {
            result.outcome for result in deal.results()
        }
        if not deal.void:
            match = Match(Format.POINTS, ("",) * deal.seats, deal.rules)
            totals = match.after(match.start(), deal.results()).totals
            assert totals == tuple(max(0, -gain) for gain in deal.gains())
            assert deal.winner is None or sum(deal.gains()) == 0
    assert met >= {"reshuffle", "back", "won", "lost", "first_drop", "middle_drop", "wrong_show"}
