"""The learner behind a request, and everything that the apps store for one.

An app that stores a learner's work has a `user_data` module with `merge(guest, account)`,
which moves the guest's rows to the account, and `export(user)`, which returns them as JSON data.
A long list in an export should be an iterator, so that the download holds one row at a time.
"""

from datetime import date
from functools import cache
from importlib import import_module
from types import ModuleType
from urllib.parse import unquote
from zoneinfo import ZoneInfo, available_timezones

from django.apps import apps
from django.contrib.auth import login
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.module_loading import module_has_submodule

from rummysite.accounts.limits import Limit
from rummysite.accounts.models import User
from rummysite.accounts.signed_out import set_signed_out

BACKEND = "django.contrib.auth.backends.ModelBackend"
NEW_LEARNERS = Limit("new learners", 5000, 3600)
_time_zones = cache(available_timezones)


def current_learner(request: HttpRequest) -> User | None:
    """The guest or account, if this browser has one. Viewing a page never makes one."""
    return request.user if request.user.is_authenticated else None


def get_or_create_user(request: HttpRequest) -> User:
    """The guest or account, making a guest if need be. Call it once there is something to save."""
    if user := current_learner(request):
        return user
    NEW_LEARNERS.spend(request)
    with transaction.atomic():
        guest = User.objects.create_guest(browser_time_zone(request) or "UTC")
        sign_in(request, guest)
    return guest


def sign_in(request: HttpRequest, user: User) -> None:
    """Start a new session for the user, leaving the forms that are open in other tabs valid."""
    # Django would change the CSRF secret too. A secret that somebody knew beforehand is of no use
    # to them, since a form is also refused when its `Origin` is another site.
    csrf_secret = request.META.get("CSRF_COOKIE")
    login(request, user, BACKEND)
    if csrf_secret:
        request.META["CSRF_COOKIE"] = csrf_secret
    set_signed_out(request, False)


def browser_time_zone(request: HttpRequest) -> str | None:
    """The time zone that static/js/site.js put in a cookie, if it is a real one."""
    name = unquote(request.COOKIES.get("tz", ""))
    return name if name in _time_zones() else None


def today(request: HttpRequest) -> date:
    """The date on the learner's own calendar."""
    name = browser_time_zone(request) or getattr(request.user, "time_zone", "UTC")
    return timezone.localdate(timezone=ZoneInfo(name))


def user_data_modules() -> dict[str, ModuleType]:
    """The `user_data` module of each app that has one."""
    return {
        app.label: import_module(f"{app.name}.user_data")
        for app in apps.get_app_configs()
        if app.module and module_has_submodule(app.module, "user_data")
    }


@transaction.atomic
def merge(guest: User, account: User) -> None:
    """Give the account all that the guest did, and remove the guest."""
    # The locks make a second, simultaneous sign-in find the guest gone, so nothing counts twice.
    locked = User.objects.select_for_update().filter(pk__in=[guest.pk, account.pk]).order_by("pk")
    if any(user.pk == guest.pk and user.is_guest for user in locked):
        for module in user_data_modules().values():
            module.merge(guest, account)
        guest.delete()
