"""Opening a table, finding it by its invitation, and who sits where."""

import re
from dataclasses import dataclass
from itertools import chain, count
from typing import Self

from django.db import transaction
from django.http import Http404, HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from game.coach.bots import Level
from game.engine.errors import IllegalMove, ImpossibleHand, UnreadableText, gettext_noop
from game.engine.match import Format
from game.engine.rules import STANDARD, Rules
from game.engine.view import check_table, rules_from_json, rules_to_json
from game.live.clock import advance, deal
from game.live.models import CODE_LENGTH, Attendance, LiveTable, PastStay
from game.live.state import HOST, LiveGame, is_held, stored
from game.table.models import MAX_NAME_LENGTH, Game, Seat, key_digest
from game.table.names import seat_name
from game.tokens import TOKEN_LENGTH, new_token
from rummysite.accounts.limits import Limit
from rummysite.accounts.models import User

Holder = User | str
"""A person, or a program's key."""

NEW_TABLES = Limit("new tables", 2000, 3600)
"""For a view to spend before it opens a table or a rematch."""
WRONG_CODES = Limit("wrong codes", 10, 300)
MAX_TURN_SECONDS = 3600
MAX_DEALS = 20
JOINERS = "\u200c\u200d"
"""Invisible, but Indian scripts and emoji need them."""


@dataclass(frozen=True)
class TableSetup:
    players: int = 2
    format: Format = Format.POINTS
    rules: Rules = STANDARD
    """A Pool's limit is the house rule `pool_limit`."""
    deals: int = 2
    """Of a Deals match."""
    rejoin: bool = False
    turn_seconds: int | None = None
    hints_allowed: bool = False
    level: Level = Level.REGULAR
    bots: int = 0
    """How many of the last seats are given to bots at once."""

    @classmethod
    def of(cls, live: LiveGame) -> Self:
        game = live.game
        return cls(
            players=game.players,
            format=Format(game.format),
            rules=rules_from_json(game.rules),
            deals=game.deal_count,
            rejoin=game.rejoin,
            turn_seconds=game.turn_seconds,
            hints_allowed=live.row.hints_allowed,
            level=Level(live.row.level),
            bots=sum(bool(seat.bot) and not is_held(seat) for seat in live.seats),
        )


def new_key() -> str:
    """For a program to hold a seat by. Only its digest is stored."""
    return new_token() + new_token()


def open_table(setup: TableSetup, host: Holder, name: str = "") -> LiveGame:
    """A new table with its host in seat 0. Raises a `RummyError` if the setup or the name will not do."""
    with transaction.atomic():
        live = _empty_table(setup)
        _sit(live, host, name)
    advance(live)
    return live


def _empty_table(setup: TableSetup) -> LiveGame:
    check_table(setup.players, setup.rules)
    if setup.bots >= setup.players:
        raise ImpossibleHand("too_many_bots", gettext_noop("Keep one seat for yourself."), field="bots")
    game = Game.objects.create(
        format=setup.format.value,
        rules=rules_to_json(setup.rules),
        players=setup.players,
        deal_count=setup.deals if setup.format == Format.DEALS else 1,
        rejoin=setup.rejoin and setup.format == Format.POOL,
        turn_seconds=setup.turn_seconds,
    )
    bots = [""] * (setup.players - setup.bots) + [setup.level.value] * setup.bots
    Seat.objects.bulk_create(Seat(game=game, number=number, bot=bot) for number, bot in enumerate(bots))
    LiveTable.objects.create(game=game, hints_allowed=setup.hints_allowed, level=setup.level.value)
    return LiveGame(pk=game.pk)


def find_invited(request: HttpRequest, text: str) -> LiveGame:
    """The table for an invitation, its link, or its short code however typed. Raises `Http404`.

    A client with too many misses gets `TooOften`, though a whole link, which nobody can guess, still works.
    """
    last = text.strip().partition("?")[0].rstrip("/").rpartition("/")[2]
    letters = re.sub(r"[^A-Za-z0-9]", "", last)
    if len(letters) == TOKEN_LENGTH and LiveTable.objects.filter(invite=letters).exists():
        return LiveGame(invite=letters)
    WRONG_CODES.check(request)
    if len(letters) == CODE_LENGTH and LiveTable.objects.filter(code=letters.upper()).exists():
        return LiveGame(code=letters.upper())
    WRONG_CODES.add(request)
    raise Http404


def sit(live: LiveGame, holder: Holder, name: str = "") -> Seat:
    """Take a free seat, also in the middle of a game. Whoever has a seat already keeps it.

    A hand in play is shown only to the one it was dealt to. For anybody else, a bot finishes it.
    """
    seat = _sit(live, holder, name)
    advance(live)
    return seat


