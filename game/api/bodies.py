"""JSON in and out, within limits on size and nesting."""

from codecs import BOM_UTF8
from collections.abc import Iterable
from io import BytesIO
from typing import IO, Any

import orjson
from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext as _
from rest_framework.exceptions import APIException, ParseError, UnsupportedMediaType
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.utils.encoders import JSONEncoder

JSON = "application/json"
MAX_DEPTH = 16


class BodyTooLarge(APIException):
    status_code = 413
    default_code = "body_too_large"


def body_size(request: HttpRequest) -> int:
    """The body's length in bytes. Raises `BodyTooLarge` without reading more than the limit."""
    most: int = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    meta = request.META
    if not meta.get("CONTENT_LENGTH") and "HTTP_TRANSFER_ENCODING" in meta:
        # Django takes a body sent in chunks for an empty one.
        body = meta["wsgi.input"].read(most + 1)
        request._stream = BytesIO(body)
        meta["CONTENT_LENGTH"] = str(len(body))
    length = str(meta.get("CONTENT_LENGTH", ""))[:20]
    size = int(length) if length.isdecimal() else 0
    if size > most:
        raise BodyTooLarge(
            _("The body is too large: the most is %(most)s bytes. Send fewer hands at a time.")
            % {"most": most}
        )
    return size


class JsonParser(BaseParser):
    media_type = JSON

    def parse(self, stream: IO[bytes], media_type: str | None = None, parser_context: Any = None) -> Any:
        body = stream.read().removeprefix(BOM_UTF8)
        try:
            data = orjson.loads(body)
        except orjson.JSONDecodeError as error:
            message = _("The body is not JSON: %(reason)s.") % {"reason": error}
            raise ParseError(message, "invalid_json") from None
        if body.count(b"[") + body.count(b"{") > MAX_DEPTH:
            _check_depth(data)
        return data


def _check_depth(data: object) -> None:
    level: list[Any] = [data] if isinstance(data, list | dict) else []
    for _depth in range(MAX_DEPTH):
        level = [
            inner
            for outer in level
            for inner in (outer.values() if type(outer) is dict else outer)
            if type(inner) in (list, dict)
        ]
    if level:
        raise ParseError(_("The JSON is nested more than %(most)s deep.") % {"most": MAX_DEPTH}, "too_deep")


class JsonRenderer(BaseRenderer):
    media_type = JSON
    format = "json"
    charset = None

    def render(
        self, data: Any, accepted_media_type: str | None = None, renderer_context: Any = None
    ) -> bytes:
        return b"" if data is None else orjson.dumps(data, JSONEncoder().default, orjson.OPT_NON_STR_KEYS)


class AlwaysJson(BaseContentNegotiation):
    """There is one format, so a reply is JSON whatever the client says it accepts."""

    def select_parser(self, request: Request, parsers: Iterable[BaseParser]) -> BaseParser:
        if request.content_type.partition(";")[0].strip().lower() != JSON:
            raise UnsupportedMediaType("", _("Send JSON, with the header Content-Type: application/json."))
        return next(iter(parsers))

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        return next(iter(renderers)), JSON
