"""Decorators that decide who may reach an account page, and how often."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponseBase

from rummysite.accounts.learners import current_learner
from rummysite.accounts.limits import Limit, charge_cpu_time

View = Callable[..., HttpResponseBase]


def limit_hashing(view: View) -> View:
    """Hashing a password is slow on purpose, so one client gets half of the workers' time for it."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if request.method == "POST":
            charge_cpu_time(request, Limit("password work", 30_000 * settings.WORKERS, 60))
        return view(request, *args, **kwargs)

    return guarded


def learner_required(view: View, guests: bool = True) -> View:
    """Pass the view its guest or account, or send the visitor to sign in."""

    @wraps(view)
    def guarded(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        user = current_learner(request)
        if user is None or (user.is_guest and not guests):
            return redirect_to_login(request.get_full_path())
        return view(request, user, **kwargs)

    return guarded


def account_required(view: View) -> View:
    """Pass the view its account, or send the visitor or guest to sign in."""
    return learner_required(view, guests=False)
