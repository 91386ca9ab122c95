"""How a deal ended for each player, and which sets of results the rules make impossible."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.cards import CARDS
from game.engine.errors import IllegalMove, gettext_noop
from game.engine.rules import Rules
from game.engine.scoring import Outcome, outcome_points

CHEAPEST_CARD = min(card.face_value for card in CARDS if card.rank >= 0)


class Result(NamedTuple):
    """`points` is the final score, after any halving. It may be left out unless the hand was counted."""

    outcome: Outcome
    points: int | None = None

    @property
    def won(self) -> bool:
        return self.outcome == Outcome.WON


def settle(
    results: Sequence[Result | None], names: Sequence[str], deal: int, rules: Rules
) -> list[Result | None]:
    """One deal's results with their points filled in. Raises `IllegalMove` if they cannot all be true."""
    settled = [
        result and _priced(result, rules, deal=deal, name=names[player], player=player)
        for player, result in enumerate(results)
    ]
    given = [result for result in settled if result]
    winners = [name for name, result in zip(names, settled, strict=True) if result and result.won]
    wrong_shows = sum(result.outcome == Outcome.WRONG_SHOW for result in given)
    counted = [result.points for result in given if result.outcome.needs_hand]
    if len(winners) > 1:
        message = gettext_noop("Deal %(deal)s has more than one winner: %(names)s. Choose one.")
        raise IllegalMove("two_winners", message, deal=deal, names=", ".join(winners))
    if wrong_shows and rules.wrong_show == "ends_deal":
        if wrong_shows > 1 or any(counted) or not (winners or counted):
            message = gettext_noop(
                "At this table a wrong show ends the deal. So in deal %(deal)s, the players still in get 0."
            )
            raise IllegalMove("wrong_show_ends_deal", message, deal=deal)
    elif not winners:
        raise IllegalMove("no_winner", gettext_noop("Deal %(deal)s has no winner. Choose one."), deal=deal)
    return settled


def implied_result(results: Sequence[Result | None], rules: Rules) -> Result | None:
    """The result that goes without saying for everyone else, once a wrong show has ended the deal."""
    shown_wrong = any(result and result.outcome == Outcome.WRONG_SHOW for result in results)
    return Result(Outcome.LOST, 0) if shown_wrong and rules.wrong_show == "ends_deal" else None


def _priced(result: Result, rules: Rules, **facts: object) -> Result:
    outcome, points = Outcome(result.outcome), result.points
    if outcome is Outcome.WRONG_SHOW and rules.wrong_show == "blocked":
        message = gettext_noop(
            "Deal %(deal)s gives %(name)s a wrong show, but this table does not allow wrong shows."
        )
        raise IllegalMove("wrong_show_blocked", message, **facts)
    if not outcome.needs_hand:
        due = outcome_points(outcome, None, rules)
        if points not in (None, due):
            message = gettext_noop("In deal %(deal)s, %(name)s must get %(due)s for that result.")
            raise IllegalMove("wrong_points", message, due=due, **facts)
        return Result(outcome, due)
    if points is None:
        raise IllegalMove(
            "missing_points", gettext_noop("Deal %(deal)s needs the points for %(name)s."), **facts
        )
    if points not in (0, min(rules.valid_loser_points, rules.max_points), rules.max_points):
        if points > rules.max_points:
            message = gettext_noop("Deal %(deal)s gives %(name)s too many points. The most is %(most)s.")
            raise IllegalMove("over_the_cap", message, most=rules.max_points, **facts)
        if points < CHEAPEST_CARD:
            message = gettext_noop(
                "Check the points for %(name)s in deal %(deal)s. A hand counts 0, or %(least)s to %(most)s."
            )
            raise IllegalMove(
                "impossible_points", message, least=CHEAPEST_CARD, most=rules.max_points, **facts
            )
    return Result(outcome, points)
