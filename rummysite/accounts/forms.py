"""The account forms, in a player's words."""

from typing import Any
from unicodedata import category

from django import forms
from django.contrib.auth import password_validation
from django.contrib.auth.forms import AuthenticationForm, PasswordChangeForm, PasswordResetForm, UsernameField
from django.core.exceptions import ValidationError
from django.core.mail import send_mail
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _

from rummysite.accounts.limits import Limit
from rummysite.accounts.models import User, fold

WRONG_SIGN_INS = Limit("wrong sign-ins", 600, 600)
"""From one address, under any names. django-axes limits those for one name."""
WRONG_CONFIRMATIONS = Limit("wrong confirmations", 10, 300)
"""For one account, in the forms that ask a signed-in learner for their password."""


def name_taken() -> ValidationError:
    return ValidationError(_("Somebody has that name. Choose another, or sign in if it is you."), "taken")


def confirm_password(user: User, password: str) -> None:
    # A new password starts a new count.
    WRONG_CONFIRMATIONS.check(user.password)
    if not user.check_password(password):
        WRONG_CONFIRMATIONS.add(user.password)
        raise ValidationError(_("That is not your password."))


def password_field(autocomplete: str, **options: Any) -> forms.CharField:
    widget = forms.PasswordInput(attrs={"autocomplete": autocomplete})
    return forms.CharField(label=_("Password"), strip=False, max_length=1000, widget=widget, **options)


def email_field() -> forms.EmailField:
    return forms.EmailField(
        label=_("E-mail (optional)"),
        required=False,
        max_length=254,
        help_text=_("Used only to send you a link if you are locked out."),
        widget=forms.EmailInput(attrs={"autocomplete": "email"}),
    )


class SignUpForm(forms.Form):
    username = UsernameField(label=_("Name"), max_length=40)
    password = password_field("new-password", help_text=_("At least 8 characters, and hard to guess."))
    email = email_field()

    def clean_username(self) -> str:
        name = " ".join(self.cleaned_data["username"].split())
        # Django's own validator refuses vowel signs, and so most names in Indian scripts.
        if not all(category(letter)[0] in "LMN" or letter in " .'’@+-_\u200c\u200d" for letter in name):
            raise ValidationError(_("Use letters in any script, digits, spaces and . ' @ + - _ only."))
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
        "invalid_login": _("That name and password do not match. Check them and try again."),
    }

    def clean(self) -> dict[str, Any]:
        assert self.request
        WRONG_SIGN_INS.check(self.request)
        try:
            return super().clean()
        except ValidationError:
            WRONG_SIGN_INS.add(self.request)
            raise


class ChangePasswordForm(PasswordChangeForm):
    def clean_old_password(self) -> str:
        confirm_password(self.user, self.cleaned_data["old_password"])
        return ""


class ResetForm(PasswordResetForm):
    def send_mail(
        self,
        subject_template_name: str,
        email_template_name: str,
        context: dict[str, Any],
        from_email: str | None,
        to_email: str,
        html_email_template_name: str | None = None,
    ) -> None:
        """Raises `OSError` if the mail is not sent, which Django's own would only log."""
        subject = render_to_string(subject_template_name, context).strip()
        send_mail(subject, render_to_string(email_template_name, context), from_email, [to_email])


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
