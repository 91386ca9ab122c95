"""What is written on a scorecard, and what it adds up to under the engine's match rules.

Lines stay as they were entered. If a correction puts a player out earlier, their later results are kept but
not counted. A deal that no longer makes sense even so is held, with all after it, until it is put right.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from game.engine.errors import IllegalMove
from game.engine.match import Format, Match, Standings
from game.engine.results import Result
from game.engine.rules import Rules
from game.engine.scoring import Outcome

MAX_DEALS = 300
MAX_VALUE_POINTS = 999


class Line(NamedTuple):
    """One deal as entered. The last line may have no results yet, and only say who has rejoined."""

    results: tuple[Result | None, ...] = ()
    rejoined: tuple[int, ...] = ()
    values: tuple[int, ...] = ()
    """What each player's value cards earned, in 21-card rummy. They are no part of the totals."""

    @staticmethod
    def from_json(plain: Sequence[Any]) -> "Line":
        results, rejoined, values = plain
        return Line(tuple(each and _result(*each) for each in results), tuple(rejoined), tuple(values))


@lru_cache(maxsize=1024)
def _result(outcome: str, points: int) -> Result:
    return Result(Outcome(outcome), points)


class Step(NamedTuple):
    """A line, and as much of it as the rules allow."""

    line: Line
    rejoined: tuple[int, ...]
    before: Standings
    """With those players back in."""
    after: Standings | None = None
    """None unless the deal counts."""
    refusal: IllegalMove | None = None

    @property
    def number(self) -> int:
        return self.before.played + 1

    @property
    def ignored(self) -> list[int]:
        """The players who have a result here although they were out."""
        return [p for p, result in enumerate(self.line.results) if result and self.before.out_after[p]]


@dataclass(frozen=True, eq=False)
class Sheet:
    match: Match
    lines: tuple[Line, ...] = ()

    @cached_property
    def steps(self) -> list[Step]:
        """Each deal that counts, and then the one to come."""
        steps, standings = [], self.match.start()
        for line in (*self.lines, Line()):
            steps.append(step := _step(self.match, standings, line))
            if step.after is None:
                break
            standings = step.after
        return steps

    @property
    def counted(self) -> list[Step]:
        return self.steps[:-1]

    @property
    def coming(self) -> Step:
        return self.steps[-1]

    @property
    def standings(self) -> Standings:
        return self.coming.before

    @property
    def held(self) -> list[Line]:
        """The deals that are kept but not counted."""
        return [line for line in self.lines[self.standings.played :] if line.results]

    @cached_property
    def value_totals(self) -> list[int]:
        totals = [0] * len(self.match.names)
        for step in self.counted:
            for player in step.before.playing if step.line.values else ():
                totals[player] += step.line.values[player]
        return totals

    def spliced(self, index: int, replaced: int, lines: Sequence[Line]) -> "Sheet":
        return Sheet(self.match, (*self.lines[:index], *lines, *self.lines[index + replaced :]))

    def to_text(self) -> str:
        return json.dumps([match_json(self.match), self.lines], separators=(",", ":"))


def match_json(match: Match) -> dict[str, Any]:
    """The match as the API takes it, with its rules in full so that a changed preset changes no old game."""
    return {
        "format": match.format,
        "players": match.names,
        "rules": {"preset": match.rules.preset, **match.rules.house},
        "deal_count": match.deals,
        "rejoin": match.rejoin,
        "first_dealer": match.first_dealer,
    }


@lru_cache(maxsize=128)
def read_sheet(text: str) -> Sheet:
    """The same text gives the same object, so a scorecard is added up once however many are watching."""
    match, lines = json.loads(text)
    return Sheet(_read_match(json.dumps(match)), tuple(map(Line.from_json, lines)))


@lru_cache(maxsize=128)
def _read_match(text: str) -> Match:
    """One object for all of a scorecard's versions, which makes its remembered steps quick to find."""
    plain = json.loads(text)
    rules = Rules.of(plain["rules"].pop("preset"), **plain["rules"])
    names, deals = tuple(plain["players"]), plain["deal_count"]
    return Match(Format(plain["format"]), names, rules, deals, plain["rejoin"], plain["first_dealer"])


@lru_cache(maxsize=4096)
def _step(match: Match, standings: Standings, line: Line) -> Step:
    rejoined = tuple(player for player in line.rejoined if player in standings.may_rejoin)
    before = match.rejoined(standings, rejoined)
    if not line.results:
        return Step(line, rejoined, before)
    # A win cannot just be left out, so it stays for the engine to refuse.
    results = [
        None if out and result and not result.won else result
        for result, out in zip(line.results, before.out_after, strict=True)
    ]
    try:
        return Step(line, rejoined, before, match.after(before, results))
    except IllegalMove as refusal:
        return Step(line, rejoined, before, refusal=refusal.with_traceback(None))
