"""The course's contents, a lesson's steps, the page that ends a lesson, and the quick start."""

from itertools import groupby
from typing import Any

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import urlencode
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.middleware import HtmxDetails

from game.practice.guided import guides
from game.practice.models import Guidance
from game.wording.errors import error_text
from rummysite.accounts.clients import absolute_url
from rummysite.accounts.learners import current_learner, get_or_create_user, today
from tutorials.course.lessons import Lesson, LessonStep, lessons, quick_start
from tutorials.course.models import SolvedStep
from tutorials.course.progress import course_progress
from tutorials.exercises.marking import MAX_ANSWER_LENGTH, BadAnswer, Marking, mark, posted_answer
from tutorials.exercises.models import Source
from tutorials.exercises.questions import Question
from tutorials.exercises.records import record
from tutorials.exercises.tasks import ARRANGEMENTS

FIRST_DEAL = "tonight"
"""The guided deal that follows the quick start's tasks."""
FIRST_RUMMY_STEP = 3
"""The quick start's steps before this one teach suits and ranks, and can be skipped."""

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
    return _step(request, _lesson(slug), number, "course/lesson.html")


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


@require_http_methods(["GET", "HEAD", "POST"])
@personal
def start(request: HttpRequest, number: int = 1) -> HttpResponse:
    return _step(
        request, quick_start(get_language()), number, "course/start.html", first_rummy_step=FIRST_RUMMY_STEP
    )


@require_safe
def start_deal(request: HttpRequest) -> HttpResponse:
    context = {"lesson": quick_start(get_language()), "guide": guides()[FIRST_DEAL]}
    return render(request, "course/start_deal.html", context)


@require_safe
def start_finish(request: HttpRequest) -> HttpResponse:
    context = {"lesson": quick_start(get_language()), "guidance": Guidance.EVERY_TURN.value}
    return render(request, "course/start_finish.html", context)


def _step(request: HttpRequest, lesson: Lesson, number: int, template: str, **context: Any) -> HttpResponse:
    if not 1 <= number <= len(lesson.steps):
        raise Http404
    current = lesson.steps[number - 1]
    is_swap = request.method == "POST" and bool(HtmxDetails(request))
    context |= {
        "frame": "course/swap.html" if is_swap else "course/frame.html",
        "lesson": lesson,
        "step": current,
        "next_url": lesson.url_after(current),
        "address": absolute_url(request, lesson.url),
        "question": Question(current.task, request.GET.get("groups", "")[:MAX_ANSWER_LENGTH]),
    }
    if request.method == "POST":
        context |= _answer(request, lesson, current)
    context["unsolved"] = course_progress(current_learner(request)).of(lesson).unsolved
    return render(request, template, context, status=422 if "error" in context else 200)


def _answer(request: HttpRequest, lesson: Lesson, step: LessonStep) -> dict[str, Any]:
    given = posted_answer(request.POST)
    try:
        marking = mark(step.task, given)
    except BadAnswer as error:
        return {"question": Question(step.task, given), "error": error_text(error)}
    _save(request, lesson, step, marking)
    if step.task.kind not in ARRANGEMENTS:
        return {"marking": marking, "hide_solution": True, "again_url": step.url}
    # One more look finds the right button, but a whole hand can leave a beginner stuck.
    return {"marking": marking, "again_url": f"{step.url}?{urlencode({'groups': marking.answer})}"}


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
