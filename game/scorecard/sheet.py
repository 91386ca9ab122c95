"""What is written on a scorecard, and what it adds up to under the engine's match rules.

Lines stay as they were entered. If a correction puts a player out earlier, their later results are kept but
not counted. A deal that no longer makes sense even so is held, with all after it, until it is put right.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, reduce
from operator import add
from typing import Any, NamedTuple

from game.engine.errors import IllegalMove, RummyError, gettext_noop
from game.engine.match import PLAYERS, Format, Match, Standings
from game.engine.match_events import Arrival, Event, Rejoin, event_from_json, event_to_json
from game.engine.results import Result
from game.engine.scoring import Outcome
from game.engine.view import rules_from_json, rules_to_json

MAX_DEALS = 300
MAX_EVENTS = 300
MAX_VALUE_POINTS = 999
LATEST_DEALS = 6
"""How many deals the scorecard's own page shows."""
SPARE_DEALS = 3
"""So many can be undone before the sums brought forward have to be worked out again."""


class Line(NamedTuple):
    """One deal as entered, with what happened just before it. The last line may have no results yet."""

    results: tuple[Result | None, ...] = ()
    events: tuple[Event, ...] = ()
    values: tuple[int, ...] = ()
    """What each player's value cards earned, in 21-card rummy. They are no part of the totals."""

    def to_json(self) -> list[Any]:
        """A rejoin is written as its player's number."""
        events = [
            event.player if isinstance(event, Rejoin) else event_to_json(event) for event in self.events
        ]
        return [self.results, events, self.values]

    @staticmethod
    def from_json(plain: Sequence[Any], players: int) -> "Line":
        """A line that was written before some of the players arrived has nothing for them."""
        results, events, values = plain
        absent = [None] * (players - len(results)) if results else []
        return Line(
            (*[each and _result(*each) for each in results], *absent),
            tuple([Rejoin(each) if isinstance(each, int) else event_from_json(each) for each in events]),
            (*values, *[0] * (players - len(values))) if values else (),
        )


class Splice(NamedTuple):
    """`lines` in place of `replaced` lines from `start` on."""

    start: int
    replaced: int
    lines: Sequence[Line]


class CheckedEvent(NamedTuple):
    event: Event
    refusal: RummyError | None
    """Why it does not count."""


class Row(NamedTuple):
    """A line, with as much of it as the rules allow to count."""

    number: int
    line: Line
    match: Match
    before: Standings
    """These two are as the line's events left them."""
    events: tuple[CheckedEvent, ...] = ()
    counted: Sequence[Result | None] = ()
    """The results under the rules of this deal."""
    after: Standings | None = None
    """None unless the deal counts."""
    refusal: IllegalMove | None = None

    @property
    def counted_events(self) -> tuple[Event, ...]:
        return tuple(event for event, refusal in self.events if not refusal)

    @property
    def ignored(self) -> list[int]:
        """The players who have a result here although they were not in."""
        out_after = self.before.out_after
        return [p for p, result in enumerate(self.line.results) if result and out_after[p] is not None]

    @property
    def scores(self) -> list[tuple[Result | None, int | None]]:
        """Each player's result, and their new total or balance if it counts."""
        if not self.after:
            return [(result, None) for result in self.line.results]
        each = zip(self.line.results, self.counted, self.after.scores, strict=True)
        return [(counted, score) if counted else (entered, None) for entered, counted, score in each]


