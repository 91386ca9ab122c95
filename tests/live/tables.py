"""Shared tables for tests."""

from game.coach.bots import Level, bot_move
from game.engine.view import DROP
from game.live import playing, seating
from game.live.state import LiveGame
from rummysite.accounts.models import User


def guest():
    return User.objects.create_guest("UTC")


def table_of(people, **setup):
    """A table at which so many guests have sat down. It has started if that fills it."""
    setup.setdefault("players", people + setup.get("bots", 0))
    live = seating.open_table(seating.TableSetup(**setup), guest(), "Host")
    for number in range(1, people):
        seating.sit(live, guest(), f"Friend {number}")
    return live


def fresh(live):
    return LiveGame(pk=live.game.pk)


def move(live, chosen=None):
    """The seat on turn makes `chosen`, or a sound move."""
    seat = live.table.turn
    playing.play(live, seat, live.game.version, chosen or bot_move(live.table.view_of(seat), Level.REGULAR))


def finish_deal(live, by_dropping=False):
    while not live.table.deal.over:
        move(live, DROP if by_dropping else None)
    return live


def moves_of(live):
    return [step.move.action.value for step in fresh(live).table.deal.steps]
