"""What is written on a scorecard, and what it adds up to under the engine's match rules.

Lines stay as they were entered. If a correction puts a player out earlier, their later results are kept but
not counted. A deal that no longer makes sense even so is held, with all after it, until it is put right.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from game.engine.errors import IllegalMove
from game.engine.match import Format, Match, Standings
from game.engine.results import Result
from game.engine.scoring import Outcome
from game.engine.view import rules_from_json, rules_to_json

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
        read = (each and Result(Outcome(each[0]), each[1]) for each in results)
        return Line(tuple(read), tuple(rejoined), tuple(values))


class Row(NamedTuple):
    """A line, with as much of it as the rules allow to count."""

    number: int
    line: Line
    before: Standings
    """With those who `rejoined` back in."""
    rejoined: tuple[int, ...] = ()
    after: Standings | None = None
    """None unless the deal counts."""
    refusal: IllegalMove | None = None

    @property
    def ignored(self) -> list[int]:
        """The players who have a result here although they were out."""
        return [p for p, result in enumerate(self.line.results) if result and self.before.out_after[p]]

    @property
    def scores(self) -> list[tuple[Result | None, int | None]]:
        """Each player's result, and their new total if it counts."""
        return [
            (result, self.after.totals[player] if self.after and not self.before.out_after[player] else None)
            for player, result in enumerate(self.line.results)
        ]


@dataclass(frozen=True)
class Sheet:
    match: Match
    lines: tuple[Line, ...] = ()

    @cached_property
    def rows(self) -> list[Row]:
        """Each deal that counts, and then the one to come."""
        rows, standings = [], self.match.start()
        for line in (*self.lines, Line()):
            rows.append(row := _count(self.match, standings, line))
            if row.after is None:
                break
            standings = row.after
        return rows

    @property
    def counted(self) -> list[Row]:
        return self.rows[:-1]

    @property
    def coming(self) -> Row:
        return self.rows[-1]

    @property
    def standings(self) -> Standings:
        return self.coming.before

    @property
    def held(self) -> list[Row]:
        """The deals that are kept but not counted."""
        later = enumerate(self.lines[self.standings.played :], self.coming.number)
        return [Row(number, line, self.standings) for number, line in later if line.results]

    @property
    def value_totals(self) -> list[int]:
        totals = [0] * len(self.match.names)
        for row in self.counted:
            for player in row.before.playing if row.line.values else ():
                totals[player] += row.line.values[player]
        return totals

    def spliced(self, index: int, replaced: int, lines: Sequence[Line]) -> "Sheet":
        return Sheet(self.match, (*self.lines[:index], *lines, *self.lines[index + replaced :]))

    def removal(self, index: int) -> tuple[int, int, list[Line]]:
        """The splice that removes a deal. Whoever rejoined before it now rejoins before the next one."""
        removed, following, *_later = (*self.lines[index:], Line())
        if not removed.rejoined:
            return index, 1, []
        rejoined = tuple(dict.fromkeys(removed.rejoined + following.rejoined))
        return index, 2, [following._replace(rejoined=rejoined)]

    def to_text(self) -> str:
        return json.dumps([match_json(self.match), self.lines], separators=(",", ":"))

    @staticmethod
    def from_text(text: str) -> "Sheet":
        plain, lines = json.loads(text)
        names, rules, deals = tuple(plain["players"]), rules_from_json(plain["rules"]), plain["deal_count"]
        match = Match(Format(plain["format"]), names, rules, deals, plain["rejoin"], plain["first_dealer"])
        return Sheet(match, tuple(map(Line.from_json, lines)))


def match_json(match: Match) -> dict[str, Any]:
    """The match as the API takes it, with its rules in full so that a changed preset changes no old game."""
    return {
        "format": match.format,
        "players": match.names,
        "rules": rules_to_json(match.rules),
        "deal_count": match.deals,
        "rejoin": match.rejoin,
        "first_dealer": match.first_dealer,
    }


def _count(match: Match, standings: Standings, line: Line) -> Row:
    rejoined = tuple(player for player in line.rejoined if player in standings.may_rejoin)
    row = Row(standings.played + 1, line, match.rejoined(standings, rejoined), rejoined)
    if not line.results:
        return row
    # A win cannot just be left out, so it stays for the engine to refuse.
    results = [
        None if out and result and not result.won else result
        for result, out in zip(line.results, row.before.out_after, strict=True)
    ]
    try:
        return row._replace(after=match.after(row.before, results))
    except IllegalMove as refusal:
        return row._replace(refusal=refusal)