class Sums(NamedTuple):
    """What some deals add up to. Each tuple is by player."""

    match: Match
    standings: Standings
    values: tuple[int, ...]
    points: tuple[int, ...]
    """Lost in play, so without any starting total."""
    deals: tuple[int, ...]
    history: Sequence[Sequence[int | None]] = ()
    """The scores after each deal."""

    @staticmethod
    def at_start(match: Match) -> "Sums":
        zeros = (0,) * len(match.names)
        return Sums(match, match.start(), zeros, zeros, zeros)

    def plus(self, row: Row) -> "Sums":
        assert row.after
        took_part = [result is not None for result in row.counted]
        values = (value * part for value, part in zip(row.line.values, took_part, strict=False))
        return Sums(
            row.match,
            row.after,
            tuple(map(add, self.values, values)) if row.line.values else self.values,
            tuple(map(add, self.points, (each.points or 0 if each else 0 for each in row.counted))),
            tuple(map(add, self.deals, took_part)),
            [*self.history, [score for _result, score in row.scores]],
        )

    def to_json(self) -> list[Any]:
        """Empty if there are no deals."""
        return [match_json(self.match), self.standings.to_json(), *self[2:]] if self.history else []

    @staticmethod
    def from_json(plain: Sequence[Any]) -> "Sums":
        match, standings, values, points, deals, history = plain
        by_player = tuple(values), tuple(points), tuple(deals)
        return Sums(_match_from_json(match), Standings.from_json(standings), *by_player, history)


@dataclass(frozen=True)
class Sheet:
    match: Match
    """As it was agreed at the start. `coming.match` has any later changes."""
    lines: tuple[Line, ...] = ()
    brought_forward: Sums | None = None
    """The sums of the first lines, all of which count in full, so that a long match is not added up again."""

    @cached_property
    def recent(self) -> list[Row]:
        """Each deal that counts after those brought forward, and then the one to come."""
        opening = self._opening
        return _rows(opening.match, opening.standings, self.lines[opening.standings.played :])

    @cached_property
    def rows(self) -> list[Row]:
        """Each deal that counts, and then the one to come."""
        earlier = _rows(self.match, self.match.start(), self.lines[: self._opening.standings.played])
        return [*earlier[:-1], *self.recent]

    def row(self, number: int) -> Row:
        first = self.recent[0].number
        return self.recent[number - first] if number >= first else self.rows[number - 1]

    @property
    def counted(self) -> list[Row]:
        return self.rows[:-1]

    @property
    def coming(self) -> Row:
        return self.recent[-1]

    @property
    def standings(self) -> Standings:
        return self.coming.before

    @cached_property
    def held(self) -> list[Row]:
        """The deals that are kept but not counted."""
        later = enumerate(self.lines[self.standings.played :], self.coming.number)
        return [
            Row(number, line, self.coming.match, self.standings) for number, line in later if line.results
        ]

    @cached_property
    def sums(self) -> Sums:
        return reduce(Sums.plus, self.recent[:-1], self._opening)

    @cached_property
    def _opening(self) -> Sums:
        return self.brought_forward or Sums.at_start(self.match)

    def sums_to_bring_forward(self) -> Sums:
        """They stop short of the latest deals, and of anything that does not count."""
        sums, played = self._opening, self.standings.played
        if sums.standings.played > max(played - LATEST_DEALS, 0):
            return Sheet(self.match, self.lines).sums_to_bring_forward()
        for row in self.recent:
            if row.number > played - LATEST_DEALS - SPARE_DEALS:
                break
            if row.ignored or row.counted_events != row.line.events:
                break
            sums = sums.plus(row)
        return sums

    def line(self, index: int) -> Line:
        return self.lines[index] if index < len(self.lines) else Line()

    def spliced(self, *splices: Splice) -> "Sheet":
        lines = self.lines
        for start, replaced, new in splices:
            lines = (*lines[:start], *new, *lines[start + replaced :])
        keeps_sums = all(splice.start >= self._opening.standings.played for splice in splices)
        return Sheet(self.match, lines, self.brought_forward if keeps_sums else None)

    def removal(self, index: int, count: int = 1) -> Splice:
        """Removes deals. What happened before them now happens before the next one."""
        events = [event for line in self.lines[index : index + count] for event in line.events]
        if not events:
            return Splice(index, count, [])
        following = self.line(index + count)
        events += [event for event in following.events if event not in events]
        return Splice(index, count + 1, [following._replace(events=tuple(events))])

    def adding(self, index: int, event: Event) -> Splice:
        if sum(len(line.events) for line in self.lines) >= MAX_EVENTS:
            message = gettext_noop("This scorecard is full. The limit is %(most)s changes. Start a new game.")
            raise IllegalMove("impossible_event", message, most=MAX_EVENTS)
        line = self.line(index)
        return Splice(index, 1, [line._replace(events=(*line.events, event))])

    def dropping(self, index: int, place: int) -> Splice:
        """Removes the event at this place in a line."""
        line = self.lines[index]
        return Splice(index, 1, [line._replace(events=line.events[:place] + line.events[place + 1 :])])

    @property
    def free_column(self) -> int | None:
        """For one more player. A full sheet reuses that of somebody whose arrival was removed."""
        if len(self.match.names) < PLAYERS[-1]:
            return len(self.match.names)
        unused = (p for p in self.match.late if not any(_mentions(line, p) for line in self.lines))
        return next(unused, None)

    def with_late_player(self, name: str) -> tuple["Sheet", int]:
        """The sheet with this name in its `free_column`, and the player's number."""
        names, late, player = list(self.match.names), self.match.late, self.free_column
        assert player is not None
        names[player : player + 1] = [name]
        match = replace(self.match, names=tuple(names), late=tuple(sorted({*late, player})))
        return Sheet.from_text(Sheet(match, self.lines).to_text()), player

    def to_text(self) -> str:
        lines = [line.to_json() for line in self.lines]
        return json.dumps([match_json(self.match), lines], separators=(",", ":"))

    @staticmethod
    def from_text(text: str, brought_forward: Sequence[Any] = ()) -> "Sheet":
        plain, lines = json.loads(text)
        match = _match_from_json(plain)
        read = tuple([Line.from_json(line, len(match.names)) for line in lines])
        return Sheet(match, read, Sums.from_json(brought_forward) if brought_forward else None)


