"""What practice adds to a learner's hand at a table: where the cards came from, the coach, take-backs."""

from typing import Self

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from game.engine.match import Standings
from game.practice.guided import guides
from game.table.models import MAX_NAME_LENGTH, Game, Hand
from game.table.names import deal_title
from game.tokens import new_token
from rummysite.accounts.models import User


class Guidance(models.TextChoices):
    # Translators: This and the next three answer "When does the coach help?"
    EVERY_TURN = "every_turn", _("Every turn")
    MISTAKES = "mistakes", _("Before a big mistake")
    ON_REQUEST = "on_request", _("When I ask")
    AT_THE_END = "at_the_end", _("Only at the end")


class Source(models.TextChoices):
    """Where a deal's cards came from."""

    SHUFFLED = "shuffled", _("Practice deal")
    GUIDED = "guided", _("Guided deal")
    FRIEND = "friend", _("A friend’s deal")
    REPLAY = "replay", pgettext_lazy("noun", "Replay")
    RETRY = "retry", _("Second try")
    ANALYSIS = "analysis", _("From the analysis board")
    DAILY = "daily", _("Deal of the day")


SEEN_BEFORE = (Source.REPLAY, Source.RETRY, Source.ANALYSIS)
IS_DAILY = models.Q(day__isnull=False)


class PracticeDeals(models.QuerySet["PracticeDeal"]):
    def with_game(self) -> Self:
        """With the hand, deal and game in the same query, less the bulky review."""
        return self.select_related("hand__deal__game").defer("hand__review")

    def finished(self, user: User) -> Self:
        """Newest first, straight off an index, each with its hand and game."""
        rows = self.filter(user=user, ended__isnull=False).order_by("-ended", "-pk")
        return rows.with_game()

    def unfinished_games(self, user: User) -> Self:
        """The latest deal of each game that the learner can carry on, newest first."""
        return self.filter(user=user, listed=True).with_game().select_related("hand__seat").order_by("-pk")

    def with_news(self, user: User | int) -> Self:
        return self.filter(user=user, has_news=True).order_by("-pk")

    def daily_tries(self, user: User) -> Self:
        return self.filter(IS_DAILY, user=user).order_by("-day")

    def of_game(self, game: Game) -> Self:
        return self.filter(hand__deal__game=game).order_by("hand__deal__number")

    def first_tries(self) -> Self:
        """The deals whose cards the learner had not seen before."""
        return self.exclude(source__in=SEEN_BEFORE)


class PracticeDeal(models.Model):
    """One deal against bots. Trying it again makes a new one."""

    hand = models.OneToOneField(Hand, models.CASCADE, related_name="practice")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="practice_deals", db_index=False
    )
    ended = models.DateTimeField(null=True, blank=True)
    """The deal's. With `user`, it is here so that one index gives a learner's past deals."""
    token = models.CharField(max_length=24, unique=True, default=new_token)
    source = models.CharField(max_length=10, choices=Source, default=Source.SHUFFLED)
    guide = models.SlugField(blank=True, db_index=False)
    listed = models.BooleanField(default=False)
    """The lobby offers to carry on from this deal."""
    start_key = models.CharField(max_length=64, null=True, blank=True)  # noqa: DJ001
    """Names the form that started the deal, so that it starts no second one. The first move clears it."""

    guidance = models.CharField(max_length=12, choices=Guidance)
    earlier_guidance = models.JSONField(default=list, blank=True)
    """Every other setting that the coach has had in this deal."""
    take_backs = models.PositiveIntegerField(default=0)
    stopped = models.JSONField(default=list, blank=True)
    """The big mistakes that the coach stopped, each a `Moment`. The rating counts them."""

    day = models.DateField(null=True, blank=True)
    """Set if this is the learner's one try at that day's deal."""
    day_accuracy = models.PositiveSmallIntegerField(null=True, blank=True)
    """The hand's, once that try is over. It is here so that one index ranks a day's players."""

    share = models.CharField(max_length=24, db_index=True, default=new_token)
    """The token in a friend's link. Every deal of these very cards has the same one."""
    nickname = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    has_news = models.BooleanField(default=False)
    """A friend has finished these cards since the learner last looked at the comparison."""

    objects = PracticeDeals.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["user", "-ended", "-id"], name="practice_by_learner"),
            models.Index(fields=["user", "-id"], name="practice_newest"),
            models.Index(fields=["user", "-id"], name="practice_listed", condition=models.Q(listed=True)),
            models.Index(fields=["user", "-id"], name="practice_news", condition=models.Q(has_news=True)),
            models.Index(fields=["day", "day_accuracy"], name="practice_ranks", condition=IS_DAILY),
        ]
        constraints = [
            models.UniqueConstraint(fields=["start_key", "user"], name="one_deal_a_form"),
            models.UniqueConstraint(fields=["user", "day"], name="one_try_a_day", condition=IS_DAILY),
        ]

    def __str__(self) -> str:
        return self.token

    def get_absolute_url(self) -> str:
        return reverse("practice:deal", args=[self.token])

    @property
    def game(self) -> Game:
        return self.hand.deal.game

    @property
    def title(self) -> str:
        if guide := guides().get(self.guide):
            return guide.title
        if self.game.is_match:
            return deal_title(self.game, Standings.from_json(self.hand.deal.standings))
        return self.get_source_display()

    @property
    def is_first_try(self) -> bool:
        return self.source not in SEEN_BEFORE

    @property
    def is_rated(self) -> bool:
        """Whether the learner met these cards unseen, and without the coach naming every move."""
        is_coached = Guidance.EVERY_TURN in (self.guidance, *self.earlier_guidance)
        return self.is_first_try and not self.guide and not is_coached

    @property
    def result_url(self) -> str:
        """For a finished deal of the day. Anybody may open it."""
        return reverse("practice:today_result", args=[self.share])

    @property
    def review_url(self) -> str:
        return reverse("practice:review", args=[self.token])

    @property
    def match_url(self) -> str:
        return reverse("practice:match", args=[self.token])

    @property
    def share_url(self) -> str:
        return reverse("practice:shared", args=[self.share])


class DealOfTheDay(models.Model):
    """The cards that everybody gets on one date. They are shuffled when the first player asks."""

    day = models.DateField(unique=True)
    pack = models.TextField()

    def __str__(self) -> str:
        return self.day.isoformat()
