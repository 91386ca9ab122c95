"""The keeper's scorecard, and what can be done to it as a whole."""

from dataclasses import replace

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from game.engine.errors import RummyError
from game.engine.match_events import Agreement, Rejoin
from game.scorecard import starting
from game.scorecard.deal_form import DealForm
from game.scorecard.models import Change, Scorecard
from game.scorecard.record import group_record
from game.scorecard.scores import scores_context
from game.scorecard.sheet import Sheet
from game.scorecard.typed import MAX_FIELD_LENGTH, read_names, read_number
from game.scorecard.views.access import (
    for_keeper,
    for_owner,
    for_writer,
    has_handed_over,
    is_owner,
    is_repeat,
    save,
    warn_if_stale,
)
from game.scorecard.views.start import summaries
from game.scorecard.views.watch import csv_reply, deals_page, keep_offline, watch_context
from game.scorecard.wording import contradictions, redo_label, undo_label
from game.tokens import new_token
from game.wording.errors import error_text
from rummysite.accounts.clients import public_url
from rummysite.accounts.limits import limit_work

RECORD_GAMES = 10


@require_safe
@cache_control(private=True, no_cache=True)
@limit_work
@for_keeper
def show(request: HttpRequest, card: Scorecard) -> HttpResponse:
    """The query may hold a half-entered deal, which is shown for as long as that deal is the next."""
    if has_handed_over(request, card):
        page = render(request, "scorecard/watch.html", watch_context(card) | {"own_key": card.key})
        return keep_offline(page, card)
    coming = card.sheet.coming
    has_draft = request.GET.get("deal") == str(coming.number)
    context = {
        "card": card,
        "is_owner": is_owner(request, card),
        "form": DealForm.as_sent(coming, request.GET) if has_draft else DealForm.as_written(coming),
        "undo": undo_label(card.undos),
        "redo": redo_label(card.redos),
        "link": public_url(request, card.watch_url),
    }
    page = render(request, "scorecard/card.html", context | scores_context(card.sheet, card.dismissed))
    # A copy with the draft in it would offer that deal again after it was saved.
    return page if has_draft else keep_offline(page, card)


@require_safe
@cache_control(private=True, no_cache=True)
@limit_work
@for_keeper
def deals(request: HttpRequest, card: Scorecard) -> HttpResponse:
    return deals_page(request, card, {"card": card, "back": card.get_absolute_url()})


@require_POST
@for_writer
def act(request: HttpRequest, card: Scorecard) -> HttpResponse:
    """What takes one tap. Its buttons send the next deal's form too, so that it can be put back."""
    coming = card.sheet.coming
    draft = [] if "remove" in request.POST else DealForm.as_sent(coming, request.POST).query()
    if not warn_if_stale(request, card):
        try:
            _apply(request, card)
            save(request, card)
        except RummyError as error:
            messages.error(request, error_text(error))
    number = read_number(request.POST.get("deal", ""))
    query = [("deal", number), *draft] if draft and number == card.sheet.coming.number else None
    return redirect(reverse("scorecard:card", args=[card.key], query=query))


def _apply(request: HttpRequest, card: Scorecard) -> None:
    sheet, played = card.sheet, card.sheet.standings.played
    if "undo" in request.POST:
        card.undo()
    elif "redo" in request.POST:
        card.redo()
    elif "dismiss" in request.POST:
        card.dismissed = [notice.key for notice in contradictions(sheet)]
    elif "remove" in request.POST:
        if request.POST["remove"] == "held" and sheet.held:
            card.change(Change.HELD, sheet.removal(played, len(sheet.held)))
        elif (number := read_number(request.POST["remove"])) in [row.number for row in sheet.held]:
            card.change(Change.REMOVAL, sheet.removal(number - 1))
    else:
        typed = read_number(request.POST.get("rejoin", ""))
        rejoin = Rejoin(-1 if typed is None else typed)
        sheet.coming.match.apply(sheet.standings, rejoin)  # Raises unless the rules allow it.
        card.change(Change.REJOIN, sheet.adding(played, rejoin))


@require_http_methods(["GET", "HEAD", "POST"])
@for_writer
def rematch(request: HttpRequest, card: Scorecard) -> HttpResponse:
    """In the middle of a game it asks first, and then ends that game by agreement."""
    sheet = card.sheet
    ending = not sheet.standings.over
    if ending and not sheet.standings.played:
        return redirect(card)
    if request.method != "POST" or (ending and "end" not in request.POST):
        match = starting.rematch_of(sheet)
        context = {
            "card": card,
            "ending": ending,
            "names": match.names,
            "dealer": match.names[match.first_dealer],
        }
        return render(request, "scorecard/rematch.html", context)
    if ending and warn_if_stale(request, card):
        return redirect(card)
    try:
        with transaction.atomic():
            if ending:
                card.change(Change.EVENT, sheet.adding(sheet.standings.played, Agreement()))
                save(request, card)
            following = starting.rematch(card)
    except RummyError as error:
        messages.error(request, error_text(error))
        return redirect(card)
    keeps_it = is_owner(request, card) or following.pen_id == card.pen_id
    return redirect(following if keeps_it else following.watch_url)


@require_safe
@limit_work
@for_owner
def record(request: HttpRequest, card: Scorecard) -> HttpResponse:
    players, games = group_record(card)
    latest = [(game.key, game.summary, game.changed) for game in games[:RECORD_GAMES]]
    context = {"card": card, "players": players, "games": len(games), "cards": summaries(request, latest)}
    return render(request, "scorecard/record.html", context)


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
        messages.success(request, _("The old link does not work now. Tap “Share” to get the new link."))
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
@for_keeper
def download(request: HttpRequest, card: Scorecard) -> HttpResponse:
    return csv_reply(card)
