"""GET /api/v1/me/progress: a learner's own progress, for a program that holds their token."""

from datetime import date
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from game.api.base import OwnDataView
from game.api.strict import StrictSerializer
from game.coach.habits import Habit
from game.coach.rating import TOP_RATING, TREND_DEALS, WINDOW, Certainty, RatingLevel, Trend
from game.coach.topics import Topic
from game.wording.review import topic_text
from rummysite.accounts.clients import public_url
from tutorials.course.progress import course_progress
from tutorials.drills.reviews import MAX_COUNTED, reviews_due
from tutorials.exercises.progress import SkillProgress, local_date, recent_days, skill_progress, streak_on
from tutorials.exercises.skills import FULL_MASTERY, SKILLS
from tutorials.progress.rated_deals import recent_play

DAYS_A_PAGE = 50


class ProgressQuery(StrictSerializer):
    before = serializers.DateField(required=False, help_text="Only days before this one. `next` sets it.")


class ProgressLesson(serializers.Serializer[Any]):
    slug = serializers.CharField(source="lesson.slug")
    title = serializers.CharField()
    done = serializers.BooleanField()


class ProgressSkill(serializers.Serializer[Any]):
    skill = serializers.ChoiceField([kind.value for kind in SKILLS], source="skill.kind")
    name = serializers.SerializerMethodField()
    mastery = serializers.IntegerField(source="score", min_value=0, max_value=FULL_MASTERY)
    level = serializers.IntegerField()
    attempts = serializers.IntegerField()
    right = serializers.IntegerField()

    def get_name(self, progress: SkillProgress) -> str:
        return _(progress.skill.name)


class ProgressStreak(serializers.Serializer[Any]):
    days = serializers.IntegerField(help_text="A streak that reached yesterday is still alive.")
    best = serializers.IntegerField()


class ProgressDay(serializers.Serializer[Any]):
    date = serializers.DateField(help_text="On the learner's own calendar.")
    attempts = serializers.IntegerField()
    right = serializers.IntegerField()
    deal_accuracy = serializers.IntegerField(allow_null=True)


class ProgressRating(serializers.Serializer[Any]):
    rating = serializers.IntegerField(source="value", min_value=0, max_value=TOP_RATING)
    level = serializers.ChoiceField(list(map(str, RatingLevel)))
    low = serializers.IntegerField(help_text="With `high`, a range that holds about nine times in ten.")
    high = serializers.IntegerField()
    certainty = serializers.ChoiceField(list(map(str, Certainty)))
    trend = serializers.ChoiceField(
        list(map(str, Trend)), allow_null=True, help_text=f"Null with fewer than {TREND_DEALS} deals."
    )
    error = serializers.FloatField(help_text="Points given away for each decision that mattered.")
    decisions = serializers.IntegerField()
    deals = serializers.IntegerField(help_text=f"The newest that count, up to {WINDOW}.")


class HabitExample(serializers.Serializer[Any]):
    cards = serializers.ListField(source="view.cards", child=serializers.CharField())
    wild = serializers.CharField(source="view.wild.code")
    open_pile = serializers.ListField(source="view.open_pile", child=serializers.CharField())
    played = serializers.CharField(source="played.move.code")
    better = serializers.CharField(source="better.move.code")


class ProgressHabit(serializers.Serializer[Any]):
    topic = serializers.ChoiceField(list(map(str, Topic)))
    advice = serializers.SerializerMethodField()
    times = serializers.IntegerField()
    points = serializers.FloatField(help_text="Expected points given away in all those times.")
    example = HabitExample(source="moment")

    def get_advice(self, habit: Habit) -> str:
        return topic_text(habit.topic)


class Progress(serializers.Serializer[Any]):
    rating = ProgressRating(allow_null=True, help_text="Null until a deal counts.")
    habits = ProgressHabit(many=True, help_text="Up to three kinds of mistake, with the most points first.")
    lessons = ProgressLesson(many=True)
    skills = ProgressSkill(many=True)
    streak = ProgressStreak()
    reviews_due = serializers.IntegerField(help_text=f"Counted up to {MAX_COUNTED}.")
    days = ProgressDay(many=True, help_text=f"Active days, newest first, {DAYS_A_PAGE} a page.")
    next = serializers.CharField(allow_null=True, help_text="The address of the page of older days.")


class ProgressView(OwnDataView):
    """The rating, habits, lessons, skills, streak and each day's answers of the token's owner."""

    @extend_schema(
        operation_id="my_progress",
        summary="Read your progress",
        parameters=[ProgressQuery],
        responses=Progress,
        tags=["Your data"],
    )
    def get(self, request: Request) -> Response:
        user = self.owner
        before = ProgressQuery.read(request.query_params.dict()).get("before", date.max)
        days = list(user.days.filter(date__lt=before).order_by("-date")[: DAYS_A_PAGE + 1])
        page, older = days[:DAYS_A_PAGE], days[DAYS_A_PAGE:]
        play = recent_play(user)
        progress = {
            "rating": play.rating,
            "habits": play.habits,
            "lessons": list(course_progress(user).lessons.values()),
            "skills": list(skill_progress(user).values()),
            "streak": streak_on(local_date(user), recent_days(user, 1)),
            "reviews_due": reviews_due(user),
            "days": page,
            "next": public_url(request, f"{request.path}?before={page[-1].date}") if older else None,
        }
        return Response(Progress(progress).data)
