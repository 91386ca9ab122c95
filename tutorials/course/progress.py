"""A learner's progress through the course: what is done, and what comes next."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import get_language

from rummysite.accounts.models import User
from tutorials.course.lessons import Lesson, LessonStep, lessons, quick_start


class LessonProgress(NamedTuple):
    lesson: Lesson
    unsolved: tuple[LessonStep, ...]

    @property
    def title(self) -> str:
        return self.lesson.title

    @property
    def done(self) -> bool:
        return not self.unsolved

    @property
    def solved(self) -> int:
        return len(self.lesson.steps) - len(self.unsolved)

    @property
    def url(self) -> str:
        """Where to take the lesson up again."""
        return self.unsolved[0].url if self.unsolved else self.lesson.url

    @property
    def resume_url(self) -> str | None:
        """The step after the furthest one solved, so that skipped steps stay skipped. None after the last."""
        furthest = max((step.number for step in self.lesson.steps if step not in self.unsolved), default=0)
        return next((step.url for step in self.lesson.steps[furthest:]), None)


@dataclass(frozen=True)
class CourseProgress:
    lessons: dict[str, LessonProgress]
    latest: int
    """The number of the lesson last worked at; 0 before the first."""
    quick_start: LessonProgress

    def of(self, lesson: Lesson) -> LessonProgress:
        return self.lessons[lesson.slug] if lesson.number else self.quick_start

    @property
    def next(self) -> LessonProgress | None:
        """None once the course is finished. It follows on from the latest, so skipping ahead sticks."""
        return self._first_left_from(self.latest)

    def after(self, lesson: Lesson) -> LessonProgress | None:
        return self._first_left_from(lesson.number + 1)

    @property
    def done(self) -> int:
        return sum(lesson.done for lesson in self.lessons.values())

    @property
    def total(self) -> int:
        return len(self.lessons)

    def _first_left_from(self, number: int) -> LessonProgress | None:
        """The first unfinished lesson from this one on, or else the first that was skipped."""
        left = [each for each in self.lessons.values() if not each.done]
        return min(left, key=lambda each: each.lesson.number < number, default=None)


def course_progress(user: User | None) -> CourseProgress:
    """One query, of no more rows than the course has tasks."""
    rows = list(user.solved_steps.order_by("solved").values_list("lesson", "step")) if user else []
    solved = set(rows)

    def progress(lesson: Lesson) -> LessonProgress:
        return LessonProgress(
            lesson, tuple(step for step in lesson.steps if (lesson.slug, step.number) not in solved)
        )

    every = {slug: progress(lesson) for slug, lesson in lessons(get_language()).items()}
    latest = next((every[slug].lesson.number for slug, _step in reversed(rows) if slug in every), 0)
    return CourseProgress(every, latest, progress(quick_start(get_language())))
