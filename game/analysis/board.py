"""A position as an address or the board's form gives it, and what the board's templates show for it."""

from functools import cached_property
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _

from game.analysis.forms import CardsField, TableForm
from game.analysis.moves import Analysis, only_helping
from game.engine.cards import Card
from game.engine.errors import ImpossibleHand
from game.engine.rules import Rules
from game.engine.verdict import Verdict, check
from game.engine.view import SeatView
from game.hands.arranging import movable_hand
from game.hands.editor import editor_context
from game.hands.edits import apply_edit, random_card
from game.hands.layouts import Layout, all_cards
from game.hands.links import TABLE_DEFAULTS, table_fields
from game.hands.query import read_query
from game.wording.cards import discard_mark

COMPARED = ("compare", "versus")
"""The parameters that name two moves by their codes."""
PILES = ("open_pile", "picked_by_rivals")
"""The fields whose cards lie on the felt, and can be tapped in."""


class Board:
    def __init__(self, params: QueryDict, remembered: Rules) -> None:
        self.query = query = read_query(params, remembered, (*TABLE_DEFAULTS, *COMPARED))
        if query.rules.twenty_one:
            query.errors["rules"] = _("The coach helps only with 13-card rummy. Choose other house rules.")
        apply_edit(query)
        self.form = TableForm(self._after_dealing(params) if params.get("do") == "deal" else params)
        typed = {name: self.form.data[name] for name in self.form.errors}
        query.more = table_fields(self.form.facts) | typed | {name: params.get(name, "") for name in COMPARED}
        self.piles = [(self.form[name], self.form.facts.get(name, ())) for name in PILES]

    def _after_dealing(self, params: QueryDict) -> dict[str, str]:
        """A random hand comes with an open card. The cards of the position before it go."""
        fields = TableForm.base_fields.items()
        kept = {name: params.get(name, "") for name, field in fields if not isinstance(field, CardsField)}
        return kept | {"open_pile": random_card(self.query).code}

    @cached_property
    def _verdict(self) -> Verdict | None:
        """None until the hand is whole and possible. The editor says what it lacks."""
        query = self.query
        if query.errors or query.wild is None:
            return None
        try:
            verdict = check(query.groups, query.wild, query.rules)
        except ImpossibleHand:
            return None
        return verdict if verdict.best else None

    @cached_property
    def view(self) -> SeatView | None:
        query = self.query
        if self._verdict is None or query.wild is None:
            return None
        return self.form.view(all_cards(query.groups), query.wild, query.rules)

    @property
    def is_arranged(self) -> bool:
        """Whether the hand came in no groups, so that the board makes them."""
        return self._verdict is not None and self._verdict.arranged

    @cached_property
    def analysis(self) -> Analysis | None:
        if self.view is None:
            return None
        return Analysis(self.view, () if self.is_arranged else self.query.groups)

    @property
    def groups(self) -> Layout:
        """As they lie on the screen."""
        if not (self.analysis and self.is_arranged):
            return self.query.groups
        grouping = self.analysis.decision.hand.grouping
        loose: list[Card] = list(grouping.loose.elements())
        return [group for group in (*(list(meld.cards) for meld in grouping.melds), loose) if group]

    def context(self) -> dict[str, Any]:
        """For the parts of the page that change with the position."""
        query, analysis = self.query, self.analysis
        context: dict[str, Any] = editor_context(query, answered=False) | {
            "form": self.form,
            "piles": self.piles,
            "analysis": analysis,
            "faults": [
                (field.label, field.id_for_label, field.errors[0]) for field in self.form if field.errors
            ],
            "as_twenty_one": "",
        }
        context["errors"] += self.form.non_field_errors()
        if analysis is None:
            return context
        view, best = analysis.view, analysis.best.move
        marks = {best.card: discard_mark()} if view.has_drawn and best.card else None
        pair = analysis.pair(*(query.more[name] for name in COMPARED))
        return context | {
            "hand": movable_hand(
                self.groups, view.wild, view.rules, name="laid", marks=marks, arranged=self.is_arranged
            ),
            "is_arranged": self.is_arranged,
            "pair": pair,
            "compared": pair
            and [
                (name, query.more[name], move, only_helping(move, other))
                for name, move, other in zip(COMPARED, pair, reversed(pair), strict=True)
            ],
        }
