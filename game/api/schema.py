"""The OpenAPI schema: drf-spectacular's, with unknown fields barred and the refusals that all share."""

from functools import cache
from typing import Any

import orjson
from django.utils import translation
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.openapi import AutoSchema

from game.api.problems import PROBLEM, PROBLEM_JSON
from game.api.requests import Hand
from game.api.shapes import COMPONENTS
from game.api.strict import StrictSerializer

RETRY_AFTER = {
    "Retry-After": {"description": "Seconds to wait.", "required": True, "schema": {"type": "integer"}}
}


class ApiSchema(AutoSchema):
    def get_operation(self, *args: Any, **kwargs: Any) -> Any:
        operation = super().get_operation(*args, **kwargs)
        if operation is None:
            return None
        # A batch names this component without being validated by it.
        self.resolve_serializer(Hand, "request")
        refusals = {"400": "Bad input.", "413": "The body is too large.", "429": "Over the rate limit."}
        if "requestBody" in operation:
            operation["requestBody"]["required"] = True
            refusals["415"] = "The body is not sent as JSON."
        if self.view.authentication_classes:
            refusals["401"] = "The token is missing, unknown or revoked."
        if operation.get("parameters"):
            refusals["404"] = "There is no such page."
        for status, description in sorted(refusals.items()):
            content = {PROBLEM_JSON: {"schema": PROBLEM.schema}}
            operation["responses"].setdefault(status, {"description": description, "content": content})
        operation["responses"]["429"]["headers"] = RETRY_AFTER
        return operation

    def get_description(self) -> str:  # type: ignore[override]
        """A view's `description`, or else its docstring."""
        return getattr(self.view, "description", "") or super().get_description()

    def _map_basic_serializer(self, serializer: Any, direction: Any) -> Any:
        shape = super()._map_basic_serializer(serializer, direction)  # type: ignore[no-untyped-call]
        if isinstance(serializer, StrictSerializer):
            shape["additionalProperties"] = False
            # openapi-typescript takes a field with a `default` for one that is always there.
            for field in shape.get("properties", {}).values():
                if "default" in field:
                    field["x-default"] = field.pop("default")
            if not type(serializer).__doc__:
                shape.pop("description", None)
        return shape


def without_trailing_slashes(endpoints: list[tuple[Any, ...]]) -> list[tuple[Any, ...]]:
    """Each endpoint also answers with a trailing slash, but is listed once."""
    paths = {path for path, *_ in endpoints}
    return [each for each in endpoints if not (each[0].endswith("/") and each[0][:-1] in paths)]


@cache
@translation.override(None)
def openapi() -> dict[str, Any]:
    """The whole schema, in plain JSON values and in English."""
    schema = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    schema["components"]["schemas"] |= COMPONENTS
    plain: dict[str, Any] = orjson.loads(orjson.dumps(schema, str))
    return plain
