"""Adding, moving and removing what happens between two deals."""

from contextlib import suppress
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from game.engine.errors import BadRule, RummyError
from game.engine.match_events import Rejoin
from game.hands.house_rules import read_rules
from game.hands.rules_form import rules_form
from game.scorecard.event_form import arrival_limit, first_fields, offered_kinds, read_deal, read_event
from game.scorecard.models import Change, Scorecard
from game.scorecard.sheet import Sheet, Splice
from game.scorecard.typed import MAX_FIELD_LENGTH
from game.scorecard.views.access import (
    for_writer,
    is_repeat,
    is_stale,
    save,
    unagreed_warnings,
    warn_if_stale,
)
from game.scorecard.wording import EVENT_TITLES, event_text
from game.wording.errors import error_text


@require_safe
@for_writer
def choose(request: HttpRequest, card: Scorecard) -> HttpResponse:
    kinds = [(kind, EVENT_TITLES[kind]) for kind in offered_kinds(card.sheet)]
    return render(request, "scorecard/events.html", {"card": card, "kinds": kinds})


@require_http_methods(["GET", "HEAD", "POST"])
@for_writer
def add(request: HttpRequest, card: Scorecard, kind: str) -> HttpResponse:
    if is_repeat(request, card):
        return redirect(card)
    if kind not in offered_kinds(card.sheet):
        messages.warning(request, _("You cannot do that now. Here are the latest scores."))
        return redirect(card)
    if request.method != "POST":
        return _form(request, card, kind)
    if is_stale(request, card):
        error = _("The scorecard has changed. Check the scores, then try again.")
        return _form(request, card, kind, 409, error=error)
    try:
        number = read_deal(request.POST, card.sheet)
        sheet, event = read_event(kind, request.POST, card.sheet)
        splice = sheet.adding(number - 1, event)
        changed = _checked(sheet, number, splice)
    except RummyError as refusal:
        return _form(request, card, kind, 422, error=error_text(refusal))
    if warnings := unagreed_warnings(request, sheet, changed):
        return _form(request, card, kind, 409, **warnings)
    card.sheet = sheet
    card.change(Change.REJOIN if isinstance(event, Rejoin) else Change.EVENT, splice)
    save(request, card)
    return redirect(card)


@require_http_methods(["GET", "HEAD", "POST"])
@for_writer
def move(request: HttpRequest, card: Scorecard, number: int, place: int) -> HttpResponse:
    """Move the event at `place` before deal `number`, or remove it."""
    sheet = card.sheet
    if request.method == "POST" and warn_if_stale(request, card):
        return redirect(card)
    if not 1 <= number <= sheet.coming.number or place >= len(sheet.line(number - 1).events):
        messages.warning(request, _("That change is not on the scorecard now. Here are the latest scores."))
        return redirect(card)
    row = sheet.row(number)
    event = row.line.events[place]

    def page(status: int = 200, **more: Any) -> HttpResponse:
        fields = {"before": request.POST.get("before", str(number))}
        context = {"card": card, "title": event_text(event, row), "fields": fields, **_deal_choices(sheet)}
        return render(request, "scorecard/event.html", context | more, status=status)

    if request.method != "POST":
        return page()
    splices = [sheet.dropping(number - 1, place)]
    changed = sheet.spliced(*splices)
    try:
        if "remove" not in request.POST:
            if (target := read_deal(request.POST, sheet)) == number:
                return redirect(card)
            splices.append(changed.adding(target - 1, event))
            changed = _checked(changed, target, splices[-1])
    except RummyError as refusal:
        return page(422, error=error_text(refusal))
    if warnings := unagreed_warnings(request, sheet, changed):
        return page(409, **warnings)
    card.change(Change.EVENT, *splices)
    save(request, card)
    return redirect(card)


def _checked(sheet: Sheet, number: int, adding: Splice) -> Sheet:
    """The sheet with an event added before this deal. Raises `RummyError` if the rules refuse it there."""
    changed = sheet.spliced(adding)
    if number <= changed.coming.number and (refusal := changed.row(number).events[-1].refusal):
        raise refusal
    return changed


def _deal_choices(sheet: Sheet) -> dict[str, Any]:
    return {"numbers": [str(number) for number in range(sheet.coming.number, 0, -1)]}


def _form(request: HttpRequest, card: Scorecard, kind: str, status: int = 200, **more: Any) -> HttpResponse:
    sheet = card.sheet
    match, standings, posted = sheet.coming.match, sheet.standings, request.method == "POST"
    sent = {name: text[:MAX_FIELD_LENGTH] for name, text in request.POST.dict().items()}
    context = {
        "card": card,
        "kind": kind,
        "title": EVENT_TITLES[kind],
        "fields": sent if posted else first_fields(kind, sheet, request.GET),
        "match": match,
        "number": sheet.coming.number,
        "players": [(str(p), match.names[p]) for p in standings.order if p not in standings.awaited],
        "gone": [match.names[player] for player in standings.left],
        "leaders": ", ".join(match.names[player] for player in standings.leaders),
        "fair_total": match.starting_total(standings),
        **_deal_choices(sheet),
    }
    if kind == "arrive":
        limit, context["may_return"] = arrival_limit(sheet)
        context["limit"] = limit and error_text(limit)
    if kind == "change_rules":
        rules, typed = match.rules, request.POST if posted else None
        # "How does your table play?" comes back with its answers in the query.
        with suppress(BadRule):
            rules = read_rules(request.GET, rules)
        context["rules_form"] = rules_form(
            request, rules, typed=typed, twenty_one=match.rules.twenty_one, without=("pool_limit",)
        )
    return render(request, "scorecard/event.html", context | more, status=status)
