"""Letting other phones write: the owner's page that gives the pen, and the link that takes it."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from game.scorecard.models import Pen, Scorecard
from game.scorecard.views.access import for_owner
from game.scorecard.views.watch import qr_reply
from rummysite.accounts.clients import public_url
from rummysite.accounts.learners import current_learner, get_or_create_user


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@for_owner
def give(request: HttpRequest, card: Scorecard) -> HttpResponse:
    pen = card.pen
    if request.method != "POST":
        link = pen and public_url(request, pen.get_absolute_url())
        context = {"card": card, "pen": pen, "link": link, "holders": pen and pen.holders.count()}
        return render(request, "scorecard/pen.html", context)
    if "withdraw" in request.POST:
        if pen:
            _refresh_pages(pen)
            pen.delete()
        messages.success(request, _("The link does not work now. Only you can write the scores."))
        return redirect(card)
    if pen is None:
        card.pen = Pen.objects.create(user_id=card.user_id, shared="share" in request.POST)
        card.save(update_fields=["pen"])
    return redirect("scorecard:pen", card.key)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def take(request: HttpRequest, token: str) -> HttpResponse:
    """Opening the link takes nothing, since chat apps open links to show a preview."""
    pen = get_object_or_404(Pen, token=token)
    card = get_object_or_404(pen.scorecards.order_by("-pk")[:1])
    user = current_learner(request)
    if user and Scorecard.objects.kept_by(user).contains(card):
        return redirect(card)
    if request.method == "POST" and not pen.is_handed_over:
        user = get_or_create_user(request)
        with transaction.atomic():
            # The scorecard is locked before its pen, as in every other change.
            card = get_object_or_404(Scorecard.objects.select_for_update(), pk=card.pk, pen=pen)
            if not pen.is_handed_over:
                pen.holders.add(user)
                if not pen.shared:
                    _refresh_pages(pen)
                return redirect(card)
    context = {"pen": pen, "taken": pen.is_handed_over, "names": card.summary["names"]}
    return render(request, "scorecard/take_pen.html", context, status=410 if context["taken"] else 200)


@require_safe
@never_cache
def qr_code(request: HttpRequest, token: str) -> HttpResponse:
    return qr_reply(public_url(request, get_object_or_404(Pen, token=token).get_absolute_url()))


def _refresh_pages(pen: Pen) -> None:
    """Have the open pages find out that the pen has moved."""
    for card in pen.scorecards.select_for_update().only("version", "pen"):
        card.publish("version")
