"""Adding the next deal, and correcting or removing an earlier one."""

from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from game.hands.links import points_url
from game.scorecard.deal_form import DealForm
from game.scorecard.models import Change, Scorecard
from game.scorecard.sheet import Row, Splice
from game.scorecard.typed import MAX_FIELD_LENGTH
from game.scorecard.views.access import for_writer, is_repeat, is_stale, save, unagreed_warnings


@require_http_methods(["GET", "HEAD", "POST"])
@for_writer
def add(request: HttpRequest, card: Scorecard, number: int = 0) -> HttpResponse:
    """The deal to come. `number` is the deal that the form was made for, which may since have been saved."""
    sheet = card.sheet
    is_saved = 1 <= number <= sheet.standings.played
    if is_saved and DealForm.is_part_of(sheet.row(number), _sent(request)):
        messages.info(request, _("Deal %(deal)s is already saved. It counts once.") % {"deal": number})
        # Without "#top" the browser keeps the calculator's "#seat-1", and scrolls past the message.
        return redirect(card.get_absolute_url() + ("" if request.method == "POST" else "#top"))
    if sheet.standings.over and not is_repeat(request, card):
        messages.warning(request, _("This game is over. You cannot add a deal."))
        return redirect(card)
    return _edit(request, card, sheet.coming, already_saved=number if is_saved else None)


@require_http_methods(["GET", "HEAD", "POST"])
@for_writer
def correct(request: HttpRequest, card: Scorecard, number: int) -> HttpResponse:
    if 1 <= number <= card.sheet.standings.played:
        return _edit(request, card, card.sheet.row(number))
    if not is_repeat(request, card):
        messages.warning(request, _("You cannot change that deal now. Here are the latest scores."))
    return redirect(card)


def _sent(request: HttpRequest) -> QueryDict:
    """The calculator's way back has the form in its query."""
    return request.POST if request.method == "POST" else request.GET


def _edit(request: HttpRequest, card: Scorecard, row: Row, already_saved: int | None = None) -> HttpResponse:
    data = _sent(request)
    if request.method != "POST" and "version" not in data:
        return _page(request, card, DealForm.as_written(row))
    form, version = DealForm.as_sent(row, data), data.get("version", "")[:MAX_FIELD_LENGTH]
    if request.method != "POST":
        return _page(request, card, form, version=version, already_saved=already_saved)
    if "count" in data:
        return _to_calculator(request, form, version)
    if is_repeat(request, card):
        return redirect(card)
    if is_stale(request, card):
        return _page(request, card, form, 409, stale=True)
    return _save(request, card, form)


def _to_calculator(request: HttpRequest, form: DealForm, version: str) -> HttpResponse:
    """The way back carries the whole form, so nothing has to be stored meanwhile."""
    counted = ((str(each.player), each.name, each.fixed_result) for each in form.seats)
    seat, name, result = next((each for each in counted if each[0] == request.POST["count"]), ("", "", ""))
    query = [("version", version), *form.query(), ("seat", seat), ("player", name), ("values", "")]
    if result:
        query.append(("result", result))
    back = f"{request.path}?{urlencode(query if form.wild else [*query, ('wild', '')])}#seat-{seat}"
    return redirect(points_url([], form.wild, form.match.rules, back=back))


def _save(request: HttpRequest, card: Scorecard, form: DealForm) -> HttpResponse:
    sheet, row, index = card.sheet, form.row, form.row.number - 1
    removing = "remove" in request.POST and bool(row.line.results)
    if removing:
        change, splice = Change.REMOVAL, sheet.removal(index)
    else:
        if (line := form.line()) is None:
            return _page(request, card, form, 422)
        if line == row.line:
            return redirect(card)
        change, splice = Change.CORRECTION if row.line.results else Change.DEAL, Splice(index, 1, [line])
    if row.after and (warnings := unagreed_warnings(request, sheet, sheet.spliced(splice))):
        return _page(request, card, form, 409, **warnings)
    card.change(change, splice)
    save(request, card)
    return redirect(card)


def _page(
    request: HttpRequest, card: Scorecard, form: DealForm, status: int = 200, **more: Any
) -> HttpResponse:
    context = {
        "card": card,
        "form": form,
        "number": form.row.number,
        "sent_back": "version" in _sent(request),
    }
    return render(request, "scorecard/deal.html", context | more, status=status)
