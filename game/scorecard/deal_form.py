"""The form for one deal: what was tapped and typed, and the line that it makes."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from game.engine.cards import WILDS, Wild
from game.engine.errors import IllegalMove
from game.engine.match import DROPS, Match
from game.engine.results import Result, implied_result
from game.engine.rules import Rules
from game.engine.scoring import Outcome, charged, outcome_points
from game.scorecard.sheet import MAX_DEALS, MAX_VALUE_POINTS, Line, Row
from game.scorecard.typed import MAX_FIELD_LENGTH, read_sum
from game.wording.errors import error_text

FULL_COUNT = "full"


class Tap(NamedTuple):
    """A result that takes one tap."""

    code: str
    label: str
    name: str
    result: Result


def taps(rules: Rules) -> list[Tap]:
    def fixed(outcome: Outcome, label: str, name: str) -> Tap:
        return Tap(outcome.value, label, name, Result(outcome, outcome_points(outcome, None, rules)))

    full_count = Result(Outcome.LOST, charged(rules.max_points, rules))
    offered = [
        # Translators: short for "First drop". These four buttons are narrow: use one short word.
        fixed(Outcome.FIRST_DROP, pgettext("short for first drop", "Drop"), _("First drop")),
        fixed(Outcome.MIDDLE_DROP, pgettext("short for middle drop", "Middle"), _("Middle drop")),
        Tap(FULL_COUNT, pgettext("short for full count", "Full"), _("Full count"), full_count),
    ]
    if rules.wrong_show != "blocked":
        offered.append(fixed(Outcome.WRONG_SHOW, pgettext("short for wrong show", "Wrong"), _("Wrong show")))
    return offered


@dataclass
class SeatFields:
    """One player's part of the form."""

    player: int
    name: str
    may_drop: bool
    won: bool = False
    tap: str = ""
    typed: str = ""
    values: str = ""
    error: str = ""

    @property
    def fixed_result(self) -> str:
        """The outcome, if it is one whose points do not depend on the cards."""
        return Outcome.WON.value if self.won else "" if self.tap == FULL_COUNT else self.tap


