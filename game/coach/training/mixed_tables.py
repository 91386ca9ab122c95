"""Random tables for training: every size, with and without drops, and often with house rules."""

from collections.abc import Sequence
from random import Random

from game.coach.table_features import MAX_HAND_POINTS
from game.coach.training.arena import new_match, without_drops
from game.engine.match import Format, Match
from game.engine.rules import Rules
from game.engine.view import SEATS

ODD_TABLES = 0.25
WITHOUT_DROPS = 0.45
"""For two players. At larger tables, where such deals are long, it is a third of that."""


def mixed_table(seat_weights: Sequence[int], rng: Random) -> tuple[Rules, int]:
    seats = rng.choices(SEATS, seat_weights)[0]
    rules = Rules.of()
    if rng.random() < ODD_TABLES:
        packs = rng.choice((1, 2, 2, 3) if seats == 2 else (2, 2, 3))
        cap = rng.choice((rules.max_points, rng.randint(1, MAX_HAND_POINTS + 20)))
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


def mixed_match(rng: Random, pools: float = 0.55) -> Match:
    """Pool and Deals at every size of table, under the standard rules. `pools` is the share of Pools."""
    seats = rng.choices(SEATS, (50, 10, 10, 5, 25))[0]
    if rng.random() < pools:
        return new_match(Format.POOL, seats, Rules.of(pool_limit=rng.choices((101, 201), (9, 1))[0]))
    rules = Rules.of(deals_scoring=rng.choice(("lowest", "chips")))
    return new_match(Format.DEALS, seats, rules, rng.choice((2, 2, 3, 3, 6)))
