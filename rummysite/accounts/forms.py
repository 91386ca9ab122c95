"""The account forms, in a player's words."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any
from unicodedata import category

from django import forms
from django.contrib.auth import password_validation
from django.contrib.auth.forms import AuthenticationForm, PasswordResetForm, SetPasswordForm, UsernameField
from django.core.exceptions import ValidationError
from django.core.mail import get_connection, send_mail
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _

from rummysite.accounts.limits import Limit
from rummysite.accounts.models import User, fold

WRONG_SIGN_INS = Limit("wrong sign-ins", 600, 600)
"""From one address, under any names. django-axes limits those for one name."""
WRONG_CONFIRMATIONS = Limit("wrong confirmations", 10, 300)
"""For one account, in the forms that ask a signed-in learner for their password."""
PASSWORD_HELP = _("Use 8 characters or more. Make it hard to guess.")

logger = logging.getLogger(__name__)


def name_taken() -> ValidationError:
    return ValidationError(_("Somebody has that name. Choose another name. If it is you, sign in."), "taken")


def confirm_password(user: User, password: str) -> None:
    # A new password starts a new count.
    WRONG_CONFIRMATIONS.check(user.password)
    if not user.check_password(password):
        WRONG_CONFIRMATIONS.add(user.password)
        raise ValidationError(_("That is not your password."))


def password_field(autocomplete: str, **options: Any) -> forms.CharField:
    widget = forms.PasswordInput(attrs={"autocomplete": autocomplete})
    options.setdefault("label", _("Password"))
    return forms.CharField(strip=False, max_length=1000, widget=widget, **options)


def email_field() -> forms.EmailField:
    return forms.EmailField(
        label=_("E-mail (optional)"),
        required=False,
        max_length=254,
        help_text=_("We use it only to send you a link if you forget your password."),
        widget=forms.EmailInput(attrs={"autocomplete": "email"}),
    )


class SignUpForm(forms.Form):
    username = UsernameField(label=_("Name"), max_length=40)
    password = password_field("new-password", help_text=PASSWORD_HELP)
    email = email_field()

    def clean_username(self) -> str:
        name = " ".join(self.cleaned_data["username"].split())
        # Django's own validator refuses vowel signs, and so most names in Indian scripts.
        if not all(category(letter)[0] in "LMN" or letter in " .'’@+-_\u200c\u200d" for letter in name):
            raise ValidationError(_("Use only letters of any language, numbers, spaces and . ' @ + - _"))
        if User.objects.filter(folded_name=fold(name)).exists():
            raise name_taken()
        return name

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        password_validation.validate_password(password, User(username=self.cleaned_data.get("username", "")))
        return password


class SignInForm(AuthenticationForm):
    username = UsernameField(label=_("Name"))
    password = password_field("current-password")
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": _("The name or the password is wrong. Check them and try again."),
    }

    def clean(self) -> dict[str, Any]:
        assert self.request
        WRONG_SIGN_INS.check(self.request)
        try:
            return super().clean()
        except ValidationError:
            WRONG_SIGN_INS.add(self.request)
            raise


class NewPasswordForm(SetPasswordForm):  # type: ignore[type-arg]
    new_password1 = password_field("new-password", label=_("New password"), help_text=PASSWORD_HELP)
    new_password2 = password_field("new-password", label=_("New password again"))
    error_messages = {"password_mismatch": _("The two passwords are not the same.")}


class ChangePasswordForm(NewPasswordForm):
    old_password = password_field("current-password", label=_("Old password"))
    field_order = ["old_password"]

    def clean_old_password(self) -> str:
        confirm_password(self.user, self.cleaned_data["old_password"])
        return ""


class ResetForm(PasswordResetForm):
    email = forms.EmailField(
        label=_("E-mail"), max_length=254, widget=forms.EmailInput(attrs={"autocomplete": "email"})
    )

    @contextmanager
    def connected(self) -> Iterator[None]:
        """Raises `OSError` if the mail server cannot be reached or refuses the site."""
        self.connection = get_connection()
        try:
            self.connection.open()
            yield
        finally:
            with suppress(OSError):
                self.connection.close()

    def send_mail(
        self,
        subject_template_name: str,
        email_template_name: str,
        context: dict[str, Any],
        from_email: str | None,
        to_email: str,
        html_email_template_name: str | None = None,
    ) -> None:
        """A failure here is only logged: to show it would tell a stranger that the address has an account."""
        subject = render_to_string(subject_template_name, context).strip()
        body = render_to_string(email_template_name, context)
        try:
            send_mail(subject, body, from_email, [to_email], connection=self.connection)
        except OSError as error:
            logger.error("A password reset could not be mailed: %r", error)


class ConfirmForm(forms.Form):
    """Asks an account for its password before a step that cannot be undone. A guest has none."""

    password = password_field("current-password")

    def __init__(self, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user
        if user.is_guest:
            del self.fields["password"]

    def clean_password(self) -> None:
        confirm_password(self.user, self.cleaned_data["password"])


class EmailForm(ConfirmForm):
    email = email_field()
    field_order = ["email"]


class TokenForm(forms.Form):
    name = forms.CharField(label=_("What is the token for?"), max_length=60)
