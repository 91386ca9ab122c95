"""What can happen between two deals of a match. `Match.apply` says what each does."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from game.engine.rules import Setting


@dataclass(frozen=True)
class Rejoin:
    player: int


@dataclass(frozen=True)
class Arrival:
    """A late player sits down, or one who had left comes back."""

    player: int
    total: int | None = None
    """None takes `Match.starting_total`."""
    after: int | None = None
    """The player whose turn comes just before theirs. None leaves the seating as it is."""


@dataclass(frozen=True)
class Departure:
    player: int


@dataclass(frozen=True)
class SeatChange:
    player: int
    after: int


@dataclass(frozen=True)
class RuleChange:
    """Only what changes."""

    rules: Mapping[str, Setting] = field(default_factory=dict)
    rejoin: bool | None = None
    deal_count: int | None = None


@dataclass(frozen=True)
class Agreement:
    """The table ends the match as it stands."""


Event = Rejoin | Arrival | Departure | SeatChange | RuleChange | Agreement
EVENTS: dict[str, type[Event]] = {
    "rejoin": Rejoin,
    "arrive": Arrival,
    "leave": Departure,
    "change_seat": SeatChange,
    "change_rules": RuleChange,
    "end": Agreement,
}
KINDS = {event: kind for kind, event in EVENTS.items()}


def event_to_json(event: Event) -> dict[str, Any]:
    given = {name: value for name, value in asdict(event).items() if value is not None}
    return {"kind": KINDS[type(event)], **given}


def event_from_json(plain: Mapping[str, Any]) -> Event:
    fields = dict(plain)
    return EVENTS[fields.pop("kind")](**fields)
