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
