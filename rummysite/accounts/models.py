"""A learner, with or without an account, and the tokens that read their data."""

import secrets
from datetime import date
from hashlib import sha256
from typing import Any, ClassVar

from axes.models import AccessAttempt
from django.contrib.auth.hashers import check_password
from django.contrib.auth.models import AbstractUser, UserManager
from django.db import models, transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

MAX_TOKENS = 20


def utc_today() -> date:
    return timezone.now().date()


class Users(UserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        # Phones capitalise the first letter of a name, so case cannot matter.
        return self.get(folded_name=fold(username or ""))

    def create_guest(self, time_zone: str) -> "User":
        # No account can take a name with a colon in it.
        return self.create_user(f"guest:{secrets.token_hex(12)}", is_guest=True, time_zone=time_zone)


def fold(name: str) -> str:
    """A name as it is compared: without case, width or extra spaces."""
    return " ".join(AbstractUser.normalize_username(name).casefold().split())


class User(AbstractUser):
    """A guest is a user with no password, known only by their browser's cookie."""

    folded_name = models.TextField(unique=True, editable=False)
    is_guest = models.BooleanField("guest", default=False)
    last_seen = models.DateField("last seen", default=utc_today)
    time_zone = models.CharField("time zone", max_length=64, default="UTC")

    objects: ClassVar[Users] = Users()

    def save(self, *args: Any, **kwargs: Any) -> None:
        """Saving a password also ends any pause that wrong passwords earned for this name."""
        self.folded_name = fold(self.username)
        super().save(*args, **kwargs)
        if not self.is_guest and "password" in (kwargs.get("update_fields") or ["password"]):
            AccessAttempt.objects.filter(username=self.folded_name).delete()

    def check_password(self, raw_password: str | None) -> bool:
        """Unlike Django's, leaves an older kind of hash alone: a new hash signs out every other device."""
        return check_password(raw_password, self.password)


class TooManyTokens(Exception):
    """The account already has `MAX_TOKENS`."""


class Tokens(models.Manager["Token"]):
    @transaction.atomic
    def issue(self, user: User, name: str, form_key: str = "") -> str:
        """Make a token and return its secret, which is not stored.

        The same name and `form_key` give the same token again, unless it has been revoked.
        """
        User.objects.select_for_update().get(pk=user.pk)
        form_key = form_key or secrets.token_hex()
        tokens = list(self.filter(user=user))
        for token in tokens:
            secret = token.secret_from(form_key)
            if token.name == name and token.digest == _digest(secret.encode()):
                return secret
        if len(tokens) >= MAX_TOKENS:
            raise TooManyTokens
        token = Token(user=user, name=name)
        secret = token.secret_from(form_key)
        token.digest = _digest(secret.encode())
        token.save()
        return secret

    def for_secret(self, secret: bytes) -> "Token | None":
        return self.select_related("user").filter(digest=_digest(secret), user__is_active=True).first()


class Token(models.Model):
    """Lets a program read one learner's progress and deals."""

    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="tokens")
    name = models.CharField("What is it for?", max_length=60)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created = models.DateTimeField(default=timezone.now)

    objects: ClassVar[Tokens] = Tokens()

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return self.name

    def secret_from(self, form_key: str) -> str:
        """The time of making is part of it, so a revoked secret never comes back."""
        source = f"{form_key} {self.user_id} {self.created.timestamp()}"
        return f"ps_{salted_hmac('API token', source, algorithm='sha256').hexdigest()[:43]}"


def _digest(secret: bytes) -> str:
    return sha256(secret).hexdigest()
