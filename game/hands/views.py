"""The hand checker and the points calculator: one editor, two answers."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods
from django.views.decorators.vary import vary_on_cookie

from game.engine.notation import write_groups
from game.hands.editor import editor_context, picker_context
from game.hands.edits import apply_edit
from game.hands.house_rules import remember_rules, remembered_rules
from game.hands.query import COMMANDS, read_query
from game.hands.rules_form import rules_form
from rummysite.accounts.clients import public_url
from rummysite.accounts.limits import limit_work

CHOOSING_RULES = ("rules", "reset", "thirteen")


@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
@limit_work
@vary_on_cookie
def hand_page(request: HttpRequest, page: str) -> HttpResponse:
    """The whole page; with `live`, only the parts that change, for static/js/hands.js."""
    params = request.POST or request.GET
    query = read_query(params, remembered_rules(request))
    apply_edit(query)
    path = f"{request.path}?{query.address}"
    context = {"page": page, "link": public_url(request, path)}
    shows_rules = "rules" in query.errors

    response: HttpResponse
    if "live" in request.GET:
        response = JsonResponse(
            {
                "address": query.address,
                "text": write_groups(query.groups) or query.text,
                "unreadable": "hand" in query.errors,
                "html": render_to_string("hands/live.html", context | editor_context(query)),
            }
        )
    elif any(name in params for name in COMMANDS) and not (query.errors or query.skipped):
        # A button's work goes into the address, so that reloading does not do it again.
        response = redirect(path)
    else:
        form = rules_form(request, query.rules, typed=params if shows_rules else None, here=path)
        shown = context | editor_context(query) | picker_context(query)
        shown |= {"rules_form": form, "shows_rules": shows_rules}
        response = render(request, "hands/page.html", shown, status=400 if shown["errors"] else 200)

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
