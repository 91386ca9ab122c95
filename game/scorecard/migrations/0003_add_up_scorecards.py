from typing import Any

from django.db import migrations

from game.scorecard.sheet import Sheet
from game.scorecard.summary import summarize


def add_up(apps: Any, schema_editor: Any) -> None:
    """Work out what is kept beside each sheet. The sheet and its time of change stay as they are."""
    cards = apps.get_model("scorecard", "Scorecard").objects.using(schema_editor.connection.alias)
    for key in list(cards.values_list("pk", flat=True)):
        sheet = Sheet.from_text(cards.values_list("text", flat=True).get(pk=key))
        sums = sheet.sums_to_bring_forward().to_json()
        cards.filter(pk=key).update(summary=summarize(sheet), brought_forward=sums)


class Migration(migrations.Migration):
    dependencies = [("scorecard", "0002_pens_and_sums")]
    operations = [migrations.RunPython(add_up, migrations.RunPython.noop)]
