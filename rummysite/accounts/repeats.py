"""Recognising an account form that is sent twice: a double tap, a reload, or a retry after a lost reply."""

from django.contrib.auth.hashers import make_password
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from rummysite.accounts.models import User, fold


def form_key(request: HttpRequest) -> str:
    """A secret that only the sendings of one form share: Django masks the CSRF token anew for each page."""
    return request.POST.get("csrfmiddlewaretoken") or request.headers.get("X-CSRFToken", "")


def hash_password(request: HttpRequest, name: str, password: str) -> str:
    """The hash to store. Its salt comes from the form and the name, so a repeat gives the same hash."""
    return make_password(password, _salt(request, name))


def saved_by_this_form(request: HttpRequest, name: str, password: str) -> User | None:
    """The account to which an earlier sending of this form gave this password."""
    if not name or "\0" in name:
        return None
    account = User.objects.filter(folded_name=fold(name), is_active=True).first()
    if account and account.password == hash_password(request, name, password):
        return account
    return None


def _salt(request: HttpRequest, name: str) -> str:
    return salted_hmac(__name__, f"{form_key(request)} {fold(name)}", algorithm="sha256").hexdigest()[:32]
