"""Pool and Deals: the coach plays to win the match."""

from dataclasses import replace
from io import StringIO
from random import Random

import numpy as np
import pytest
from django.core.management import call_command

from game.coach.advice import Decision, advise
from game.coach.baselines import deal_coach_player
from game.coach.bots import Level, bot_move, play_bots
from game.coach.equity import Race, Scoring
from game.coach.evaluation import evaluate, price_moves
from game.coach.hints import hint
from game.coach.match_model import MatchModel, shipped_match_model
from game.coach.network import Network
from game.coach.review import Review, review
from game.coach.training.arena import Arena, new_match
from game.coach.training.correction_learning import TRACE, Step, targets
from game.coach.training.match_arena import games
from game.coach.training.match_learning import PlayedDeal, fit_equity
from game.engine.deal import Deal, Totals
from game.engine.match import Format
from game.engine.rules import STANDARD, Rules
from game.engine.view import DRAW_CLOSED, DROP, Action, SeatView
from game.wording.coach import advice_text
from game.wording.review import loss_text
from tests.api.calls import ask, post
from tests.coach.hint_audit import any_totals
from tests.coach.positions import played_deals
from tests.coach.test_evaluation import GOOD, HOPELESS, VALID
from tests.engine.tables import seat

CHIPS = Rules.of(deals_scoring="chips")


def chance(race, *totals):
    return float(race.chance(race.strengths(shipped_match_model().equity), np.array(totals)))


@pytest.mark.parametrize("players", [2, 3, 6])
@pytest.mark.parametrize(
    "race",
    [
        Race(Scoring.POOL, STANDARD),
        Race(Scoring.POOL, Rules.of(pool_limit=10_000, max_points=1)),
        *(Race(scoring, STANDARD, left) for scoring in (Scoring.LOWEST, Scoring.CHIPS) for left in (0, 1, 5)),
    ],
)
def test_chances_add_up_and_more_points_never_help(race, players):
    totals = Random(players).sample(range(100), players)
    assert sum(chance(race, *np.roll(totals, -at)) for at in range(players)) == pytest.approx(1)
    strengths = race.strengths(shipped_match_model().equity)
    rising = race.chance(strengths, np.array([[own, *totals[1:]] for own in range(120)]).T)
    assert (np.diff(rising) <= 1e-12).all()


def test_a_finished_match_has_exact_chances():
    pool, deals = Race(Scoring.POOL, STANDARD), Race(Scoring.LOWEST, STANDARD, 0)
    assert (chance(pool, 100, 101, 150), chance(pool, 101, 100)) == (1, 0)
    assert (chance(deals, 9, 10), chance(deals, 10, 10, 30), chance(deals, 11, 10)) == (1, 0.5, 0)


def test_in_any_match_the_chance_orders_the_moves():
    rng = Random(1)
    for deal in played_deals()[:12]:
        deal = deal.at(deal.position)
        deal.totals = any_totals(deal, rng) or Totals((0,) * deal.seats)
        for _, past in deal.walk():
            decision = Decision(view := past.view())
            chances = [decision.prices[move].win_chance for move in decision.moves]
            assert chances == sorted(chances, reverse=True)
            assert 0 <= chances[-1] <= chances[0] <= 1
            assert SeatView.from_json(view.to_json()) == view


def test_the_totals_do_not_change_a_discards_expected_points():
    view = seat(GOOD + " QH", turns_played=2)
    assert evaluate(replace(view, pool_total=95, rival_totals=(3,))) == evaluate(view)


def test_fewer_hands_are_played_at_a_full_pool_table():
    """In Points the winner collects from five players. In a Pool a win only saves one's own points."""
    views = [Deal.shuffled(STANDARD, 6, Random(seed)).view() for seed in range(60)]
    for_points = sum(Decision(view).best == DROP for view in views)
    in_pool = sum(Decision(replace(view, pool_total=0, rival_totals=(0,) * 5)).best == DROP for view in views)
    assert in_pool > for_points + 5


def test_a_rival_who_could_not_drop_is_taken_to_hold_less():
    """One on 81 had to play any hand. One on 80 has about as much room, but chose to stay in."""
    model = shipped_match_model()
    views = [past.view() for deal in played_deals()[:12] for _, past in deal.walk()]
    views = [view for view in views if view.rivals == view.players - 1 == 1 and view.turns_played == 1]

    def corrected_by(rival_total):
        changes = []
        for view in views:
            view = replace(view, rules=STANDARD, pool_total=70, rival_totals=(rival_total,))
            now, before = (price_moves(view, model=each) for each in (model, replace(model, correction=None)))
            changes.append(max(now.values()).win_chance - max(before.values()).win_chance)
        return np.mean(changes)

    assert corrected_by(81) > corrected_by(80) + 0.02


