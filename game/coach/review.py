"""A finished deal as one seat played it: how well, with what luck, and the moves to learn from."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import exp
from statistics import fmean
from typing import Any, NamedTuple

from game.coach.advice import Advice, Decision, Grade
from game.coach.discard_reasons import tempting
from game.coach.draw_reasons import use_of
from game.coach.evaluation import Price, Pricing
from game.coach.grouping import Grouping, Piles
from game.coach.hand_structure import HandFacts
from game.coach.reasons import Why
from game.coach.topics import Topic, topic_of
from game.engine.cards import from_codes, to_codes
from game.engine.deal import Deal, Step
from game.engine.errors import IllegalMove, gettext_noop
from game.engine.view import DRAW_CLOSED, DROP, Action, Move, SeatView

COSTLIEST = 3
ACCURACY_SCALE = 5.0
"""A turn that gives away so many expected points is 37% accurate (1/e)."""


class ReviewStep(NamedTuple):
    """One of the seat's moves. `deal.at(position)` is the deal just before it."""

    position: int
    turn: int
    """The seat's own turns, from 1."""
    move: Move
    best: Move
    grade: Grade
    distance: int
    """After the move, like `expected_points`; after a draw, with the card drawn."""
    expected_points: float
    loss: float
    """Nothing for a good move."""
    luck: float
    """How much better than average the card from the closed deck was."""
    obvious: bool = False
    """A good move that a beginner would also have made."""
    deal_chance: float | None = None
    """Of winning the deal, after the move. Release 0.1.0 did not store it."""
    win_chance: float | None = None
    """Likewise of winning the match, in Pool and Deals."""


class Moment(NamedTuple):
    """A move worth a second look. `Deal.take_back(position)` retries it; `view` sets it as a drill."""

    position: int
    turn: int
    view: SeatView
    played: Advice
    better: Advice
    """The best move, or the played move again if that was good."""
    groups: Piles
    """The hand as the reasons speak of it."""
    repeats: tuple[int, ...] = ()
    """The other turns in which the same mistake was made."""

    @property
    def topic(self) -> Topic:
        """What the mistake was about."""
        return topic_of(self.played, self.better)

    def to_json(self) -> list[Any]:
        advice = self.played.to_json(), self.better.to_json()
        groups = [to_codes(group) for group in self.groups]
        return [self.position, self.turn, self.view.to_json(), *advice, groups, list(self.repeats)]

    @staticmethod
    def from_json(plain: Sequence[Any]) -> "Moment":
        """Release 0.1.0 stored no groups and no repeats."""
        position, turn, seen, played, better, *more = plain
        view = SeatView.from_json(seen)
        groups = tuple(map(from_codes, more[0])) if more else Grouping.at_best(view).piles
        advice = Advice.from_json(played), Advice.from_json(better)
        return Moment(position, turn, view, *advice, groups, tuple(more[1]) if more else ())


@dataclass(frozen=True)
class Review:
    """In points: `gain == luck + skill`, and `luck == dealt_luck + draw_luck + table_luck`."""

    seat: int
    gain: int
    dealt_luck: float
    """What the hand was worth at the seat's first decision."""
    steps: tuple[ReviewStep, ...]
    costliest: tuple[Moment, ...]
    """Different mistakes, the worst first."""
    finest: Moment | None
    """The good move that most needed finding."""
    players: int = 2

    @property
    def skill(self) -> float:
        """Zero for the coach's own play, and below it by the expected points given away."""
        return sum(-step.loss for step in self.steps) + 0.0

    @property
    def luck(self) -> float:
        return self.gain - self.skill

    @property
    def draw_luck(self) -> float:
        return sum(step.luck for step in self.steps)

    @property
    def table_luck(self) -> float:
        """The rest: what rivals held, drew and threw."""
        return self.luck - self.dealt_luck - self.draw_luck

    @property
    def choices(self) -> list[float]:
        """What was lost in each turn that was not obvious."""
        losses = {step.turn: 0.0 for step in self.steps if not step.obvious}
        for step in self.steps:
            if not step.obvious:
                losses[step.turn] += step.loss
        return list(losses.values())

    @property
    def accuracy(self) -> int | None:
        """From 0 to 100, and 100 only if every move was good. None if the seat never had to move."""
        if not self.costliest:
            return 100 if self.steps else None
        return min(round(100 * fmean(exp(-loss / ACCURACY_SCALE) for loss in self.choices)), 99)

    def count(self, grade: Grade) -> int:
        return sum(step.grade is grade for step in self.steps)

    def to_json(self) -> dict[str, Any]:
        return {
            "seat": self.seat,
            "gain": self.gain,
            "players": self.players,
            "dealt_luck": self.dealt_luck,
            "steps": [
                step._asdict() | {"move": step.move.code, "best": step.best.code, "grade": step.grade.value}
                for step in self.steps
            ],
            "costliest": [moment.to_json() for moment in self.costliest],
            "finest": self.finest and self.finest.to_json(),
        }

    @staticmethod
    def from_json(plain: Mapping[str, Any]) -> "Review":
        steps = tuple(
            ReviewStep(**step)._replace(
                move=Move.from_code(step["move"]),
                best=Move.from_code(step["best"]),
                grade=Grade(step["grade"]),
            )
            for step in plain["steps"]
        )
        costliest = _without_repeats(map(Moment.from_json, plain["costliest"]))
        finest = plain["finest"] and Moment.from_json(plain["finest"])
        return Review(
            plain["seat"],
            plain["gain"],
            plain["dealt_luck"],
            steps,
            costliest,
            finest,
            plain.get("players", 2),
        )


