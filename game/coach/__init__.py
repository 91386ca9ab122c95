"""Advice, bots and review: what each move is worth, and why. Like the engine, it imports no Django."""

from game import engine
from game.coach.evaluation import evaluate
from game.engine.view import SeatView


def warm_up() -> None:
    """Compile the engine and the coach, or load them from the cache, so that no request waits for that."""
    engine.warm_up()
    evaluate(SeatView(engine.CARDS[: engine.STANDARD.hand_size + 1], engine.NO_WILD))
