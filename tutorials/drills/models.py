"""Drills that are due to come back, and each day's puzzle."""

from typing import Self

from django.conf import settings
from django.db import models
from django.utils import timezone

from rummysite.accounts.models import User


class ScheduledDrills(models.QuerySet["ScheduledDrill"]):
    def due(self, user: User) -> Self:
        return self.filter(user=user, due__lte=timezone.now())


class ScheduledDrill(models.Model):
    """A drill that the learner missed, or a costly move from one of their deals."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="reviews", db_index=False
    )
    fingerprint = models.CharField(max_length=32)
    """Of the position in `task`, so that it is never scheduled twice."""
    task = models.JSONField()
    kind = models.CharField(max_length=20)
    trap = models.CharField(max_length=40)
    level = models.PositiveSmallIntegerField()
    memory = models.JSONField()
    """The FSRS card."""
    last_seen = models.DateTimeField()
    due = models.DateTimeField()

    objects = ScheduledDrills.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "fingerprint"], name="one_review_a_position")]
        indexes = [
            models.Index(fields=["user", "due"], name="reviews_by_due"),
            models.Index(fields=["user", "kind", "due"], name="reviews_by_kind"),
        ]

    def __str__(self) -> str:
        return f"{self.kind}/{self.trap}"


class DailyPuzzle(models.Model):
    """Stored when it is first asked for, so that an upgrade at noon cannot change the day's questions."""

    date = models.DateField(primary_key=True)
    questions = models.JSONField()

    def __str__(self) -> str:
        return self.date.isoformat()
