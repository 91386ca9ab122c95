"""A task: the cards and the question, as lessons write it and drills store it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import chain
from typing import Any, NamedTuple

from game.engine.cards import NO_WILD, Card, Wild, to_codes
from game.engine.hand import check_copies
from game.engine.melds import Kind
from game.engine.notation import read_cards, read_groups, read_wild, write_groups
from game.engine.rules import STANDARD, Rules
from game.engine.view import SeatView, rules_from_json, rules_to_json
from game.hands.layouts import by_suit


class TaskKind(StrEnum):
    NAME_GROUP = auto()
    VALID_SHOW = auto()
    ARRANGE_WIN = auto()
    COUNT_POINTS = auto()
    ARRANGE_POINTS = auto()
    COMPLETE = auto()
    DRAW = auto()
    DISCARD = auto()
    DROP = auto()
    # Only lessons set these three.
    PICK_JOKERS = auto()
    VALUE = auto()
    CHOICE = auto()


JUDGEMENTS = frozenset({TaskKind.DRAW, TaskKind.DISCARD, TaskKind.DROP})
"""The coach marks these; the engine marks the rest exactly."""
ARRANGEMENTS = frozenset({TaskKind.ARRANGE_WIN, TaskKind.ARRANGE_POINTS})
SUMS = frozenset({TaskKind.COUNT_POINTS, TaskKind.VALUE})

FEW_CARDS = 5
TABLE_FIELDS = {"players", "turns_played", "open_pile", "picked_by_rivals", "first_open_card"}
FIELDS = {"kind", "cards", "wild", "rules", "options", "makes", "prompt", "explain", "answer", "view"}


class Choice(NamedTuple):
    """One option of a plain multiple choice."""

    text: str
    why: str
    right: bool = False


@dataclass(frozen=True)
class Task:
    kind: TaskKind
    groups: tuple[tuple[Card, ...], ...] = ()
    """The cards as they are shown."""
    wild: Wild = NO_WILD
    rules: Rules = STANDARD
    options: tuple[str, ...] = ()
    """Card codes for `complete`; numbers for a sum, which without them is typed."""
    choices: tuple[Choice, ...] = ()
    makes: Kind | None = None
    """The kind of group that `complete` asks for; None takes any."""
    view: SeatView | None = None
    """The position of a judgement."""
    prompt: str = ""
    explain: str = ""
    answer: tuple[str, ...] = ()
    """What a lesson's author expects. Tests confirm it; marking never reads it."""

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(chain.from_iterable(self.groups))

    @property
    def jokers(self) -> frozenset[Card]:
        return self.rules.jokers(self.wild)

    @property
    def is_whole_hand(self) -> bool:
        return len(self.cards) >= self.rules.hand_size

    @property
    def is_small(self) -> bool:
        """Few enough cards to draw them large on a phone."""
        return len(self.cards) <= FEW_CARDS

    def to_json(self) -> dict[str, Any]:
        """What `read_task` needs to set a drill again. It never holds the answer."""
        plain: dict[str, Any] = {"kind": self.kind.value, "cards": write_groups(self.groups)}
        if self.view:
            return plain | {"view": self.view.to_json()}
        plain |= {"wild": self.wild.code, "rules": rules_to_json(self.rules)}
        return plain | {"options": list(self.options), "makes": self.makes and self.makes.value}


def unsolved(kind: TaskKind, cards: Sequence[Card], wild: Wild, rules: Rules = STANDARD) -> Task:
    """A hand to arrange, sorted as a player sorts it before looking for groups."""
    return Task(kind, tuple(map(tuple, by_suit([cards], wild, rules))), wild, rules)


def read_task(plain: Mapping[str, Any]) -> Task:
    """The task for a mapping from YAML or `Task.to_json`. Raises `ValueError` if it is unsound."""
    kind = TaskKind(plain["kind"])
    if unknown := plain.keys() - FIELDS - (TABLE_FIELDS if kind in JUDGEMENTS else set()):
        raise ValueError(f"A {kind} task has no field called {', '.join(sorted(unknown))}.")
    groups = tuple(map(tuple, read_groups(plain["cards"]))) if plain.get("cards") else ()
    cards = tuple(chain.from_iterable(groups))
    view = SeatView.from_json(plain["view"]) if "view" in plain else None
    wild = view.wild if view else read_wild(str(plain.get("wild", "none")))
    rules = view.rules if view else _read_rules(plain.get("rules", "standard"))
    check_copies(cards, rules)
    if kind in JUDGEMENTS and not view:
        view = _read_view(plain, cards, wild, rules)
        if view.has_drawn != (kind is TaskKind.DISCARD):
            raise ValueError(f"A {kind} task cannot have {len(cards)} cards.")
    options = plain.get("options", ())
    if kind is TaskKind.COMPLETE and isinstance(options, str):
        options = to_codes(read_cards(options)).split()
    answer = plain.get("answer", [])
    return Task(
        kind,
        groups,
        wild,
        rules,
        options=() if kind is TaskKind.CHOICE else tuple(map(str, options)),
        choices=tuple(Choice(**option) for option in options) if kind is TaskKind.CHOICE else (),
        makes=Kind(plain["makes"]) if plain.get("makes") else None,
        view=view,
        prompt=plain.get("prompt", ""),
        explain=plain.get("explain", ""),
        answer=tuple(map(str, answer)) if isinstance(answer, list) else tuple(str(answer).split()),
    )


def _read_rules(plain: str | Mapping[str, Any]) -> Rules:
    return Rules.of(plain) if isinstance(plain, str) else rules_from_json({"preset": "standard", **plain})


def _read_view(plain: Mapping[str, Any], cards: tuple[Card, ...], wild: Wild, rules: Rules) -> SeatView:
    table = {name: plain[name] for name in TABLE_FIELDS & plain.keys()}
    for name in {"open_pile", "picked_by_rivals"} & table.keys():
        table[name] = tuple(read_cards(table[name]))
    view = SeatView(cards, wild, rules, **table)
    view.validate()
    return view
