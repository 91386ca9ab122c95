"""What a shared table adds to a stored game: its links, its clock's notes, and who is there."""

from typing import TypedDict

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext_lazy as _

from game.table.models import Game, Seat
from game.tokens import TOKEN_LENGTH, new_token

CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
"""Without those that look alike."""
CODE_LENGTH = 8


def new_code() -> str:
    return get_random_string(CODE_LENGTH, CODE_LETTERS)


class Reaction(models.TextChoices):
    # Translators: This and the next five are messages that a player sends to friends at the table.
    HELLO = "hello", _("Hello!")
    WELL_PLAYED = "well_played", _("Well played!")
    OOPS = "oops", _("Oops!")
    SO_CLOSE = "so_close", _("I almost won!")
    ONE_MOMENT = "one_moment", _("One moment, please.")
    THANKS = "thanks", _("Thank you!")


class PastStay(TypedDict):
    """The deals that a seat was dealt before it changed hands, and whose they were."""

    seat: int
    first_deal: int
    last_deal: int
    holder: int | str | None
    """A user's id or a key's digest. Empty for a deleted user, and None for a bot or an empty seat."""
    name: str
    bot: str


class LiveTable(models.Model):
    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="live")
    invite = models.CharField(max_length=TOKEN_LENGTH, unique=True, default=new_token)
    code = models.CharField(max_length=CODE_LENGTH, unique=True, null=True, blank=True, default=new_code)
    """The invitation in a form that can be read out. It is given up when the game ends."""
    watch = models.CharField(max_length=TOKEN_LENGTH, unique=True, default=new_token)
    hints_allowed = models.BooleanField(default=False)
    level = models.CharField(max_length=16)
    """Of the bots that fill seats."""
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, blank=True, related_name="+")

    moved_version = models.PositiveIntegerField(default=0)
    """The game's version when cards last moved. A move must have been chosen at this one or later."""
    unchosen = models.JSONField(default=list, blank=True)
    """The positions of the present deal's moves that the seat's present holder did not choose."""
    past_stays = models.JSONField(default=list, blank=True)
    """Each `PastStay`, oldest first."""
    countdown = models.DateTimeField(null=True, blank=True)
    """When the next deal stops waiting for those who are not ready."""
    due = models.DateTimeField(null=True, blank=True, db_index=True)
    """When the clock next has something to do here."""
    ticked = models.DateTimeField(default=timezone.now)
    """While something is due: the last time at which a server is known to have been up."""
    changed = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.game.token

    def get_absolute_url(self) -> str:
        return reverse("live:table", args=[self.game.token])

    @property
    def invite_url(self) -> str:
        return reverse("live:invitation", args=[self.invite])

    @property
    def watch_url(self) -> str:
        return reverse("live:watch", args=[self.watch])

    @property
    def shown_code(self) -> str:
        half = CODE_LENGTH // 2
        return f"{self.code[:half]}-{self.code[half:]}" if self.code else ""


class Attendance(models.Model):
    """One person's or program's stay in a seat. It is deleted when the seat is freed."""

    seat = models.OneToOneField(Seat, models.CASCADE, related_name="attendance")
    seen = models.DateTimeField(default=timezone.now)
    away = models.BooleanField(default=False)
    waiting = models.BooleanField(default=False)
    """They sat down at cards that were dealt to somebody else. A bot plays those, and they never see them."""
    first_deal = models.PositiveIntegerField(default=1)
    """The number of the first deal that is theirs. The seat's earlier ones were somebody else's."""
    missed = models.PositiveSmallIntegerField(default=0)
    """Turns in a row that the clock has played."""
    ready_after = models.PositiveIntegerField(default=0)
    """The number of the last deal after which they asked for the next."""
    reaction = models.CharField(max_length=16, choices=Reaction.choices, blank=True)
    reacted = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return str(self.seat)
