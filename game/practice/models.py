"""Stored practice: a deal is its rules, its pack and a list of entries that only grows."""

import secrets
from collections.abc import Iterable
from typing import Self

from django.conf import settings
from django.db import connection, models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from game.engine.view import SeatView
from rummysite.accounts.models import User

LEARNER = 0
"""The learner's seat in every deal, and their number in every match."""
VOID = "void"
NICKNAME_LENGTH = 24


def new_token() -> str:
    return secrets.token_hex(12)


class Guidance(models.TextChoices):
    EVERY_TURN = "every_turn", _("Every turn")
    MISTAKES = "mistakes", _("Before a big mistake")
    ON_REQUEST = "on_request", _("When I ask")
    AT_THE_END = "at_the_end", _("Not until the end")


class Source(models.TextChoices):
    """Where a deal's cards came from."""

    SHUFFLED = "shuffled", _("Practice deal")
    GUIDED = "guided", _("Guided deal")
    FRIEND = "friend", _("A friend’s deal")
    REPLAY = "replay", _("Replay")
    RETRY = "retry", _("Second try")


SEEN_BEFORE = (Source.REPLAY, Source.RETRY)


class PracticeDeals(models.QuerySet["PracticeDeal"]):
    def finished(self, user: User) -> Self:
        """Newest first, straight off an index, and without the bulky or secret columns."""
        rows = self.filter(user=user, ended__isnull=False).order_by("-ended", "-pk")
        return rows.defer("pack", "rules", "match", "review", "grouping")

    def in_play(self, user: User) -> Self:
        return self.filter(user=user, ended=None).order_by("-pk").defer("pack", "review")

    def owned(self, user: User, token: str) -> "PracticeDeal | None":
        # Every request at the table asks this, and building the query costs more than running it.
        query = "SELECT * FROM practice_practicedeal WHERE token = %s AND user_id = %s"
        return next(iter(self.raw(query, [token, user.pk])), None)

    def first_tries(self) -> Self:
        """The deals whose cards the learner had not seen before."""
        return self.exclude(source__in=SEEN_BEFORE)


class PracticeDeal(models.Model):
    """One deal against bots. It never changes once `ended` is set: trying again makes a new one."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="practice_deals", db_index=False
    )
    token = models.CharField(max_length=24, unique=True, default=new_token)
    share = models.CharField(max_length=24, db_index=True, default=new_token)
    """The token in a friend's link. Every deal of these very cards has the same one."""
    source = models.CharField(max_length=10, choices=Source, default=Source.SHUFFLED)
    guide = models.SlugField(blank=True, db_index=False)
    nickname = models.CharField(max_length=NICKNAME_LENGTH, blank=True)
    started = models.DateTimeField(default=timezone.now)

    rules = models.JSONField()
    pack = models.TextField()
    seats = models.PositiveSmallIntegerField()
    dealer = models.PositiveSmallIntegerField()
    dealer_cut = models.CharField(max_length=30, blank=True)
    level = models.CharField(max_length=16)
    match = models.JSONField(null=True, blank=True)
    """For Pool and Deals: what was agreed, and the standings before this deal."""
    previous = models.OneToOneField(
        "self", null=True, blank=True, on_delete=models.SET_NULL, related_name="following"
    )

    guidance = models.CharField(max_length=12, choices=Guidance)
    grouping = models.TextField(blank=True)
    hints = models.PositiveIntegerField(default=0)
    take_backs = models.PositiveIntegerField(default=0)

    ended = models.DateTimeField(null=True, blank=True)
    outcome = models.CharField(max_length=20, blank=True)
    """The learner's `Outcome`, or `void`."""
    points = models.IntegerField(null=True, blank=True)
    gain = models.IntegerField(null=True, blank=True)
    """All that the rivals conceded to a winning learner; otherwise minus the learner's points."""
    accuracy = models.FloatField(null=True, blank=True)
    """From 0 to 100; None if the learner never had a move to make."""
    review = models.JSONField(null=True, blank=True)

    objects = PracticeDeals.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["user", "-ended", "-id"], name="practice_by_learner"),
            models.Index(fields=["user", "-id"], name="practice_newest"),
            models.Index(fields=["user", "-id"], name="practice_in_play", condition=models.Q(ended=None)),
        ]

    def __str__(self) -> str:
        return self.token

    def get_absolute_url(self) -> str:
        return f"/practice/deals/{self.token}/"

    def entry_codes(self) -> list[str]:
        """In order. Written in SQL for the same reason as `PracticeDeals.owned`."""
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT code FROM practice_dealentry WHERE deal_id = %s ORDER BY position", [self.pk]
            )
            return [code for (code,) in cursor.fetchall()]

    def add_entries(self, position: int, codes: Iterable[str]) -> None:
        """From `position` on. Raises `IntegrityError` if one of the positions is taken."""
        query = "INSERT INTO practice_dealentry (deal_id, position, code) VALUES (%s, %s, %s)"
        with connection.cursor() as cursor:
            cursor.executemany(query, [(self.pk, at, code) for at, code in enumerate(codes, position)])

    @property
    def is_first_try(self) -> bool:
        return self.source not in SEEN_BEFORE

    @property
    def review_url(self) -> str:
        return f"{self.get_absolute_url()}review/"

    @property
    def share_url(self) -> str:
        return f"/practice/shared/{self.share}/"

    @property
    def result_text(self) -> str:
        """How it ended for the learner, in a few words."""
        return str(RESULTS.get(self.outcome, "")) % {"points": self.points, "gain": self.gain}


RESULTS = {
    "won": _("Won, +%(gain)s"),
    "lost": _("Lost with %(points)s"),
    "lost_before_turn": _("Lost with %(points)s"),
    "first_drop": _("Dropped for %(points)s"),
    "middle_drop": _("Dropped for %(points)s"),
    "wrong_show": _("Wrong show, %(points)s"),
    VOID: _("No result"),
}


class DealEntry(models.Model):
    """A move, a reshuffle or a take-back. The constraint is what stops a move being played twice."""

    deal = models.ForeignKey(PracticeDeal, on_delete=models.CASCADE, related_name="entries", db_index=False)
    position = models.PositiveIntegerField()
    code = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["deal", "position"], name="one_entry_a_position")]

    def __str__(self) -> str:
        return self.code


class CostlyMove(models.Model):
    """One of the costliest moves of a finished deal, kept so that it can come back as a drill."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="costly_moves", db_index=False
    )
    deal = models.ForeignKey(PracticeDeal, on_delete=models.CASCADE, related_name="costly_moves")
    position = models.PositiveIntegerField()
    view = models.JSONField()
    played = models.CharField(max_length=20)
    better = models.CharField(max_length=20)
    cost = models.FloatField()
    """In expected points."""
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["user", "id"], name="costly_by_learner")]

    def __str__(self) -> str:
        return self.played

    @property
    def seat_view(self) -> SeatView:
        return SeatView.from_json(self.view)
