"""The glossary as a figure: every term with its meaning and its example cards."""

from django.utils import translation
from django.utils.text import slugify

from game.wording.glossary import TERMS
from tutorials.content.examples import EXAMPLES, Figure, Spec, draw

WINNING = "4H 5H 6H | 9C JK JC | KS KH KD | 2S 2H 2D 2C"
NEARLY = "4H 5H 6H | 9C 10C JC | 2S 2H 2D 2C | 7S 9S | KD"
NO_PURE = "AS QS 9S | KH JH 8H | QD 10D 7D | AC KC 9C 2C"
TABLE = ("table", {"wild": "5C", "open": "9D"})
BIG = {"wild": "7D", "rules": "21-card"}
VALID = ("show", {"hand": WINNING, "proves": {"valid": True}})
WILD_SEVENS = ("jokers", {"wild": "7D", "proves": "7S 7H 7D 7C JK"})
POOR_HAND = ("points", {"hand": NO_PURE, "proves": {"capped": True}})
FINISHED = ("show", {"hand": f"{WINNING} | 8D", "proves": {"valid": True, "discard": "8D"}})
BIG_JOKERS = ("jokers", BIG | {"proves": "7S 7H 7D 7C 6D 8D JK"})

CARDS: dict[str, tuple[str, Spec]] = {
    "suit": ("cards", {"cards": "7S 7H 7D 7C"}),
    "rank": ("cards", {"cards": "AS 2S 3S 4S 5S 6S 7S | 8S 9S 10S JS QS KS"}),
    "pack": ("cards", {"cards": "AS KS | AH KH | AD KD | AC KC"}),
    "hand": ("cards", {"cards": NEARLY}),
    "high-card": ("values", {"cards": "AS KH QD JC 10S", "proves": [10] * 5}),
    **dict.fromkeys(
        ("deal", "turn", "closed-deck", "open-pile", "open-card", "draw", "take", "discard"), TABLE
    ),
    "group": ("groups", {"4H 5H 6H": "pure", "8S 8H 8C": "set"}),
    "sequence": ("groups", {"4H 5H 6H": "pure", "9C JK JC": "impure"}),
    "pure-sequence": ("groups", {"4H 5H 6H": "pure"}),
    "impure-sequence": ("groups", {"9C JK JC": "impure"}),
    "second-sequence": ("groups", {"4H 5H 6H": "pure", "9C JK JC": "impure"}),
    "set": ("groups", {"8S 8H 8C": "set", "8H 8H 8S": "repeat_in_set"}),
    "loose-card": ("points", {"hand": NEARLY.replace("7S 9S", "7S | 9S"), "proves": {"points": 26}}),
    "joker": ("groups", {"9C JK JC": "impure", "QH QC JK": "set"}),
    "printed-joker": ("values", {"cards": "JK", "proves": [0]}),
    **dict.fromkeys(("cut-card", "wild-joker"), WILD_SEVENS),
    **dict.fromkeys(("declare", "finishing-card"), FINISHED),
    **dict.fromkeys(("show", "valid-show"), VALID),
    "wrong-show": (
        "show",
        {"hand": WINNING.replace("9C JK JC", "9C 9D 9H"), "proves": {"problems": ["no_second_sequence"]}},
    ),
    "points": ("values", {"cards": "2C 7H KD AS JK", "proves": [2, 7, 10, 10, 0]}),
    **dict.fromkeys(("full-count", "drop", "first-drop", "middle-drop"), POOR_HAND),
    "cards-away": ("away", {"hand": NEARLY, "proves": {"distance": 1}}),
    "cards-that-help": ("away", {"hand": NEARLY, "proves": {"helping": "8S JK"}}),
    "tunnela": ("groups", BIG | {"QS QS QS": "tunnela"}),
    "dublee": ("groups", BIG | {"4H 4H": "dublee"}),
    **dict.fromkeys(("upper-joker", "lower-joker", "tiplu"), BIG_JOKERS),
    "marriage": ("bonus", {"wild": "7D", "6D 7D 8D": 100}),
}
"""Each term's figure and what it claims, as in a fenced block."""


def glossary(spec: Spec) -> Figure:
    """It claims all that its examples claim."""
    figures = {slug: EXAMPLES[kind](example) for slug, (kind, example) in CARDS.items()}
    anchors = _other_anchors()
    entries = [
        (slug, term, figures.get(slug), [anchor for anchor, owner in anchors.items() if owner == slug])
        for slug, term in TERMS.items()
    ]
    return Figure(
        draw("glossary", entries=entries),
        {slug: figure.claims for slug, figure in figures.items()},
        {slug: {name: figure.facts[name] for name in figure.claims} for slug, figure in figures.items()},
    )


def _other_anchors() -> dict[str, str]:
    """A term is also found at its other English names, as in `#deadwood`."""
    with translation.override(None):
        names = {slug: str(term.other_names).split(",") for slug, term in TERMS.items()}
    anchors = {slugify(name): slug for slug in names for name in names[slug] if name}
    return {anchor: slug for anchor, slug in anchors.items() if anchor not in TERMS}
