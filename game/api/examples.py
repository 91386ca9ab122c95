"""Requests that work, for the schema and the try-it page."""

from typing import Any

from drf_spectacular.utils import OpenApiExample

LOSING = "5C 6C 7C JD QD JK KS 2H 9H 4S 4D 10C AC"
NEARLY = "3H 4H 5H 9S 10S JK KC KD KS 2C 2H 6D 8D"
TWENTY_ONE = "3H 4H 5H 9S 10S JS KC KC KC 6D 7D 8D 5C 5D 5S QH QD 2S 4C 9H AS"


def _examples(*named: tuple[str, dict[str, Any]]) -> list[OpenApiExample]:
    return [OpenApiExample(name, body, summary=name, request_only=True) for name, body in named]


SCORE = _examples(
    ("A losing hand", {"cards": LOSING, "wild": "8"}),
    ("Best discard", {"cards": f"{NEARLY} 2D", "wild": "Q"}),
    (
        "House rules",
        {"cards": LOSING, "wild": "8", "outcome": "lost_before_turn", "rules": "online"},
    ),
    ("From a chat", {"cards": f"Meena has {LOSING}, joker is 8. How many points?"}),
    ("A drop", {"outcome": "first_drop", "rules": {"pool_limit": 201}}),
    ("21 cards", {"cards": TWENTY_ONE, "wild": "7D", "rules": "21-card"}),
)
BATCH = _examples(
    (
        "Three seats",
        {
            "hands": [
                {"outcome": "won"},
                {"outcome": "middle_drop"},
                {"cards": LOSING, "wild": "8", "outcome": "lost"},
            ]
        },
    )
)
CHECK = _examples(
    ("A wrong show", {"groups": "3H 4H JK | 9S 10S 7D | KC KD KS | 2C 2H 2D 2S", "wild": "7"}),
    ("A valid show", {"groups": "3♥4♥5♥ 9♠10♠7♦Q♠ K♣K♦K♠ 2♣2♥★ 8♦", "wild": "7"}),
    ("One group", {"groups": [["KS", "AS", "2S"]], "wild": "none"}),
)
ANALYSE = _examples(
    ("Outs", {"cards": NEARLY, "wild": "Q", "seen": ["2D"]}),
    ("Discards", {"cards": f"{NEARLY} 2D", "wild": "Q"}),
)
ADVICE = _examples(
    (
        "Before drawing",
        {"cards": NEARLY, "wild": "QD", "players": 2, "turns_played": 1, "open_pile": ["JC", "2D"]},
    ),
    (
        "After drawing",
        {"cards": f"{NEARLY} 2D", "wild": "QD", "turns_played": 1, "open_pile": ["JC"], "just_picked": "2D"},
    ),
)
