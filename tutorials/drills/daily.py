"""The daily quiz: five questions, the same for everybody."""

from dataclasses import dataclass
from datetime import date
from random import Random
from typing import Any

from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from rummysite.accounts.models import User
from tutorials.drills.generation import generate
from tutorials.drills.models import DailyPuzzle
from tutorials.drills.signed_question import SignedQuestion
from tutorials.exercises.models import Source
from tutorials.exercises.tasks import TaskKind, read_task

OPENERS = (TaskKind.NAME_GROUP, TaskKind.COMPLETE, TaskKind.VALID_SHOW)
ARRANGING_OR_COUNTING = (TaskKind.COUNT_POINTS, TaskKind.ARRANGE_WIN, TaskKind.ARRANGE_POINTS)
CLOSERS = (TaskKind.DRAW, TaskKind.DISCARD, TaskKind.DROP, TaskKind.DISCARD)
QUESTIONS = len(OPENERS) + 2
LEVEL = 2


@dataclass(frozen=True)
class DailyResult:
    day: date
    marks: tuple[bool | None, ...]
    """Right, wrong, or None for a question still to be answered."""

    @property
    def finished(self) -> bool:
        return None not in self.marks

    @property
    def started(self) -> bool:
        return any(mark is not None for mark in self.marks)

    @property
    def score(self) -> int:
        return self.marks.count(True)

    @property
    def url(self) -> str:
        return reverse("drills:daily", query={"day": self.day})

    def share_text(self, url: str) -> str:
        """The date and the marks, with no word of the cards or the questions."""
        headline = _("Pure Sequence daily quiz, %(day)s: %(score)s of %(most)s right") % {
            "day": date_format(self.day, "j M Y"),
            "score": self.score,
            "most": QUESTIONS,
        }
        return "\n".join([headline, "".join("✅" if mark else "❌" for mark in self.marks), url])


def daily_result(user: User | None, day: date) -> DailyResult:
    keys = [_key(day, number) for number in range(QUESTIONS)]
    marks = dict(user.attempts.filter(key__in=keys).values_list("key", "right")) if user else {}
    return DailyResult(day, tuple(map(marks.get, keys)))


def daily_question(day: date, number: int) -> SignedQuestion:
    puzzle, _created = DailyPuzzle.objects.get_or_create(
        date=day, defaults={"questions": lambda: _compose(day)}
    )
    stored = puzzle.questions[number]
    return SignedQuestion(read_task(stored["task"]), stored["trap"], LEVEL, Source.DAILY, _key(day, number))


def _compose(day: date) -> list[dict[str, Any]]:
    # The secret key is in the seed, so that the source code does not tell tomorrow's cards.
    rng = Random(salted_hmac("drills.daily", day.isoformat(), algorithm="sha256").digest())
    turn = day.toordinal()
    kinds = [*OPENERS, *(kinds[turn % len(kinds)] for kinds in (ARRANGING_OR_COUNTING, CLOSERS))]
    drills = [generate(kind, LEVEL, rng) for kind in kinds]
    return [{"task": drill.task.to_json(), "trap": drill.trap} for drill in drills]


def _key(day: date, number: int) -> str:
    return f"daily:{day.isoformat()}:{number}"
