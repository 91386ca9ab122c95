"""Stored deals for tests and benchmarks."""

from copy import copy
from datetime import timedelta

from django.utils import timezone

from game.practice import starting
from game.practice.guided import guides
from game.practice.models import PracticeDeal
from game.practice.table import PracticeTable
from game.tokens import new_token


def row_of(visitor):
    return PracticeDeal.objects.get(token=visitor.path.split("/")[-2])


def table_of(visitor):
    return PracticeTable.of(row_of(visitor))


def set_totals(visitor, totals):
    """Change the match's totals before the deal at which the visitor sits."""
    stored = row_of(visitor).hand.deal
    stored.standings["totals"] = totals
    stored.save()
    return visitor.get(visitor.path)


def store_finished(user, count):
    """Play one short deal, and store `count` in all like it, an hour apart."""
    table = PracticeTable.of(starting.start_guided(user, guides()["first-win"]))
    while scripted := table.scripted:
        table.play(table.seat, table.deal.position, scripted.move)
    ends = [timezone.now() - timedelta(hours=hours) for hours in range(1, count)]
    games = _copies(table.game, [{"token": new_token()} for _ in ends])
    deals = _copies(
        table.stored, [{"game": game, "ended": end} for game, end in zip(games, ends, strict=True)]
    )
    for entry in table.stored.entries.all():
        _copies(entry, [{"deal": deal} for deal in deals])
    for hand in reversed(table.hands):
        seats = _copies(hand.seat, [{"game": game} for game in games])
        hands = _copies(hand, [{"deal": deal, "seat": seat} for deal, seat in zip(deals, seats, strict=True)])
    _copies(
        table.row,
        [
            {"hand": hand, "ended": hand.deal.ended, "token": new_token(), "share": new_token()}
            for hand in hands
        ],
    )


def _copies(original, changes):
    rows = [copy(original) for _ in changes]
    for row, changed in zip(rows, changes, strict=True):
        for name, value in {"pk": None, **changed}.items():
            setattr(row, name, value)
    return type(original).objects.bulk_create(rows)