def test_the_corrections_targets_follow_the_best_move_and_not_the_one_made():
    rows = np.array([[0.5], [0.3], [0.4]], np.float32)
    nothing = Network([np.zeros((1, 1), np.float32), np.zeros(1, np.float32)])
    steps = Step(
        made=rows,
        best=rows + np.float32([[0], [0.1], [0]]),
        worst=np.zeros(3),
        span=np.ones(3),
        drop=np.array([0, 0, 0.2]),
        dropped=np.array([False, False, True]),
        ending=np.array([np.nan, np.nan, 0.2]),
    )
    assert targets(steps, nothing) == pytest.approx([0.4 + TRACE * 0.1, 0.4, 0.2])


@pytest.mark.parametrize(
    ("cards", "facts", "action", "win_chance", "words"),
    [
        (GOOD, {"deals_total": 0, "rival_totals": (21,)}, "drop", 1, "If you drop, you still win the game."),
        (GOOD, {"deals_total": 21, "rival_totals": (-21,), "rules": CHIPS}, "drop", 1, "you still win"),
        (
            HOPELESS,
            {"deals_total": 0, "rival_totals": (19,)},
            "draw_closed",
            None,
            "you cannot win the game.",
        ),
        (
            HOPELESS,
            {"deals_total": 19, "rival_totals": (-19,), "rules": CHIPS},
            "draw_closed",
            None,
            "cannot",
        ),
        (HOPELESS, {"pool_total": 85, "rival_totals": (0,)}, "draw_closed", None, "a drop would put you out"),
        (HOPELESS, {"pool_total": 0, "rival_totals": (0,)}, "drop", None, "Your chance to win the game is"),
        (
            "3H 4H 5H 9S 10S JK KC 5D 6D 2C 2H 3S 4S QH",
            {"pool_total": 85, "rival_totals": (0,), "turns_played": 1},
            "discard",
            None,
            "Your total is 85, so you cannot drop. Discard your high cards.",
        ),
        (
            VALID + " QH",
            {"pool_total": 0, "rival_totals": (100,), "turns_played": 2},
            "declare",
            1,
            "you win",
        ),
    ],
)
def test_the_totals_decide(cards, facts, action, win_chance, words):
    best = advise(seat(cards, **facts))[0]
    assert best.move.action == action
    assert words in advice_text(best)
    assert win_chance is None or best.win_chance == pytest.approx(win_chance, abs=0.02)


def test_a_drop_that_puts_the_seat_out_has_no_chance():
    worst = advise(seat(HOPELESS, pool_total=81, rival_totals=(0,)))[-1]
    assert (worst.move, worst.win_chance, worst.grade) == (DROP, 0, "big_mistake")


def test_a_match_that_is_decided_is_played_for_points():
    view = seat(GOOD + " QH", turns_played=2)
    lost = Decision(replace(view, deals_total=200, rival_totals=(0,)))
    assert [*map(lost.loss, lost.moves)] == [*map(Decision(view).loss, Decision(view).moves)]
    assert {price.win_chance for price in lost.prices.values()} == {0}


def test_hints_bots_reviews_and_the_api_give_one_answer():
    deal = Deal.shuffled(STANDARD, 4, Random(3))
    deal.totals = Totals((70, 10, 95, 40))
    play_bots(deal, dict.fromkeys(range(4), Level.COACH))
    assert all(review(deal, at).skill == 0 for at in range(4))
    for step, past in deal.walk():
        view = past.view()
        found = hint(view).advice
        assert step.move == bot_move(view, Level.COACH)
        assert found.move == step.move or step.move.action is Action.DECLARE
        body = {
            name: value for name, value in view.to_json().items() if name not in ("players_in", "conceded")
        }
        best = ask("advice", **body)["moves"][0]
        assert (best["action"], best["win_chance"]) == (step.move.action, round(found.win_chance, 5))


def test_a_review_gives_a_loss_as_a_chance():
    deal = Deal.shuffled(STANDARD, 2, Random(1))
    deal.totals = Totals((81, 81))
    player = deal.turn
    deal.play(DROP)
    stored = Review.from_json(review(Deal.from_json(deal.to_json()), player).to_json())
    assert loss_text(stored.costliest[0]).endswith("% to 0%.")
    assert stored.steps[0].win_chance == 0


