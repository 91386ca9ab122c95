"""What every endpoint shares."""

from typing import Any, cast

from django.urls import URLPattern, path
from django.utils.translation import gettext as _
from rest_framework.exceptions import MethodNotAllowed, ParseError
from rest_framework.permissions import IsAuthenticated
from rest_framework.response import Response
from rest_framework.views import APIView

from game.api.strict import StrictSerializer
from rummysite.accounts.models import User
from rummysite.accounts.tokens import BearerToken


class ApiView(APIView):
    """An endpoint. A `RummyError` raised in it becomes a 400, like any other refusal."""

    cost = 1
    """Units of the rate limit."""
    cards_field: str | None = None
    """The field to blame for an engine's refusal that names none."""

    def read(self, serializer: type[StrictSerializer]) -> dict[str, Any]:
        """The request's body, validated."""
        if self.request.stream is None:
            raise ParseError(_("The body is empty. Send a JSON object."), "invalid_json")
        return serializer.read(self.request.data)

    def options(self, request: Any, *args: Any, **kwargs: Any) -> Response:
        return Response(status=204)

    def http_method_not_allowed(self, request: Any, *args: Any, **kwargs: Any) -> Response:
        message = _("Use %(method)s for this endpoint.") % {"method": self.allowed_methods[0]}
        raise MethodNotAllowed(request.method, message)


class OwnDataView(ApiView):
    """An endpoint that gives a token's owner their own data, which no cache may keep."""

    authentication_classes = [BearerToken]
    permission_classes = [IsAuthenticated]

    @property
    def owner(self) -> User:
        return cast(User, self.request.user)

    @property
    def default_response_headers(self) -> dict[str, str]:
        return super().default_response_headers | {"Cache-Control": "private, no-store"}


def endpoint(route: str, view: type[APIView], name: str) -> list[URLPattern]:
    """The route with and without a trailing slash, since a redirect would lose a POST's body."""
    answer = view.as_view()
    return [path(route, answer, name=name), path(f"{route}/", answer)]
