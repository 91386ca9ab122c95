"""A shared table as it stood at one version, and storing a change to it all or nothing."""

from collections.abc import Callable, Collection
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial, wraps
from typing import Concatenate, ParamSpec, Self, TypeVar

from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404
from django.utils import timezone

from game.coach.review import Review
from game.engine.errors import IllegalMove, gettext_noop
from game.live.models import Attendance, LiveTable, PastStay
from game.table.models import Game, Hand, Seat, key_digest
from game.table.names import seat_name
from game.table.table import Stale, Table
from game.watching import Watcher
from rummysite.accounts.models import User

P = ParamSpec("P")
T = TypeVar("T")

HOST = 0
AWAY_AFTER = timedelta(seconds=30)
PROGRAM_PAUSE = timedelta(seconds=3)
"""How long results stay for programs, which need not ask for the next deal."""
COUNTDOWN = timedelta(seconds=30)
"""How long the next deal waits for the others, once somebody is ready."""
ATTEMPTS = 20
SEAT_FIELDS = ("name", "user", "key_digest", "bot", "rejoining")
ATTENDANCE_FIELDS = ("away", "waiting", "missed", "ready_after", "reaction", "reacted")
ROW_FIELDS = (
    "code",
    "rematch",
    "moved_version",
    "unchosen",
    "past_stays",
    "countdown",
    "due",
    "ticked",
    "changed",
)


def _versions(keys: Collection[int]) -> dict[int, int]:
    return dict(Game.objects.filter(pk__in=keys).values_list("pk", "version"))


watcher = Watcher("tables", _versions)


class Overtaken(Exception):
    """Another change was stored after this table was loaded."""


class LiveDeal(Table):
    """A deal whose moves are stored together with the rest of its table."""

    live: "LiveGame"

    def taught(self) -> Collection[int]:
        """What the clock or a bot played is nobody's mistake."""
        return set(self.live.row.unchosen)

    def former_names(self) -> dict[tuple[int, int], str]:
        names = {}
        for stay in self.live.row.past_stays:
            name = seat_name(Seat(number=stay["seat"], name=stay["name"], bot=stay["bot"]))
            for number in range(stay["first_deal"], stay["last_deal"] + 1):
                names[number, stay["seat"]] = name
        return names

    def review_of(self, seat: Seat) -> Review:
        """Nor is it to their credit."""
        found, unchosen = super().review_of(seat), self.live.row.unchosen
        steps = tuple(step for step in found.steps if step.position not in unchosen)
        finest = found.finest if found.finest and found.finest.position not in unchosen else None
        return replace(found, steps=steps, finest=finest)

    def store(self) -> None:
        self.live.lock()
        if self.deal.over:
            self.live.end_waiting()
        # The seats come first, since a new deal reads who is rejoining.
        self.live.store_seats()
        super().store()
        self.live.row.moved_version = self.game.version
        self.live.store_row()


