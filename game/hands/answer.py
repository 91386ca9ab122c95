"""Everything that the checker and the calculator say about a whole hand."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _

from game.coach.advice import Decision
from game.engine.cards import Card, Wild
from game.engine.distance import Discard, discards, distance, outs
from game.engine.hand import without
from game.engine.problems import Problem, ProblemCode
from game.engine.rules import Rules
from game.engine.scoring import Outcome, Score, outcome_points, score
from game.engine.twenty_one import SpecialHand
from game.engine.verdict import Verdict, check
from game.engine.view import Action, Move, SeatView
from game.hands.layouts import Layout, all_cards, layout_of
from game.hands.links import analysis_url, back_url, points_url
from game.wording.coach import reason_text, why_text
from game.wording.counting import tier_text, total_text
from game.wording.hands import problem_label, special_text, tier_rule


class DiscardChoice(NamedTuple):
    leaves: Discard
    copies: int
    """How many unseen cards would then bring the hand closer."""
    why: str


@dataclass(frozen=True)
class Answer:
    """Each page asks only for the parts that it shows. Raises `ImpossibleHand` when it is asked.

    A hand that has drawn gets one `discard`. Every figure is for the cards left without it, except
    those of `lowest`.
    """

    groups: Layout
    wild: Wild
    rules: Rules
    back: str = ""

    @cached_property
    def cards(self) -> list[Card]:
        return all_cards(self.groups)

    @cached_property
    def jokers(self) -> frozenset[Card]:
        return self.rules.jokers(self.wild)

    @cached_property
    def lowest(self) -> Score:
        """What the API's `score` gives: the fewest points, whichever discard that takes."""
        return score(self.cards, self.wild, self.rules)

    @cached_property
    def discard(self) -> Card | None:
        """The player's own finishing discard if it wins, or else the coach's card.

        21-card rummy has no coach, so there it is the card that leaves the fewest points.
        """
        if self.lowest.discard is None:
            return None
        if self.lowest.valid and len(self.groups) > 1:
            laid = check(self.groups, self.wild, self.rules)
            wins = laid.discard is not None and laid.best is not None and laid.best.valid
            # Sorting by suit leaves a joker alone without anybody meaning to throw it.
            if wins and (laid.valid or laid.discard not in self.jokers):
                return laid.discard
        return self.lowest.discard if self.rules.twenty_one else Decision(self._view).best.card

    @property
    def thrown(self) -> list[Card]:
        return [] if self.discard is None else [self.discard]

    @cached_property
    def kept(self) -> list[Card]:
        return without(self.cards, *self.thrown)

    @cached_property
    def best(self) -> Score:
        if self.discard == self.lowest.discard:
            return self.lowest
        return score(self.kept, self.wild, self.rules)._replace(discard=self.discard)

    @cached_property
    def verdict(self) -> Verdict:
        return check(self.groups, self.wild, self.rules, only_discard=self.discard)

    @cached_property
    def problems(self) -> list[Problem]:
        """Less the missing discard, since the page names that card in a sentence of its own."""
        return [each for each in self.verdict.problems if each.code is not ProblemCode.NO_FINISHING_DISCARD]

    @property
    def main_problem(self) -> str:
        """In a few words. A group's own fault is already on its label."""
        of_a_group = any(self.problems[0] == group.problem for group in self.verdict.groups)
        return _("A group is wrong") if of_a_group else problem_label(self.problems[0])

    @property
    def can_improve(self) -> bool:
        return (self.best.valid, self.loss) != (self.verdict.valid, self.loss_as_laid)

    @property
    def special(self) -> str:
        special = self.verdict.special if self.verdict.valid else self.best.special
        return special_text(special) if special else ""

    @property
    def winning_jokers(self) -> list[Card]:
        """The jokers of a hand that wins by their number alone, and so has no groups."""
        wins = self.best.special is SpecialHand.EIGHT_JOKERS and not self.best.groups
        return [card for card in self.best.ungrouped if card in self.jokers] if wins else []

    @property
    def loose(self) -> list[Card]:
        return without(self.best.ungrouped, *self.winning_jokers)

    @property
    def tier(self) -> str:
        return tier_text(self.best.counting)

    @property
    def total(self) -> str:
        return total_text(self.best)

    @property
    def tier_rule(self) -> str:
        return tier_rule(self.rules)

    @property
    def counted(self) -> list[tuple[Card, int]]:
        return [(card, self.rules.value(card, self.wild)) for card in self.best.counted]

    @cached_property
    def loss(self) -> int:
        """What the hand scores, at its best, if someone else wins."""
        return self._points(Outcome.LOST, self.best)

    @cached_property
    def loss_as_laid(self) -> int:
        """Never below `loss`: a table that gives a valid hand points gives them however it is laid."""
        verdicts = [self.verdict]
        if self.discard is not None and self.verdict.discard is None:
            verdicts = [check(each, self.wild, self.rules) for each in self._layouts_without(self.discard)]
        return max(self.loss, min(verdict.points or 0 for verdict in verdicts))

    @property
    def loss_before_turn(self) -> int:
        return self._points(Outcome.LOST_BEFORE_TURN, self.best)

    @cached_property
    def cheaper_url(self) -> str:
        """The calculator without the cheapest discard, if that leaves fewer points than `discard` does."""
        if self.lowest.discard is None or self.lowest.points >= self.best.points:
            return ""
        return points_url([without(self.cards, self.lowest.discard)], self.wild, self.rules, self.back)

    @property
    def back_links(self) -> list[tuple[int, str]]:
        """The points to take back to a scorecard; then those of a loser with no turn, if they differ."""
        values = self.lowest.value_cards.points if self.lowest.value_cards else ""
        figures = (self._points(outcome, self.lowest) for outcome in (Outcome.LOST, Outcome.LOST_BEFORE_TURN))
        return [
            (points, back_url(self.back, points, wild=self.wild.code, values=values))
            for points in dict.fromkeys(figures)
        ]

    @property
    def values_link(self) -> tuple[int, str] | None:
        """What the value cards earn, and the way back with only that. 13-card rummy has none."""
        if (values := self.lowest.value_cards) is None:
            return None
        return values.points, back_url(self.back, None, wild=self.wild.code, values=values.points)

    @cached_property
    def distance(self) -> int:
        return distance(self.kept, self.wild, self.rules)

    @cached_property
    def outs(self) -> dict[Card, int]:
        return outs(self.cards, self.wild, self.rules)

    @property
    def why_discard(self) -> str:
        """The coach's main reason. Its others, which bring in other cards, are left to `choices`."""
        return reason_text(self._decision.advice(self._decision.best).reasons[0])

    @property
    def choices(self) -> list[DiscardChoice]:
        """Every discard of a 13-card hand that cannot win yet, in the coach's order."""
        leaves = {
            Move(Action.DISCARD, each.card): each for each in discards(self.cards, self.wild, self.rules)
        }
        return [
            DiscardChoice(
                leaves[move], sum(leaves[move].outs.values()), why_text(self._decision.advice(move))
            )
            for move in self._decision.moves
        ]

    @property
    def analysis_url(self) -> str:
        return analysis_url(self._view, self._laid)

    @property
    def _laid(self) -> Layout:
        return layout_of(self.best) if self.verdict.arranged else self.groups

    @property
    def _view(self) -> SeatView:
        return SeatView(tuple(self.cards), self.wild, self.rules)

    @cached_property
    def _decision(self) -> Decision:
        """Its reasons speak of the groups on the screen, which are known only once `discard` is."""
        return Decision(self._view, self._laid)

    def _points(self, outcome: Outcome, arrangement: Score) -> int:
        return outcome_points(outcome, arrangement._replace(discard=None), self.rules)

    def _layouts_without(self, card: Card) -> list[Layout]:
        """One for each group that holds a copy of the card."""
        return [
            [*self.groups[:at], without(group, card), *self.groups[at + 1 :]]
            for at, group in enumerate(self.groups)
            if card in group
        ]
