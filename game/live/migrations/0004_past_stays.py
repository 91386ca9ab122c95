"""`vacated` and `last_stays` become `past_stays`. Neither kept names, so past holders get the seat's number."""

from typing import Any

from django.db import migrations, models


def stays_of(
    vacated: Any, last_stay: Any, present: tuple[int, bool] | None, dealt: int, is_over: bool
) -> list[tuple[int, int, Any]]:
    """One seat's first deal, last deal and holder. `present` is its holder's first deal, and if they wait."""
    holder, first = last_stay or (None, 1)
    if vacated not in (None, holder):
        holder, first = vacated, dealt
    last = dealt if vacated or is_over else dealt - 1
    if present and not (vacated and present[1]):
        last = present[0] - 1
    if not present and holder is None:
        return []
    spans = [(1, min(first - 1, last), None), (first, last, holder)]
    return [span for span in spans if span[0] <= span[1]]


def note_stays(apps: Any, schema_editor: Any) -> None:
    attendances = apps.get_model("live", "Attendance").objects
    for row in apps.get_model("live", "LiveTable").objects.select_related("game").iterator():
        if (deal := row.game.deals.order_by("number").last()) is None:
            continue
        seated = attendances.filter(seat__game=row.game).select_related("seat")
        present = {each.seat.number: (each.first_deal, each.waiting) for each in seated}
        for seat in range(row.game.players):
            old = row.vacated.get(str(seat)), row.last_stays.get(str(seat)), present.get(seat)
            row.past_stays += [
                {
                    "seat": seat,
                    "first_deal": first,
                    "last_deal": last,
                    "holder": holder,
                    "name": "",
                    "bot": "",
                }
                for first, last, holder in stays_of(*old, deal.number, deal.ended is not None)
            ]
        row.save(update_fields=["past_stays"])


class Migration(migrations.Migration):
    dependencies = [
        ("live", "0003_first_deal"),
        ("table", "0002_hinted_positions"),
    ]

    operations = [
        migrations.AddField(
            model_name="livetable",
            name="past_stays",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.RunPython(note_stays, migrations.RunPython.noop),
        migrations.RemoveField(model_name="livetable", name="vacated"),
        migrations.RemoveField(model_name="livetable", name="last_stays"),
    ]
