"""How good a move is, by the expected points that it loses beside the best.

`manage.py arena grades` plays such losses out, and these limits follow what it finds.
"""

from enum import StrEnum

AS_GOOD = 1.0
"""A move within so many points of the best is called its equal."""
MISTAKE = 3.0
"""A smaller loss is too unsure to hold against a player."""
DROP_MISTAKE = 4.0
"""The same for the choice between dropping and playing on, whose results vary more."""
BIG_MISTAKE = 8.0
"""From so many points, provided that the coach can say what is wrong."""


class Grade(StrEnum):
    GOOD = "good"
    SLIP = "slip"
    BIG_MISTAKE = "big_mistake"


VISIBLE_FALL = {Grade.SLIP: 0.005, Grade.BIG_MISTAKE: 0.02}
"""The least fall in the chance of winning a match that looks like such a mistake."""


def chances_fit(grade: Grade, chance: float | None, best: float | None) -> bool:
    """Whether a move's chance of winning the match may be shown beside its grade and the best move's chance.

    A grade measures a move by what its deal can change, and that is little once a match is nearly decided.
    """
    if grade is Grade.GOOD or chance is None or best is None:
        return True
    return best - chance >= VISIBLE_FALL[grade] or chance == 0 < round(best, 3)
