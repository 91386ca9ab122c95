"""The read-only link. Nothing here writes, and nothing here gives away the owner's address."""

from io import BytesIO

import segno
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.scorecard.models import Scorecard
from game.scorecard.scores import scores_context
from game.scorecard.spreadsheet import sheet_csv
from rummysite.accounts.clients import public_url
from rummysite.accounts.limits import limit_work


@require_safe
@never_cache
@limit_work
def watch(request: HttpRequest, token: str) -> HttpResponse:
    """The page; or with `?after=VERSION` only its scores, and nothing at all while they are unchanged."""
    template = "scorecard/watch.html"
    if "after" in request.GET:
        version = get_object_or_404(Scorecard.objects.only("version"), watch=token).version
        if request.GET["after"] == str(version):
            return HttpResponse(status=204)
        template += "#live"
    card = get_object_or_404(Scorecard, watch=token)
    # Not as `card`, which would give the shared templates their buttons and the owner's address.
    context = {
        "token": token,
        "version": card.version,
        "rematch_url": card.rematch and card.rematch.watch_url,
    }
    return render(request, template, context | scores_context(card.sheet))


@require_safe
def qr_code(request: HttpRequest, token: str) -> HttpResponse:
    link = public_url(request, get_object_or_404(Scorecard, watch=token).watch_url)
    image = BytesIO()
    segno.make_qr(link, error="m").save(image, kind="svg", omitsize=True, light="#fff")
    return HttpResponse(image.getvalue(), content_type="image/svg+xml")


@require_safe
@never_cache
def download(request: HttpRequest, token: str) -> HttpResponse:
    return csv_reply(get_object_or_404(Scorecard, watch=token))


def csv_reply(card: Scorecard) -> HttpResponse:
    headers = {"Content-Disposition": f'attachment; filename="scorecard-{card.started:%Y-%m-%d}.csv"'}
    return HttpResponse(sheet_csv(card.sheet), content_type="text/csv; charset=utf-8", headers=headers)