@stored
def _sit(live: LiveGame, holder: Holder, name: str) -> Seat:
    if seat := live.seat_of(holder):
        return seat
    live.check_not_over()
    if not live.free_seats:
        raise IllegalMove("table_full", gettext_noop("Every seat at this table is taken."))
    seat = _own_free_seat(live, holder) or live.free_seats[0]
    name = _distinct(read_name(name), [other.name for other in live.seats if other != seat])
    waiting = would_wait(live, holder)
    _end_stay(live, seat)
    first_deal = _begin_stay(live, seat, holder)
    seat.name = name
    if isinstance(holder, str):
        seat.key_digest = key_digest(holder)
    else:
        seat.user = holder
    live.attendance[seat.number] = Attendance(
        seat=seat, seen=timezone.now(), waiting=waiting, first_deal=first_deal
    )
    if waiting:
        seat.bot = live.row.level
    return seat


def _begin_stay(live: LiveGame, seat: Seat, holder: Holder) -> int:
    """Gives the first deal that is theirs. Whoever held the seat last goes on with that stay."""
    if (own := _last_stay(live, seat, holder)) is None:
        return live.deal_number + 1
    stays = live.past_stays(seat)
    for stay in stays[stays.index(own) :]:
        live.row.past_stays.remove(stay)
    return own["first_deal"]


def _end_stay(live: LiveGame, seat: Seat) -> None:
    """Note whose the seat's deals were, before it changes hands. A stay with no deal leaves no note."""
    first, last = max((stay["last_deal"] for stay in live.past_stays(seat)), default=0) + 1, live.deal_number
    holder: int | str | None = None
    if each := live.attendance.get(seat.number):
        first, last, holder = each.first_deal, last - each.waiting, seat.key_digest or seat.user_id or ""
    if first <= last:
        name, bot = (seat.name, "") if holder else ("", seat.bot)
        stay = PastStay(seat=seat.number, first_deal=first, last_deal=last, holder=holder, name=name, bot=bot)
        live.row.past_stays.append(stay)


def _last_stay(live: LiveGame, seat: Seat, holder: Holder) -> PastStay | None:
    """That of `holder`, if no other person or program has been dealt cards in this seat since."""
    held = [stay for stay in live.past_stays(seat) if stay["holder"] is not None]
    return held[-1] if held and held[-1]["holder"] == _known_as(holder) else None


def _known_as(holder: Holder) -> str | int:
    return key_digest(holder) if isinstance(holder, str) else holder.pk


def would_wait(live: LiveGame, holder: Holder | None) -> bool:
    """Whether the free seat that `holder` would get has somebody else's cards in play."""
    return _own_free_seat(live, holder) is None and _is_in_play(live, live.free_seats[0])


def _is_in_play(live: LiveGame, seat: Seat) -> bool:
    return live.table is not None and not live.table.deal.over and live.table.is_dealt_in(seat)


def _own_free_seat(live: LiveGame, holder: Holder | None) -> Seat | None:
    """The seat whose cards in play were dealt to `holder`, if it has been freed since."""
    for seat in live.free_seats:
        stay = _last_stay(live, seat, holder) if holder else None
        if stay and stay["last_deal"] == live.deal_number and _is_in_play(live, seat):
            return seat
    return None


@stored
def rename(live: LiveGame, seat: Seat, name: str) -> None:
    seat = live.held(seat)
    seat.name = _distinct(read_name(name), [other.name for other in live.seats if other != seat])


def read_name(text: str) -> str:
    """On one line, without characters that hide or turn the text round. It may be empty."""
    kept = "".join(letter for letter in " ".join(text.split()) if letter.isprintable() or letter in JOINERS)
    name = kept.strip(" " + JOINERS)
    if len(name) > MAX_NAME_LENGTH:
        message = gettext_noop("A name can have up to %(most)s letters.")
        raise UnreadableText("name_too_long", message, most=MAX_NAME_LENGTH, field="name")
    return name


