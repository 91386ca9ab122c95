"""Receiving a deal from static/js/offline/outbox.js, which may send it late, or twice."""

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from game.scorecard.deal_form import DealForm
from game.scorecard.models import Change, Scorecard
from game.scorecard.sheet import MAX_DEALS, Row, Splice
from game.scorecard.typed import read_number
from game.scorecard.views.access import for_keeper, has_handed_over, save

MAX_ID_LENGTH = 16


@require_POST
@for_keeper
def receive(request: HttpRequest, card: Scorecard) -> HttpResponse:
    """Answers with the version that has the deal, or with why it was refused.

    The deal's number is checked, not the scorecard's version: a correction made meanwhile is no matter.
    """
    deal_id, number = request.POST.get("id", ""), read_number(request.POST.get("deal", ""))
    if not 0 < len(deal_id) <= MAX_ID_LENGTH or not number:
        raise BadRequest
    if deal_id not in card.received:
        if refusal := _add(request, card, number):
            return refusal
        card.received = [*card.received, deal_id][-MAX_DEALS:]
        card.save(update_fields=["received"])
    return JsonResponse({"version": card.version})


def _add(request: HttpRequest, card: Scorecard, number: int) -> HttpResponse | None:
    sheet, row = card.sheet, card.sheet.coming
    if has_handed_over(request, card):
        return _refusal(_("Another phone writes the scores now. Nothing was changed."))
    if number < row.number and DealForm.repeats(sheet.row(number), request.POST):
        messages.info(request, _("Deal %(deal)s is already saved. It counts once.") % {"deal": number})
        return None
    if sheet.standings.over:
        return _refusal(_("This game is over. You cannot add a deal."))
    if number != row.number:
        text = (
            _("Deal %(deal)s is already saved, with other scores. If this is the same deal, remove it.")
            if number < row.number
            else _("The scorecard has changed. Its next deal is deal %(next)s.")
        )
        return _refusal(text % {"deal": number, "next": row.number}, next=row.number)
    if name := _player_not_in(row, request.POST):
        return _refusal(
            _("%(name)s is not in this deal. Change the deal, or let this player rejoin.") % {"name": name}
        )
    form = DealForm.as_sent(row, request.POST)
    if (line := form.line()) is None:
        errors = [*form.errors, *(seat.error for seat in form.seats if seat.error)]
        return _refusal(" ".join(errors), inForm=True)
    card.change(Change.CORRECTION if row.line.results else Change.DEAL, Splice(number - 1, 1, [line]))
    save(request, card)
    return None


def _player_not_in(row: Row, data: QueryDict) -> str | None:
    """The form may still have had a player whom a waiting deal put out. Their result must not vanish."""
    for player, name in enumerate(row.match.names):
        has_result = (
            data.get("winner") == str(player) or data.get(f"tap{player}") or data.get(f"points{player}")
        )
        if has_result and player not in row.before.playing:
            return name
    return None


def _refusal(text: str, **more: object) -> HttpResponse:
    """`next` is the number that the deal could have, and `inForm` says that the form itself has a mistake."""
    return JsonResponse({"text": text, **more}, status=409)
