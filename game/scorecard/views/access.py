"""Whose scorecard it is, and making sure that a form changes it at most once."""

from collections.abc import Callable
from functools import wraps
from hashlib import sha256
from typing import Any

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from game.scorecard.models import Scorecard
from rummysite.accounts.learners import current_learner

View = Callable[..., HttpResponse]


def for_owner(view: View) -> View:
    """Pass the view its scorecard, locked if the request may write. To anyone else it does not exist."""

    @wraps(view)
    def checked(request: HttpRequest, key: str, **more: Any) -> HttpResponse:
        user = current_learner(request)
        if user is None:
            raise Http404
        if request.method != "POST":
            return view(request, get_object_or_404(user.scorecards, key=key), **more)
        with transaction.atomic():
            return view(request, get_object_or_404(user.scorecards.select_for_update(), key=key), **more)

    return checked


def is_stale(request: HttpRequest, card: Scorecard) -> bool:
    """Whether the scorecard has changed since the form was drawn."""
    return request.POST.get("version") != str(card.version)


def is_repeat(request: HttpRequest, card: Scorecard) -> bool:
    """Whether this very form made the scorecard's last change."""
    return card.last_form == _digest(request)


def save(request: HttpRequest, card: Scorecard) -> None:
    card.version += 1
    card.last_form = _digest(request)
    card.save()


def _digest(request: HttpRequest) -> str:
    fields = sorted(item for item in request.POST.lists() if item[0] != "csrfmiddlewaretoken")
    return sha256(ascii((request.path, fields)).encode()).hexdigest()
