"""Deals that the network plays against itself at mixed tables, recorded for it to learn from."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.coach import features
from game.coach.arena import without_drops
from game.coach.baselines import distance_player
from game.coach.evaluation import after_taking, net_points
from game.coach.luck import luck_of_draw
from game.coach.network import Floats, Network
from game.coach.patterns import NEIGHBOURS
from game.engine.cards import Card
from game.engine.deal import Deal
from game.engine.rules import Rules
from game.engine.view import DRAW_CLOSED, DROP, SEATS, Action, Move, SeatView

ODD_TABLES = 0.25
WITHOUT_DROPS = 0.45
"""For two players. At larger tables, where such deals are long, it is a third of that."""
WITHOUT_HISTORY = 0.05
"""A request for advice may not say who threw what."""
LONGEST_DEAL = 300
CHEAP = 5

GOES_ON = np.full(3, np.nan, np.float32)
NO_LUCK = np.zeros(3, np.float32)


class Style(NamedTuple):
    exploring: float = 0
    """The share of moves made at random."""
    taught: bool = False
    """The distance player makes the other moves, in place of the network."""
    seat_weights: Sequence[int] = (80, 3, 2, 2, 13)
    """How often the table has two seats, three, and so on."""


class Record(NamedTuple):
    """Positions in the order that one seat met them, then the next seat's, and so on."""

    rows: NDArray[np.float16]
    stakes: Floats
    endings: Floats
    """What came of the position, as a forecast; not a number where the next position follows on."""
    luck: Floats
    """The part of what followed that was owed to lucky draws."""


@dataclass(slots=True)
class Position:
    row: Floats
    stakes: Floats
    ending: Floats
    luck: Floats


class Choice(NamedTuple):
    move: Move
    value: float
    forecast: Floats
    row: Floats | None


def self_play(network: Network, style: Style, seed: str, deals: int) -> Record:
    rng = Random(seed)
    positions = [position for _ in range(deals) for position in _play(network, style, rng)]
    while not positions:  # A deal that is dropped at once leaves none.
        positions = _play(network, style, rng)
    rows, *others = zip(*((each.row, each.stakes, each.ending, each.luck) for each in positions), strict=True)
    return Record(np.array(rows, np.float16), *map(np.array, others))


def mixed_table(seat_weights: Sequence[int], rng: Random) -> tuple[Rules, int]:
    seats = rng.choices(SEATS, seat_weights)[0]
    rules = Rules.of()
    if rng.random() < ODD_TABLES:
        packs = rng.choice((1, 2, 2, 3) if seats == 2 else (2, 2, 3))
        cap = rng.choice((rules.max_points, rng.randint(1, features.DEAREST_HAND + 20)))
        first_drop = round(rng.uniform(0, 0.6) * cap)
        options: dict[str, dict[str, object]] = {
            "pack": {"packs": packs, "printed_jokers": rng.randint(0, 2 * packs)},
            "cap": {"max_points": cap},
            "drops": {"first_drop": first_drop, "middle_drop": round(rng.uniform(first_drop, cap))},
            "pool": {"pool_limit": 201},
            "naturals": {"min_naturals_in_sequence": rng.randint(1, 2)},
            "second": {"second_sequence_needed": rng.random() < 0.5},
            "jokers": {"take_discarded_joker": rng.random() < 0.5},
        }
        house = {
            name: value for part in options.values() if rng.random() < 0.4 for name, value in part.items()
        }
        rules = Rules.of(rng.choice(("standard", "standard", "online", "cheettukali")), **house)
    no_drops = rng.random() < WITHOUT_DROPS / (1 if seats == 2 else 3)
    return without_drops(rules) if no_drops else rules, seats


def _play(network: Network, style: Style, rng: Random) -> list[Position]:
    rules, seats = mixed_table(style.seat_weights, rng)
    deal = Deal.shuffled(rules, seats, rng, dealer=0)
    forgetful = rng.random() < WITHOUT_HISTORY
    lines: list[list[Position]] = [[] for _ in range(seats)]
    forecasts: dict[int, Floats] = {}
    """For each seat whose last position still waits for its ending."""

    def close(seat: int, ending: Floats) -> None:
        if forecasts.pop(seat, None) is not None:
            lines[seat][-1].ending = ending

    while not deal.over and deal.position < LONGEST_DEAL:
        seat, view = deal.turn, features.without_history(deal.view()) if forgetful else deal.view()
        choices = _choices(network, view)
        best = choice = _best(choices)
        if style.taught:
            move = distance_player(view)
            choice = next((choice for choice in choices if choice.move == move), best)
        # Hands that are always dropped would never be learnt, so those are played on more often.
        chance = style.exploring * {Action.DROP: 5, Action.DECLARE: 0}.get(best.move.action, 1)
        if rng.random() < chance:
            # What follows a move made at random says nothing about the moves before it.
            close(seat, best.forecast)
            choice = rng.choice([choice for choice in choices if choice.move != DROP])
        if choice.row is not None:
            lines[seat].append(Position(choice.row, features.stakes(view), GOES_ON, NO_LUCK))
            forecasts[seat] = choice.forecast
        if choice.move == DROP:
            close(seat, choice.forecast)
        elif choice.move == DRAW_CLOSED:
            for lucky, luck in luck_of_draw(deal, view, forecasts):
                lines[lucky][-1].luck = lines[lucky][-1].luck + luck
        deal.play(choice.move)
    for seat, gain in enumerate(deal.gains()):
        close(seat, np.array([seat == deal.winner, max(gain, 0), max(-gain, 0)], np.float32))
    return [position for line in lines for position in line]


def _choices(network: Network, view: SeatView) -> list[Choice]:
    moves, rows = features.positions(view)
    forecast = network.forecast(rows, features.stakes(view))
    choices = list(map(Choice, moves, net_points(forecast), forecast, rows))
    if view.just_picked is not None:
        choices = [choice for choice in choices if choice.move != Move(Action.DISCARD, view.just_picked)]
    if moves == [DRAW_CLOSED]:
        choices.append(Choice(DROP, -view.drop_points, np.array([0, 0, view.drop_points], np.float32), None))
        if (top := view.takeable) is not None and _worth_a_look(view, top):
            best = _best(_choices(network, after_taking(view)))
            choices.append(best._replace(move=Move(Action.DRAW_OPEN, top), row=None))
    return choices


def _worth_a_look(view: SeatView, top: Card) -> bool:
    """A dear card with no neighbour in the hand is hardly ever worth taking, and pricing it is slow."""
    return view.rules.value(top, view.wild) < CHEAP or not set(NEIGHBOURS[top].tolist()).isdisjoint(
        view.cards
    )


def _best(choices: list[Choice]) -> Choice:
    return choices[0] if choices[0].move.action is Action.DECLARE else max(choices, key=lambda c: c.value)
