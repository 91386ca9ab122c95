"""Who may see a table. Each decorator notes the visit, and does what the clock has made due."""

from collections.abc import Callable
from functools import wraps

from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from game.live.clock import visit
from game.live.state import LiveGame
from game.table.models import Seat
from rummysite.accounts.learners import current_learner

View = Callable[..., HttpResponseBase]

SAT_AT = "live_sat_at"
"""In the session: the token of the last table that the visitor joined, until they choose to leave it."""


def was_removed(request: HttpRequest, live: LiveGame) -> bool:
    """For a visitor who has no seat: whether the host took it away."""
    return bool(request.session.get(SAT_AT) == live.game.token)


def for_viewer(view: View) -> View:
    """Calls `view(request, live, seat)`. The read-only address has no seat, whoever opens it."""

    @never_cache
    @wraps(view)
    def checked(request: HttpRequest, token: str = "", watch: str = "", **more: int) -> HttpResponseBase:
        removed = False
        try:
            live = LiveGame(watch=watch) if watch else LiveGame.by_token(token)
            seat = None if watch else live.seat_of(current_learner(request))
            if seat is None and not watch:
                removed = was_removed(request, live)
                raise Http404
            visit(live, seat)
            return view(request, live, seat, **more)
        except Http404:
            # The same for an outsider as for a table that does not exist.
            return render(request, "live/no_seat.html", {"removed": removed}, status=404)

    return checked


def viewer_url(live: LiveGame, seat: Seat | None, name: str, **more: int) -> str:
    """A watcher's addresses never hold the table's own token."""
    key = {"token": live.game.token} if seat else {"watch": live.row.watch}
    return reverse(f"live:{name}", kwargs={**key, **more})
