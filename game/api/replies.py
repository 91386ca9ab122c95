"""Every reply, described once: the views write JSON with these shapes, and the schema is made of them."""

from collections.abc import Collection, Mapping, Sequence
from operator import attrgetter, itemgetter

from game.api.fields import json_type, rule_values
from game.api.problems import BAD_HAND
from game.api.shapes import BOOLEAN, INTEGER, NUMBER, STRING, Shape, choice, record
from game.coach.reasons import Why
from game.engine import Card, Kind, Outcome, ProblemCode, Rules, SpecialHand, Tier
from game.engine.cards import CODES, WILDS
from game.engine.rules import HOUSE_RULES, PRESETS
from game.engine.view import Action
from game.wording.coach import advice_text
from game.wording.hands import problem_rule, problem_text
from game.wording.rules import HOUSE_RULE_WORDING, PRESET_WORDING, Wording


def _codes(cards: Collection[Card]) -> Sequence[str]:
    # Most of a reply is cards. `itemgetter` is twice as quick, but gives a tuple only for two or more.
    return itemgetter(*cards)(CODES) if len(cards) > 1 else [CODES[card] for card in cards]


CARD = choice(CODES, CODES.__getitem__).about("A rank and a suit, or `JK` for a printed joker.").named("Card")
CARDS = Shape(CARD.many().schema, _codes)
TIER = choice(Tier).or_null().about("Which cards count.")
COUNTED = CARDS.about("The cards charged, which in the lower tiers includes grouped ones.")
DISTANCE = INTEGER.about("The fewest cards to swap for a valid hand.")
OUTS = Shape(
    {"type": "object", "propertyNames": CARD.schema, "additionalProperties": INTEGER.schema},
    lambda outs: {CODES[card]: copies for card, copies in outs.items()},
).about("Each card whose draw lowers the distance, with its copies that are neither held nor seen.")
GROUP = {"cards": CARDS, "reads_as": CARDS.about("What each card stands for.")}

IS_TWENTY_ONE = attrgetter("value_cards")
TWENTY_ONE = {
    "special": choice(SpecialHand)
    .or_null()
    .about("21 cards only: what makes the hand valid outright.")
    .only_if(IS_TWENTY_ONE),
    "value_cards": record(
        points=INTEGER, marriages=INTEGER, items=record(marriage=BOOLEAN, cards=CARDS, points=INTEGER).many()
    )
    .about("21 cards only: what the value cards earn. It is no part of `points`.")
    .only_if(IS_TWENTY_ONE),
}

READING = record(
    groups=CARDS.many(),
    wild=choice(WILDS, attrgetter("code"))
    .or_null()
    .source(attrgetter("stated_wild"))
    .about("The wild that the text states."),
    skipped=STRING.many().about("The words that had no part in the reading."),
).named("Reading")
AS_READ = READING.about(
    "How the hand’s text was read, if it states the wild or has words that were skipped."
).extra()


class NoHand:
    """In place of a `Score`, for an outcome that needs no cards."""

    points = valid = tier = discard = uncapped_points = value_cards = None
    groups = ungrouped = counted = ()


SCORE = record(
    points=INTEGER.about("The lowest cost over every arrangement, or the outcome’s cost."),
    valid=BOOLEAN.or_null().about("Whether the hand can be declared. Null if the outcome needs no cards."),
    tier=TIER,
    discard=CARD.or_null().about("The best discard, for a hand that has drawn."),
    groups=record(kind=choice(Kind), **GROUP).many().about("The best arrangement."),
    ungrouped=CARDS.about("The cards in no group."),
    counted=COUNTED,
    uncapped_points=INTEGER.or_null().about("The sum of `counted`, before the cap."),
    **TWENTY_ONE,
    outcome=choice(Outcome).about("As sent, if it was.").extra(),
    reading=AS_READ,
).named("Score")

