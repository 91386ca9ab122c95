"""Opening a table, and coming to one by its link or its code."""

from hashlib import sha256
from typing import Any, NamedTuple

from django.contrib import messages
from django.db.models import F
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from game.engine.errors import RummyError
from game.hands.house_rules import read_rules, remember_rules, remembered_rules
from game.hands.rules_form import rules_form, rules_summary
from game.live import seating
from game.live.forms import DEFAULTS, TableForm
from game.live.models import LiveTable
from game.live.state import LiveGame
from game.live.views.access import SAT_AT, for_viewer, was_removed
from game.live.views.room import setup_context
from game.table.models import MAX_NAME_LENGTH, Seat
from game.table.names import game_title, seat_name
from game.wording.errors import error_text
from game.wording.lists import join_words
from rummysite.accounts.learners import current_learner, get_or_create_user
from rummysite.accounts.models import User

CHOICES, LAST_FORM = "live_choices", "live_form"
"""In the session: what the host last chose, and the form that opened their last table."""
MAX_LISTED = 12
get_or_post = require_http_methods(["GET", "HEAD", "POST"])


class ListedTable(NamedTuple):
    row: LiveTable
    title: str
    others: str


@never_cache
@get_or_post
def new(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _new_page(request, TableForm(initial=request.session.get(CHOICES, DEFAULTS)))
    form, name = TableForm(request.POST), request.POST.get("name", "")
    if not form.is_valid():
        return _new_page(request, form, _("One of your choices is not possible. Choose again."))
    try:
        rules = read_rules(request.POST, twenty_one=False)
        setup = form.setup(rules)
        # The CSRF token is masked anew for each page, so only one form sent twice has the same key.
        key = sha256(request.POST.urlencode().encode()).hexdigest()
        last_key, url = request.session.get(LAST_FORM, ("", ""))
        if key != last_key:
            seating.NEW_TABLES.spend(request)
            url = seating.open_table(setup, get_or_create_user(request), name).row.get_absolute_url()
    except RummyError as error:
        return _new_page(request, form, error_text(error))
    request.session.update({CHOICES: form.cleaned_data, LAST_FORM: (key, url)})
    response = redirect(url)
    if rules != remembered_rules(request, twenty_one=False):
        remember_rules(response, rules)
    return response


@never_cache
@require_safe
def find(request: HttpRequest) -> HttpResponse:
    """`?code=` may also hold a whole link."""
    code = request.GET.get("code", "").strip()
    return invitation(request, code, by_code=True) if code else render(request, "live/find.html")


@never_cache
@get_or_post
def invitation(request: HttpRequest, invite: str, by_code: bool = False) -> HttpResponse:
    """Looking takes no seat, so a chat app's preview of the link changes nothing."""
    try:
        live = seating.find_invited(request, invite)
    except Http404:
        context = {"code": invite if by_code else "", "missing": True}
        return render(request, "live/find.html", context, status=404)
    if live.seat_of(current_learner(request)):
        return redirect(live.row)
    if by_code:
        return redirect(live.row.invite_url)
    problem = ""
    if request.method == "POST":
        try:
            seating.sit(live, get_or_create_user(request), request.POST.get("name", ""))
        except RummyError as error:
            problem = error_text(error)
        else:
            return _to_seat(request, live)
    context = {**setup_context(live, None), **_name_context(request), "row": live.row, "error": problem}
    context["removed"] = was_removed(request, live)
    context["has_room"] = bool(live.free_seats) and not live.over
    context["would_wait"] = context["has_room"] and seating.would_wait(live, current_learner(request))
    return render(request, "live/invitation.html", context, status=422 if problem else 200)


@require_POST
@for_viewer
def rematch(request: HttpRequest, live: LiveGame, seat: Seat) -> HttpResponse:
    seating.NEW_TABLES.spend(request)
    try:
        return _to_seat(request, seating.rematch(live, seat, get_or_create_user(request)))
    except RummyError:
        # The invitation says why there is no seat, and offers to watch.
        return redirect(live.row.rematch.invite_url if live.row.rematch else live.row)


@require_POST
@for_viewer
def close(request: HttpRequest, live: LiveGame, seat: Seat) -> HttpResponse:
    try:
        seating.close(live, seat)
    except RummyError as error:
        messages.error(request, error_text(error))
        return redirect(live.row)
    # Or the form that opened this table would lead back to it.
    request.session.pop(LAST_FORM, None)
    return redirect("live:new")


def _to_seat(request: HttpRequest, live: LiveGame) -> HttpResponse:
    request.session[SAT_AT] = live.game.token
    return redirect(live.row)


def _new_page(request: HttpRequest, form: TableForm, error: str = "") -> HttpResponse:
    user, rules = current_learner(request), remembered_rules(request, twenty_one=False)
    context = {
        **_name_context(request),
        "form": form,
        "error": error,
        "tables": _own_tables(user) if user else [],
        "rules_summary": rules_summary(rules),
        "rules_form": rules_form(
            request, rules, typed=request.POST or None, twenty_one=False, without=["pool_limit"]
        ),
    }
    return render(request, "live/new.html", context, status=422 if error else 200)


def _name_context(request: HttpRequest) -> dict[str, Any]:
    """What was typed, or else the name that the visitor last sat down under."""
    name = request.POST.get("name")
    if name is None and (user := current_learner(request)):
        named = user.seats.filter(game__live__isnull=False).exclude(name="")
        name = named.order_by("pk").values_list("name", flat=True).last()
    return {"name": name or "", "max_name_length": MAX_NAME_LENGTH}


def _own_tables(user: User) -> list[ListedTable]:
    """Those still open first, then the latest finished ones, for their reviews."""
    rows = LiveTable.objects.filter(game__seats__user=user).select_related("game")
    rows = rows.order_by(F("game__ended").desc(nulls_first=True), "-changed").prefetch_related("game__seats")
    listed = []
    for row in rows[:MAX_LISTED]:
        others = [seat for seat in row.game.seats.all() if seat.user_id != user.pk]
        names = [seat_name(seat) for seat in others if seat.user_id or seat.key_digest or seat.bot]
        listed.append(ListedTable(row, game_title(row.game), join_words(names)))
    return listed
