"""The ways in which a deal begins: shuffled, guided, next in a match, or from cards already played."""

from dataclasses import dataclass
from random import Random, SystemRandom
from typing import Any

from game.coach.bots import Level
from game.engine.cards import to_codes
from game.engine.deal import Deal
from game.engine.errors import IllegalMove, gettext_noop
from game.engine.match import Format, Match
from game.engine.notation import write_groups
from game.engine.pack import cut_for_dealer
from game.engine.rules import STANDARD, Rules
from game.engine.view import rules_to_json
from game.hands.layouts import by_suit
from game.practice.grouping import tidied
from game.practice.guided import Guide
from game.practice.models import LEARNER, Guidance, PracticeDeal, Source
from game.practice.series import NAMES, Series
from game.practice.table import Stale, Table
from rummysite.accounts.models import User

SHUFFLER: Random = SystemRandom()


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


def start(user: User, setup: Setup) -> Table:
    cut = cut_for_dealer(setup.seats, setup.rules, SHUFFLER)
    deal = Deal.shuffled(setup.rules, setup.seats, SHUFFLER, cut.dealer)
    match = Match(setup.format, NAMES[: setup.seats], setup.rules, setup.deals, setup.rejoin, cut.dealer)
    return _seat(
        user,
        deal,
        level=setup.level,
        guidance=setup.guidance,
        dealer_cut=to_codes(cut.cards),
        match=None if setup.format == Format.POINTS else Series.begin(match).to_json(),
    )


def start_guided(user: User, guide: Guide) -> Table:
    return _seat(
        user,
        guide.deal(),
        source=Source.GUIDED,
        guide=guide.slug,
        grouping=guide.grouping,
        level=Level.REGULAR,
        guidance=Guidance.EVERY_TURN,
    )


def start_next(table: Table) -> PracticeDeal:
    """The match's next deal, or fresh cards at the same table. Asking twice gives the same one."""
    row, deal = table.row, table.deal
    _check_over(deal)
    try:
        if table.series is None:
            cut = cut_for_dealer(deal.seats, deal.rules, SHUFFLER)
            fresh = Deal.shuffled(deal.rules, deal.seats, SHUFFLER, cut.dealer)
            return _deal_after(row, fresh, dealer_cut=to_codes(cut.cards))
        series = table.series.after(deal.results())
        if not series.goes_on:
            raise IllegalMove("match_over", gettext_noop("This match is over."))
        series = series.with_rejoiners() if deal.results() else series
        playing = series.standings.playing
        fresh = Deal.shuffled(deal.rules, len(playing), SHUFFLER, playing.index(series.standings.dealer))
        return _deal_after(row, fresh, match=series.to_json())
    except Stale:
        return PracticeDeal.objects.get(previous=row)


def start_again(table: Table, position: int | None) -> Table:
    """The same cards from the start, or from just before one of the learner's moves."""
    row, deal = table.row, table.deal
    _check_over(deal)
    if position is None:
        return _same_cards(row.user, row, deal.at(0), source=Source.REPLAY)
    if not any(step.position == position and step.seat == LEARNER for step in deal.steps):
        raise IllegalMove("no_such_move", gettext_noop("This deal has no such move."))
    return _same_cards(row.user, row, deal.at(position), source=Source.RETRY)


def start_as_friend(user: User, sent: PracticeDeal, nickname: str) -> Table:
    return _same_cards(user, sent, Table.load(sent, ()).deal, source=Source.FRIEND, nickname=nickname)


def _check_over(deal: Deal) -> None:
    # A second copy of a deal in play could be played out to look at the hidden cards.
    if not deal.over:
        raise IllegalMove("deal_not_over", gettext_noop("Finish this deal first."))


def _deal_after(row: PracticeDeal, deal: Deal, **columns: Any) -> PracticeDeal:
    return _seat(row.user, deal, previous=row, level=row.level, guidance=row.guidance, **columns).row


def _same_cards(user: User, row: PracticeDeal, deal: Deal, **columns: Any) -> Table:
    same = {name: getattr(row, name) for name in ("share", "guide", "level", "guidance", "dealer_cut")}
    return _seat(user, deal, **same, **columns)


def _seat(user: User, deal: Deal, **columns: Any) -> Table:
    lay_out = tidied if deal.turns[LEARNER] else by_suit
    columns.setdefault("grouping", write_groups(lay_out([deal.hands[LEARNER]], deal.wild, deal.rules)))
    row = PracticeDeal(
        user=user,
        rules=rules_to_json(deal.rules),
        pack=to_codes(deal.pack),
        seats=deal.seats,
        dealer=deal.dealer,
        **columns,
    )
    table = Table(row, deal)
    table.let_rivals_play()
    table.save()
    return table
