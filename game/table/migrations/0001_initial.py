import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import game.tokens


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Hand",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("grouping", models.TextField(blank=True)),
                ("hints", models.PositiveIntegerField(default=0)),
                ("hinted_at", models.PositiveIntegerField(blank=True, null=True)),
                ("outcome", models.CharField(blank=True, max_length=20)),
                ("points", models.IntegerField(blank=True, null=True)),
                ("gain", models.IntegerField(blank=True, null=True)),
                ("accuracy", models.FloatField(blank=True, null=True)),
                ("review", models.JSONField(blank=True, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("token", models.CharField(default=game.tokens.new_token, max_length=16, unique=True)),
                ("format", models.CharField(default="points", max_length=10)),
                ("rules", models.JSONField()),
                ("players", models.PositiveSmallIntegerField()),
                ("deal_count", models.PositiveSmallIntegerField(default=1)),
                ("rejoin", models.BooleanField(default=False)),
                ("version", models.PositiveIntegerField(default=0)),
                ("turn_seconds", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("deadline", models.DateTimeField(blank=True, null=True)),
                ("started", models.DateTimeField(default=django.utils.timezone.now)),
                ("ended", models.DateTimeField(blank=True, null=True)),
                (
                    "owner",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="games",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="CostlyMove",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.PositiveIntegerField()),
                ("view", models.JSONField()),
                ("played", models.CharField(max_length=20)),
                ("better", models.CharField(max_length=20)),
                ("cost", models.FloatField()),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "hand",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="costly_moves",
                        to="table.hand",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("name", models.CharField(blank=True, max_length=24)),
                ("key_digest", models.CharField(blank=True, max_length=64, null=True, unique=True)),
                ("bot", models.CharField(blank=True, max_length=16)),
                ("rejoining", models.BooleanField(default=False)),
                ("has_rejoined", models.BooleanField(default=False)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="table.game",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="hand",
            name="seat",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="hands", to="table.seat"
            ),
        ),
        migrations.CreateModel(
            name="StoredDeal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField(default=1)),
                ("pack", models.TextField()),
                ("standings", models.JSONField()),
                ("dealer_cut", models.CharField(blank=True, max_length=30)),
                ("started", models.DateTimeField(default=django.utils.timezone.now)),
                ("ended", models.DateTimeField(blank=True, null=True)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="deals",
                        to="table.game",
                    ),
                ),
            ],
            options={
                "get_latest_by": "number",
            },
        ),
        migrations.AddField(
            model_name="hand",
            name="deal",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="hands",
                to="table.storeddeal",
            ),
        ),
        migrations.CreateModel(
            name="DealEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.PositiveIntegerField()),
                ("code", models.TextField()),
                (
                    "deal",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="table.storeddeal",
                    ),
                ),
            ],
            options={
                "ordering": ["position"],
            },
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("game", "number"), name="one_seat_a_number"),
        ),
        migrations.AddConstraint(
            model_name="storeddeal",
            constraint=models.UniqueConstraint(fields=("game", "number"), name="one_deal_a_number"),
        ),
        migrations.AddConstraint(
            model_name="hand",
            constraint=models.UniqueConstraint(fields=("deal", "seat"), name="one_hand_a_seat"),
        ),
        migrations.AddConstraint(
            model_name="dealentry",
            constraint=models.UniqueConstraint(fields=("deal", "position"), name="one_entry_at_a_position"),
        ),
    ]
