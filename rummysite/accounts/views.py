"""Signing up and in, and a learner's control of their own data."""

from typing import Any

from axes.utils import reset as forget_failed_sign_ins
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login, logout
from django.contrib.auth import views as auth
from django.contrib.auth.forms import AuthenticationForm
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.decorators import method_decorator
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from rummysite.accounts import forms, learners
from rummysite.accounts.clients import public_url
from rummysite.accounts.guards import account_required, learner_required, throttled
from rummysite.accounts.models import Token, User

MAX_TOKENS = 20


def posted(request: HttpRequest) -> Any:
    return request.POST if request.method == "POST" else None


@never_cache
def account(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/account.html", {"learner": learners.current_learner(request)})


@throttled
def sign_up(request: HttpRequest) -> HttpResponse:
    guest = learners.current_learner(request)
    if guest and not guest.is_guest:
        return redirect("accounts:account")
    # Django's own reading of ?next=, which keeps it on this site.
    onward = SignIn(request=request)
    form = forms.SignUpForm(posted(request))
    if form.is_valid():
        learners.NEW_LEARNERS.spend(request)
        user = User(username=form.cleaned_data["username"], email=form.cleaned_data["email"])
        user.time_zone = learners.browser_time_zone(request) or "UTC"
        user.set_password(form.cleaned_data["password"])
        try:
            with transaction.atomic():
                user.save()
                if guest:
                    learners.merge(guest, user)
        except IntegrityError:
            form.add_error("username", forms.NAME_TAKEN)
        else:
            login(request, user, learners.BACKEND)
            messages.success(request, _("Your account is ready. Sign in on any device to carry on."))
            return HttpResponseRedirect(onward.get_success_url())
    context = {"form": form, "guest": guest, "next": onward.get_redirect_url()}
    return render(request, "accounts/sign_up.html", context)


@method_decorator(throttled, "dispatch")
class SignIn(auth.LoginView):
    form_class = forms.SignInForm
    template_name = "accounts/sign_in.html"

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        # Before logging in, which forgets the guest.
        guest = learners.current_learner(self.request)
        if guest and guest.is_guest:
            learners.merge(guest, form.get_user())
            messages.success(self.request, _("What you did as a guest is now in your account."))
        return super().form_valid(form)


@method_decorator(throttled, "dispatch")
class ResetPassword(auth.PasswordResetView):
    template_name = "accounts/reset.html"
    email_template_name = "accounts/reset_message.txt"
    subject_template_name = "accounts/reset_subject.txt"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if not settings.MAIL_CONFIGURED:
            return render(request, "accounts/no_mail.html")
        self.extra_email_context = {"home": public_url(request, "/").rstrip("/")}
        return super().dispatch(request, *args, **kwargs)

    def get_success_url(self) -> str:
        messages.success(self.request, _("If an account has that address, a link is on its way to it."))
        return settings.LOGIN_URL


class ChooseNewPassword(auth.PasswordResetConfirmView):
    template_name = "accounts/new_password.html"

    def get_success_url(self) -> str:
        messages.success(self.request, _("Your password is changed. Sign in with it."))
        return settings.LOGIN_URL


@method_decorator(throttled, "dispatch")
class ChangePassword(auth.PasswordChangeView):
    template_name = "accounts/change_password.html"

    def get_success_url(self) -> str:
        messages.success(self.request, _("Your password is changed, and other devices are signed out."))
        return "/account/"


@throttled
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
@learner_required
def download(request: HttpRequest, user: User) -> HttpResponse:
    return JsonResponse(
        learners.export(user),
        json_dumps_params={"ensure_ascii": False},
        headers={"Content-Disposition": 'attachment; filename="pure-sequence.json"'},
    )


@throttled
@learner_required
def delete(request: HttpRequest, user: User) -> HttpResponse:
    form = forms.ConfirmForm(user, posted(request))
    if form.is_valid():
        forget_failed_sign_ins(username=user.folded_name)
        user.delete()
        logout(request)
        messages.success(request, _("Everything that we stored for you is deleted."))
        return redirect("accounts:account")
    return render(request, "accounts/delete.html", {"form": form})


@never_cache
@account_required
def tokens(request: HttpRequest, user: User) -> HttpResponse:
    form, secret = forms.TokenForm(posted(request)), None
    if form.is_bound and user.tokens.count() >= MAX_TOKENS:
        form.add_error(None, _("You have %(most)s tokens. Revoke one first.") % {"most": MAX_TOKENS})
    if form.is_valid():
        form, secret = forms.TokenForm(), Token.objects.issue(user, form.cleaned_data["name"])
    context = {
        "form": form,
        "secret": secret,
        "tokens": user.tokens.all(),
        "api": public_url(request, "/api/v1"),
    }
    return render(request, "accounts/tokens.html", context)


@require_POST
@account_required
def revoke_token(request: HttpRequest, user: User, number: int) -> HttpResponse:
    get_object_or_404(Token, user=user, pk=number).delete()
    messages.success(request, _("That token no longer works."))
    return redirect("accounts:tokens")
