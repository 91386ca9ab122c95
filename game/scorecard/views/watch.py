"""The read-only link. Nothing here writes, and nothing here gives away the owner's address."""

from io import BytesIO
from typing import Any
from zoneinfo import ZoneInfo

import segno
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.scorecard.models import Scorecard, watcher
from game.scorecard.scores import deals_context, result_context, scores_context
from game.scorecard.spreadsheet import sheet_csv
from rummysite.accounts.clients import public_url
from rummysite.accounts.learners import browser_time_zone
from rummysite.accounts.limits import limit_work

DEALS_A_PAGE = 50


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
    return keep_offline(render(request, template, watch_context(card)), card)


def keep_offline(page: HttpResponse, card: Scorecard) -> HttpResponse:
    """The service worker keeps a copy of a page that has this header."""
    page["Scorecard-Version"] = card.version
    return page


def watch_context(card: Scorecard) -> dict[str, Any]:
    # Not as `card`, which would give the shared templates their buttons and the owner's address.
    following = card.rematch if card.sheet.standings.over else None
    context = {"token": card.watch, "version": card.version, "rematch_url": following and following.watch_url}
    return context | scores_context(card.sheet, card.dismissed)


@require_safe
def stream(request: HttpRequest, token: str) -> HttpResponseBase:
    """The scorecard's version, at once and on each change."""
    card = get_object_or_404(Scorecard.objects.only("version"), watch=token)
    return watcher.response(request, card.pk, card.version)


@require_safe
@never_cache
@limit_work
def deals(request: HttpRequest, token: str) -> HttpResponse:
    card = get_object_or_404(Scorecard, watch=token)
    return deals_page(request, card, {"back": card.watch_url})


def deals_page(request: HttpRequest, card: Scorecard, context: dict[str, Any]) -> HttpResponse:
    """Every deal, latest first."""
    sheet = card.sheet
    rows = [row for row in (*sheet.rows, *sheet.held[1:]) if row.line.results or row.events]
    page = Paginator(rows[::-1], DEALS_A_PAGE).get_page(request.GET.get("page"))
    table = deals_context(sheet, list(page)[::-1])
    return render(request, "scorecard/all_deals.html", {**context, **table, "page": page})


@require_safe
@never_cache
@limit_work
def picture(request: HttpRequest, token: str) -> HttpResponse:
    """The browser draws the picture, since it has the fonts and the shaping for every player's script."""
    card = get_object_or_404(Scorecard, watch=token)
    is_keeper = request.user.is_authenticated and Scorecard.objects.kept_by(request.user).contains(card)
    context = {
        "day": card.started.astimezone(ZoneInfo(browser_time_zone(request) or "UTC")).date(),
        "back": card.get_absolute_url() if is_keeper else card.watch_url,
    }
    return render(request, "scorecard/picture.html", context | result_context(card.sheet))


@require_safe
def qr_code(request: HttpRequest, token: str) -> HttpResponse:
    return qr_reply(public_url(request, get_object_or_404(Scorecard, watch=token).watch_url))


def qr_reply(link: str) -> HttpResponse:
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
