"""One seat's review of a whole match, from the stored review of each deal."""

from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

from game.coach.review import Moment, Review
from game.coach.topics import Topic
from game.engine.scoring import Outcome
from game.table.models import Hand
from game.wording.coach import move_text
from game.wording.review import luck_title, topic_text

MAX_LESSONS = 3


class ReviewedDeal(NamedTuple):
    number: int
    url: str
    """Of the deal's own review."""
    hand: Hand
    review: Review

    @property
    def luck(self) -> str:
        return luck_title(self.review)


class MatchLesson(NamedTuple):
    """One kind of mistake, shown by its worst case."""

    topic: str
    deal_count: int
    deal: ReviewedDeal
    moment: Moment
    played: str
    better: str


class MatchReview(NamedTuple):
    deals: list[ReviewedDeal]
    won: int
    accuracy: float | None
    """The mean over the deals in which the seat had a move."""
    lessons: list[MatchLesson]
    """The kinds of mistake that lost the most, worst first."""


def match_review(hands: Iterable[tuple[int, str, Hand]]) -> MatchReview:
    """`hands` gives the number, the review's address and the seat's hand for each deal that counted."""
    deals = [ReviewedDeal(*each, Review.from_json(each[2].review)) for each in hands if each[2].review]
    accuracies = [deal.hand.accuracy for deal in deals if deal.hand.accuracy is not None]
    mistakes: dict[Topic, list[tuple[ReviewedDeal, Moment]]] = defaultdict(list)
    for deal in deals:
        for moment in deal.review.costliest:
            mistakes[moment.topic].append((deal, moment))
    worst = sorted(mistakes.values(), key=lambda cases: -sum(moment.played.loss for _, moment in cases))
    return MatchReview(
        deals,
        sum(deal.hand.outcome == Outcome.WON for deal in deals),
        fmean(accuracies) if accuracies else None,
        [_lesson(cases) for cases in worst[:MAX_LESSONS]],
    )


def _lesson(cases: list[tuple[ReviewedDeal, Moment]]) -> MatchLesson:
    deal, moment = max(cases, key=lambda case: case[1].played.loss)
    count = len({each.number for each, _ in cases})
    played, better = move_text(moment.played.move), move_text(moment.better.move)
    return MatchLesson(topic_text(moment.topic), count, deal, moment, played, better)
