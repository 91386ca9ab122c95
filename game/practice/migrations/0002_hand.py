from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("practice", "0001_initial"), ("table", "0001_initial")]

    operations = [
        migrations.AddField(
            "practicedeal",
            "hand",
            models.OneToOneField("table.hand", models.CASCADE, null=True, related_name="practice"),
        ),
        migrations.AddField("practicedeal", "listed", models.BooleanField(default=False)),
        migrations.AddField(
            "practicedeal", "start_key", models.CharField(blank=True, max_length=64, null=True)
        ),
        migrations.AddField("practicedeal", "earlier_guidance", models.JSONField(blank=True, default=list)),
        migrations.AddField("practicedeal", "has_news", models.BooleanField(default=False)),
    ]
