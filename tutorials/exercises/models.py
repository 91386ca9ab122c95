"""Each answer that a learner gave, and the running totals that pages read in their place."""

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from tutorials.exercises.skills import mastery_after


def percent(part: int, whole: int) -> int | None:
    return round(100 * part / whole) if whole else None


class Source(models.TextChoices):
    LESSON = "lesson", _("Lesson")
    DRILL = "drill", _("Drill")
    REVIEW = "review", _("Repeat")
    DAILY = "daily", _("Daily quiz")


class Attempt(models.Model):
    """The first answer to one question. The constraint is what makes a double tap count once."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="attempts", db_index=False
    )
    key = models.CharField(max_length=120)
    """Names the question as it was put to this learner."""
    exercise = models.CharField("exercise", max_length=120)
    """What it has in common with other learners' questions: a lesson's task, or a drill's trap."""
    source = models.CharField("source", max_length=8, choices=Source)
    skill = models.CharField("skill", max_length=20, blank=True)
    level = models.PositiveSmallIntegerField(default=1)
    answer = models.TextField()
    right = models.BooleanField()
    day = models.DateField()
    """On the learner's own calendar."""
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "key"], name="one_attempt_a_question")]

    def __str__(self) -> str:
        return self.key


class HardExercise(Attempt):
    """Gives the admin's report on exercises a page and a permission of its own."""

    class Meta:
        proxy = True
        default_permissions = ["view"]
        verbose_name = "exercise that people fail"
        verbose_name_plural = "exercises that people fail most"


class Mastery(models.Model):
    """A learner's attempts at one skill."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="masteries", db_index=False
    )
    skill = models.CharField(max_length=20)
    attempts = models.PositiveIntegerField(default=0)
    right = models.PositiveIntegerField(default=0)
    run = models.PositiveIntegerField(default=0)
    """Right answers since the last wrong one."""
    score = models.PositiveSmallIntegerField(default=0)
    lesson_attempts = models.PositiveIntegerField(default=0)
    """Those of `attempts` that were a lesson's tasks, where a slip is part of learning."""
    lesson_right = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "skill"], name="one_mastery_a_skill")]

    def __str__(self) -> str:
        return self.skill

    def count(self, attempt: Attempt) -> None:
        self.attempts += 1
        self.right += attempt.right
        if attempt.source == Source.LESSON:
            self.lesson_attempts += 1
            self.lesson_right += attempt.right
        self.run = self.run + 1 if attempt.right else 0
        self.score = mastery_after(self.score, attempt.right, attempt.level)


class Day(models.Model):
    """A day of the learner's own calendar on which they answered a question or finished a deal."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="days", db_index=False
    )
    date = models.DateField()
    attempts = models.PositiveIntegerField(default=0)
    right = models.PositiveIntegerField(default=0)
    deals = models.PositiveIntegerField(default=0)
    """Deals that the coach judged, with cards that the learner had not seen before."""
    deal_accuracy_sum = models.FloatField(default=0)
    streak = models.PositiveIntegerField(default=1)
    """How many days running end with this one."""
    best_streak = models.PositiveIntegerField(default=1)
    """The longest streak up to this day."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "date"], name="one_row_a_day")]

    def __str__(self) -> str:
        return self.date.isoformat()

    def count(self, attempt: Attempt) -> None:
        self.attempts += 1
        self.right += attempt.right

    @property
    def accuracy(self) -> int | None:
        return percent(self.right, self.attempts)

    @property
    def deal_accuracy(self) -> int | None:
        return round(self.deal_accuracy_sum / self.deals) if self.deals else None

    def follow(self, previous: "Day | None") -> None:
        """Carry the streak on from the learner's last active day before this one."""
        self.streak = previous.streak + 1 if previous and (self.date - previous.date).days == 1 else 1
        self.best_streak = max(self.streak, previous.best_streak if previous else 0)
