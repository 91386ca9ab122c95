"""Entering the next deal, and correcting or removing an earlier one."""

from hashlib import sha256
from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from game.hands.links import points_url
from game.scorecard.board import entry_html
from game.scorecard.entry import MAX_ENTRY_LENGTH, Entry
from game.scorecard.models import Change, Scorecard
from game.scorecard.sheet import MAX_DEALS, Line
from game.scorecard.views.access import for_owner, is_stale, saved, to_card
from game.scorecard.wording import contradictions


@require_http_methods(["GET", "HEAD", "POST"])
@for_owner
def deal(request: HttpRequest, card: Scorecard, number: int | None = None) -> HttpResponse:
    """Deal `number`, or without one the deal to come."""
    sheet = card.sheet
    if number is None and sheet.standings.over:
        messages.warning(request, _("This match is over, so no deal was added."))
        return to_card(card)
    if number is not None and not 1 <= number <= sheet.standings.played:
        messages.warning(request, _("That deal is not among those that count. Here is how things stand."))
        return to_card(card)
    step = sheet.coming if number is None else sheet.counted[number - 1]
    data = request.POST if request.method == "POST" else request.GET
    if request.method != "POST" and "version" not in data:
        return _page(request, card, Entry.as_written(sheet.match, step))
    entry, version = Entry.as_sent(sheet.match, step, data), data.get("version", "")[:MAX_ENTRY_LENGTH]
    if request.method != "POST":
        return _page(request, card, entry, version=version)
    if "count" in data:
        return _to_calculator(request, entry, version)
    if is_stale(request, card):
        return _page(request, card, entry, 409, stale=True)
    return _save(request, card, entry)


def _to_calculator(request: HttpRequest, entry: Entry, version: str) -> HttpResponse:
    """The way back carries the whole form, so nothing has to be stored meanwhile."""
    seat = next((s.player for s in entry.seats if str(s.player) == request.POST["count"]), "")
    query = urlencode([("version", version), *entry.query(), ("seat", seat), ("values", "")])
    back = f"{request.path}?{query}#seat-{seat}"
    return HttpResponseRedirect(points_url([], entry.wild, entry.match.rules, back=back))


def _save(request: HttpRequest, card: Scorecard, entry: Entry) -> HttpResponse:
    sheet, index = card.sheet, entry.step.number - 1
    removing = "remove" in request.POST and bool(entry.step.line.results)
    lines: list[Line] = []
    if not removing:
        if index >= MAX_DEALS:
            full = _("A scorecard holds %(most)s deals. Start a rematch to play on.")
            entry.errors.append(full % {"most": MAX_DEALS})
        if entry.refused or (line := entry.line()) is None:
            return _page(request, card, entry, 422)
        if line == entry.step.line:
            return to_card(card)
        lines = [line]
    if entry.step.after:
        known = contradictions(sheet)
        warnings = [note for note in contradictions(sheet.spliced(index, 1, lines)) if note not in known]
        # Agreeing to one warning is no agreement to another, which further edits might bring.
        agreement = sha256(ascii(warnings).encode()).hexdigest()[:16]
        if warnings and agreement not in (request.POST.get("agreed"), request.POST.get("remove")):
            return _page(request, card, entry, 409, warnings=warnings, agreement=agreement, removing=removing)
    change = Change.REMOVAL if removing else Change.CORRECTION if entry.step.line.results else Change.DEAL
    card.change(change, index, lines)
    return saved(request, card)


def _page(
    request: HttpRequest, card: Scorecard, entry: Entry, status: int = 200, **more: Any
) -> HttpResponse:
    context = {
        "url": card.get_absolute_url(),
        "version": str(card.version),
        "entry": entry,
        "number": entry.step.number,
        "fields": entry_html(entry),
    }
    return render(request, "scorecard/deal.html", context | more, status=status)
