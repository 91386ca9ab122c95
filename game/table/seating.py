"""Opening a game whose seats fill one by one."""

from django.db import transaction

from game.engine.errors import IllegalMove, gettext_noop
from game.table.models import Game, Seat, key_digest
from game.tokens import new_token
from rummysite.accounts.models import User


@transaction.atomic
def open_game(game: Game) -> Game:
    """Store a new game with all its seats free."""
    game.save()
    Seat.objects.bulk_create(Seat(game=game, number=number) for number in range(game.players))
    return game


def seat_user(game: Game, user: User, name: str = "") -> Seat:
    return _take_seat(game, user=user, name=name)


def seat_program(game: Game, name: str = "") -> tuple[Seat, str]:
    """The seat and its key, which is not stored."""
    key = new_token() + new_token()
    return _take_seat(game, key_digest=key_digest(key), name=name), key


def seat_bot(game: Game, level: str) -> Seat:
    return _take_seat(game, bot=level)


@transaction.atomic
def _take_seat(game: Game, **holder: object) -> Seat:
    # Raising the version locks the game, so of two who want the last seat the second finds none.
    game.raise_version()
    seat = game.seats.free().order_by("number").first()
    if seat is None:
        raise IllegalMove("table_full", gettext_noop("Every seat at this table is taken."))
    for name, value in holder.items():
        setattr(seat, name, value)
    seat.save()
    return seat
