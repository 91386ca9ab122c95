"""Which language a request gets. A page's is in its address; the API's is in `Accept-Language`."""

from collections.abc import Callable
from contextlib import suppress

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import is_valid_path
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation.trans_real import parse_accept_lang_header
from django.views.decorators.csrf import csrf_exempt

NAMES = dict(settings.LANGUAGES)
PREFIXES = tuple(f"/{code}/" for code in NAMES if code != settings.LANGUAGE_CODE)
View = Callable[[HttpRequest], HttpResponse]


def in_language(path: str, language: str = settings.LANGUAGE_CODE) -> str:
    """The same page and query in another language."""
    if path.startswith(PREFIXES):
        path = path[path.index("/", 1) :]
    return path if language == settings.LANGUAGE_CODE else f"/{language}{path}"


def is_translated(path: str) -> bool:
    """False for the API, the admin and whatever else has one address in every language."""
    # With a prefixed language active, only those addresses resolve without a prefix.
    with translation.override(PREFIXES[0].strip("/")):
        return path.startswith(PREFIXES) or not (is_valid_path(path) or is_valid_path(f"{path}/"))


def chosen_language(request: HttpRequest) -> str | None:
    chosen = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME)
    return chosen if chosen in NAMES else None


def browser_language(request: HttpRequest) -> str | None:
    for asked, weight in parse_accept_lang_header(request.headers.get("Accept-Language", "")):
        with suppress(LookupError):
            if weight:
                return translation.get_supported_language_variant(asked)
    return None


def follow_choice(get_response: View) -> View:
    """Middleware, after `LocaleMiddleware`, which gives English to every address without a prefix."""

    def middleware(request: HttpRequest) -> HttpResponse:
        path = request.path_info
        if path.startswith("/api/") and not path.startswith("/api/docs"):
            translation.activate(browser_language(request) or settings.LANGUAGE_CODE)
            return get_response(request)
        chosen = chosen_language(request) or settings.LANGUAGE_CODE
        # A page that is already open keeps its language, in its fragments and its forms.
        opens_page = request.method in {"GET", "HEAD"} and "HX-Request" not in request.headers
        unprefixed = not path.startswith(PREFIXES)
        if chosen != settings.LANGUAGE_CODE and opens_page and unprefixed and is_translated(path):
            response: HttpResponse = HttpResponseRedirect(in_language(request.get_full_path(), chosen))
        else:
            response = get_response(request)
        patch_vary_headers(response, ["Accept-Language", "Cookie"])
        return response

    return middleware


@csrf_exempt
def choose(request: HttpRequest) -> HttpResponse:
    """Remember a language and go back to the same place in it.

    Django's `set_language` needs a CSRF token, which would give a cookie to everybody who reads a page.
    """
    language, place = request.POST.get("language", ""), request.POST.get("place", "")
    if language not in NAMES:
        return HttpResponseRedirect("/")
    # In English, since taking the prefix off /ta//example.org would leave another site's address.
    place = in_language(place)
    is_ours = place.startswith("/") and url_has_allowed_host_and_scheme(place, None) and place.isprintable()
    if not is_ours or not is_translated(place.partition("?")[0]):
        place = "/"
    response = HttpResponseRedirect(in_language(place, language))
    age, secure = settings.SESSION_COOKIE_AGE, settings.SESSION_COOKIE_SECURE
    response.set_cookie(settings.LANGUAGE_COOKIE_NAME, language, age, secure=secure, samesite="Lax")
    return response