@dataclass
class DealForm:
    row: Row
    seats: list[SeatFields]
    errors: list[str] = field(default_factory=list)
    """Those that concern no one player."""
    wild: Wild | None = None
    """Once one hand of the deal has been counted, the calculator need not ask for it again."""

    @staticmethod
    def as_written(row: Row) -> "DealForm":
        """The form for this row, filled in with whatever its line already has."""
        codes = {tap.result: tap.code for tap in taps(row.match.rules)}
        seats = _seats(row)
        for seat in seats if row.line.results else ():
            if result := row.line.results[seat.player]:
                seat.won = result.won
                if result.outcome.needs_hand:
                    seat.tap = codes.get(result, "")
                    seat.typed = "" if seat.tap else str(result.points)
                elif not seat.won:
                    seat.tap = result.outcome.value
            if row.line.values:
                seat.values = str(row.line.values[seat.player] or "")
        return DealForm(row, seats)

    @staticmethod
    def as_sent(row: Row, data: QueryDict) -> "DealForm":
        """The form as it was posted, or as the calculator's link brings it back with `seat` and `points`."""

        def sent(name: str) -> str:
            return data.get(name, "").strip()[:MAX_FIELD_LENGTH]

        seats = _seats(row)
        for seat in seats:
            player = str(seat.player)
            seat.won = player in data.getlist("winner")
            seat.tap, seat.typed, seat.values = (sent(name + player) for name in ("tap", "points", "values"))
            if sent("seat") == player:
                seat.values = sent("values") or seat.values
                # A winner's hand is counted for its value cards alone.
                if sent("points") and not (seat.won and row.match.rules.twenty_one):
                    seat.won, seat.tap, seat.typed = False, "", sent("points")
        return DealForm(row, seats, wild=WILDS.get(sent("wild")))

    @staticmethod
    def repeats(row: Row, data: QueryDict) -> bool:
        """Whether what was sent is the deal that this row already has."""
        return DealForm.as_sent(row, data).line() == row.line

    @staticmethod
    def is_part_of(row: Row, data: QueryDict) -> bool:
        """Whether this row's deal has every result that was sent. Some may have been left empty."""
        form = DealForm.as_sent(row, data)
        for seat, saved in zip(form.seats, DealForm.as_written(row).seats, strict=True):
            seat.values = seat.values or saved.values
            if not (seat.won or seat.tap or seat.typed):
                seat.won, seat.tap, seat.typed = saved.won, saved.tap, saved.typed
        return form.line() == row.line

    def query(self) -> list[tuple[str, Any]]:
        """What `as_sent` needs to bring the form back as it is."""
        fields: list[tuple[str, Any]] = [("winner", seat.player) for seat in self.seats if seat.won]
        for seat in self.seats:
            parts = {"tap": seat.tap, "points": seat.typed, "values": seat.values}
            fields += [(f"{name}{seat.player}", text) for name, text in parts.items() if text]
        return [*fields, ("wild", self.wild.code)] if self.wild else fields

    @property
    def match(self) -> Match:
        return self.row.match

    @cached_property
    def taps(self) -> list[Tap]:
        return taps(self.match.rules)

    @cached_property
    def shown_seats(self) -> list[tuple[str, SeatFields, list[tuple[str, str, str, str]]]]:
        """Each seat's number, its fields, and the code, label, name and points of each tap that it has."""
        every = [(tap.code, tap.label, tap.name, str(tap.result.points)) for tap in self.taps]
        no_drops = [tap for tap in every if tap[0] not in DROPS]
        return [(str(seat.player), seat, every if seat.may_drop else no_drops) for seat in self.seats]

    @property
    def refused(self) -> bool:
        return bool(self.errors) or any(seat.error for seat in self.seats)

    def line(self) -> Line | None:
        """The deal, if it can be true. Otherwise the form gets its errors."""
        if self.row.number > MAX_DEALS:
            full = _("This scorecard is full. The limit is %(most)s deals. Start a new game.")
            self.errors.append(full % {"most": MAX_DEALS})
            return None
        rules, old, count = self.match.rules, self.row.line, len(self.match.names)
        offered = {tap.code: tap.result for tap in self.taps}
        given = {seat.player: _result(seat, offered) for seat in self.seats}
        values = {seat.player: _values(seat) for seat in self.seats} if rules.twenty_one else {}
        implied = implied_result(list(given.values()), rules)
        if not implied and not any(seat.won for seat in self.seats):
            self.errors.append(_("Tap the name of the player who won."))
            return None
        for seat in self.seats:
            given[seat.player] = given[seat.player] or implied
            if not given[seat.player] and not seat.error:
                seat.error = _("Tap a result for %(name)s, or type their points.") % {"name": seat.name}
        if self.refused:
            return None
        try:
            results = self.match.entered(self.row.before, [given.get(player) for player in range(count)])
        except IllegalMove as refusal:
            self._show_refusal(refusal)
            return None
        # What is kept for a player who is out stays, in case another correction brings them back in.
        for player in self.row.ignored:
            if (kept := old.results[player]) and not kept.won:
                results[player] = kept
        earned = tuple(values.get(p, kept) for p, kept in enumerate(old.values or (0,) * count))
        events = old.events if old.results else self.row.counted_events
        return Line(tuple(results), events, earned if any(earned) else ())

    def _show_refusal(self, refusal: IllegalMove) -> None:
        for seat in self.seats:
            if seat.player == refusal.facts.get("player"):
                seat.error = error_text(refusal)
                return
        self.errors.append(error_text(refusal))


def _seats(row: Row) -> list[SeatFields]:
    match, before = row.match, row.before
    return [SeatFields(p, match.names[p], match.may_drop(before, p)) for p in before.playing]


def _result(seat: SeatFields, offered: dict[str, Result]) -> Result | None:
    if seat.won:
        return Result(Outcome.WON)
    tapped = offered.get(seat.tap)
    if not seat.typed:
        return tapped
    points, facts = read_sum(seat.typed), {"name": seat.name, "typed": seat.typed}
    if points is None:
        message = _("“%(typed)s” is not a number. Type the points for %(name)s, like 25 or 10+10+5.")
        seat.error = message % facts
    elif tapped and tapped.points != points:
        seat.error = _("You tapped a result for %(name)s, and also typed %(typed)s. Keep only one.") % facts
    return tapped or Result(Outcome.LOST, points)


def _values(seat: SeatFields) -> int:
    points = read_sum(seat.values or "0")
    if points is None or points > MAX_VALUE_POINTS:
        message = _("Type a number from 0 to %(most)s for the value cards of %(name)s.")
        seat.error = seat.error or message % {"name": seat.name, "most": MAX_VALUE_POINTS}
    return points or 0
