"""The owner's scorecard, and what can be done to it as a whole."""

from dataclasses import replace

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from game.engine.errors import RummyError
from game.scorecard import starting
from game.scorecard.board import board, qr_code
from game.scorecard.models import Change, Scorecard, new_token
from game.scorecard.sheet import Sheet
from game.scorecard.typed import MAX_FIELD_LENGTH, read_names, read_number
from game.scorecard.views.access import for_owner, is_stale, saved, to_card
from game.scorecard.views.watch import csv_reply
from game.scorecard.wording import change_name
from game.wording.errors import error_text
from rummysite.accounts.clients import public_url


@require_safe
@for_owner
def show(request: HttpRequest, card: Scorecard) -> HttpResponse:
    url, link = card.get_absolute_url(), public_url(request, card.watch_url)
    context = {
        "url": url,
        "version": str(card.version),
        "board": board(card.sheet, url),
        "number": str(card.sheet.coming.number),
        "undo": change_name(card.undos),
        "redo": change_name(card.redos),
        "link": link,
        "qr_code": qr_code(link),
    }
    return render(request, "scorecard/card.html", context)


@require_POST
@for_owner
def act(request: HttpRequest, card: Scorecard) -> HttpResponse:
    """Undo, redo or a rejoin."""
    if is_stale(request, card):
        messages.warning(request, _("The scorecard had changed, so nothing was done. Here is how it stands."))
        return to_card(card)
    if "undo" in request.POST:
        card.undo()
    elif "redo" in request.POST:
        card.redo()
    else:
        sheet, player = card.sheet, read_number(request.POST.get("rejoin", ""))
        player = -1 if player is None else player
        try:
            sheet.match.rejoined(sheet.standings, [player])
        except RummyError as error:
            messages.error(request, error_text(error))
            return to_card(card)
        line = sheet.coming.line
        card.change(Change.REJOIN, sheet.standings.played, [line._replace(rejoined=(*line.rejoined, player))])
    return saved(request, card)


@require_POST
@for_owner
def rematch(request: HttpRequest, card: Scorecard) -> HttpResponse:
    if card.rematch is None or card.rematch.sheet.standings.over:
        try:
            following = starting.rematch(card)
        except RummyError as error:
            messages.error(request, error_text(error))
            return to_card(card)
        if following == card:
            return to_card(card)
        card.rematch = following
        # Not `save`: the rematch should stay first in the owner's list.
        Scorecard.objects.filter(pk=card.pk).update(rematch=following, version=card.version + 1)
    return to_card(card.rematch)


@require_http_methods(["GET", "HEAD", "POST"])
@for_owner
def settings(request: HttpRequest, card: Scorecard) -> HttpResponse:
    """Rename the players, replace the read-only link, or delete the scorecard."""
    sheet, error = card.sheet, None
    names = list(sheet.match.names)
    if "delete" in request.POST:
        card.delete()
        messages.success(request, _("The scorecard is deleted."))
        return redirect("scorecard:new")
    if "new_link" in request.POST:
        card.watch = new_token()
        # Earlier games' links lead on to this one.
        Scorecard.objects.filter(rematch=card).update(rematch=None)
        messages.success(request, _("The old link no longer works. The new one is under “Share”."))
        return saved(request, card)
    if request.method == "POST":
        names = [request.POST.get(f"name{player}", "")[:MAX_FIELD_LENGTH] for player in range(len(names))]
        try:
            card.write(Sheet(replace(sheet.match, names=read_names(names)), sheet.lines))
        except RummyError as refusal:
            error = refusal
        else:
            return saved(request, card)
    context = {
        "card": card,
        "names": names,
        "error": error and error_text(error),
        "blamed": error and error.facts["player"],
    }
    return render(request, "scorecard/settings.html", context, status=422 if error else 200)


@require_safe
@for_owner
def download(request: HttpRequest, card: Scorecard) -> HttpResponse:
    return csv_reply(card)
