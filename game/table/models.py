"""A game is a match at one table: its seats, and its deals with their entries and each seat's hand."""

from hashlib import sha256

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from game.engine.match import Format
from game.engine.view import SeatView
from game.tokens import TOKEN_LENGTH, new_token

MAX_NAME_LENGTH = 24
VOID = "void"
LOST = ngettext_lazy("Lost, %(points)s point", "Lost, %(points)s points", "points")
DROPPED = ngettext_lazy("Dropped, %(points)s point", "Dropped, %(points)s points", "points")
RESULTS = {
    "won": _("Won"),
    "lost": LOST,
    "lost_before_turn": LOST,
    "first_drop": DROPPED,
    "middle_drop": DROPPED,
    "wrong_show": ngettext_lazy("Wrong show, %(points)s point", "Wrong show, %(points)s points", "points"),
    VOID: _("No result"),
}


class Game(models.Model):
    """What the table agreed to play. A Points game is one deal."""

    token = models.CharField(max_length=TOKEN_LENGTH, unique=True, default=new_token)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, "games", null=True, blank=True)
    """The game is deleted with this user. One that several people share has none."""
    format = models.CharField(max_length=10, default=Format.POINTS.value)
    rules = models.JSONField()
    players = models.PositiveSmallIntegerField()
    deal_count = models.PositiveSmallIntegerField(default=1)
    """The length of a Deals match, before any tie-break."""
    rejoin = models.BooleanField(default=False)

    version = models.PositiveIntegerField(default=0)
    """Rises with each change that other seats can see."""
    turn_seconds = models.PositiveSmallIntegerField(null=True, blank=True)
    deadline = models.DateTimeField(null=True, blank=True)
    """When the present turn runs out. None between deals, and with no clock."""
    started = models.DateTimeField(default=timezone.now)
    ended = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return self.token

    @property
    def is_match(self) -> bool:
        return self.format != Format.POINTS

    def raise_version(self, **changes: object) -> None:
        """Store `changes` under a new version. In a transaction, it holds the game's row to the end."""
        Game.objects.filter(pk=self.pk).update(version=models.F("version") + 1, **changes)
        self.version += 1


class Seat(models.Model):
    """One place for the whole game, held by a user, a program's key or a bot."""

    game = models.ForeignKey(Game, models.CASCADE, "seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    """From 0, in playing order."""
    name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, "seats", null=True, blank=True)
    key_digest = models.CharField(max_length=64, unique=True, null=True, blank=True)
    bot = models.CharField(max_length=16, blank=True)
    """The `Level` of the bot that plays this seat, if one does."""
    rejoining = models.BooleanField(default=False)
    """The player is out of a Pool, and has asked to be in the next deal."""
    has_rejoined = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_seat_a_number")]

    def __str__(self) -> str:
        return self.name or str(self.number)


def key_digest(key: str) -> str:
    """What is stored in place of a seat's key."""
    return sha256(key.encode()).hexdigest()


class StoredDeal(models.Model):
    """A pack and a list of entries that only grows. It never changes once `ended` is set."""

    game = models.ForeignKey(Game, models.CASCADE, "deals", db_index=False)
    number = models.PositiveIntegerField(default=1)
    """From 1. Void deals have a number here, though the match does not count them."""
    pack = models.TextField()
    standings = models.JSONField()
    """Before this deal, so that no request reads an earlier one. They say who is dealt in, and who deals."""
    dealer_cut = models.CharField(max_length=30, blank=True)
    started = models.DateTimeField(default=timezone.now)
    ended = models.DateTimeField(null=True, blank=True)

    class Meta:
        get_latest_by = "number"
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_deal_a_number")]

    def __str__(self) -> str:
        return str(self.number)


class DealEntry(models.Model):
    """A move, a reshuffle or a take-back. The constraint is what stops a move being played twice."""

    deal = models.ForeignKey(StoredDeal, models.CASCADE, "entries", db_index=False)
    position = models.PositiveIntegerField()
    code = models.TextField()

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["deal", "position"], name="one_entry_at_a_position")]

    def __str__(self) -> str:
        return self.code


class Hand(models.Model):
    """One seat's part in one deal: its grouping and hints, and at the end its result and review."""

    deal = models.ForeignKey(StoredDeal, models.CASCADE, "hands", db_index=False)
    seat = models.ForeignKey(Seat, models.CASCADE, "hands")
    grouping = models.TextField(blank=True)
    hints = models.PositiveIntegerField(default=0)
    hinted = models.JSONField(default=list, blank=True)
    """The positions at which a hint was given. Release 0.1.0 kept only their number."""

    outcome = models.CharField(max_length=20, blank=True)
    """An `Outcome`, or `void`."""
    points = models.IntegerField(null=True, blank=True)
    gain = models.IntegerField(null=True, blank=True)
    """For the winner, the points of all the others; otherwise minus `points`."""
    accuracy = models.FloatField(null=True, blank=True)
    """From 0 to 100. None for a bot, and if the seat had no move to make."""
    review = models.JSONField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["deal", "seat"], name="one_hand_a_seat")]

    def __str__(self) -> str:
        return self.result_text

    @property
    def result_text(self) -> str:
        """How the deal ended for this seat, in a few words."""
        return RESULTS.get(self.outcome, "") % {"points": self.points}


class CostlyMove(models.Model):
    """One of a user's costliest moves in a finished deal, kept so that it can come back as a drill."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, "+")
    hand = models.ForeignKey(Hand, models.CASCADE, "costly_moves")
    position = models.PositiveIntegerField()
    view = models.JSONField()
    played = models.CharField(max_length=20)
    better = models.CharField(max_length=20)
    cost = models.FloatField()
    """In expected points."""
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.played

    @property
    def seat_view(self) -> SeatView:
        return SeatView.from_json(self.view)
