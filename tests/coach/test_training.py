from dataclasses import dataclass
from io import StringIO

import numpy as np
import pytest
from django.core.management import call_command

from game.coach import features
from game.coach.network import WEIGHTS, Network, shipped
from game.coach.training import Course, TrainingConfig, train
from game.coach.training.optimizer import errors, gradients, targets
from game.coach.training.selfplay import PlayConfig, self_play

ON = [np.nan] * 3


def test_a_target_blends_later_forecasts_and_stops_at_its_own_deal():
    forecast = np.array([[9] * 3, [4] * 3, [2] * 3, [7] * 3, [7] * 3, [1] * 3], np.float32)
    endings = np.array([ON, ON, [10] * 3, [5] * 3, ON, [3] * 3], np.float32)
    luck = np.zeros_like(endings)
    assert targets(forecast, endings, luck, 0.5)[:, 0].tolist() == [5, 6, 10, 5, 2, 3]
    luck[2] = 4
    assert targets(forecast, endings, luck, 0.5)[:, 0].tolist() == [4, 4, 6, 5, 2, 3]


@pytest.mark.slow
def test_luck_averages_nothing_and_takes_noise_out_of_the_targets():
    rows, stakes, endings, luck = self_play(shipped(), PlayConfig(), "test", 150)
    assert (abs(luck.mean(axis=0)) < 3 * luck.std(axis=0) / len(luck) ** 0.5).all()
    forecast = shipped().forecast(rows, stakes)
    raw, fair = (
        errors(forecast, stakes, targets(forecast, endings, part, 0))[0] for part in (0 * luck, luck)
    )
    assert fair.mean() < 0.85 * raw.mean()


def test_gradients_match_finite_differences():
    rng = np.random.default_rng(1)
    network = Network([array.astype(float) for array in Network.untrained((5, 4, 4, 3), rng).arrays])
    for array in network.arrays:
        array += rng.normal(0, 0.1, array.shape)
    rows, stakes, wanted = rng.normal(size=(8, 5)), rng.uniform(1, 80, (8, 3)), rng.uniform(0, 9, (8, 3))

    def loss():
        return errors(network.forecast(rows, stakes), stakes, wanted)[0].mean()

    for array, slopes in zip(network.arrays, gradients(network, rows, stakes, wanted), strict=True):
        for place in np.ndindex(array.shape):
            before = loss()
            array[place] += 1e-7
            assert (loss() - before) / 1e-7 == pytest.approx(slopes[place], abs=1e-4)


def test_every_recorded_line_of_play_ends():
    record = self_play(shipped(), PlayConfig(exploring=0.1), "test", 30)
    assert record.rows.shape[1] == features.WIDTH
    assert np.isfinite(record.rows).all()
    assert np.isfinite(targets(shipped().forecast(record.rows, record.stakes), *record[2:], 0.5)).all()


@pytest.mark.slow
def test_training_learns_and_does_not_depend_on_the_workers():
    config = TrainingConfig(rounds=2, records=2, deals=25, replays=16, calibration_rounds=1)
    one, two = (list(train(config, workers))[-1] for workers in (1, 2))
    assert all(map(np.array_equal, one.arrays, two.arrays))

    rows, stakes, endings, luck = self_play(shipped(), PlayConfig(), "test", 40)
    wanted = targets(shipped().forecast(rows, stakes), endings, luck, 0)
    untrained = Network.untrained((features.WIDTH, *config.hidden, 3), np.random.default_rng(config.seed))
    before, after = (errors(net.forecast(rows, stakes), stakes, wanted)[0].mean() for net in (untrained, one))
    assert after < 0.8 * before


@pytest.mark.slow
def test_the_command_writes_weights_like_those_shipped(tmp_path, monkeypatch):
    @dataclass(frozen=True)
    class Brief(TrainingConfig):
        calibration_rounds: int = 2

    monkeypatch.setattr("game.management.commands.train_coach.TrainingConfig", Brief)
    out = tmp_path / "new" / WEIGHTS.name
    call_command("train_coach", "--rounds=1", "--deals=1", f"--out={out}", verbosity=0, stdout=StringIO())
    assert [array.shape for array in Network.load(out).arrays] == [array.shape for array in shipped().arrays]


def test_the_settings_keep_the_name_that_the_first_manual_gave():
    assert Course(rounds=2) == TrainingConfig(rounds=2)
