from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("table", "0001_initial")]

    operations = [
        migrations.RemoveField("hand", "hinted_at"),
        migrations.AddField("hand", "hinted", models.JSONField(blank=True, default=list)),
    ]