def test_a_review_gives_no_chance_for_a_big_mistake_that_hardly_moves_it():
    deal = Deal.shuffled(STANDARD, 2, Random(1))
    player = deal.turn
    deal.totals = Totals((0, 300), deals_left=1)
    deal.play(DRAW_CLOSED)
    deal.play(Decision(deal.view()).moves[-1])
    deal.play(DROP)
    worst = review(deal, player).costliest[0]
    assert worst.played.grade == "big_mistake"
    assert loss_text(worst) == "This mistake matters in this deal, but only a little for the whole game."


@pytest.mark.parametrize(
    ("facts", "field"),
    [
        ({"rival_totals": [5]}, "rival_totals"),
        ({"pool_total": 5, "rival_totals": [5, 6]}, "rival_totals"),
        ({"pool_total": 5, "rival_totals": [101]}, "rival_totals"),
        ({"pool_total": 5, "rival_totals": [-1]}, "rival_totals"),
        ({"pool_total": 101, "rival_totals": [0]}, "pool_total"),
        ({"pool_total": 5, "deals_total": 5, "rival_totals": [0]}, "deals_total"),
        ({"deals_total": 5}, "rival_totals"),
        ({"deals_total": -5, "rival_totals": [5]}, "deals_total"),
        ({"pool_total": 5, "rival_totals": [5], "rival_points": [None, None]}, "rival_points"),
        ({"pool_total": 5, "rival_totals": [5], "rival_points": [20]}, "rival_points"),
        ({"pool_total": 5, "players": 3, "rival_totals": [5, 90], "rival_points": [20, 20]}, "rival_points"),
    ],
)
def test_the_api_refuses_totals_that_cannot_be(facts, field):
    reply = post("advice", {"cards": GOOD, "wild": "7D", **facts})
    assert (reply.status_code, reply.json()["errors"][0]["field"]) == (400, field)


def test_the_api_gives_no_chance_without_the_other_totals():
    assert "win_chance" not in ask("advice", cards=GOOD, wild="7D", pool_total=50)["moves"][0]


def test_the_deal_coach_minds_only_a_drop_that_puts_it_out():
    view = seat(HOPELESS, deals_total=0, rival_totals=(19,))
    assert deal_coach_player(view) == DROP
    assert deal_coach_player(seat(HOPELESS, pool_total=81, rival_totals=(0,))) != DROP


def test_equity_is_learnt_from_single_deals():
    """If a fair coin gives one of two players 60 points, the first to lose twice is out."""
    race = Race(Scoring.POOL, STANDARD)
    deals = [
        PlayedDeal(race, np.array(before), np.add(before, lost), [])
        for before in ((0, 0), (0, 60), (60, 0), (60, 60))
        for lost in ((0, 60), (60, 0))
    ]
    strengths = race.strengths(fit_equity(deals * 20, 20))
    assert race.chance(strengths, np.array([0, 60])) == pytest.approx(0.75, abs=0.01)


@pytest.mark.slow
def test_the_coach_wins_more_than_its_share_of_a_last_deal():
    result = games(Arena(workers=1), new_match(Format.DEALS, 2, STANDARD, 1), "coach", "deal-coach", 120)
    assert result.wins.mean - result.wins.margin > 0.5


@pytest.mark.slow
def test_the_command_learns_the_same_model_on_any_number_of_workers(tmp_path):
    models = []
    for workers in (1, 2):
        out = tmp_path / f"{workers}.npz"
        arguments = "--deals=6", "--matches=2", "--pools=2", f"--out={out}", f"--workers={workers}"
        call_command("train_match_model", *arguments, stdout=StringIO())
        models.append(MatchModel.load(out))
    one, two, shipped = (
        [model.rivals, model.equity, *model.head.arrays, *model.correction.arrays]
        for model in (*models, shipped_match_model())
    )
    assert all(map(np.array_equal, one, two))
    assert [array.shape for array in one] == [array.shape for array in shipped]


@pytest.mark.parametrize("limit", [101, 201, 501])
@pytest.mark.parametrize("players", [2, 6])
def test_points_count_from_the_first_deal_at_any_limit(limit, players):
    race = Race(Scoring.POOL, Rules.of(pool_limit=limit))
    assert 0.2 < players * chance(race, 40, *[0] * (players - 1)) < 0.9
