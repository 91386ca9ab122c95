"""The language of a request."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation

View = Callable[[HttpRequest], HttpResponse]


def activate_language(get_response: View) -> View:
    """With no language active, each of a page's many translations raises and catches an exception."""

    def middleware(request: HttpRequest) -> HttpResponse:
        translation.activate(translation.get_language() or settings.LANGUAGE_CODE)
        return get_response(request)

    return middleware
