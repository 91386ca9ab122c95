from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game.coach.rating import TOP_RATING
from rummysite.accounts.learners import current_learner, today
from tutorials.course.progress import course_progress
from tutorials.drills.reviews import reviews_due
from tutorials.exercises.progress import recent_days, skill_progress, streak_on
from tutorials.progress.chart import accuracy_chart, rating_chart
from tutorials.progress.past_deals import past_deals
from tutorials.progress.rated_deals import recent_play
from tutorials.progress.suggestion import suggestion
from tutorials.progress.wording import rating_context, shown_habit

CHART_DAYS = 21
LATEST_DEALS = 5
DEALS_A_PAGE = 12


@require_safe
def progress(request: HttpRequest) -> HttpResponse:
    user, day = current_learner(request), today(request)
    course, skills, days = course_progress(user), skill_progress(user).values(), recent_days(user, CHART_DAYS)
    play = recent_play(user)
    context = {
        "rating": play.rating,
        **(rating_context(play.rating) if play.rating else {}),
        "top_rating": TOP_RATING,
        "rating_chart": rating_chart(play.history),
        "habits": [shown_habit(habit, course) for habit in play.habits],
        "course": course,
        "skills": skills,
        "due": reviews_due(user),
        "suggestion": suggestion(skills, course),
        "streak": streak_on(day, days),
        "week": [day - timedelta(days=back) for back in reversed(range(7))],
        "active_days": {each.date for each in days},
        "chart": accuracy_chart(days),
        "past": past_deals(user, LATEST_DEALS),
    }
    return render(request, "progress/progress.html", context)


@require_safe
def deals(request: HttpRequest, before: str = "") -> HttpResponse:
    past = past_deals(current_learner(request), DEALS_A_PAGE, before)
    return render(request, "progress/deals.html", {"past": past, "is_first_page": not before})
