from collections.abc import Sequence
from enum import StrEnum
from functools import cached_property
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from game.scorecard.sheet import MAX_DEALS, Line, Sheet
from game.tokens import new_token

MAX_UNDOS = MAX_DEALS


class Change(StrEnum):
    DEAL = "deal"
    CORRECTION = "correction"
    REMOVAL = "removal"
    REJOIN = "rejoin"


class Scorecard(models.Model):
    """One match at a real table. Its methods change it in memory; save it under a lock on its row."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="scorecards")
    key = models.CharField(max_length=16, unique=True, default=new_token)
    watch = models.CharField(max_length=16, unique=True, default=new_token)
    """The read-only link's token, which says nothing about `key`."""
    text = models.TextField()
    """`Sheet.to_text`."""
    summary = models.JSONField(default=dict)
    """What the owner's list shows, so that listing needs no sheets."""
    undos = models.JSONField(default=list)
    redos = models.JSONField(default=list)
    """Stacks of `[change, index, replaced, lines]`: each a splice of the sheet's lines."""
    version = models.PositiveIntegerField(default=0)
    last_form = models.CharField(max_length=64, blank=True)
    """A digest of the form that made this version, by which a double tap is known."""
    rematch = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="+")
    started = models.DateTimeField(default=timezone.now)
    changed = models.DateTimeField(auto_now=True)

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
        return Sheet.from_text(self.text)

    def write(self, sheet: Sheet) -> None:
        match, standings = sheet.match, sheet.standings
        self.sheet, self.text = sheet, sheet.to_text()
        self.summary = {
            "names": match.names,
            "game": [match.format, match.rules.pool_limit, match.deals],
            "played": standings.played,
            "winner": None if standings.winner is None else match.names[standings.winner],
        }

    def change(self, change: Change, index: int, replaced: int, lines: Sequence[Line]) -> None:
        """Put `lines` in place of `replaced` lines from `index` on, as one step of undo."""
        self.undos = [*self.undos, self._splice(change, index, replaced, lines)][-MAX_UNDOS:]
        self.redos = []

    def undo(self) -> None:
        self._move(self.undos, self.redos)

    def redo(self) -> None:
        self._move(self.redos, self.undos)

    def _move(self, source: list[Any], target: list[Any]) -> None:
        if source:
            change, index, replaced, lines = source.pop()
            target.append(self._splice(change, index, replaced, [Line.from_json(line) for line in lines]))

    def _splice(self, change: Change, index: int, replaced: int, lines: Sequence[Line]) -> list[Any]:
        """Make the splice, and return the one that reverses it."""
        sheet = self.sheet
        self.write(sheet.spliced(index, replaced, lines))
        return [change, index, len(lines), sheet.lines[index : index + replaced]]
