"""A table's event stream."""

from django.http import HttpRequest, HttpResponseBase

from game.live.state import LiveGame, watcher
from game.table.models import Seat


def table_stream(request: HttpRequest, live: LiveGame, seat: Seat | None) -> HttpResponseBase:
    """The table's version, at once and on each change. While it is open, the seat's holder is here."""
    viewer = live.attendance[live.held(seat).number].pk if seat else None
    return watcher.response(request, live.game.pk, live.game.version, viewer)
