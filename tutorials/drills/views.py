"""The drills' pages. Each one asks on GET and marks on POST; only marking stores anything for a learner."""

from datetime import date, timedelta
from typing import Any

from django.core.signing import BadSignature
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import replace_url
from django_htmx.middleware import HtmxDetails

from game.wording.errors import error_text
from rummysite.accounts.clients import public_url
from rummysite.accounts.learners import current_learner, get_or_create_user, today
from tutorials.drills.choosing import next_question
from tutorials.drills.daily import QUESTIONS, daily_question, daily_result
from tutorials.drills.progress_messages import progress_messages, wait_text
from tutorials.drills.reviews import first_due, next_reviews, reviews_due, schedule
from tutorials.drills.signed_question import SignedQuestion
from tutorials.exercises.marking import BadAnswer, mark, posted_answer
from tutorials.exercises.models import Source
from tutorials.exercises.progress import DAILY_GOAL, SkillProgress, recent_days, skill_progress, streak_on
from tutorials.exercises.questions import Question
from tutorials.exercises.records import record
from tutorials.exercises.skills import SKILLS

BY_SLUG = {skill.slug: kind for kind, skill in SKILLS.items()}
asks_and_marks = require_http_methods(["GET", "HEAD", "POST"])


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    user, day = current_learner(request), today(request)
    context = {
        "skills": skill_progress(user).values(),
        "streak": streak_on(day, recent_days(user, 1)),
        "goal": DAILY_GOAL,
        "due": reviews_due(user),
        "daily": daily_result(user, day),
    }
    return render(request, "drills/index.html", context)


@asks_and_marks
def drill(request: HttpRequest, slug: str | None = None) -> HttpResponse:
    if slug is not None and slug not in BY_SLUG:
        raise Http404
    if request.method == "POST":
        return _mark(request)
    user = current_learner(request)
    skills = skill_progress(user)
    question = next_question(user, skills, BY_SLUG[slug] if slug else None)
    return _ask(request, question, progress=skills[question.task.kind])


@asks_and_marks
def review(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _mark(request)
    user = current_learner(request)
    queue = next_reviews(user)
    if question := first_due(queue):
        return _ask(request, question)
    upcoming = next((waiting.due for waiting in queue if waiting.pk), None)
    return _page(request, "drills/reviewed.html", {"wait": upcoming and wait_text(upcoming - timezone.now())})


@asks_and_marks
def daily(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _mark(request)
    user, day = current_learner(request), today(request)
    result, yesterday = daily_result(user, day), daily_result(user, day - timedelta(days=1))
    # A puzzle that was begun before midnight can still be finished, and its result seen.
    if yesterday.started and request.GET.get("day") == yesterday.day.isoformat():
        result = yesterday
    context: dict[str, Any] = {"daily": result, "is_today": result.day == day}
    if result.finished:
        context |= {
            "questions": QUESTIONS,
            "share": result.share_text(public_url(request, request.path)),
            "streak": streak_on(day, recent_days(user, 1)),
        }
        response = _page(request, "drills/daily_result.html", context)
    else:
        if yesterday.started and not result.started:
            context["yesterday"] = yesterday
        response = _ask(request, daily_question(result.day, result.marks.index(None)), **context)
    return replace_url(response, request.path if result.day == day else result.url)


def _mark(request: HttpRequest) -> HttpResponse:
    try:
        question = SignedQuestion.from_signed(request.POST.get("ticket", ""))
    except (BadSignature, UnicodeError):
        return _page(request, "drills/lost.html", {}, status=422)
    task, given = question.task, posted_answer(request.POST)
    try:
        marking = mark(task, given)
    except BadAnswer as error:
        return _ask(request, question, given, error=error_text(error))

    user, day = get_or_create_user(request), today(request)
    with transaction.atomic():
        recorded = record(
            user, day, marking, question.key, question.exercise, question.source, question.level
        )
        if recorded.is_first:
            schedule(user, question, right=marking.right)
    if recorded.attempt.answer != marking.answer:
        marking = mark(task, recorded.attempt.answer)
    said = progress_messages(recorded, question.source)
    context: dict[str, Any] = {"drill": question, "marking": marking, "progress_messages": said}
    if question.source is Source.DAILY:
        context["daily"] = daily_result(user, date.fromisoformat(question.subject))
    elif recorded.mastery:
        context["progress"] = SkillProgress(question.skill, recorded.mastery.score)
    return _page(request, "drills/drill.html", context)


def _ask(request: HttpRequest, question: SignedQuestion, given: str = "", **context: Any) -> HttpResponse:
    context |= {"drill": question, "question": Question(question.task, given)}
    return _page(request, "drills/drill.html", context, status=422 if "error" in context else 200)


def _page(request: HttpRequest, template: str, context: dict[str, Any], status: int = 200) -> HttpResponse:
    """The whole page, or for htmx only the part that changes between questions."""
    swapped = bool(HtmxDetails(request))
    frame = "drills/swap.html" if swapped else "drills/frame.html"
    response = render(request, template, context | {"frame": frame, "swapped": swapped}, status=status)
    response["Vary"] = "HX-Request"
    response["Cache-Control"] = "private, no-cache"
    return response
