"""Stored deals for tests and benchmarks."""

from datetime import timedelta

from django.utils import timezone

from game.practice import starting, turns
from game.practice.guided import guides
from game.practice.models import DealEntry, PracticeDeal, new_token
from game.practice.table import Table


def row_of(visitor):
    return PracticeDeal.objects.get(token=visitor.path.split("/")[-2])


def table_of(visitor):
    return Table.load(row_of(visitor))


def store_finished(user, count):
    """Play one short deal, and store `count` in all like it, an hour apart."""
    table = starting.start_guided(user, guides()["first-win"])
    while cue := table.cue:
        turns.play(table, cue.move, [])
    columns = PracticeDeal.objects.values().get(pk=table.row.pk)
    del columns["id"]
    now = timezone.now()
    copies = PracticeDeal.objects.bulk_create(
        PracticeDeal(
            **columns | {"token": new_token(), "share": new_token(), "ended": now - timedelta(hours=n)}
        )
        for n in range(1, count)
    )
    DealEntry.objects.bulk_create(
        DealEntry(deal=row, position=position, code=entry.code)
        for row in copies
        for position, entry in enumerate(table.deal.entries)
    )
