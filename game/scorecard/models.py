import secrets
from collections.abc import Sequence
from enum import StrEnum
from typing import Any

from django.conf import settings
from django.db import models
from django.utils import timezone

from game.scorecard.sheet import MAX_DEALS, Line, Sheet, read_sheet

MAX_UNDOS = MAX_DEALS


def new_token() -> str:
    return secrets.token_urlsafe(12)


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
    """What the owner's list shows, so that it adds nothing up."""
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
        return f"/scorecard/{self.key}/"

    @property
    def watch_url(self) -> str:
        return f"/scorecard/watch/{self.watch}/"

    @property
    def sheet(self) -> Sheet:
        return read_sheet(self.text)

    def write(self, sheet: Sheet) -> None:
        match, standings = sheet.match, sheet.standings
        self.text = sheet.to_text()
        self.summary = {
            "names": match.names,
            "game": [match.format, match.rules.pool_limit, match.deals],
            "played": standings.played,
            "winner": None if standings.winner is None else match.names[standings.winner],
        }

    def change(self, change: Change, index: int, lines: Sequence[Line]) -> None:
        """Put `lines` in place of the line at `index`, or at the end."""
        self.undos = [*self.undos, self._splice(change, index, 1, lines)][-MAX_UNDOS:]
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
