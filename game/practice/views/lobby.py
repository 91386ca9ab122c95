"""Choosing a table, and the guided deals."""

from hashlib import sha256
from typing import Any

from django.db.models import OuterRef, Q, Subquery
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from game.coach.bots import Level
from game.engine.errors import RummyError
from game.engine.match import Format
from game.engine.view import SEATS, check_table
from game.hands.house_rules import read_rules, remember_rules, remembered_rules
from game.hands.rules_form import rules_form, rules_summary
from game.practice import starting
from game.practice.forms import DEFAULTS, SetupForm
from game.practice.guided import guides
from game.practice.models import Guidance, PracticeDeal, Source
from game.practice.unfinished import unfinished_game
from game.practice.views.access import count_new_deal
from game.table.formats import FORMATS
from game.table.grouping import read_layout
from game.tokens import new_token
from game.wording.coach import level_name, level_text
from game.wording.errors import error_text
from rummysite.accounts.learners import current_learner, get_or_create_user
from rummysite.accounts.models import User

REMEMBERED = "practice"
MAX_MATCHES, MAX_DEALS = 10, 3
get_or_post = require_http_methods(["GET", "HEAD", "POST"])


@never_cache
@get_or_post
def lobby(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _lobby_page(request, request.session.get(REMEMBERED, DEFAULTS))
    form = SetupForm(request.POST)
    if not form.is_valid():
        return _lobby_page(request, form.chosen, _("One of your choices is not possible. Choose again."))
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


def _form_key(request: HttpRequest) -> str | None:
    """The same when one drawing of the form is sent twice with the same choices."""
    if not request.POST.get("form"):
        return None
    fields = request.POST.copy()
    fields.pop("csrfmiddlewaretoken", None)
    return sha256(fields.urlencode().encode()).hexdigest()


def _lobby_page(request: HttpRequest, chosen: dict[str, Any], error: str = "") -> HttpResponse:
    user, rules = current_learner(request), remembered_rules(request, twenty_one=False)
    context = {
        **chosen,
        **(_own_games(user, request.GET.get("dismissed", "")) if user else {}),
        "form_token": new_token(),
        "level_name": level_name(Level(chosen["level"])),
        "rivals": chosen["seats"] - 1,
        "format_name": FORMATS[chosen["format"]][0],
        "rules_summary": rules_summary(rules),
        "rules_form": rules_form(
            request, rules, typed=request.POST or None, twenty_one=False, without=("pool_limit",)
        ),
        "seat_choices": SEATS,
        "levels": [(level, level_name(level), level_text(level)) for level in Level],
        "guidances": Guidance.choices,
        "formats": [(name, choice[0]) for name, choice in FORMATS.items()],
        "error": error,
        "guides": guides().values(),
    }
    return render(request, "practice/lobby.html", context, status=422 if error else 200)


def _own_games(user: User, dismissed: str) -> dict[str, Any]:
    """Matches have a list of their own, so that no number of single deals pushes one off the page."""
    rows, single = PracticeDeal.objects.unfinished_games(user), Q(hand__deal__game__format=Format.POINTS)
    matches, deals = [], []
    if user.practice_deals.filter(listed=True).exists():
        matches = list(rows.exclude(single)[: MAX_MATCHES + 1])
        deals = list(rows.filter(single)[: MAX_DEALS + 1])
    return {
        "games": [unfinished_game(row) for row in (*matches[:MAX_MATCHES], *deals[:MAX_DEALS])],
        "has_more_games": len(matches) > MAX_MATCHES or len(deals) > MAX_DEALS,
        "dismissed": dismissed.isalnum()
        and user.practice_deals.filter(token=dismissed, listed=False).first(),
        "news": _friends_news(user) if PracticeDeal.objects.with_news(user).exists() else [],
    }


def _friends_news(user: User) -> list[PracticeDeal]:
    """The deals with a result that the learner has not seen. `friend` names who finished each last."""
    tries = PracticeDeal.objects.filter(share=OuterRef("share"), source=Source.FRIEND, ended__isnull=False)
    latest = tries.exclude(user=user).order_by("-ended").values("nickname")[:1]
    return list(PracticeDeal.objects.with_news(user).annotate(friend=Subquery(latest))[:MAX_DEALS])
