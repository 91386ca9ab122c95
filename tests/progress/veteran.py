"""A learner with a long history, for the tests and benchmarks that compare one with a newcomer."""

from datetime import timedelta
from random import Random

from django.utils import timezone

from tests.practice.deals import store_finished
from tutorials.drills.generation import generate
from tutorials.drills.models import ScheduledDrill
from tutorials.drills.reviews import schedule
from tutorials.drills.signed_question import SignedQuestion
from tutorials.exercises.models import Attempt, Day, Source
from tutorials.exercises.records import recount
from tutorials.exercises.skills import SKILLS

PAGES = (
    "/learn/",
    "/practice/",
    "/drills/",
    "/drills/mixed/",
    "/drills/valid-show/",
    "/drills/daily/",
    "/drills/review/",
    "/progress/",
    "/progress/deals/",
)
DAYS = 400
DIFFERENT_REVIEWS = 27


def make_veteran(user, attempts=10_000, deals=1_000):
    """Give `user` a daily habit up to yesterday, the finished deals, and a review due for each miss."""
    rng, now, kinds = Random(0), timezone.now(), list(SKILLS)
    moments = [now - timedelta(days=DAYS - DAYS * number // attempts) for number in range(attempts)]
    rows = Attempt.objects.bulk_create(
        Attempt(
            user=user,
            key=f"drill:{number}",
            exercise="name_group/gap",
            source=Source.DRILL,
            skill=rng.choice(kinds),
            level=3,
            answer="none",
            right=rng.random() < 0.74,
            day=moment.date(),
            created=moment,
        )
        for number, moment in enumerate(moments)
    )
    dates = {moment.date() for moment in moments}
    recount(user, [Day(date=date, deals=1, deal_accuracy_sum=rng.randint(60, 95)) for date in dates])

    drills = [generate(kinds[number % len(kinds)], 2, rng) for number in range(DIFFERENT_REVIEWS)]
    questions = [SignedQuestion(task, trap, 2, Source.DRILL, "drill:0") for task, trap in drills]
    models = [schedule(user, question, right=False) for question in questions]
    copied = ("task", "kind", "trap", "level", "memory", "last_seen")
    ScheduledDrill.objects.bulk_create(
        ScheduledDrill(
            user=user,
            fingerprint=attempt.key,
            due=attempt.created,
            **{name: getattr(models[number % len(models)], name) for name in copied},
        )
        for number, attempt in enumerate(attempt for attempt in rows if not attempt.right)
    )
    store_finished(user, deals)
    return user
