"""Signing up and in, and a learner's control of their own data. Every form is safe to send twice."""

import logging
from typing import Any

from axes.utils import reset as forget_failed_sign_ins
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth import views as auth
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.views import redirect_to_login
from django.db import IntegrityError, transaction
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse, reverse_lazy
from django.utils.decorators import method_decorator
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from rummysite.accounts import forms, learners
from rummysite.accounts.clients import public_url
from rummysite.accounts.download import export_json
from rummysite.accounts.guards import account_required, learner_required, limit_hashing
from rummysite.accounts.limits import Limit, at_once, limit_work
from rummysite.accounts.models import MAX_TOKENS, Token, TooManyTokens, User, fold
from rummysite.accounts.repeats import form_key, hash_password, saved_by_this_form
from rummysite.accounts.signed_out import set_signed_out

DOWNLOADS_AT_ONCE = 2
MAILS_AT_ONCE = 2
RESETS = Limit("resets", 600, 3600)
RESETS_OF_ONE_ADDRESS = Limit("resets of one address", 1, 60)

logger = logging.getLogger(__name__)


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


@never_cache
def account(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/account.html", {"learner": learners.current_learner(request)})


@limit_hashing
def sign_up(request: HttpRequest) -> HttpResponse:
    guest = learners.current_learner(request)
    # Django's own reading of ?next=, which keeps it on this site.
    onward = SignIn(request=request)
    if guest and not guest.is_guest:
        return redirect(onward.get_success_url() if request.method == "POST" else "accounts:account")
    form = forms.SignUpForm(posted(request))
    user = _create_account(request, form, guest) if form.is_valid() else None
    if form.has_error("username", "taken"):
        user = saved_by_this_form(request, request.POST["username"], request.POST.get("password", ""))
        if user and guest:
            learners.merge(guest, user)
    if user:
        learners.sign_in(request, user)
        messages.success(request, _("Your account is ready. You can sign in on any phone or computer."))
        return HttpResponseRedirect(onward.get_success_url())
    context = {"form": form, "guest": guest, "next": onward.get_redirect_url()}
    return render(request, "accounts/sign_up.html", context)


def _create_account(request: HttpRequest, form: forms.SignUpForm, guest: User | None) -> User | None:
    """The new account, or None if the name has just been taken."""
    learners.NEW_LEARNERS.spend(request)
    name = form.cleaned_data["username"]
    user = User(
        username=name,
        password=hash_password(request, name, form.cleaned_data["password"]),
        email=form.cleaned_data["email"],
        time_zone=learners.browser_time_zone(request) or "UTC",
    )
    try:
        with transaction.atomic():
            user.save()
            if guest:
                learners.merge(guest, user)
    except IntegrityError:
        form.add_error("username", forms.name_taken())
        return None
    return user


@method_decorator(limit_hashing, "dispatch")
class SignIn(auth.LoginView):
    form_class = forms.SignInForm
    template_name = "accounts/sign_in.html"

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        # Before signing in, which forgets the guest.
        guest = learners.current_learner(self.request)
        if guest and guest.is_guest:
            learners.merge(guest, form.get_user())
            messages.success(self.request, _("Your progress as a guest is now in your account."))
        learners.sign_in(self.request, form.get_user())
        return HttpResponseRedirect(self.get_success_url())


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    """Also how a signed-out device goes on as a guest. A guest has no way back in, so stays."""
    user = learners.current_learner(request)
    if user and not user.is_guest:
        logout(request)
    set_signed_out(request, False)
    response = redirect("rulebook:home")
    return response if user and user.is_guest else _clear_device(response)


def _clear_device(response: HttpResponse) -> HttpResponse:
    """The browser drops the pages that it has cached, and static/js/offline/app.js what was kept offline."""
    response["Clear-Site-Data"] = '"cache"'
    response.set_cookie("forget", "1", settings.SESSION_COOKIE_AGE, samesite="Lax")
    return response


class ResetPassword(auth.PasswordResetView):
    form_class = forms.ResetForm
    template_name = "accounts/reset.html"
    email_template_name = "accounts/reset_message.txt"
    subject_template_name = "accounts/reset_subject.txt"
    success_url = reverse_lazy("accounts:sign_in")

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if not settings.MAIL_CONFIGURED:
            return render(request, "accounts/no_mail.html")
        self.extra_email_context = {"home": public_url(request, "/").rstrip("/")}
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        address = fold(form.cleaned_data["email"])
        RESETS.spend(self.request)
        if RESETS_OF_ONE_ADDRESS.has_room(address):
            try:
                # Connecting first makes a mail server that is down look the same for every address.
                with at_once("mail", MAILS_AT_ONCE), form.connected():
                    super().form_valid(form)
            except OSError as error:
                logger.error("A password reset could not be mailed: %r", error)
                form.add_error(None, _("The site could not send the e-mail. Try again later."))
                return self.render_to_response(self.get_context_data(form=form), status=503)
            RESETS_OF_ONE_ADDRESS.add(address)
        messages.success(self.request, _("If an account has that address, we have sent a link to it."))
        return HttpResponseRedirect(self.get_success_url())


@method_decorator(limit_hashing, "dispatch")
class ChooseNewPassword(auth.PasswordResetConfirmView):
    form_class = forms.NewPasswordForm
    template_name = "accounts/new_password.html"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        response = super().dispatch(request, *args, **kwargs)
        used_link = request.method == "POST" and not self.validlink
        if used_link and self.user and _repeats_new_password(request, self.user.get_username()):
            return self._to_sign_in()
        return response

    def form_valid(self, form: Any) -> HttpResponse:
        _save_new_password(self.request, form.user)
        self.request.session.pop(auth.INTERNAL_RESET_SESSION_TOKEN, None)
        return self._to_sign_in()

    def _to_sign_in(self) -> HttpResponse:
        messages.success(self.request, _("Your password is changed. Sign in with it."))
        return redirect("accounts:sign_in")


@sensitive_post_parameters()
@limit_hashing
def change_password(request: HttpRequest) -> HttpResponse:
    user = learners.current_learner(request)
    # A repeat may bring the cookie of the session that the first sending ended.
    if repeated := _repeats_new_password(request, request.POST.get("username", "")):
        user = repeated
    elif user is None or user.is_guest:
        return redirect_to_login(request.get_full_path())
    elif (form := forms.ChangePasswordForm(user, posted(request))).is_valid():
        _save_new_password(request, user)
    else:
        return render(request, "accounts/change_password.html", {"form": form})
    learners.sign_in(request, user)
    messages.success(request, _("Your password is changed. Your other phones and computers are signed out."))
    return redirect("accounts:account")


def _save_new_password(request: HttpRequest, user: User) -> None:
    user.password = hash_password(request, user.username, request.POST["new_password1"])
    user.save(update_fields=["password"])


def _repeats_new_password(request: HttpRequest, name: str) -> User | None:
    return saved_by_this_form(request, name, request.POST.get("new_password1", ""))


@limit_hashing
@account_required
def change_email(request: HttpRequest, user: User) -> HttpResponse:
    form = forms.EmailForm(user, posted(request), initial={"email": user.email})
    if form.is_valid():
        user.email = form.cleaned_data["email"]
        user.save(update_fields=["email"])
        messages.success(request, _("Saved."))
        return redirect("accounts:account")
    return render(request, "accounts/change_email.html", {"form": form})


@never_cache
@limit_work
@learner_required
def download(request: HttpRequest, user: User) -> HttpResponse:
    # The wait is long enough for small downloads to take turns.
    with at_once("download", DOWNLOADS_AT_ONCE, wait_seconds=0.25):
        headers = {"Content-Disposition": 'attachment; filename="pure-sequence.json"'}
        return HttpResponse(export_json(user), "application/json", headers=headers)


@limit_hashing
def delete(request: HttpRequest) -> HttpResponse:
    user = learners.current_learner(request)
    if user is None:
        # After a repeat, the account page says that nothing is stored.
        return redirect("accounts:account") if request.method == "POST" else redirect_to_login(request.path)
    form = forms.ConfirmForm(user, posted(request))
    if form.is_valid():
        forget_failed_sign_ins(username=user.folded_name)
        user.delete()
        logout(request)
        messages.success(request, _("All your data is deleted."))
        return _clear_device(redirect("accounts:account"))
    return render(request, "accounts/delete.html", {"form": form})


@never_cache
@account_required
def tokens(request: HttpRequest, user: User) -> HttpResponse:
    form, secret = forms.TokenForm(posted(request)), None
    if form.is_valid():
        try:
            secret = Token.objects.issue(user, form.cleaned_data["name"], form_key(request))
            form = forms.TokenForm()
        except TooManyTokens:
            form.add_error(None, _("You have %(most)s tokens. Delete one first.") % {"most": MAX_TOKENS})
    context = {
        "form": form,
        "secret": secret,
        "tokens": user.tokens.all(),
        "progress_url": public_url(request, reverse("my_progress")),
    }
    return render(request, "accounts/tokens.html", context)


@require_POST
@account_required
def revoke_token(request: HttpRequest, user: User, number: int) -> HttpResponse:
    if Token.objects.filter(pk=number).exclude(user=user).exists():
        raise Http404
    user.tokens.filter(pk=number).delete()
    messages.success(request, _("That token is deleted."))
    return redirect("accounts:tokens")