def review(deal: Deal, seat: int, taught: Collection[int] = ()) -> Review:
    """Judge the moves that stand, each on what the seat could see at the time.

    `taught` are the positions of moves that a lesson asked for. They are good whatever they are worth.
    """
    if not deal.over:
        raise IllegalMove("deal_not_over", gettext_noop("The review is ready when the deal is over."))
    made = [(step, Decision(past.view(seat))) for step, past in deal.walk() if step.seat == seat]
    following = [decision for _, decision in made[1:]]
    steps = [
        _review_step(*made[at], following[at] if at < len(following) else None) for at in range(len(made))
    ]
    approved = [at for at, step in enumerate(steps) if step.grade is Grade.GOOD and not step.obvious]
    steps = [step._replace(grade=Grade.GOOD, loss=0.0) if step.position in taught else step for step in steps]
    errors = [at for at, step in enumerate(steps) if step.grade is not Grade.GOOD]
    errors.sort(key=lambda at: (steps[at].grade is Grade.SLIP, -steps[at].loss))
    finds = {at: _margin(made[at][1], steps[at].move) for at in approved}
    finest = max((at for at in finds if finds[at]), key=finds.__getitem__, default=None)
    return Review(
        seat=seat,
        gain=deal.gains()[seat],
        dealt_luck=_best_price(made[0][1]).points if made else 0.0,
        steps=tuple(steps),
        costliest=_without_repeats(_moment(*made[at]) for at in errors)[:COSTLIEST],
        finest=None if finest is None else _moment(*made[finest]),
        players=deal.seats,
    )


def moment_at(deal: Deal, position: int) -> Moment:
    """Explain any one move that stands, for stepping through a deal."""
    for step in deal.steps:
        if step.position == position:
            return _moment(step, Decision(deal.at(position).view()))
    raise IllegalMove("no_such_move", gettext_noop("This deal has no such move."))


def _best_price(decision: Decision) -> Price:
    return decision.prices[decision.best]


def _review_step(step: Step, decision: Decision, following: Decision | None) -> ReviewStep:
    move = step.move
    hand = HandFacts(decision.view, decision.view.cards)
    if decision.is_wrong_show(move, step.groups):
        wrong = decision.judge(move, step.groups)
        price, loss, grade = Pricing(decision.view).wrong_show(), wrong.loss, wrong.grade
    else:
        price, loss, grade = decision.prices[move], decision.loss(move), decision.grade(move)
    luck = 0.0
    if decision.view.has_drawn and move.card is not None:
        hand = hand.without(move.card)
    elif following:
        hand = HandFacts(following.view, following.view.cards)
        if move == DRAW_CLOSED:
            luck, price = _best_price(following).points - price.points, _best_price(following)
    loss = 0.0 if grade is Grade.GOOD else loss
    turn = decision.view.turns_played + 1
    obvious = grade is Grade.GOOD and _is_obvious(decision, move)
    chances = price.deal_chance, price.win_chance
    return ReviewStep(
        step.position,
        turn,
        move,
        decision.best,
        grade,
        hand.distance,
        price.points,
        loss,
        luck,
        obvious,
        *chances,
    )


def _is_obvious(decision: Decision, move: Move) -> bool:
    """Declaring, taking a joker or a win, leaving a card that makes no group, throwing the top single."""
    hand, top = decision.hand, decision.view.takeable
    if move.action is Action.DISCARD:
        singles = [card for card in tempting(hand) if hand.is_single(card)]
        return move.card in singles and move.card.face_value == singles[0].face_value
    if move == DRAW_CLOSED:
        use = top and use_of(hand, top)
        return not use or use.code is Why.OPEN_PAIRS
    if move.action is Action.DRAW_OPEN and top is not None:
        return top in hand.jokers or not hand.plus(top).distance
    return move.action is Action.DECLARE


def _without_repeats(mistakes: Iterable[Moment]) -> tuple[Moment, ...]:
    """Keeps the first of each kind. Holding on to one card that should go is one mistake, too."""
    kept: list[Moment] = []
    for moment in mistakes:
        for at, first in enumerate(kept):
            same_card = moment.better.move == first.better.move and first.better.move.action is Action.DISCARD
            if same_card or moment.topic is first.topic:
                turns = {*first.repeats, moment.turn} - {first.turn}
                kept[at] = first._replace(repeats=tuple(sorted(turns)))
                break
        else:
            kept.append(moment)
    return tuple(kept)


def _margin(decision: Decision, move: Move) -> float:
    """What the next best move would have lost. Declaring and the routine closed draw earn no praise."""
    if move.action is Action.DECLARE or move == DRAW_CLOSED:
        return 0.0
    others = (other for other in decision.moves if other not in (move, DROP))
    rival = next(others, None)
    return decision.loss(rival) if rival and not decision.is_good_move(rival) else 0.0


def _moment(step: Step, decision: Decision) -> Moment:
    """A wrong show is shown as it was laid, and any other move in a grouping that fits the best one."""
    if len(step.groups) > 1 and step.move.card is not None:
        decision = Decision(decision.view, [*step.groups, [step.move.card]])
    else:
        decision.regroup()
    played = decision.judge(step.move, step.groups)
    better = played if played.good else decision.advice(decision.best)
    turn = decision.view.turns_played + 1
    return Moment(step.position, turn, decision.view, played, better, decision.hand.grouping.piles)
