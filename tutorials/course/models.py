"""How far each learner has got in the course."""

from django.conf import settings
from django.db import models
from django.utils import timezone


class SolvedStep(models.Model):
    """A task that the learner has got right. A lesson is done when all of its tasks are."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="solved_steps", db_index=False
    )
    lesson = models.CharField(max_length=100)
    step = models.PositiveSmallIntegerField()
    solved = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "lesson", "step"], name="one_row_a_step")]

    def __str__(self) -> str:
        return f"{self.lesson}/{self.step}"