def match_json(match: Match) -> dict[str, Any]:
    """The match as the API takes it, with its rules in full so that a changed preset changes no old game."""
    return {
        "format": match.format,
        "players": match.names,
        "rules": rules_to_json(match.rules),
        "deal_count": match.deals,
        "rejoin": match.rejoin,
        "first_dealer": match.first_dealer,
        "late": match.late,
    }


def _match_from_json(plain: Mapping[str, Any]) -> Match:
    return Match(
        Format(plain["format"]),
        tuple(plain["players"]),
        rules_from_json(plain["rules"]),
        plain["deal_count"],
        plain["rejoin"],
        plain["first_dealer"],
        tuple(plain.get("late", ())),
    )


@lru_cache(maxsize=1024)
def _result(outcome: str, points: int) -> Result:
    return Result(Outcome(outcome), points)


def _mentions(line: Line, player: int) -> bool:
    arrives = any(isinstance(event, Arrival) and event.player == player for event in line.events)
    return arrives or bool(line.results and line.results[player])


def _rows(match: Match, standings: Standings, lines: Iterable[Line]) -> list[Row]:
    rows = []
    for line in (*lines, Line()):
        rows.append(row := _count(match, standings, line))
        if row.after is None:
            break
        match, standings = row.match, row.after
    return rows


def _count(match: Match, standings: Standings, line: Line) -> Row:
    events = []
    for event in line.events:
        try:
            match, standings = match.apply(standings, event)
            events.append(CheckedEvent(event, None))
        except RummyError as refusal:
            events.append(CheckedEvent(event, refusal))
    row = Row(standings.played + 1, line, match, standings, tuple(events))
    if not line.results:
        return row
    results = [_to_count(*each) for each in zip(line.results, standings.out_after, strict=True)]
    try:
        counted = match.entered(standings, results)
    except IllegalMove as refusal:
        return row._replace(refusal=refusal)
    return row._replace(counted=counted, after=match.added(standings, counted))


def _to_count(result: Result | None, out_after: int | None) -> Result | None:
    # A win cannot just be left out, so it stays for the engine to refuse.
    if result is None or (out_after is not None and not result.won):
        return None
    # A drop is priced afresh, since a change of rules may have been moved past it.
    return result if result.outcome.needs_hand else Result(result.outcome)
