"""The hand checker and the points calculator: one editor, two answers."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods
from django.views.decorators.vary import vary_on_cookie

from game.engine.notation import write_groups
from game.hands.editor import editor_context, picker_context
from game.hands.edits import apply_edit
from game.hands.house_rules import remember_rules, remembered_rules
from game.hands.query import COMMANDS, HandQuery, read_query
from game.hands.rules_form import rules_form
from rummysite.accounts.clients import public_url
from rummysite.accounts.limits import limit_work

CHOOSING_RULES = ("rules", "reset", "thirteen")


def editor_view(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponseBase]:
    """For a view that returns `editor_response`."""
    return csrf_exempt(require_http_methods(["GET", "HEAD", "POST"])(limit_work(vary_on_cookie(view))))


@editor_view
def hand_page(request: HttpRequest, page: str) -> HttpResponse:
    query = read_query(request.POST or request.GET, remembered_rules(request))
    apply_edit(query)
    return editor_response(request, query, lambda: editor_context(query) | {"page": page}, "hands")


def editor_response(
    request: HttpRequest,
    query: HandQuery,
    get_context: Callable[[], dict[str, Any]],
    folder: str,
    *,
    twenty_one: bool = True,
) -> HttpResponse:
    """The folder's page.html; with `live`, only the parts that change, for static/js/hands.js."""
    params, path = query.params, f"{request.path}?{query.address}"
    context: dict[str, Any] = {"link": public_url(request, path)}
    shows_rules = "rules" in query.errors

    response: HttpResponse
    if "live" in request.GET:
        response = JsonResponse(
            {
                "address": query.address,
                "text": write_groups(query.groups) or query.text,
                "unreadable": "hand" in query.errors,
                "html": render_to_string(f"{folder}/live.html", context | get_context()),
            }
        )
    elif any(name in params for name in COMMANDS) and not (query.errors or query.skipped):
        # A button's work goes into the address, so that reloading does not do it again.
        response = redirect(path)
    else:
        typed = params if shows_rules else None
        form = rules_form(request, query.rules, typed=typed, twenty_one=twenty_one, here=path)
        context |= get_context() | picker_context(query) | {"rules_form": form, "shows_rules": shows_rules}
        status = 400 if context["errors"] or context.get("faults") else 200
        response = render(request, f"{folder}/page.html", context, status=status)

    if params.get("do") in CHOOSING_RULES and _posted_from_here(request) and "rules" not in query.errors:
        remember_rules(response, query.rules)
    return response


def _posted_from_here(request: HttpRequest) -> bool:
    """The origin stands in for a CSRF token, which this form would write into every hand's address.

    A proxy may leave the port out of `Host`, so the public address is trusted too.
    """
    origin = request.headers.get("Origin", "")
    is_ours = origin in settings.CSRF_TRUSTED_ORIGINS or origin.partition("://")[2] == request.get_host()
    return request.method == "POST" and is_ours
