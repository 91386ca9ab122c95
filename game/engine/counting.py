"""Which cards of a losing hand are free, and why. The points and their explanation both come from here."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache

from game.engine.rules import Rules


class Tier(StrEnum):
    """Which cards count. In 21-card rummy `few_pure`, one or two pure sequences, replaces `one_sequence`."""

    NO_PURE = "no_pure"
    ONE_SEQUENCE = "one_sequence"
    FEW_PURE = "few_pure"
    MELDED = "melded"


class Need(StrEnum):
    """What a loser must have before all of the hand's groups are free."""

    PURE = auto()
    THREE_PURE = auto()
    SECOND_SEQUENCE = auto()
    LONG_SEQUENCE = auto()


class Free(StrEnum):
    """The groups that do not count."""

    NOTHING = auto()
    BEST_PURE = auto()
    EVERY_PURE = auto()
    EVERY_GROUP = auto()


@dataclass(frozen=True, slots=True)
class Counting:
    tier: Tier
    free: Free
    needs: tuple[Need, ...]
    """All that this table asks of a loser."""
    missing: tuple[Need, ...]
    """The needs that decide it: with no pure sequence, the others do not matter."""


def counting_for(pure: int, sequences: int, has_long: bool, rules: Rules) -> Counting:
    """For a hand with so many pure sequences and sequences in all."""
    if rules.twenty_one:
        return _twenty_one(pure > 0, pure >= rules.pure_needed)
    return _thirteen(
        pure > 0,
        sequences >= rules.sequences_needed if rules.second_sequence_needed else None,
        has_long if rules.long_sequence_needed else None,
        rules.one_sequence_counts_all,
    )


@cache
def _thirteen(has_pure: bool, has_second: bool | None, has_long: bool | None, counts_all: bool) -> Counting:
    """None is a need that the table does not have."""
    met = {Need.PURE: has_pure, Need.SECOND_SEQUENCE: has_second, Need.LONG_SEQUENCE: has_long}
    needs = tuple(need for need in met if met[need] is not None)
    if not has_pure:
        return Counting(Tier.NO_PURE, Free.NOTHING, needs, (Need.PURE,))
    if missing := tuple(need for need in needs if not met[need]):
        return Counting(Tier.ONE_SEQUENCE, Free.NOTHING if counts_all else Free.BEST_PURE, needs, missing)
    return Counting(Tier.MELDED, Free.EVERY_GROUP, needs, ())


@cache
def _twenty_one(has_pure: bool, has_three: bool) -> Counting:
    needs = (Need.THREE_PURE,)
    if not has_pure:
        return Counting(Tier.NO_PURE, Free.NOTHING, needs, (Need.PURE,))
    if not has_three:
        return Counting(Tier.FEW_PURE, Free.EVERY_PURE, needs, needs)
    return Counting(Tier.MELDED, Free.EVERY_GROUP, needs, ())
