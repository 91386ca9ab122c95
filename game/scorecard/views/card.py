"""The owner's scorecard, and what can be done to it as a whole."""

from dataclasses import replace

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from game.engine.errors import RummyError
from game.scorecard import starting
from game.scorecard.deal_form import DealForm
from game.scorecard.models import Change, Scorecard
from game.scorecard.scores import scores_context
from game.scorecard.sheet import Sheet
from game.scorecard.typed import MAX_FIELD_LENGTH, read_names, read_number
from game.scorecard.views.access import for_owner, is_repeat, is_stale, save
from game.scorecard.views.watch import csv_reply
from game.scorecard.wording import change_name
from game.tokens import new_token
from game.wording.errors import error_text
from rummysite.accounts.clients import public_url
from rummysite.accounts.limits import limit_work


@require_safe
@cache_control(private=True, no_cache=True)
@limit_work
@for_owner
def show(request: HttpRequest, card: Scorecard) -> HttpResponse:
    """The query may hold a half-entered deal, which is shown for as long as that deal is the next."""
    match, coming = card.sheet.match, card.sheet.coming
    has_draft = request.GET.get("deal") == str(coming.number)
    context = {
        "card": card,
        "form": DealForm.as_sent(match, coming, request.GET)
        if has_draft
        else DealForm.as_written(match, coming),
        "undo": change_name(card.undos),
        "redo": change_name(card.redos),
        "link": public_url(request, card.watch_url),
    }
    return render(request, "scorecard/card.html", context | scores_context(card.sheet))


@require_POST
@for_owner
def act(request: HttpRequest, card: Scorecard) -> HttpResponse:
    """Undo, redo or a rejoin. Their buttons send the next deal's form too, so that it can be put back."""
    draft = DealForm.as_sent(card.sheet.match, card.sheet.coming, request.POST).query()
    if not is_stale(request, card):
        try:
            _apply(request, card)
            save(request, card)
        except RummyError as error:
            messages.error(request, error_text(error))
    elif not is_repeat(request, card):
        messages.warning(request, _("The scorecard had changed, so nothing was done. Here is how it stands."))
    number = read_number(request.POST.get("deal", ""))
    query = [("deal", number), *draft] if draft and number == card.sheet.coming.number else None
    return redirect(reverse("scorecard:card", args=[card.key], query=query))


def _apply(request: HttpRequest, card: Scorecard) -> None:
    if "undo" in request.POST:
        card.undo()
    elif "redo" in request.POST:
        card.redo()
    else:
        sheet, typed = card.sheet, read_number(request.POST.get("rejoin", ""))
        player, line = -1 if typed is None else typed, sheet.coming.line
        sheet.match.rejoined(sheet.standings, [player])  # Raises unless the rules allow it.
        rejoined = line._replace(rejoined=(*line.rejoined, player))
        card.change(Change.REJOIN, sheet.standings.played, 1, [rejoined])


@require_POST
@for_owner
def rematch(request: HttpRequest, card: Scorecard) -> HttpResponse:
    if card.rematch is None or card.rematch.sheet.standings.over:
        try:
            following = starting.rematch(card)
        except RummyError as error:
            messages.error(request, error_text(error))
            return redirect(card)
        if following == card:
            return redirect(card)
        card.rematch = following
        # Not `save`: the rematch should stay first in the owner's list.
        Scorecard.objects.filter(pk=card.pk).update(rematch=following, version=card.version + 1)
    return redirect(card.rematch)


@require_http_methods(["GET", "HEAD", "POST"])
@for_owner
def settings(request: HttpRequest, card: Scorecard) -> HttpResponse:
    """Rename the players, or replace the read-only link."""
    sheet, error = card.sheet, None
    names = list(sheet.match.names)
    if is_repeat(request, card):
        return redirect(card)
    if "new_link" in request.POST:
        card.watch = new_token()
        # Earlier games' links lead on to this one.
        Scorecard.objects.filter(rematch=card).update(rematch=None)
        messages.success(request, _("The old link no longer works. The new one is under “Share”."))
        save(request, card)
        return redirect(card)
    if request.method == "POST":
        names = [request.POST.get(f"name{player}", "")[:MAX_FIELD_LENGTH] for player in range(len(names))]
        try:
            card.write(Sheet(replace(sheet.match, names=read_names(names)), sheet.lines))
        except RummyError as refusal:
            error = refusal
        else:
            save(request, card)
            return redirect(card)
    context = {
        "card": card,
        "names": names,
        "error": error and error_text(error),
        "wrong_player": error and error.facts["player"],
    }
    return render(request, "scorecard/settings.html", context, status=422 if error else 200)


@require_POST
def delete(request: HttpRequest, key: str) -> HttpResponse:
    """A scorecard that has gone already is no error, since the form may be sent twice."""
    named = Scorecard.objects.filter(key=key)
    if any(card.user_id != request.user.pk for card in named):
        raise Http404
    named.delete()
    messages.success(request, _("The scorecard is deleted."))
    return redirect("scorecard:new")


@require_safe
@for_owner
def download(request: HttpRequest, card: Scorecard) -> HttpResponse:
    return csv_reply(card)
