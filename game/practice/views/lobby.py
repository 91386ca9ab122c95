"""Choosing a table, and the guided deals."""

from functools import cache
from hashlib import sha256
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from game.coach.bots import Level
from game.engine.errors import RummyError
from game.engine.view import SEATS, check_table
from game.hands.house_rules import read_rules, remember_rules, remembered_rules
from game.hands.rules_form import rules_form_html, rules_summary
from game.practice import starting
from game.practice.forms import DEFAULTS, FORMATS, SetupForm
from game.practice.guided import guides
from game.practice.models import Guidance, PracticeDeal
from game.practice.table import title_of
from game.practice.views.access import count_new_deal
from game.table.grouping import read_layout
from game.wording.coach import level_name, level_text
from game.wording.errors import error_text
from rummysite.accounts.learners import current_learner, get_or_create_user

REMEMBERED = "practice"
MAX_LISTED = 3
get_or_post = require_http_methods(["GET", "HEAD", "POST"])


@get_or_post
def lobby(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _lobby_page(request, request.session.get(REMEMBERED, DEFAULTS))
    form = SetupForm(request.POST)
    if not form.is_valid():
        return _lobby_page(request, form.chosen, _("One of those choices is not on offer. Choose again."))
    try:
        rules = read_rules(request.POST, twenty_one=False)
        setup = form.setup(rules)
        check_table(setup.seats, setup.rules)
    except RummyError as error:
        return _lobby_page(request, form.chosen, error_text(error))
    count_new_deal(request)
    row = starting.start(get_or_create_user(request), setup, _form_key(request))
    if request.session.get(REMEMBERED, DEFAULTS) != form.chosen:
        request.session[REMEMBERED] = form.chosen
    response = redirect(row)
    # The form shows standard rules in place of remembered 21-card ones, which must not be forgotten.
    if rules != remembered_rules(request, twenty_one=False):
        remember_rules(response, rules)
    return response


@get_or_post
def guided(request: HttpRequest, slug: str) -> HttpResponse:
    guide = guides().get(slug)
    if guide is None:
        raise Http404
    if request.method == "POST":
        count_new_deal(request)
        return redirect(starting.start_guided(get_or_create_user(request), guide))
    deal = guide.deal()
    context = {
        "guide": guide,
        "number": list(guides()).index(slug) + 1,
        "count": len(guides()),
        "groups": read_layout(guide.grouping),
        "jokers": deal.rules.jokers(deal.wild),
    }
    return render(request, "practice/guided.html", context)


def _form_key(request: HttpRequest) -> str:
    """The same when one form is sent twice. Its CSRF token differs each time that the page is drawn."""
    return sha256(request.POST.urlencode().encode()).hexdigest()


def _lobby_page(request: HttpRequest, chosen: dict[str, Any], error: str = "") -> HttpResponse:
    user, rules = current_learner(request), remembered_rules(request, twenty_one=False)
    in_play = PracticeDeal.objects.unfinished_games(user)[:MAX_LISTED] if user else ()
    context = {
        **chosen,
        "level_name": level_name(Level(chosen["level"])),
        "rivals": chosen["seats"] - 1,
        "format_name": FORMATS[chosen["format"]][0],
        "rules_summary": rules_summary(rules),
        "rules_form": rules_form_html(
            rules, typed=request.POST or None, twenty_one=False, without=("pool_limit",)
        ),
        "choices": _choices_html(get_language(), *(chosen[name] for name in DEFAULTS)),
        "error": error,
        "in_play": [(row.get_absolute_url(), title_of(row), row.game.players) for row in in_play],
        "guides": tuple((guide.url, guide.title, guide.summary) for guide in guides().values()),
    }
    return render(request, "practice/lobby.html", context, status=422 if error else 200)


@cache
def _choices_html(language: str, *values: object) -> str:
    """`values` are the choices made, in the order of `DEFAULTS`."""
    offered = {
        "seat_choices": SEATS,
        "levels": [(level, level_name(level), level_text(level)) for level in Level],
        "guidances": Guidance.choices,
        "formats": [(name, choice[0]) for name, choice in FORMATS.items()],
    }
    return render_to_string("practice/choices.html", offered | dict(zip(DEFAULTS, values, strict=True)))
