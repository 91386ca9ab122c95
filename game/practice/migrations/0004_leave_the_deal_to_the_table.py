from django.db import migrations, models

MOVED = (
    "started", "rules", "pack", "seats", "dealer", "dealer_cut", "level", "match", "previous",
    "grouping", "hints", "outcome", "points", "gain", "accuracy", "review",
)  # fmt: skip


class Migration(migrations.Migration):
    dependencies = [("practice", "0003_move_deals_to_tables")]

    operations = [
        migrations.DeleteModel("CostlyMove"),
        migrations.DeleteModel("DealEntry"),
        migrations.RemoveIndex("practicedeal", "practice_in_play"),
        *(migrations.RemoveField("practicedeal", name) for name in MOVED),
        migrations.AlterField(
            "practicedeal",
            "hand",
            models.OneToOneField("table.hand", models.CASCADE, related_name="practice"),
        ),
        migrations.AddIndex(
            "practicedeal",
            models.Index(fields=["user", "-id"], name="practice_listed", condition=models.Q(listed=True)),
        ),
        migrations.AddIndex(
            "practicedeal",
            models.Index(fields=["user", "-id"], name="practice_news", condition=models.Q(has_news=True)),
        ),
        migrations.AddConstraint(
            "practicedeal", models.UniqueConstraint(fields=["start_key", "user"], name="one_deal_a_form")
        ),
    ]
