import json
from hashlib import sha256

from django.apps.registry import Apps
from django.db import migrations

POSITION_FIELDS = ("kind", "cards", "wild", "options", "makes", "players", "turns_played", "open_pile")


def leave_rules_out_of_fingerprints(apps: Apps, schema_editor: object) -> None:
    """Of two positions that differ only in their rules, one keeps its old fingerprint. Both stay."""
    drills = apps.get_model("drills", "ScheduledDrill").objects
    for pk, user, task in drills.values_list("pk", "user", "task").iterator():
        fields = task.get("view", {}) | task
        new = sha256(json.dumps([fields.get(name) for name in POSITION_FIELDS]).encode()).hexdigest()[:32]
        if not drills.filter(user=user, fingerprint=new).exists():
            drills.filter(pk=pk).update(fingerprint=new)


class Migration(migrations.Migration):
    dependencies = [("drills", "0001_initial")]

    operations = [
        migrations.RenameModel("Review", "ScheduledDrill"),
        migrations.RunPython(leave_rules_out_of_fingerprints, migrations.RunPython.noop),
    ]
