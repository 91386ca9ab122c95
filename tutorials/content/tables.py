"""Figures that are tables: a match's scores, the presets and the house rules."""

from collections.abc import Callable

from game.engine.match import Format, Match
from game.engine.results import Result
from game.engine.rules import HOUSE_RULES, PRESETS, STANDARD, Rules
from game.engine.scoring import Outcome
from game.wording.rules import HOUSE_RULE_WORDING, PRESET_WORDING, setting_name
from game.wording.standings import score_text
from tutorials.content.examples import Figure, Spec, draw


def match(spec: Spec) -> Figure:
    """A score sheet. Each result is a loser's points, or an outcome such as `won` or `first_drop`."""
    names = tuple(spec["players"])
    played = Match(
        Format(spec["format"]),
        names,
        Rules.of(**spec.get("rules", {})),
        deals=len(spec["deals"]),
        rejoin=spec.get("rejoin", False),
    )
    standings, deals = played.start(), []
    for written in spec["deals"]:
        results = [Result(Outcome.LOST, r) if isinstance(r, int) else Result(Outcome(r)) for r in written]
        deals.append(played.settled(standings, results))
        standings = played.after(standings, results)
    facts = {
        "totals": list(standings.totals),
        "scores": list(standings.scores),
        "may_rejoin": [names[player] for player in standings.may_rejoin],
        "playing": [names[player] for player in standings.playing],
        "out": [name for player, name in enumerate(names) if player not in standings.playing],
        "cannot_drop": [names[player] for player in played.cannot_drop(standings)],
    }
    chips = [score_text(score, True) for score in standings.scores] if standings.by_chips else []
    html = draw(
        "match", names=names, deals=deals, totals=standings.totals, chips=chips, caption=spec.get("caption")
    )
    return Figure(html, spec.get("proves", {}), facts)


def presets(spec: Spec) -> Figure:
    return Figure(draw("presets", presets=[(name, PRESET_WORDING[name]) for name in PRESETS]))


def house_rules(spec: Spec) -> Figure:
    rows = [
        (name, HOUSE_RULE_WORDING[name], setting_name(name, STANDARD.house[name])) for name in HOUSE_RULES
    ]
    return Figure(draw("house_rules", house_rules=rows))


TABLES: dict[str, Callable[[Spec], Figure]] = {"match": match, "presets": presets, "house-rules": house_rules}
