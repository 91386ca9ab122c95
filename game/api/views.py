"""The scoring endpoints: each reads its request, calls the engine and writes the result."""

from collections.abc import Callable
from typing import Any, TypeVar

from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from game import engine
from game.api import examples, replies
from game.api.base import ApiView
from game.api.problems import BAD_HAND, errors_of
from game.api.requests import AdviceRequest, AnalyseRequest, BatchRequest, CheckRequest, Hand, ScoreRequest
from game.api.shapes import Shape
from game.api.throttle import job
from game.coach.advice import advise
from game.engine import Rules, RummyError, Score
from game.engine.view import LIST_FIELDS, SeatView

HANDS_PER_UNIT = {13: 10, 21: 5}
"""In a batch, by hand size."""

Handler = TypeVar("Handler", bound=Callable[..., Response])
Scored = tuple[dict[str, Any], Score | None, int | None]
"""A hand as it was read, its score if it needs one, and its outcome's points if it has one."""


def described(name: str, summary: str, reply: Shape, **more: Any) -> Callable[[Handler], Handler]:
    responses = {200: OpenApiResponse(reply.schema, summary)}
    return extend_schema(operation_id=name, summary=summary, responses=responses, tags=["Hands"], **more)


def score_hand(hand: dict[str, Any], rules: Rules) -> Scored:
    outcome, score = hand.get("outcome"), None
    if outcome is None or outcome.needs_hand:
        if outcome:
            engine.check_size(len(hand["cards"]), rules, drawn=False)
        score = engine.score(hand["cards"], hand["wild"], rules)
    return hand, score, outcome and engine.outcome_points(outcome, score, rules)


def write_score(hand: dict[str, Any], score: Score | None, points: int | None) -> Any:
    return replies.SCORE.json(
        score or replies.NoHand, points=points, outcome=hand.get("outcome"), reading=hand.get("reading")
    )


def for_each(step: Callable[[Any, Rules], Any], hands: list[Any], rules: Rules) -> list[Any]:
    """One step for a whole batch. A hand that fails, or failed before, is its error."""
    results = []
    for hand in hands:
        try:
            results.append(hand if isinstance(hand, Exception) else step(hand, rules))
        except (ValidationError, RummyError) as error:
            results.append(error)
    return results


class ScoreView(ApiView):
    description = "The arrangement that costs the fewest points, and which cards count."
    cards_field = "cards"

    @described("score", "Score a hand", replies.SCORE, request=ScoreRequest, examples=examples.SCORE)
    def post(self, request: Request) -> Response:
        hand = self.read(ScoreRequest)
        return Response(write_score(*score_hand(hand, hand["rules"])))


class BatchView(ApiView):
    description = (
        "Many hands under the same rules, answered in order. A bad hand gets `errors` and spoils no other."
    )

    @described(
        "score_batch",
        "Score many hands",
        replies.BATCH,
        request=BatchRequest,
        examples=examples.BATCH,
    )
    def post(self, request: Request) -> Response:
        batch = self.read(BatchRequest)
        hands, rules = batch["hands"], batch["rules"]
        with job(request, self.cost + len(hands) // HANDS_PER_UNIT[rules.hand_size]):
            # A step at a time is about a tenth quicker than a hand at a time.
            scored = for_each(score_hand, for_each(Hand.reader().read_object, hands, rules), rules)
            return Response(replies.BATCH.json(map(self._result, scored)))

    def _result(self, scored: Scored | ValidationError | RummyError) -> Any:
        return (
            write_score(*scored) if isinstance(scored, tuple) else BAD_HAND.json(errors_of(scored, "cards"))
        )


class CheckView(ApiView):
    description = (
        "Whether the groups are a valid show as laid, every reason if not, and the best the cards can do."
    )
    cards_field = "groups"

    @described("check", "Check a show", replies.VERDICT, request=CheckRequest, examples=examples.CHECK)
    def post(self, request: Request) -> Response:
        asked = self.read(CheckRequest)
        verdict = engine.check(asked["groups"], asked["wild"], asked["rules"])
        return Response(replies.VERDICT.json(verdict, reading=asked.get("reading")))


class AnalyseView(ApiView):
    description = (
        "How many cards a hand is from valid, and which cards bring it closer. For 13-card rummy only."
    )
    cost = 3
    cards_field = "cards"

    @described(
        "analyse",
        "Distance and outs",
        replies.ANALYSIS,
        request=AnalyseRequest,
        examples=examples.ANALYSE,
    )
    def post(self, request: Request) -> Response:
        asked = self.read(AnalyseRequest)
        cards, wild, rules, seen = asked["cards"], asked["wild"], asked["rules"], asked.get("seen") or ()
        distance = engine.distance(cards, wild, rules)
        # The hand itself is sound, so any copy too many is among the cards seen.
        self.cards_field = "seen"
        drawn = len(cards) > rules.hand_size
        outs = None if drawn else engine.outs(cards, wild, rules, seen)
        discards = engine.discards(cards, wild, rules, seen) if drawn else None
        return Response(
            replies.ANALYSIS.json(distance, outs=outs, discards=discards, reading=asked.get("reading"))
        )


class AdviceView(ApiView):
    description = "Every legal move from what one seat can see, priced and explained. For 13-card rummy only."
    cost = 5
    cards_field = "cards"

    @described(
        "advice",
        "Ask the coach",
        replies.ADVICE,
        request=AdviceRequest,
        examples=examples.ADVICE,
    )
    def post(self, request: Request) -> Response:
        asked = self.read(AdviceRequest)
        asked |= {name: tuple(asked.get(name) or ()) for name in LIST_FIELDS}
        asked.setdefault("conceded", sum(filter(None, asked["rival_points"])))
        if 0 < (still_in := asked["rival_points"].count(None)) < asked["players"] - 1:
            asked["players_in"] = asked.get("players_in") or still_in + 1
        reading = asked.pop("reading", None)
        view = SeatView(**asked)
        view.validate()
        return Response(replies.ADVICE.json(advise(view), reading=reading))


class RulesView(ApiView):
    description = "The presets and the house rules, with their defaults and meanings."

    @described("rules", "List the rules", replies.RULEBOOK)
    def get(self, request: Request) -> Response:
        return Response(replies.RULEBOOK.json(None))


class PingView(ApiView):
    description = "Does nothing, to show that the API is up and what any request costs."

    @extend_schema(
        operation_id="ping",
        summary="Ping",
        request=None,
        responses={200: {"type": "object"}},
        tags=["Site"],
    )
    def post(self, request: Request) -> Response:
        return Response({})
