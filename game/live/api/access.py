"""What the endpoints of a table share: keys, and the status of each refusal."""

from typing import Any, cast

from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication, get_authorization_header
from rest_framework.exceptions import APIException, AuthenticationFailed, NotAuthenticated, PermissionDenied
from rest_framework.request import Request
from rest_framework.response import Response

from game.api.base import ApiView
from game.engine.errors import IllegalMove
from game.live.api.replies import VIEW
from game.live.clock import visit
from game.live.state import LiveGame
from game.live.view import live_view
from game.table.models import Seat
from game.table.table import Stale
from game.wording.errors import error_text


class Conflict(APIException):
    status_code = 409


class Unplayable(APIException):
    status_code = 422


class SeatKey(BaseAuthentication):
    """Only reads the key. The view checks it against its table, after the rate limit."""

    def authenticate(self, request: Request) -> tuple[None, str]:
        scheme, _space, key = get_authorization_header(request).decode("latin-1").partition(" ")
        if scheme.lower() != "bearer":
            raise NotAuthenticated(_("Send the seat’s key, as Authorization: Bearer KEY."))
        return None, key.strip()

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class SeatKeyScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = SeatKey
    name = "seat_key"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer", "description": "The key given with a seat at a table."}


class TablesView(ApiView):
    refusal: type[APIException] = Conflict
    """For what the game does not allow now."""

    @property
    def default_response_headers(self) -> dict[str, str]:
        return super().default_response_headers | {"Cache-Control": "private, no-store"}

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, Stale):
            exc = Conflict(_("The table has changed. Fetch the view again."), "old_version")
        elif isinstance(exc, IllegalMove):
            kind = PermissionDenied if exc.code in ("host_only", "no_hints") else self.refusal
            exc = kind(error_text(exc), exc.code)
        return super().handle_exception(exc)


class AtTableView(TablesView):
    """An endpoint of one table, for the holder of a seat's key, or of the key for watching."""

    authentication_classes = [SeatKey]

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.key = cast(str, request.auth)
        self.live = LiveGame.by_token(kwargs["table"])
        self.viewer = self.live.seat_of(self.key)
        if self.viewer is None and not constant_time_compare(self.key, self.live.row.watch):
            raise AuthenticationFailed(_("That key opens no seat at this table."))
        visit(self.live, self.viewer)

    @property
    def seat(self) -> Seat:
        if self.viewer is None:
            raise PermissionDenied(_("This key is only for watching."))
        return self.viewer

    def view_reply(self) -> Response:
        return Response(VIEW.json(live_view(self.live, self.viewer)))
