"""Who may write on a scorecard, and making sure that a form changes it at most once."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import wraps
from hashlib import sha256
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from game.scorecard.models import Scorecard
from game.scorecard.sheet import Sheet
from game.scorecard.wording import contradictions
from rummysite.accounts.learners import current_learner

View = Callable[..., HttpResponse]


def for_keeper(view: View) -> View:
    """Pass the view its scorecard, locked if the request may write.

    To all but its owner and those who hold its pen, it does not exist.
    """

    @wraps(view)
    def checked(request: HttpRequest, key: str, **more: Any) -> HttpResponse:
        user = current_learner(request)
        cards = Scorecard.objects.kept_by(user).filter(key=key) if user else Scorecard.objects.none()
        writes = request.method == "POST"
        with transaction.atomic() if writes else nullcontext():
            if card := (cards.select_for_update() if writes else cards).first():
                return view(request, card, **more)
        return render(request, "scorecard/not_kept.html", status=404)

    return checked


def for_owner(view: View) -> View:
    @for_keeper
    @wraps(view)
    def checked(request: HttpRequest, card: Scorecard, **more: Any) -> HttpResponse:
        if not is_owner(request, card):
            raise Http404
        return view(request, card, **more)

    return checked


def for_writer(view: View) -> View:
    """Any keeper but an owner who has handed the pen over."""

    @for_keeper
    @wraps(view)
    def checked(request: HttpRequest, card: Scorecard, **more: Any) -> HttpResponse:
        if has_handed_over(request, card):
            messages.warning(request, _("Another phone writes the scores now. Nothing was changed."))
            return redirect(card)
        return view(request, card, **more)

    return checked


def is_owner(request: HttpRequest, card: Scorecard) -> bool:
    return card.user_id == request.user.pk


def has_handed_over(request: HttpRequest, card: Scorecard) -> bool:
    return is_owner(request, card) and card.pen is not None and card.pen.is_handed_over


def is_stale(request: HttpRequest, card: Scorecard) -> bool:
    """Whether the scorecard has changed since the form was drawn."""
    return request.POST.get("version") != str(card.version)


def is_repeat(request: HttpRequest, card: Scorecard) -> bool:
    """Whether this very form made the scorecard's last change."""
    return card.last_form == _digest(request)


def save(request: HttpRequest, card: Scorecard) -> None:
    card.last_form = _digest(request)
    if card.dismissed:
        card.dismissed = [notice.key for notice in contradictions(card.sheet) if notice.key in card.dismissed]
    card.publish()


def warn_if_stale(request: HttpRequest, card: Scorecard) -> bool:
    """`is_stale`, with a message unless this very form made the last change."""
    if is_stale(request, card) and not is_repeat(request, card):
        messages.warning(request, _("The scorecard has changed. Check the scores, then try again."))
    return is_stale(request, card)


def unagreed_warnings(request: HttpRequest, sheet: Sheet, changed: Sheet) -> dict[str, Any]:
    """What `scorecard/warnings.html` should ask about a change, unless the form has agreed to just that."""
    known = contradictions(sheet)
    warnings = [notice.text for notice in contradictions(changed) if notice not in known]
    # Agreeing to one warning is no agreement to another, which further edits might bring.
    agreement = sha256(ascii(warnings).encode()).hexdigest()[:16]
    if not warnings or agreement in (request.POST.get("agreed"), request.POST.get("remove")):
        return {}
    return {"warnings": warnings, "agreement": agreement, "removing": "remove" in request.POST}


def _digest(request: HttpRequest) -> str:
    fields = sorted(item for item in request.POST.lists() if item[0] != "csrfmiddlewaretoken")
    return sha256(ascii((request.path, fields)).encode()).hexdigest()
