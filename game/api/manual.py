"""Views of the schema and the try-it page, and the reply for an unknown address."""

import json
from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from markdown_it import MarkdownIt
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from game.api.base import ApiView
from game.api.bodies import JSON
from game.api.codes import ERROR_CODES
from game.api.schema import openapi

MARKDOWN = MarkdownIt("commonmark", {"html": False})


class SchemaView(ApiView):
    schema = None
    throttle_classes = ()

    def get(self, request: Request) -> Response:
        return Response(openapi())


class UnknownEndpoint(ApiView):
    schema = None

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        self.headers.clear()
        self.format_kwarg = None
        raise NotFound(
            _("There is no such endpoint. They are listed at %(path)s.") % {"path": reverse("api:docs")}
        )


@require_safe
def try_it(request: HttpRequest) -> HttpResponse:
    return render(request, "api/try_it.html", {"reference": _reference()})


@cache
def _reference() -> SafeString:
    """Every endpoint and error code, drawn from the schema."""
    endpoints = [
        _endpoint(path, method, operation)
        for path, operations in openapi()["paths"].items()
        for method, operation in operations.items()
    ]
    endpoints.sort(key=lambda endpoint: endpoint["id"] == "ping")
    return render_to_string("api/reference.html", {"endpoints": endpoints, "codes": ERROR_CODES})


def _endpoint(path: str, method: str, operation: dict[str, Any]) -> dict[str, Any]:
    body = operation.get("requestBody", {}).get("content", {}).get(JSON, {})
    replies = operation["responses"][min(operation["responses"])].get("content", {})
    return {
        "id": operation["operationId"],
        "method": method.upper(),
        "path": path,
        "summary": operation.get("summary", ""),
        "about": _html(operation.get("description", "")),
        "needs_token": "401" in operation["responses"],
        "needs_key": {"seat_key": []} in operation.get("security", ()),
        "has_body": bool(body),
        "examples": [
            (example.get("summary", name), _example_text(example["value"]))
            for name, example in body.get("examples", {}).items()
        ],
        "parameters": [
            (each["name"], _html(each.get("description", ""))) for each in operation.get("parameters", ())
        ],
        "request_fields": _fields(body),
        "reply_fields": _fields(replies.get(JSON, {})),
    }


def _fields(content: dict[str, Any]) -> list[tuple[str, SafeString, bool]]:
    """Each field's name, its meaning and whether it is always there."""
    shape = content.get("schema", {})
    if "$ref" in shape:
        shape = openapi()["components"]["schemas"][shape["$ref"].rpartition("/")[2]]
    return [
        (name, _html(field.get("description", "")), name in shape.get("required", ()))
        for name, field in shape.get("properties", {}).items()
    ]


def _example_text(body: dict[str, Any]) -> str:
    """JSON with one field to a line."""
    lines = [f'  "{name}": {json.dumps(value, ensure_ascii=False)}' for name, value in body.items()]
    return "{\n" + ",\n".join(lines) + "\n}"


def _html(markdown: str) -> SafeString:
    return SafeString(MARKDOWN.renderInline(markdown))
