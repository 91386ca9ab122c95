"""The drills' pages. Each one asks on GET and marks on POST; only marking stores anything for a learner."""

from typing import Any

from django.core.signing import BadSignature
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.middleware import HtmxDetails

from game.wording.errors import error_text
from rummysite.accounts.clients import public_url
from rummysite.accounts.learners import current_learner, get_or_create_user, today
from tutorials.drills.cheers import cheers
from tutorials.drills.choosing import next_ticket
from tutorials.drills.daily import QUESTIONS, daily_result, daily_ticket
from tutorials.drills.reviews import first_fair, reviews_due, schedule, soonest
from tutorials.drills.tickets import OWN_DEAL, Ticket
from tutorials.exercises.marking import BadAnswer, mark, posted_answer
from tutorials.exercises.models import Source
from tutorials.exercises.questions import ask
from tutorials.exercises.records import record
from tutorials.exercises.skills import SKILLS
from tutorials.exercises.standing import (
    DAILY_GOAL,
    SkillStanding,
    recent_days,
    skill_standings,
    streak_on,
)

BY_SLUG = {skill.slug: kind for kind, skill in SKILLS.items()}
asks_and_marks = require_http_methods(["GET", "HEAD", "POST"])


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    user, day = current_learner(request), today(request)
    context = {
        "standings": skill_standings(user).values(),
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
    standings = skill_standings(user)
    ticket = next_ticket(user, standings, BY_SLUG[slug] if slug else None)
    return _ask(request, ticket, standing=standings[ticket.task.kind])


@asks_and_marks
def review(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _mark(request)
    user = current_learner(request)
    queue = soonest(user)
    if ticket := first_fair(queue):
        return _ask(request, ticket)
    upcoming = next((waiting.due for waiting in queue if waiting.pk), None)
    return _page(request, "drills/reviewed.html", {"upcoming": upcoming})


@asks_and_marks
def daily(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _mark(request)
    user, day = current_learner(request), today(request)
    result = daily_result(user, day)
    if not result.finished:
        return _ask(request, daily_ticket(day, result.marks.index(None)), daily=result)
    context = {
        "daily": result,
        "questions": QUESTIONS,
        "share": result.share_text(public_url(request, request.path)),
        "streak": streak_on(day, recent_days(user, 1)),
    }
    return _page(request, "drills/daily_result.html", context)


def _mark(request: HttpRequest) -> HttpResponse:
    try:
        ticket = Ticket.from_signed(request.POST.get("ticket", ""))
    except (BadSignature, UnicodeError):
        return _page(request, "drills/lost.html", {}, status=422)
    task, given = ticket.task, posted_answer(request.POST)
    try:
        marking = mark(task, given)
    except BadAnswer as error:
        return _ask(request, ticket, given, error=error_text(error))

    user, day = get_or_create_user(request), today(request)
    with transaction.atomic():
        recorded = record(
            user,
            day,
            task,
            marking,
            key=ticket.key,
            exercise=ticket.exercise,
            source=ticket.source,
            level=ticket.level,
        )
        if recorded.is_first:
            schedule(user, task, ticket.trap, ticket.level, right=marking.right)
    if recorded.attempt.answer != marking.answer:
        marking = mark(task, recorded.attempt.answer)
    context: dict[str, Any] = {"marking": marking, "cheers": cheers(recorded, ticket.source)}
    if ticket.source is Source.DAILY:
        context["daily"] = daily_result(user, day)
    elif recorded.mastery:
        context["standing"] = SkillStanding(SKILLS[task.kind], recorded.mastery.score)
    return _drill_page(request, ticket, context)


def _ask(request: HttpRequest, ticket: Ticket, given: str = "", **context: Any) -> HttpResponse:
    context |= {"question": ask(ticket.task, given), "ticket": ticket.signed()}
    return _drill_page(request, ticket, context, status=422 if "error" in context else 200)


def _drill_page(
    request: HttpRequest, ticket: Ticket, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    heading = {
        "title": _("Daily puzzle") if ticket.source is Source.DAILY else _(SKILLS[ticket.task.kind].name),
        "level": ticket.level,
        "is_review": ticket.source is Source.REVIEW,
        "from_own_deal": ticket.trap == OWN_DEAL,
    }
    return _page(request, "drills/drill.html", heading | context, status)


def _page(request: HttpRequest, template: str, context: dict[str, Any], status: int = 200) -> HttpResponse:
    """The whole page, or for htmx only the part that changes between questions."""
    swapped = bool(HtmxDetails(request))
    frame = "drills/swap.html" if swapped else "drills/frame.html"
    response = render(request, template, context | {"frame": frame, "swapped": swapped}, status=status)
    response["Vary"] = "HX-Request"
    response["Cache-Control"] = "private, no-cache"
    return response
