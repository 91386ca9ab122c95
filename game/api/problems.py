"""Every refusal as RFC 9457 problem details."""

from collections.abc import Iterator
from http import HTTPStatus
from itertools import islice
from typing import Any

from django.http import Http404
from django.utils.translation import gettext as _
from rest_framework import exceptions
from rest_framework.response import Response

from game.engine.errors import RummyError
from game.wording.errors import error_text

PROBLEM_JSON = "application/problem+json"
MAX_ERRORS = 20
FIELD_OF_CODE = {"cut_card_needed": "wild", "thirteen_cards_only": "rules"}

Error = dict[str, str | None]


def refusal(error: RummyError) -> exceptions.ValidationError:
    """The engine's refusal as that of the field being read."""
    return exceptions.ValidationError(error_text(error), error.code)


def errors_of(error: exceptions.APIException | RummyError, field: str | None = None) -> list[Error]:
    """The `errors` of a reply. `field` is blamed for an engine's refusal that names no field itself."""
    if isinstance(error, RummyError):
        blamed = error.facts.get("field") or FIELD_OF_CODE.get(error.code, field)
        return [{"field": str(blamed) if blamed else None, "code": error.code, "message": error_text(error)}]
    return list(islice(_flatten(error.detail, ""), MAX_ERRORS))


def problem_reply(error: Exception, context: dict[str, Any]) -> Response | None:
    """DRF's exception handler."""
    if isinstance(error, Http404):
        error = exceptions.NotFound()
    if not isinstance(error, exceptions.APIException | RummyError):
        return None
    status = HTTPStatus(getattr(error, "status_code", 400))
    errors = errors_of(error, getattr(context["view"], "cards_field", None))
    headers = {}
    if challenge := getattr(error, "auth_header", None):
        headers["WWW-Authenticate"] = challenge
    if wait := getattr(error, "wait", None):
        headers["Retry-After"] = str(wait)
    first = errors[0]
    detail = _("%(field)s: %(message)s") % first if first["field"] else first["message"]
    problem = {"type": "about:blank", "title": status.phrase, "status": status.value, "detail": detail}
    return Response({**problem, "errors": errors}, status, headers=headers, content_type=PROBLEM_JSON)


def _flatten(detail: Any, path: str) -> Iterator[Error]:
    """DRF nests its errors as the request was nested; ours name the place, as in `groups[1][0]`."""
    if isinstance(detail, exceptions.ErrorDetail):
        yield {"field": path or None, "code": detail.code, "message": str(detail)}
        return
    for key, inner in detail.items() if isinstance(detail, dict) else enumerate(detail):
        if key == "non_field_errors" or (isinstance(key, int) and isinstance(inner, str)):
            yield from _flatten(inner, path)
        elif isinstance(key, int):
            yield from _flatten(inner, f"{path}[{key}]")
        else:
            yield from _flatten(inner, f"{path}.{key}" if path else key)
