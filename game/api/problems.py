"""Every refusal as RFC 9457 problem details."""

from collections.abc import Iterator
from http import HTTPStatus
from itertools import islice
from operator import attrgetter
from typing import Any, NamedTuple

from django.http import Http404
from rest_framework import exceptions
from rest_framework.response import Response

from game.api.codes import ERROR_CODES
from game.api.shapes import INTEGER, STRING, choice, record
from game.engine.errors import RummyError
from game.wording.errors import error_text

PROBLEM_JSON = "application/problem+json"
MAX_ERRORS = 20
FIELD_OF_CODE = {"cut_card_needed": "wild", "thirteen_cards_only": "rules"}


class Error(NamedTuple):
    field: str | None
    code: str | None
    message: str


class Problem(NamedTuple):
    status: HTTPStatus
    errors: list[Error]

    @property
    def detail(self) -> str:
        first = self.errors[0]
        return f"{first.field}: {first.message}" if first.field else first.message


ERROR = record(
    field=STRING.or_null().about("Where the fault lies, such as `cards[3]`. Null for the whole request."),
    code=choice(ERROR_CODES).about("\n".join(f"* `{code}`: {text}" for code, text in ERROR_CODES.items())),
    message=STRING.about("The cause and the fix, for a person to read."),
).named("Error")
PROBLEM = record(
    type=STRING.source(lambda _problem: "about:blank"),
    title=STRING.source(attrgetter("status.phrase")),
    status=INTEGER,
    detail=STRING,
    errors=ERROR.many(),
).named("Problem")
BAD_HAND = record(errors=ERROR.many().source(list))


def refusal(error: RummyError) -> exceptions.ValidationError:
    """The engine's refusal as that of the field being read."""
    return exceptions.ValidationError(error_text(error, code_names=True), error.code)


def errors_of(error: exceptions.APIException | RummyError, field: str | None = None) -> list[Error]:
    """The `errors` of a reply. `field` is blamed for an engine's refusal that names no field itself."""
    if isinstance(error, RummyError):
        blamed = error.facts.get("field") or FIELD_OF_CODE.get(error.code, field)
        return [Error(str(blamed) if blamed else None, error.code, error_text(error, code_names=True))]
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
    return Response(PROBLEM.json(Problem(status, errors)), status, headers=headers, content_type=PROBLEM_JSON)


def _flatten(detail: Any, path: str) -> Iterator[Error]:
    """DRF nests its errors as the request was nested; ours name the place, as in `groups[1][0]`."""
    if isinstance(detail, exceptions.ErrorDetail):
        yield Error(path or None, detail.code, str(detail))
        return
    for key, inner in detail.items() if isinstance(detail, dict) else enumerate(detail):
        if key == "non_field_errors" or (isinstance(key, int) and isinstance(inner, str)):
            yield from _flatten(inner, path)
        elif isinstance(key, int):
            yield from _flatten(inner, f"{path}[{key}]")
        else:
            yield from _flatten(inner, f"{path}.{key}" if path else key)
