"""The hand checker and the points calculator: one editor, two answers."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.cache import patch_vary_headers
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from game.hands.editor import editor_context, picker_html
from game.hands.edits import apply_edit
from game.hands.entry import COMMANDS, read_entry
from game.hands.house_rules import remember_rules, remembered_rules
from game.hands.rules_form import rules_form_html
from rummysite.accounts.clients import public_url
from rummysite.accounts.limits import limit_work


@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
@limit_work
def hand_page(request: HttpRequest, page: str) -> HttpResponse:
    """The whole page; with `live`, only the parts that change, for static/js/hands.js."""
    query = request.POST or request.GET
    entry = read_entry(query, remembered_rules(request))
    apply_edit(entry)
    address = entry.address
    path = f"{request.path}?{address}"

    response: HttpResponse
    if "live" not in query and not entry.errors and any(name in query for name in COMMANDS):
        # A button's work goes into the address, so that reloading does not do it again.
        response = HttpResponseRedirect(path)
    else:
        context = editor_context(entry) | {
            "page": page,
            "address": address,
            "link": public_url(request, path),
        }
        if "live" in query:
            response = JsonResponse(
                {
                    "address": address,
                    "text": context["text"],
                    "unreadable": "hand" in entry.errors,
                    "html": render_to_string("hands/live.html", context),
                }
            )
        else:
            typed = query if "rules" in entry.errors else None
            context |= {"picker": picker_html(entry), "rules_form": rules_form_html(entry.rules, typed=typed)}
            response = render(request, "hands/page.html", context, status=400 if context["errors"] else 200)

    if _chose_rules(request) and "rules" not in entry.errors:
        remember_rules(response, entry.rules)
    patch_vary_headers(response, ["Cookie"])
    return response


def _chose_rules(request: HttpRequest) -> bool:
    """Only the house-rules form posts, and no link can.

    Its origin is checked in place of a CSRF token, which the same form would write into every hand's address.
    """
    origin = request.headers.get("Origin", "")
    return request.method == "POST" and origin.partition("://")[2] == request.get_host()
