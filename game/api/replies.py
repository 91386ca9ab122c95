"""The engine's results as JSON. `shapes` describes them for the schema."""

from collections.abc import Iterable
from typing import Any

from game.api.fields import rule_values
from game.coach.advice import Advice
from game.engine import Card, Discard, Group, Problem, Rules, Score, Verdict
from game.engine.cards import CODES
from game.engine.rules import HOUSE_RULES, PRESETS
from game.wording.coach import advice_text
from game.wording.hands import problem_rule, problem_text
from game.wording.rules import HOUSE_RULE_WORDING, PRESET_WORDING

Json = dict[str, Any]

NO_HAND: Json = {
    **dict.fromkeys(("valid", "tier", "discard", "uncapped_points")),
    **dict.fromkeys(("groups", "ungrouped", "counted"), ()),
}
"""The rest of a score, for an outcome that needs no cards."""


def codes(cards: Iterable[Card]) -> list[str]:
    return [CODES[card] for card in cards]


def score_json(score: Score) -> Json:
    return {
        "points": score.points,
        "valid": score.valid,
        "tier": score.tier,
        "discard": score.discard and score.discard.code,
        "groups": [_group(group) for group in score.groups],
        "ungrouped": codes(score.ungrouped),
        "counted": codes(score.counted),
        "uncapped_points": score.uncapped_points,
        **_twenty_one(score),
    }


def verdict_json(verdict: Verdict) -> Json:
    return {
        "valid": verdict.valid,
        "points": verdict.points,
        "show_points": verdict.show_points,
        "tier": verdict.tier,
        "discard": verdict.discard and verdict.discard.code,
        "groups": [
            {
                **_group(group),
                "problem": group.problem and problem_text(group.problem),
                "problem_code": group.problem and group.problem.code,
            }
            for group in verdict.groups
        ],
        "problems": [_problem(problem) for problem in verdict.problems],
        "counted": codes(verdict.counted),
        "arranged": verdict.arranged,
        **_twenty_one(verdict),
        "best": verdict.best and score_json(verdict.best),
    }


def outs_json(outs: dict[Card, int]) -> dict[str, int]:
    return {CODES[card]: copies for card, copies in outs.items()}


def discard_json(discard: Discard) -> Json:
    return {
        "card": discard.card.code,
        "distance": discard.distance,
        "outs": outs_json(discard.outs),
        "points": discard.points,
    }


def advice_json(advice: Advice) -> Json:
    return {
        "action": advice.move.action,
        "card": advice.move.card and advice.move.card.code,
        "expected_points": round(float(advice.expected_points), 2),
        "good": advice.good,
        "why": advice_text(advice),
    }


def rules_json() -> Json:
    return {
        "presets": [_preset(Rules.of(name)) for name in PRESETS],
        "house_rules": [
            {"name": name, **HOUSE_RULE_WORDING[name]._asdict(), "default": rule.default, **rule_values(rule)}
            for name, rule in HOUSE_RULES.items()
        ],
    }


def _preset(rules: Rules) -> Json:
    wording = PRESET_WORDING[rules.preset]._asdict()
    return {"name": rules.preset, **wording, "hand_size": rules.hand_size, "rules": rules.house}


def _group(group: Group) -> Json:
    return {"kind": group.kind, "cards": codes(group.cards), "reads_as": codes(group.reads_as)}


def _problem(problem: Problem) -> Json:
    return {
        "code": problem.code,
        "message": problem_text(problem),
        "cards": codes(problem.cards),
        "rule": problem_rule(problem),
    }


def _twenty_one(result: Score | Verdict) -> Json:
    if (values := result.value_cards) is None:
        return {}
    items = [
        {"marriage": item.marriage, "cards": codes(item.cards), "points": item.points}
        for item in values.items
    ]
    return {
        "special": result.special,
        "value_cards": {"points": values.points, "marriages": values.marriages, "items": items},
    }