class LiveGame:
    """The table's row, its seats by number, who attends them, and the present deal once there is one.

    It holds every card: players are given `view.live_view`. Only a `@stored` function changes it.
    """

    def __init__(self, **lookup: object) -> None:
        """Load the one `LiveTable` that fits `lookup`, or raise `Http404`."""
        self._lookup = lookup
        self.reload()

    @classmethod
    def by_token(cls, token: str) -> Self:
        return cls(game__token=token)

    def reload(self) -> None:
        self._read()
        # Each query sees its own moment. An unchanged version means that they all saw the same one.
        while not self._unchanged().exists():
            self._read()

    def _read(self) -> None:
        try:
            self.row = LiveTable.objects.select_related("game").get(**self._lookup)
        except LiveTable.DoesNotExist:
            raise Http404 from None
        self.game = self.row.game
        self._lookup = {"pk": self.row.pk}
        stored = self.game.deals.order_by("number").last()
        self.table = self.adopt(LiveDeal.load(stored)) if stored else None
        self.seats = list(self.table.seats if self.table else self.game.seats.order_by("number"))
        numbers = {seat.pk: seat.number for seat in self.seats}
        self.attendance = {
            numbers[each.seat_id]: each for each in Attendance.objects.filter(seat__in=numbers)
        }
        self._mark_stored()

    def adopt(self, table: LiveDeal) -> LiveDeal:
        table.live = self
        return table

    def seat_of(self, holder: User | str | None) -> Seat | None:
        """The seat of a user, or of a program's key."""
        if isinstance(holder, str):
            return next((seat for seat in self.seats if seat.key_digest == key_digest(holder)), None)
        return next((seat for seat in self.seats if holder and seat.user_id == holder.pk), None)

    def held(self, seat: Seat) -> Seat:
        """The seat as it now stands. Raises `Http404` if it has been freed since it was looked up."""
        present = self.seats[seat.number]
        if not is_held(present) or (present.user_id, present.key_digest) != (seat.user_id, seat.key_digest):
            raise Http404
        return present

    @property
    def over(self) -> bool:
        """Whether the game has been won, or closed as abandoned."""
        return self.game.ended is not None

    @property
    def free_seats(self) -> list[Seat]:
        return [seat for seat in self.seats if not is_held(seat) and not seat.bot]

    @property
    def between_deals(self) -> bool:
        return self.table is not None and self.table.deal.over and not self.over

    def dealt(self) -> LiveDeal:
        """The present deal, for an action that needs one."""
        if self.table is None:
            raise IllegalMove("not_started", gettext_noop("The game has not started yet."))
        return self.table

    def check_not_over(self) -> None:
        if self.over:
            raise IllegalMove("game_over", gettext_noop("This game is over."))

    def is_away(self, seat: Seat) -> bool:
        return is_held(seat) and self.attendance[seat.number].away

    def is_waiting(self, seat: Seat) -> bool:
        """Whether its holder must not see its cards."""
        return is_held(seat) and self.attendance[seat.number].waiting

    def hands_of(self, seat: Seat) -> QuerySet[Hand]:
        """Those of the seat's hands that its present holder played."""
        return seat.hands.filter(deal__number__gte=self.attendance[seat.number].first_deal)

    def past_stays(self, seat: Seat) -> list[PastStay]:
        return [stay for stay in self.row.past_stays if stay["seat"] == seat.number]

    @property
    def deal_number(self) -> int:
        """Of the present deal, or 0 before the first."""
        return self.table.stored.number if self.table else 0

    def check_not_waiting(self, seat: Seat) -> None:
        if self.is_waiting(seat):
            message = gettext_noop("A bot plays your seat until this deal ends. Then you can play.")
            raise IllegalMove("not_dealt_in", message)

    def end_waiting(self) -> None:
        """The deal is over, so its cards are no secret."""
        for seat in filter(self.is_waiting, self.seats):
            seat.bot, self.attendance[seat.number].waiting = "", False

    def is_ready(self, seat: Seat) -> bool:
        """Whether its holder has asked for the deal after this one."""
        return is_held(seat) and self.attendance[seat.number].ready_after == self.dealt().stored.number

    def awaited(self) -> list[Seat]:
        """Between deals: those who are here, could be in the next deal, and have not asked for it."""
        table = self.dealt()
        standings = table.standings
        seats = [self.seats[number] for number in sorted([*standings.playing, *standings.may_rejoin])]
        return [s for s in seats if is_held(s) and not (s.bot or self.is_away(s) or self.is_ready(s))]

    def next_deal_at(self) -> datetime | None:
        """When cards will be dealt if nobody does anything more. None while that needs somebody to ask."""
        if self.table is None:
            is_full = not self.free_seats and not any(map(self.is_away, self.seats))
            return self.row.changed if is_full and not self.over else None
        if not self.between_deals:
            return None
        awaited, since, times = self.awaited(), self.row.changed, [self.row.countdown]
        if not awaited and any(map(self.is_ready, self.seats)):
            times.append(since)
        elif any(seat.key_digest for seat in self.seats) and not any(seat.user_id for seat in awaited):
            times.append(since + (COUNTDOWN if any(map(self.table.may_rejoin, awaited)) else PROGRAM_PAUSE))
        return min(filter(None, times), default=None)

    def away_at(self) -> dict[int, datetime]:
        """When each person who is here will count as away, unless they are seen again."""
        return {
            number: each.seen + AWAY_AFTER
            for number, each in self.attendance.items()
            if self.seats[number].user_id and not each.away
        }

    def save(self) -> None:
        """Let the bots play, and store all that has changed. Raises `Overtaken`."""
        version = self.game.version
        if self.table and not self.over:
            start = self.table.deal.position
            self.table.let_bots_play()
            # A bot that has been given a seat plays for somebody who may come back.
            steps = [step for step in self.table.deal.steps if step.position >= start]
            self.row.unchosen += [s.position for s in steps if is_held(self.table.hands[s.seat].seat)]
            self.table.save()
        if self.game.version == version and (self._is_news() or self._next_due() != self.row.due):
            with transaction.atomic():
                self.lock()
                self.store_seats()
                if self._is_news():
                    self.game.raise_version(deadline=self.game.deadline, ended=self.game.ended)
                self.store_row()
        if self.game.version != version:
            transaction.on_commit(partial(watcher.announce, self.game.pk, self.game.version))
        self._mark_stored()

    def lock(self) -> None:
        """Hold the game's row to the end of the transaction, unless it has moved on."""
        if not self._unchanged().update(version=self.game.version):
            raise Overtaken

    def store_seats(self) -> None:
        for seat, (held, attended) in zip(self.seats, self._stored_seats, strict=True):
            if _values(seat, SEAT_FIELDS) != held:
                seat.save(update_fields=SEAT_FIELDS)
            each = self.attendance.get(seat.number)
            if each and each.pk:
                if _values(each, ATTENDANCE_FIELDS) != attended:
                    each.save(update_fields=ATTENDANCE_FIELDS)
            elif each or attended:
                Attendance.objects.filter(seat=seat).delete()
                if each:
                    each.save()

    def store_row(self) -> None:
        row = self.row
        row.ticked = timezone.now()
        if self.game.version != self._stored_version:
            row.changed = row.ticked
        row.due, row.code = self._next_due(), None if self.over else row.code
        row.save(update_fields=ROW_FIELDS)

    def _next_due(self) -> datetime | None:
        times = [self.game.deadline, self.next_deal_at(), *self.away_at().values()]
        return min(filter(None, times), default=None)

    def _unchanged(self) -> QuerySet[Game]:
        return Game.objects.filter(pk=self.game.pk, version=self.game.version)

    def _seat_values(self) -> list[tuple[list[object], list[object]]]:
        return [
            (_values(seat, SEAT_FIELDS), _values(self.attendance.get(seat.number), ATTENDANCE_FIELDS))
            for seat in self.seats
        ]

    def _public_values(self) -> list[object]:
        return [self.game.deadline, self.game.ended, self.row.countdown, self.row.rematch_id]

    def _mark_stored(self) -> None:
        self._stored_seats, self._stored_public = self._seat_values(), self._public_values()
        self._stored_version = self.game.version

    def _is_news(self) -> bool:
        return (self._seat_values(), self._public_values()) != (self._stored_seats, self._stored_public)


def is_held(seat: Seat) -> bool:
    """By a person or a program, even while a bot plays for them."""
    return seat.user_id is not None or seat.key_digest is not None


def _values(row: Seat | Attendance | None, fields: Collection[str]) -> list[object]:
    return [row.serializable_value(name) for name in fields] if row else []


def stored(change: Callable[Concatenate[LiveGame, P], T]) -> Callable[Concatenate[LiveGame, P], T]:
    """Store what `change` does to the table. If another change got in first, load it and try again.

    So changes have one order, and no lock is held while a bot or the coach thinks.
    `change` must refuse before it alters anything.
    """

    @wraps(change)
    def attempt(live: LiveGame, /, *args: P.args, **kwargs: P.kwargs) -> T:
        for _attempt in range(ATTEMPTS):
            result = change(live, *args, **kwargs)
            try:
                live.save()
            except Overtaken:
                live.reload()
            else:
                return result
        raise Stale

    return attempt
