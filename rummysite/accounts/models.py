"""A learner, with or without an account, and the tokens that read their data."""

import secrets
from datetime import date
from hashlib import sha256
from typing import ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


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
    is_guest = models.BooleanField(_("guest"), default=False)
    last_seen = models.DateField(_("last seen"), default=utc_today)
    time_zone = models.CharField(_("time zone"), max_length=64, default="UTC")

    objects: ClassVar[Users] = Users()

    def save(self, *args: object, **kwargs: object) -> None:
        self.folded_name = fold(self.username)
        super().save(*args, **kwargs)  # type: ignore[arg-type]


class Tokens(models.Manager["Token"]):
    def issue(self, user: User, name: str) -> str:
        """Make a token and return its secret, which is not stored."""
        secret = f"ps_{secrets.token_urlsafe(32)}"
        self.create(user=user, name=name, digest=sha256(secret.encode()).hexdigest())
        return secret

    def for_secret(self, secret: bytes) -> "Token | None":
        digest = sha256(secret).hexdigest()
        return self.select_related("user").filter(digest=digest, user__is_active=True).first()


class Token(models.Model):
    """Lets a program read one learner's progress and deals."""

    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="tokens")
    name = models.CharField(_("What is it for?"), max_length=60)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created = models.DateTimeField(default=timezone.now)

    objects: ClassVar[Tokens] = Tokens()

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return self.name
