from collections.abc import Collection
from enum import StrEnum
from functools import cached_property, partial
from typing import Any

from django.conf import settings
from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone

from game.scorecard.sheet import MAX_DEALS, Line, Sheet, Splice
from game.scorecard.summary import summarize
from game.tokens import new_token
from game.watching import Watcher
from rummysite.accounts.models import User

MAX_UNDOS = MAX_DEALS


class Change(StrEnum):
    DEAL = "deal"
    CORRECTION = "correction"
    REMOVAL = "removal"
    REJOIN = "rejoin"
    EVENT = "event"
    HELD = "held"


class Pen(models.Model):
    """The right to write on a scorecard and its rematches, given by a link. Deleting it withdraws that."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    token = models.CharField(max_length=16, unique=True, default=new_token)
    shared = models.BooleanField()
    """Otherwise it is handed over: one phone takes it, and the owner then only watches."""
    holders = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="pens")

    def __str__(self) -> str:
        return f"Pen {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("scorecard:take_pen", args=[self.token])

    @property
    def is_handed_over(self) -> bool:
        return not self.shared and self.holders.exists()


class Scorecards(models.QuerySet["Scorecard"]):
    def kept_by(self, user: User) -> "Scorecards":
        """Their own, and those whose pen they hold."""
        return self.filter(models.Q(user=user) | models.Q(pen__in=user.pens.all()))


class Scorecard(models.Model):
    """One match at a real table. Its methods change it in memory; save it under a lock on its row."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="scorecards")
    key = models.CharField(max_length=16, unique=True, default=new_token)
    watch = models.CharField(max_length=16, unique=True, default=new_token)
    """The read-only link's token, which says nothing about `key`."""
    text = models.TextField()
    """`Sheet.to_text`."""
    summary = models.JSONField(default=dict)
    brought_forward = models.JSONField(default=list)
    """`Sums.to_json`. It and `summary` are worked out from `text`."""
    undos = models.JSONField(default=list)
    redos = models.JSONField(default=list)
    """Stacks of `[change, start, replaced, lines, ...]`: a change, and then each of its splices."""
    dismissed = models.JSONField(default=list)
    """The keys of the notices that need not be shown again."""
    version = models.PositiveIntegerField(default=0)
    last_form = models.CharField(max_length=64, blank=True)
    """A digest of the form that made this version, by which a double tap is known."""
    received = models.JSONField(default=list)
    """The ids of the latest deals that came from a phone's outbox, so that none is added twice."""
    rematch = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="+")
    pen = models.ForeignKey(Pen, models.SET_NULL, null=True, blank=True, related_name="scorecards")
    started = models.DateTimeField(default=timezone.now)
    changed = models.DateTimeField(auto_now=True)

    objects = Scorecards.as_manager()

    class Meta:
        indexes = [models.Index(fields=["user", "-changed"])]

    def __str__(self) -> str:
        return ", ".join(self.summary["names"])

    def get_absolute_url(self) -> str:
        return reverse("scorecard:card", args=[self.key])

    @property
    def watch_url(self) -> str:
        return reverse("scorecard:watch", args=[self.watch])

    @cached_property
    def sheet(self) -> Sheet:
        return Sheet.from_text(self.text, self.brought_forward)

    def write(self, sheet: Sheet) -> None:
        self.sheet, self.text, self.summary = sheet, sheet.to_text(), summarize(sheet)
        self.brought_forward = sheet.sums_to_bring_forward().to_json()

    def change(self, change: Change, *splices: Splice) -> None:
        """Make the splices, as one step of undo."""
        self.undos = [*self.undos, self._splice(change, *splices)][-MAX_UNDOS:]
        self.redos = []

    def undo(self) -> None:
        self._move(self.undos, self.redos)

    def redo(self) -> None:
        self._move(self.redos, self.undos)

    def publish(self, *fields: str) -> None:
        """Save these fields, or all, as the next version, and tell the followers."""
        self.version += 1
        self.save(update_fields=[*fields, "version"] if fields else None)
        transaction.on_commit(partial(watcher.announce, self.pk, self.version))

    def _move(self, source: list[Any], target: list[Any]) -> None:
        if source:
            (change, *parts), players = source.pop(), len(self.sheet.match.names)
            splices = (
                Splice(start, replaced, [Line.from_json(line, players) for line in lines])
                for start, replaced, lines in zip(parts[::3], parts[1::3], parts[2::3], strict=True)
            )
            target.append(self._splice(change, *splices))

    def _splice(self, change: Change, *splices: Splice) -> list[Any]:
        """Make the splices, and return the step that reverses them."""
        sheet = self.sheet
        steps: list[Any] = []
        for splice in splices:
            old = sheet.lines[splice.start : splice.start + splice.replaced]
            steps[:0] = [splice.start, len(splice.lines), [line.to_json() for line in old]]
            sheet = sheet.spliced(splice)
        self.write(sheet)
        return [change, *steps]


def _versions(keys: Collection[int]) -> dict[int, int]:
    return dict(Scorecard.objects.filter(pk__in=keys).values_list("pk", "version"))


watcher = Watcher("scorecards", _versions)
