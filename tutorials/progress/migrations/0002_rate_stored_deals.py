"""Rates the deals of release 0.1.0 from their stored reviews.

It kept the number of hints but not their moves, so a deal with any hint is left out.
"""

from typing import Any

from django.db import migrations

from game.engine.entries import read_entry
from tutorials.progress.rated_deals import rated_figures


def rate_deals(apps: Any, schema_editor: Any) -> None:
    RatedDeal = apps.get_model("progress", "RatedDeal")
    rows = apps.get_model("practice", "PracticeDeal").objects.filter(
        source__in=("shuffled", "friend"), hand__review__isnull=False, hand__hints=0
    )
    rows = rows.exclude(guidance="every_turn").select_related("hand__deal")
    for row in rows.prefetch_related("hand__deal__entries").iterator(200):
        entries = [read_entry(entry.code) for entry in row.hand.deal.entries.all()]
        figures = rated_figures(row.hand.review, entries)
        if figures["decisions"] and "every_turn" not in row.earlier_guidance:
            RatedDeal.objects.create(hand=row.hand, user_id=row.user_id, ended=row.ended, **figures)


class Migration(migrations.Migration):
    dependencies = [("progress", "0001_initial"), ("practice", "0005_deal_of_the_day")]

    operations = [migrations.RunPython(rate_deals, migrations.RunPython.noop)]
