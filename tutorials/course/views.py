"""The course's contents, a lesson's steps, and the page that ends a lesson."""

from itertools import groupby
from typing import Any

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.middleware import HtmxDetails

from game.wording.errors import error_text
from rummysite.accounts.clients import absolute_url
from rummysite.accounts.learners import current_learner, get_or_create_user, today
from tutorials.course.lessons import Lesson, LessonStep, lessons
from tutorials.course.models import SolvedStep
from tutorials.course.progress import course_progress
from tutorials.exercises.marking import BadAnswer, Marking, mark, posted_answer
from tutorials.exercises.models import Source
from tutorials.exercises.questions import Question
from tutorials.exercises.records import record
from tutorials.exercises.tasks import ARRANGEMENTS

# Going Back must show the ticks that the learner has earned since.
personal = cache_control(private=True, no_cache=True)


@require_safe
@personal
def course(request: HttpRequest) -> HttpResponse:
    progress = course_progress(current_learner(request))
    parts = [
        (part, tuple(each)) for part, each in groupby(progress.lessons.values(), lambda one: one.lesson.part)
    ]
    return render(request, "course/index.html", {"progress": progress, "parts": parts})


@require_http_methods(["GET", "HEAD", "POST"])
@personal
def step(request: HttpRequest, slug: str, number: int = 1) -> HttpResponse:
    lesson = _lesson(slug)
    if not 1 <= number <= len(lesson.steps):
        raise Http404
    current = lesson.steps[number - 1]
    context: dict[str, Any] = {"lesson": lesson, "step": current, "next_url": lesson.url_after(current)}
    context["question"] = Question(current.task)
    if request.method == "POST":
        given = posted_answer(request.POST)
        try:
            marking = mark(current.task, given)
        except BadAnswer as error:
            context |= {"question": Question(current.task, given), "error": error_text(error)}
        else:
            _save(request, lesson, current, marking)
            # One more look finds the right button, but a whole hand can leave a beginner stuck.
            context |= {"marking": marking, "hide_solution": current.task.kind not in ARRANGEMENTS}
    context["unsolved"] = course_progress(current_learner(request)).lessons[slug].unsolved
    context["address"] = absolute_url(request, lesson.url)
    swap = request.method == "POST" and HtmxDetails(request)
    template = "course/step.html#step" if swap else "course/step.html"
    return render(request, template, context, status=422 if "error" in context else 200)


@require_safe
@personal
def finish(request: HttpRequest, slug: str) -> HttpResponse:
    lesson, progress = _lesson(slug), course_progress(current_learner(request))
    context = {
        "lesson": lesson,
        "this": progress.lessons[slug],
        "next": progress.after(lesson),
        "progress": progress,
    }
    return render(request, "course/finish.html", context)


def _lesson(slug: str) -> Lesson:
    if (found := lessons(get_language()).get(slug)) is None:
        raise Http404
    return found


def _save(request: HttpRequest, lesson: Lesson, step: LessonStep, marking: Marking) -> None:
    user, name = get_or_create_user(request), f"{lesson.slug}/{step.number}"
    with transaction.atomic():
        record(user, today(request), marking, f"lesson:{name}", name, Source.LESSON)
        if marking.right:
            solved = SolvedStep(user=user, lesson=lesson.slug, step=step.number)
            SolvedStep.objects.bulk_create([solved], ignore_conflicts=True)
