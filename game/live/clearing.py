"""Clearing away tables that everybody has left."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q

from game.live.models import LiveTable
from game.table.models import Game, Seat, StoredDeal

ABANDONED_AFTER = timedelta(days=7)
BATCH = 50


def clear_abandoned(now: datetime) -> int:
    """Clear up to `BATCH` tables that have not changed for a week, and say how many.

    One at which a person finished a deal is only closed, so that they keep their reviews and drills.
    """
    has_people = Exists(Seat.objects.filter(game=OuterRef("pk"), user__isnull=False))
    has_results = Exists(StoredDeal.objects.filter(game=OuterRef("pk"), ended__isnull=False))
    kept = Q(has_people & has_results)
    abandoned = Game.objects.filter(Q(ended=None) | ~kept, live__changed__lt=now - ABANDONED_AFTER)
    games = list(abandoned[:BATCH])
    for game in games:
        with transaction.atomic():
            # Somebody may just have come back.
            if not Game.objects.filter(pk=game.pk, version=game.version).update(version=game.version):
                continue
            if Game.objects.filter(kept, pk=game.pk).exists():
                game.deals.filter(ended=None).delete()
                game.raise_version(ended=now, deadline=None)
                LiveTable.objects.filter(pk=game.pk).update(code=None, due=None, countdown=None)
            else:
                game.delete()
    return len(games)
