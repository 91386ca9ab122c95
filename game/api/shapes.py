"""The replies, described for the OpenAPI schema. Only `replies` builds them; the tests keep the two alike."""

from collections.abc import Iterable
from typing import Any

from game.api.codes import ERROR_CODES
from game.engine import Kind, Outcome, ProblemCode, SpecialHand, Tier
from game.engine.cards import CODES
from game.engine.errors import gettext_noop
from game.engine.view import Action

Shape = dict[str, Any]

INTEGER, NUMBER, STRING, BOOLEAN = ({"type": name} for name in ("integer", "number", "string", "boolean"))


def ref(name: str) -> Shape:
    return {"$ref": f"#/components/schemas/{name}"}


def _object(optional: dict[str, Shape] | None = None, **required: Shape) -> Shape:
    return {"type": "object", "properties": required | (optional or {}), "required": list(required)}


def _list(item: Shape) -> Shape:
    return {"type": "array", "items": item}


def _choice(values: Iterable[str]) -> Shape:
    return {"type": "string", "enum": [str(value) for value in values]}


def _or_null(shape: Shape) -> Shape:
    return {"oneOf": [shape, {"type": "null"}]}


def _about(shape: Shape, description: str) -> Shape:
    return {**shape, "description": description}


CARD = ref("Card")
CARDS = _list(CARD)
ERRORS = _list(ref("Error"))
READS_AS = _about(CARDS, gettext_noop("What each card stands for."))
COUNTED = _about(CARDS, gettext_noop("The cards charged, which in the lower tiers includes grouped ones."))
DISTANCE = _about(INTEGER, gettext_noop("The fewest cards to swap for a valid hand."))
OUTS = _about(
    {"type": "object", "propertyNames": CARD, "additionalProperties": INTEGER},
    gettext_noop("Each card whose draw lowers the distance, with its copies that are neither held nor seen."),
)
NAMED = {"name": STRING, "title": STRING, "meaning": STRING}
SETTING = {"type": ["boolean", "integer", "string"]}
TWENTY_ONE = {
    "special": _about(
        _or_null(_choice(SpecialHand)), gettext_noop("21 cards only: what makes the hand valid outright.")
    ),
    "value_cards": _about(
        _object(
            points=INTEGER,
            marriages=INTEGER,
            items=_list(_object(marriage=BOOLEAN, cards=CARDS, points=INTEGER)),
        ),
        gettext_noop("21 cards only: what the value cards earn. It is no part of `points`."),
    ),
}

SHAPES: dict[str, Shape] = {
    "Card": _about(_choice(CODES), gettext_noop("A rank and a suit, or `JK` for a printed joker.")),
    "Score": _object(
        {"outcome": _about(_choice(Outcome), gettext_noop("As sent, if it was.")), **TWENTY_ONE},
        points=_about(
            INTEGER, gettext_noop("The lowest cost over every arrangement, or the outcome’s cost.")
        ),
        valid=_about(
            _or_null(BOOLEAN),
            gettext_noop("Whether the hand can be declared. Null if the outcome needs no cards."),
        ),
        tier=_about(_or_null(_choice(Tier)), gettext_noop("Which cards count.")),
        discard=_about(_or_null(CARD), gettext_noop("The best discard, for a hand that has drawn.")),
        groups=_about(
            _list(_object(kind=_choice(Kind), cards=CARDS, reads_as=READS_AS)),
            gettext_noop("The best arrangement."),
        ),
        ungrouped=_about(CARDS, gettext_noop("The cards in no group.")),
        counted=COUNTED,
        uncapped_points=_about(_or_null(INTEGER), gettext_noop("The sum of `counted`, before the cap.")),
    ),
    "Batch": _object(
        results=_about(
            _list({"oneOf": [ref("Score"), _object(errors=ERRORS)]}),
            gettext_noop("In the order sent: each hand’s score, or its `errors`."),
        )
    ),
    "Verdict": _object(
        TWENTY_ONE,
        valid=_about(BOOLEAN, gettext_noop("Whether this is a valid show as laid.")),
        points=_about(
            _or_null(INTEGER), gettext_noop("The cost as laid if someone else wins. Null with too few cards.")
        ),
        show_points=_about(
            _or_null(INTEGER), gettext_noop("The cost of declaring this. Null where a wrong show is blocked.")
        ),
        tier=_about(_or_null(_choice(Tier)), gettext_noop("Which cards count.")),
        discard=_about(_or_null(CARD), gettext_noop("The finishing discard. It is also among the groups.")),
        groups=_about(
            _list(
                _object(
                    kind=_or_null(_choice(Kind)),
                    cards=CARDS,
                    reads_as=READS_AS,
                    problem=_or_null(STRING),
                    problem_code=_or_null(_choice(ProblemCode)),
                )
            ),
            gettext_noop(
                "In the order sent. For one that is no meld, `kind` is null and `problem` says why."
            ),
        ),
        problems=_about(
            _list(_object(code=_choice(ProblemCode), message=STRING, cards=CARDS, rule=STRING)),
            gettext_noop(
                "Every reason that the hand is not valid, with the path of the rule that it breaks."
            ),
        ),
        counted=COUNTED,
        arranged=_about(
            BOOLEAN, gettext_noop("The hand came as one group, so it was arranged and judged at its best.")
        ),
        best=_about(_or_null(ref("Score")), gettext_noop("The score of the same cards at their best.")),
    ),
    "Analysis": _object(
        {
            "outs": OUTS,
            "discards": _about(
                _list(_object(card=CARD, distance=DISTANCE, outs=OUTS, points=INTEGER)),
                gettext_noop(
                    "For 14 cards, in place of `outs`: what each different discard leaves, best first."
                ),
            ),
        },
        distance=DISTANCE,
    ),
    "Advice": _object(
        moves=_about(
            _list(
                _object(
                    action=_choice(Action),
                    card=_or_null(CARD),
                    expected_points=_about(
                        NUMBER, gettext_noop("What the seat can expect to gain on the deal.")
                    ),
                    good=_about(BOOLEAN, gettext_noop("The best move, or practically its equal.")),
                    why=STRING,
                )
            ),
            gettext_noop(
                "Every legal move, best first, with what the seat can expect to gain on the deal after it."
            ),
        )
    ),
    "Rulebook": _object(
        presets=_about(
            _list(
                _object(
                    None,
                    **NAMED,
                    hand_size=INTEGER,
                    rules={"type": "object", "additionalProperties": SETTING},
                )
            ),
            gettext_noop("Each preset, with its value for every house rule."),
        ),
        house_rules=_about(
            _list(
                _object(
                    {"minimum": INTEGER, "maximum": INTEGER, "enum": _list(STRING)},
                    **NAMED,
                    default=SETTING,
                    type=_choice(SETTING["type"]),
                )
            ),
            gettext_noop("Each house rule, with its standard value and the values that it takes."),
        ),
    ),
    "Error": _object(
        field=_about(
            _or_null(STRING),
            gettext_noop("Where the fault lies, such as `cards[3]`. Null for the whole request."),
        ),
        code=_about(
            _choice(ERROR_CODES), "\n".join(f"* `{code}`: {text}" for code, text in ERROR_CODES.items())
        ),
        message=_about(STRING, gettext_noop("The cause and the fix, for a person to read.")),
    ),
    "Problem": _object(type=STRING, title=STRING, status=INTEGER, detail=STRING, errors=ERRORS),
}
