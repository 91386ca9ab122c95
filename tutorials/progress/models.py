"""What each deal adds to a learner's rating and habits."""

from django.conf import settings
from django.db import models

from game.table.models import Hand


class RatedDeal(models.Model):
    """Written once, when a deal ends in which the learner made a decision without help."""

    hand = models.OneToOneField(Hand, models.CASCADE, related_name="rated")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, "rated_deals", db_index=False)
    ended = models.DateTimeField()
    decisions = models.PositiveIntegerField()
    error = models.FloatField()
    """In points, for all the decisions together."""
    habits = models.JSONField()
    """A list of `Habit`s."""

    class Meta:
        ordering = ["-ended", "-id"]
        indexes = [models.Index(fields=["user", "-ended", "-id"], name="rated_by_learner")]

    def __str__(self) -> str:
        return f"{self.error:.1f} / {self.decisions}"
