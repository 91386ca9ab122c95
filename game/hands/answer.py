"""Everything that the checker and the calculator say about a hand, gathered from the engine."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _

from game.engine.cards import Card, Wild
from game.engine.distance import discards, distance, outs
from game.engine.problems import Problem
from game.engine.rules import Rules
from game.engine.scoring import Outcome, Score, outcome_points, score
from game.engine.twenty_one import ValueCards
from game.engine.verdict import Verdict
from game.hands.layouts import all_cards
from game.hands.links import back_url
from game.templatetags.cards import each_card_html
from game.wording.hands import (
    discard_text,
    problem_label,
    problem_rule,
    problem_text,
    special_text,
    tier_rule,
    tier_text,
)


@dataclass(frozen=True)
class Answer:
    """The answer for a whole hand. Each page asks only for the parts that it shows."""

    verdict: Verdict
    wild: Wild
    rules: Rules
    back: str = ""

    @cached_property
    def cards(self) -> list[Card]:
        return all_cards(group.cards for group in self.verdict.groups)

    @cached_property
    def jokers(self) -> frozenset[Card]:
        return self.rules.jokers(self.wild)

    @cached_property
    def best(self) -> Score:
        """The best of all the cards, even where the player has put down another discard."""
        if self.verdict.best is None or self.verdict.discard is not None:
            return score(self.cards, self.wild, self.rules)
        return self.verdict.best

    @property
    def has_drawn(self) -> bool:
        return len(self.cards) > self.rules.hand_size

    @property
    def wrong_discard(self) -> bool:
        """The hand wins, but not with the card that was put down."""
        return self.best.valid and self.verdict.best is not None and not self.verdict.best.valid

    @property
    def can_improve(self) -> bool:
        return (self.best.valid, self.best.points) != (self.verdict.valid, self.verdict.points)

    @cached_property
    def problems(self) -> list[tuple[str, str]]:
        return explained(self.verdict.problems)

    @property
    def main_problem(self) -> str:
        """In a few words. A group's own fault is already labelled on the felt."""
        problem = self.verdict.problems[0]
        of_a_group = any(problem == group.problem for group in self.verdict.groups)
        return _("A group is wrong") if of_a_group else problem_label(problem)

    @property
    def special(self) -> str:
        return special_text(self.best.special) if self.best.special else ""

    @property
    def special_as_laid(self) -> str:
        return special_text(self.verdict.special) if self.verdict.special else ""

    @property
    def value_cards(self) -> ValueCards | None:
        """Of the cards kept: those left by the player's own discard, or else by the best one."""
        return (self.verdict.best or self.best).value_cards

    @property
    def best_discard(self) -> list[Card]:
        return [] if self.best.discard is None else [self.best.discard]

    @property
    def tier(self) -> str:
        return tier_text(self.best.tier, self.rules)

    @property
    def tier_rule(self) -> str:
        return tier_rule(self.rules)

    @property
    def sum(self) -> str:
        values = [self.rules.value(card, self.wild) for card in self.best.counted]
        return self._tally(self.best.counted, [f"{'+' if at else ''}{n}" for at, n in enumerate(values)])

    @cached_property
    def loss(self) -> int:
        """What the hand scores, at its best, if someone else wins."""
        return self._cost(Outcome.LOST)

    @cached_property
    def loss_before_turn(self) -> int:
        return self._cost(Outcome.LOST_BEFORE_TURN)

    @property
    def loss_as_laid(self) -> int | None:
        return self.loss if self.verdict.valid else self.verdict.points

    @property
    def back_url(self) -> str:
        return self._back_with(self.loss)

    @property
    def back_url_before_turn(self) -> str:
        return self._back_with(self.loss_before_turn)

    def _back_with(self, points: int) -> str:
        values = self.value_cards.points if self.value_cards else ""
        return back_url(self.back, points, wild=self.wild.code, values=values)

    @cached_property
    def distance(self) -> int:
        return distance(self.cards, self.wild, self.rules)

    @cached_property
    def outs(self) -> str:
        return self._helpful(outs(self.cards, self.wild, self.rules))

    @property
    def discards(self) -> list[tuple[bool, str, str, str, str]]:
        """For each discard: whether it wins, its card, how near it leaves the hand, and what then helps."""
        found = discards(self.cards, self.wild, self.rules)
        faces = each_card_html([each.card for each in found], self.jokers)
        return [
            (not each.distance, face, *discard_text(each), self._helpful(each.outs))
            for each, face in zip(found, faces, strict=True)
        ]

    def _helpful(self, copies_left: Mapping[Card, int]) -> str:
        row = self._tally(copies_left, [f"×{copies}" for copies in copies_left.values()])
        return row and mark_safe(f'<span class="cards small-cards tally">{row}</span>')

    def _tally(self, cards: Iterable[Card], figures: Iterable[str]) -> str:
        """Cards above their figures. Fourteen discards have hundreds, too many for a template's loop."""
        faces = zip(each_card_html(cards, self.jokers), figures, strict=True)
        return mark_safe("".join([f"<span>{face}{figure}</span>" for face, figure in faces]))

    def _cost(self, outcome: Outcome) -> int:
        return outcome_points(outcome, replace(self.best, discard=None), self.rules)


def explained(problems: Iterable[Problem]) -> list[tuple[str, str]]:
    """Each problem's sentence and the address of its rule."""
    return [(problem_text(problem), problem_rule(problem)) for problem in problems]