def _distinct(name: str, others: list[str]) -> str:
    """A second Meena is "Meena 2"."""
    taken = {other.casefold() for other in others if other}
    numbered = (f"{name[: MAX_NAME_LENGTH - 2]} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if each.casefold() not in taken)


@stored
def start(live: LiveGame, host: Seat) -> None:
    """Give the free seats to bots, and deal. A table that fills up starts by itself."""
    _check_host(live, host)
    if live.table is None:
        for seat in live.free_seats:
            seat.bot, seat.name = live.row.level, ""
        deal(live)


def close(live: LiveGame, host: Seat) -> None:
    """Delete a table at which no cards have been dealt."""
    with transaction.atomic():
        _hold(live)
        _check_host(live, host)
        if live.table is not None:
            raise IllegalMove("already_started", gettext_noop("The game has already started."))
        Game.objects.filter(pk=live.game.pk).delete()


def _hold(live: LiveGame) -> None:
    """Lock the table and then load it, so that nothing can overtake this transaction."""
    Game.objects.select_for_update().filter(pk=live.game.pk).first()
    live.reload()


def may_free(live: LiveGame, asker: Seat, seat: Seat) -> bool:
    """The host may free any other seat, and anybody else their own."""
    return not live.over and seat.number != HOST and asker.number in (HOST, seat.number)


def may_give_to_bot(live: LiveGame, asker: Seat, seat: Seat) -> bool:
    """Also one's own seat in play; and while the host is gone, any seat that the table is waiting on."""
    if live.over or seat.bot:
        return False
    if live.table is None:
        return asker.number == HOST != seat.number
    gone = [each for each in live.seats if live.is_away(each) or not is_held(each)]
    return asker.number in (HOST, seat.number) or (live.seats[HOST] in gone and seat in gone)


@stored
def free_seat(live: LiveGame, asker: Seat, number: int) -> None:
    """Its holder loses it. Its total waits for whoever takes it by the invitation."""
    seat = _seat_numbered(live, number)
    if not may_free(live, live.held(asker), seat):
        raise _host_stays() if number == HOST else _host_only()
    vacate(live, seat)


def vacate(live: LiveGame, seat: Seat) -> None:
    """Within a `@stored` change."""
    _end_stay(live, seat)
    seat.user, seat.key_digest, seat.bot, seat.name = None, None, "", ""
    live.attendance.pop(seat.number, None)


def give_to_bot(live: LiveGame, asker: Seat, number: int) -> None:
    """Once the game has started, the seat's holder can still look on, and `resume`."""
    _give_to_bot(live, asker, number)
    advance(live)


@stored
def _give_to_bot(live: LiveGame, asker: Seat, number: int) -> None:
    asker, seat = live.held(asker), _seat_numbered(live, number)
    if seat.bot:
        return
    if not may_give_to_bot(live, asker, seat):
        raise _host_stays() if number == HOST and live.table is None else _host_only()
    if live.table is None or not is_held(seat):
        vacate(live, seat)
    seat.bot = live.row.level


@stored
def resume(live: LiveGame, seat: Seat) -> None:
    """Take one's seat back from the bot."""
    live.check_not_waiting(live.held(seat))
    live.held(seat).bot = ""
    live.attendance[seat.number].missed = 0


def rematch_key(live: LiveGame, key: str) -> str:
    """A program's key at the rematch. It is the same each time, so asking twice takes one seat."""
    return salted_hmac("rematch", f"{live.game.token} {key}", algorithm="sha256").hexdigest()


def rematch(live: LiveGame, seat: Seat, holder: Holder) -> LiveGame:
    """Sit at the one table that follows this one, with the same setup. The first to ask is its host."""
    with transaction.atomic():
        following = _open_rematch(live, seat)
        _sit(following, holder, seat.name)
    advance(following)
    return following


def expected_names(live: LiveGame) -> list[str]:
    """At a rematch, the people of the last game who have yet to sit down."""
    seated = [seat.user_id for seat in live.seats if seat.user_id]
    earlier = Seat.objects.filter(game__live__rematch=live.row, user__isnull=False).exclude(user__in=seated)
    return [seat_name(seat) for seat in earlier.order_by("number")]


def _open_rematch(live: LiveGame, seat: Seat) -> LiveGame:
    # Being overtaken would leave a table unused.
    _hold(live)
    live.held(seat)
    if not live.over:
        raise IllegalMove("game_not_over", gettext_noop("Finish this game first."))
    if live.row.rematch_id is not None:
        return LiveGame(pk=live.row.rematch_id)
    following = _empty_table(TableSetup.of(live))
    live.row.rematch = following.row
    live.save()
    return following


def _seat_numbered(live: LiveGame, number: int) -> Seat:
    live.check_not_over()
    if number not in range(len(live.seats)):
        raise IllegalMove("unknown_player", gettext_noop("This table does not have that seat."))
    return live.seats[number]


def _check_host(live: LiveGame, seat: Seat) -> None:
    if live.held(seat).number != HOST:
        raise _host_only()


def _host_only() -> IllegalMove:
    return IllegalMove("host_only", gettext_noop("Only the host can do that."))


def _host_stays() -> IllegalMove:
    return IllegalMove("host_only", gettext_noop("The host cannot leave the table."))
