from random import Random

import pytest

from game.coach.bots import Level, bot_move, play_bots
from game.engine.deal import Deal
from game.engine.rules import STANDARD
from tests.engine.tables import arranged, mixed_deal


def gains(level, rival, packs):
    """What `level` gains in each deal. Each pack is played from both seats, which cancels much luck."""
    for seed in range(packs):
        for seat in (0, 1):
            deal = Deal.shuffled(STANDARD, 2, Random(seed))
            play_bots(deal, {seat: level, 1 - seat: rival})
            yield deal.gains()[seat]


@pytest.mark.parametrize("level", [Level.REGULAR, Level.COACH])
@pytest.mark.slow
def test_the_higher_levels_beat_the_beginner(level):
    assert sum(gains(level, Level.BEGINNER, 50)) / 100 > 3


def test_bots_alone_finish_any_deal_with_legal_moves_and_no_wrong_show():
    winners = []
    for seed in range(45):
        deal = mixed_deal(Random(seed))
        play_bots(deal, dict.fromkeys(range(deal.seats), list(Level)[seed % 3]))
        assert deal.over
        assert "wrong_show" not in [result.outcome for result in deal.results()]
        winners.append(deal.winner)
    assert winners.count(None) <= 2


@pytest.mark.parametrize("level", Level)
def test_hidden_cards_make_no_difference(level):
    hand = "4H 5H 9C 10C 2S 2D JK QD QH AC 5S 8D KS"
    one, other = arranged(hand, "6H 6H", closed="JC"), arranged(hand, "3S 3D", closed="KH")
    assert one.view() == other.view()
    assert bot_move(one.view(), level) == bot_move(other.view(), level)


def test_bots_stop_at_a_person():
    deal = arranged("", "", "")
    assert play_bots(deal, {0: Level.REGULAR, 2: Level.REGULAR}) == deal.entries
    assert (deal.turn, deal.turns) == (1, [1, 0, 0])
