"""The account forms, in a player's words."""

from typing import Any
from unicodedata import category

from django import forms
from django.contrib.auth import password_validation
from django.contrib.auth.forms import AuthenticationForm, UsernameField
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from rummysite.accounts.models import User, fold

NAME_TAKEN = _("Somebody has that name. Choose another, or sign in if it is you.")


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
            raise ValidationError(NAME_TAKEN)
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


class ConfirmForm(forms.Form):
    """Asks an account for its password before a step that cannot be undone. A guest has none."""

    password = password_field("current-password")

    def __init__(self, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user
        if user.is_guest:
            del self.fields["password"]

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise ValidationError(_("That is not your password."))


class EmailForm(ConfirmForm):
    email = email_field()
    field_order = ["email"]


class TokenForm(forms.Form):
    name = forms.CharField(label=_("What is the token for?"), max_length=60)