VERDICT = record(
    valid=BOOLEAN.about("Whether this is a valid show as laid."),
    points=INTEGER.or_null().about("The cost as laid if someone else wins. Null with too few cards."),
    show_points=INTEGER.or_null().about("The cost of declaring this. Null where a wrong show is blocked."),
    tier=TIER,
    discard=CARD.or_null().about("The finishing discard. It is also among the groups."),
    groups=record(
        kind=choice(Kind).or_null(),
        **GROUP,
        problem=Shape(STRING.schema, problem_text).or_null(),
        problem_code=choice(ProblemCode, attrgetter("code")).or_null().source(attrgetter("problem")),
    )
    .many()
    .about("In the order sent. For one that is no meld, `kind` is null and `problem` says why."),
    problems=record(
        code=choice(ProblemCode),
        message=STRING.source(problem_text),
        cards=CARDS,
        rule=STRING.source(problem_rule),
    )
    .many()
    .about("Every reason that the hand is not valid, with the path of the rule that it breaks."),
    counted=COUNTED,
    arranged=BOOLEAN.about("The hand came as one group, so it was arranged and judged at its best."),
    **TWENTY_ONE,
    best=SCORE.or_null().about("The score of the same cards at their best."),
    reading=AS_READ,
).named("Verdict")

ANALYSIS = record(
    distance=DISTANCE.source(int),
    outs=OUTS.extra(),
    discards=record(card=CARD, distance=DISTANCE, outs=OUTS, points=INTEGER)
    .many()
    .about("For 14 cards, in place of `outs`: what each different discard leaves, best first.")
    .extra(),
    reading=AS_READ,
).named("Analysis")

ADVICE = record(
    moves=record(
        action=choice(Action).source(attrgetter("move.action")),
        card=CARD.or_null().source(attrgetter("move.card")),
        expected_points=Shape(NUMBER.schema, lambda points: round(float(points), 2)).about(
            "What the seat can expect to gain on the deal."
        ),
        win_chance=Shape(NUMBER.schema, lambda chance: round(chance, 5))
        .about("With `rival_totals`: the chance, from 0 to 1, of winning the match.")
        .only_if(lambda advice: advice.win_chance is not None),
        good=BOOLEAN.about("The best move, or practically its equal."),
        why=STRING.source(advice_text),
        reasons=record(code=choice(Why), cards=CARDS.source(attrgetter("named"))).many(),
    )
    .many()
    .source(list)
    .about("Every legal move, best first, with what the seat can expect to gain on the deal after it."),
    reading=AS_READ,
).named("Advice")

SETTING = Shape({"type": ["boolean", "integer", "string", "null"]})


def _worded(wording: Mapping[str, Wording]) -> dict[str, Shape]:
    """The fields that name and explain a preset or a house rule, given its name."""
    return {
        "name": STRING.source(str),
        "title": STRING.source(lambda name: wording[name].title),
        "meaning": STRING.source(lambda name: wording[name].meaning),
    }


def _rule_value(key: str, shape: Shape) -> Shape:
    """A JSON Schema keyword for what a house rule takes, given its name."""
    return shape.source(lambda name: rule_values(HOUSE_RULES[name])[key]).only_if(
        lambda name: key in rule_values(HOUSE_RULES[name])
    )


RULEBOOK = record(
    presets=record(
        **_worded(PRESET_WORDING),
        hand_size=INTEGER.source(lambda name: Rules.of(name).hand_size),
        rules=Shape({"type": "object", "additionalProperties": SETTING.schema}).source(
            lambda name: Rules.of(name).house
        ),
    )
    .many()
    .source(lambda _: PRESETS)
    .about("Each preset, with its value for every house rule."),
    house_rules=record(
        **_worded(HOUSE_RULE_WORDING),
        default=SETTING.source(lambda name: HOUSE_RULES[name].default),
        type=choice(["boolean", "integer", "string"]).source(lambda name: json_type(HOUSE_RULES[name])),
        thirteen_only=BOOLEAN.source(lambda name: HOUSE_RULES[name].thirteen_only).about(
            "The `21-card` preset refuses any value but the default."
        ),
        minimum=_rule_value("minimum", INTEGER),
        maximum=_rule_value("maximum", INTEGER),
        enum=_rule_value("enum", Shape({"type": ["integer", "string"]}).many()),
    )
    .many()
    .source(lambda _: HOUSE_RULES)
    .about("Each house rule, with the values that it takes. Its `default` is one, even if null."),
).named("Rulebook")

BATCH = record(
    results=Shape({"oneOf": [SCORE.schema, BAD_HAND.schema]})
    .many()
    .source(list)
    .about("In the order sent: each hand’s score, or its `errors`.")
).named("Batch")
