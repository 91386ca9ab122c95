from io import StringIO

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from game.coach.baselines import distance_player, points_player
from game.coach.findings import MAX_JOKERS, Figure, Tip, findings, save_findings
from game.coach.training.arena import Arena, without_drops
from game.coach.training.survey import survey
from game.engine.rules import STANDARD
from tests.coach.test_evaluation import GOOD, VALID, seat

NO_DROPS = without_drops(STANDARD)
NEARLY = "3H 4H 5H 9S 10S JK KC KD KS QD QH 5C 8D"


def arena(*arguments):
    out = StringIO()
    call_command("arena", *arguments, "--workers=1", verbosity=0, stdout=out)
    return out.getvalue()


@pytest.mark.parametrize(
    ("player", "view", "move"),
    [
        (points_player, seat(NEARLY, pile="2S"), "draw_open 2S"),
        (distance_player, seat(NEARLY, pile="2S"), "draw_closed"),
        (points_player, seat(GOOD, pile="QH"), "draw_closed"),
        (distance_player, seat(NEARLY, pile="QS"), "draw_open QS"),
        (points_player, seat(NEARLY + " 2S"), "discard QH"),
        (distance_player, seat(NEARLY + " 2S"), "discard 8D"),
        (points_player, seat(VALID + " QH"), "declare QH"),
        (distance_player, seat(VALID + " QH"), "declare QH"),
    ],
)
def test_the_simple_players(player, view, move):
    assert player(view).code == move


def test_an_interval_covers_the_truth_nineteen_times_in_twenty():
    rng = np.random.default_rng(1)
    figures = [Figure.of(rng.exponential(3, 400), rng.exponential(2, 400)) for _ in range(1000)]
    assert 930 <= sum(abs(mean - 1.5) < margin for mean, margin in figures) <= 970


@pytest.mark.parametrize("seats", [2, 3])
def test_duplicate_deals_cancel_the_luck_between_equals(seats):
    result = Arena(NO_DROPS, seats, workers=1).match("distance", "distance", 30)
    assert result.net == (0, 0)
    assert result.wins.mean == pytest.approx(1 / seats)
    assert result.ratio.mean == pytest.approx(1)


def test_results_follow_the_seed_and_not_the_workers():
    one, two, other = (
        Arena(seed=seed, workers=workers).match("coach", "points", 40)
        for seed, workers in ((1, 1), (1, 2), (2, 1))
    )
    assert one == two != other


@pytest.mark.slow
def test_the_coach_beats_the_distance_player():
    result = Arena(NO_DROPS).match("coach", "distance", 600)
    assert result.net.mean > result.net.margin
    assert result.drops.mean == result.void == 0


@pytest.mark.slow
def test_predictions_follow_results():
    tenths = Arena().calibration(400)
    assert [tenth.predicted for tenth in tenths] == sorted(tenth.predicted for tenth in tenths)
    assert all(abs(tenth.error.mean) < 2 + tenth.error.margin for tenth in tenths)


def test_a_survey_survives_its_file(tmp_path):
    found = survey(Arena(workers=1), 120)
    save_findings([found], tmp_path / "findings.json")
    read = findings(tmp_path / "findings.json")[2]
    assert read.tips[Tip.TURNS_TO_WIN] == pytest.approx(found.tips[Tip.TURNS_TO_WIN], abs=1e-4)
    assert read.openings[0].result == pytest.approx(found.openings[0].result, abs=1e-4)


@pytest.mark.parametrize("seats", [2, 6])
def test_the_shipped_findings_are_whole(seats):
    found = findings()[seats]
    assert set(found.tips) == set(Tip)
    assert len(found.openings) == 2 * (MAX_JOKERS + 1)
    assert found.first_drop == STANDARD.first_drop


@pytest.mark.parametrize(
    ("arguments", "line"),
    [
        (["--deals=1"], "coach against distance, 2 seats, 2 deals"),
        (
            ["--deals=7", "--seats=3", "--player=points", "--no-drops"],
            "points against distance, 3 seats, 9 deals",
        ),
        (["calibration", "--deals=20", "--rules=online"], "Self-play, 2 seats, 20 deals"),
        (["calibration", "--deals=1"], "Self-play, 2 seats, 1 deals"),
        (["survey", "--deals=5"], "Playing on from the first turn, 2 seats, 5 deals"),
        (["grades", "--deals=1"], "Worse moves played out, 2 seats, 1 deals"),
        (["games", "--games=2", "--format=deals-2"], "coach against distance, deals-2, 2 seats, 2 games"),
        (["drops", "--games=1"], "A middle drop less playing on, pool-101, 2 seats, 1 games"),
        (
            ["drops", "--games=3", "--format=points"],
            "A middle drop less playing on, points, 2 seats, 3 games",
        ),
    ],
)
def test_the_command(arguments, line):
    assert line in arena(*arguments).splitlines()


@pytest.mark.parametrize(
    "arguments",
    [["--deals=0"], ["--seats=7"], ["--rules=21-card"], ["--save"], ["survey", "--save", "--no-drops"]],
)
def test_the_command_refuses(arguments):
    with pytest.raises(CommandError):
        arena(*arguments)
