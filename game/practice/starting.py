"""The ways in which a deal begins: shuffled, guided, next in a match, or from cards already played."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from game.coach.bots import Level
from game.engine.deal import Deal
from game.engine.errors import IllegalMove, gettext_noop
from game.engine.match import Format
from game.engine.rules import STANDARD, Rules
from game.engine.view import rules_to_json
from game.hands.layouts import Layout
from game.practice import daily
from game.practice.guided import Guide
from game.practice.models import Guidance, PracticeDeal, Source
from game.practice.table import PracticeTable
from game.table.grouping import read_layout, tidied
from game.table.models import Game, Seat
from game.table.table import Stale
from rummysite.accounts.models import User


@dataclass(frozen=True)
class Setup:
    """What the learner chose. The defaults are a newcomer's table."""

    seats: int = 2
    level: Level = Level.BEGINNER
    guidance: Guidance = Guidance.MISTAKES
    format: Format = Format.POINTS
    deals: int = 1
    rejoin: bool = False
    rules: Rules = STANDARD


def start(user: User, setup: Setup, start_key: str | None = None) -> PracticeDeal:
    return _save(_new_table(user, setup, start_key=start_key))


def start_guided(user: User, guide: Guide) -> PracticeDeal:
    setup = Setup(level=Level.REGULAR, guidance=Guidance.EVERY_TURN)
    key = f"guided {guide.slug}"
    table = _new_table(user, setup, guide.deal(), source=Source.GUIDED, guide=guide.slug, start_key=key)
    table.set_groups(table.seat, read_layout(guide.grouping))
    return _save(table)


def start_daily(user: User, day: date) -> PracticeDeal:
    """The learner's one try at that day's deal, which is new only if they have none."""
    tries = PracticeDeal.objects.filter(user=user, day=day)
    if not tries.exists():
        setup = Setup(daily.SEATS, daily.BOT, Guidance.AT_THE_END)
        # If another tab gets there first, its try is the one.
        with suppress(Stale):
            _new_table(user, setup, daily.deal_of(day), source=Source.DAILY, day=day).save()
    return tries.get()


def start_from_position(user: User, deal: Deal, groups: Layout, start_key: str | None = None) -> PracticeDeal:
    """Play on from a position of the analysis board, with its totals. The learner is seat 0."""
    setup = _with_totals(Setup(deal.seats, Level.COACH, rules=deal.rules), deal)
    table = _new_table(user, setup, deal, source=Source.ANALYSIS, start_key=start_key)
    table.set_groups(table.seat, groups)
    return _save(table)


def start_next(table: PracticeTable) -> PracticeDeal:
    """Fresh cards at the same table. In a match, its next deal, or its latest if it has moved on."""
    row = table.row
    table.check_over()
    if not table.game.is_match:
        return start(row.user, _single_deal(table), f"next {row.token}")
    deals = PracticeDeal.objects.of_game(table.game)
    if (latest := deals.reverse()[0]) != row:
        return latest
    if not table.goes_on:
        raise IllegalMove("match_over", gettext_noop("This game is over."))
    try:
        if table.may_rejoin(table.seat):
            table.rejoin(table.seat)
        next_row = PracticeDeal(user=row.user, guidance=row.guidance, source=row.source)
        following = table.next_deal().attach(next_row)
        following.save()
    except Stale:
        return deals.reverse()[0]
    return following.row


def start_again(table: PracticeTable, position: int | None) -> PracticeDeal:
    """The same cards from the start, or from just before one of the learner's moves."""
    # A second copy of a deal in play could be played out to look at the hidden cards.
    table.check_over()
    row, deal = table.row, table.deal
    key = f"again {row.token} {position}"
    if position is None:
        return _same_cards(row.user, table, deal.at(0), source=Source.REPLAY, start_key=key)
    if not any(step.position == position and step.seat == table.place for step in deal.steps):
        raise IllegalMove("no_such_move", gettext_noop("This deal has no such move."))
    return _same_cards(row.user, table, deal.at(position), source=Source.RETRY, start_key=key)


def start_as_friend(user: User, sent: PracticeDeal, nickname: str) -> PracticeDeal:
    table, key = PracticeTable.of(sent), f"friend {sent.share}"
    return _same_cards(user, table, table.deal.at(0), source=Source.FRIEND, nickname=nickname, start_key=key)


def _single_deal(table: PracticeTable) -> Setup:
    return Setup(table.deal.seats, Level(table.level), Guidance(table.row.guidance), rules=table.deal.rules)


def _with_totals(setup: Setup, deal: Deal) -> Setup:
    """The game that goes on from the deal's totals, if it has any."""
    if deal.totals is None:
        return setup
    left = deal.totals.deals_left
    return replace(setup, format=Format.POOL if left is None else Format.DEALS, deals=left or 1)


def _same_cards(user: User, old: PracticeTable, deal: Deal, **columns: Any) -> PracticeDeal:
    """A move is tried again at the same totals, since the review judged it by them."""
    if columns["source"] != Source.RETRY:
        deal.totals = None
    setup = _with_totals(_single_deal(old), deal)
    table = _new_table(user, setup, deal, share=old.row.share, guide=old.row.guide, **columns)
    table.stored.dealer_cut = old.stored.dealer_cut
    if deal.turns[table.place]:
        table.set_groups(table.seat, tidied(table.groups, deal.wild, deal.rules))
    elif table.guide:
        table.set_groups(table.seat, read_layout(table.guide.grouping))
    return _save(table)


def _new_table(user: User, setup: Setup, deal: Deal | None = None, **columns: Any) -> PracticeTable:
    """The learner takes the first seat."""
    game = Game(
        owner=user,
        format=setup.format.value,
        rules=rules_to_json(setup.rules),
        players=setup.seats,
        deal_count=setup.deals,
        rejoin=setup.rejoin,
    )
    bots = [Seat(game=game, number=number, bot=setup.level.value) for number in range(1, setup.seats)]
    table = PracticeTable.first_deal(game, [Seat(game=game, number=0, user=user), *bots], deal)
    return table.attach(PracticeDeal(user=user, guidance=setup.guidance.value, **columns))


def _save(table: PracticeTable) -> PracticeDeal:
    """The new deal, or the one that the same form has already started."""
    row, key = table.row, table.row.start_key
    try:
        table.save()
    except Stale:
        return PracticeDeal.objects.filter(user=row.user, start_key=key).latest("pk")
    return row
