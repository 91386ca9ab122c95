"""The page that starts a scorecard, and the owner's list."""

from typing import Any
from urllib.parse import urlencode
from zoneinfo import ZoneInfo

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from game.engine.errors import RummyError
from game.engine.match import PLAYERS
from game.engine.rules import POOL_DROPS, Rules
from game.hands.house_rules import RULE_FIELDS, read_rules, remember_rules, remembered_rules
from game.hands.links import rules_fields
from game.hands.rules_form import rules_form, rules_summary
from game.scorecard import starting
from game.scorecard.models import Scorecard
from game.scorecard.wording import game_name
from game.tokens import new_token
from game.wording.errors import error_text
from rummysite.accounts.learners import browser_time_zone, current_learner, get_or_create_user

RECENT_CARDS = 3
CARDS_A_PAGE = 20
FIRST_BOXES = 4
POOLS = tuple(starting.USUAL_POOLS.items())
DROPS = tuple((limit, drops["first_drop"], drops["middle_drop"]) for limit, drops in POOL_DROPS.items())


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: HttpRequest) -> HttpResponse:
    rules, error = remembered_rules(request), None
    try:
        if request.method == "POST":
            return _start(request)
        rules = read_rules(request.GET, rules)
    except RummyError as refusal:
        error = refusal
    data = request.POST if request.method == "POST" else request.GET
    fields = starting.shown_fields(data)
    facts = error.facts if error else {}
    boxes = [(box + 1, name, box == facts.get("player")) for box, name in enumerate(fields["names"])]
    recent = summaries(request, _own_cards(request)[: RECENT_CARDS + 1])
    context = {
        "error": error and error_text(error),
        "wrong_field": facts.get("field"),
        "rules_open": error and not {"player", "field"} & set(facts),
        "form_id": new_token(),
        "fields": fields,
        "boxes": boxes[:FIRST_BOXES],
        "more_boxes": boxes[FIRST_BOXES:],
        "more_open": any(fields["names"][FIRST_BOXES:]),
        "most": PLAYERS[-1],
        "pools": POOLS,
        "drops": DROPS,
        "rules_summary": rules_summary(rules),
        "rules_form": rules_form(request, rules, typed=data if error else None, without=("pool_limit",)),
        "linked": _rules_query(rules) if set(RULE_FIELDS) & set(request.GET) else data.get("linked", ""),
        "cards": recent[:RECENT_CARDS],
        "more_cards": len(recent) > RECENT_CARDS,
    }
    return render(request, "scorecard/new.html", context, status=422 if error else 200)


def _start(request: HttpRequest) -> HttpResponse:
    match, chosen = starting.read_match(request.POST), read_rules(request.POST)
    response = redirect(starting.start(get_or_create_user(request), match, request.POST.get("form_id", "")))
    if match.rules.packs != chosen.packs:
        # Translators: both numbers are 2 or more.
        note = _("With %(players)s players, this game uses %(packs)s packs.")
        messages.info(request, note % {"players": len(match.names), "packs": match.rules.packs})
    # Rules that came in a link, and were left as they came, are for this scorecard only.
    if request.POST.get("linked") != _rules_query(chosen):
        remember_rules(response, chosen)
    return response


def _rules_query(rules: Rules) -> str:
    """The rules as this form gives them, which leaves the pool's limit to the choice of game."""
    return urlencode({name: value for name, value in rules_fields(rules).items() if name != "pool_limit"})


@require_safe
def all_cards(request: HttpRequest) -> HttpResponse:
    page = Paginator(_own_cards(request), CARDS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "scorecard/all.html", {"page": page, "cards": summaries(request, page)})


def _own_cards(request: HttpRequest) -> Any:
    user = current_learner(request)
    if user is None:
        return []
    return Scorecard.objects.kept_by(user).order_by("-changed").values_list("key", "summary", "changed")


def summaries(request: HttpRequest, rows: Any) -> list[dict[str, Any]]:
    """For `scorecard/list.html`, from each scorecard's key, summary and time of change."""
    zone = ZoneInfo(browser_time_zone(request) or "UTC")
    return [
        {**summary, "key": key, "game": game_name(*summary["game"]), "day": changed.astimezone(zone).date()}
        for key, summary, changed in rows
    ]
