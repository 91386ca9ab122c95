import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import game.live.models
import game.tokens


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("table", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Attendance",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seen", models.DateTimeField(default=django.utils.timezone.now)),
                ("away", models.BooleanField(default=False)),
                ("missed", models.PositiveSmallIntegerField(default=0)),
                ("ready_after", models.PositiveIntegerField(default=0)),
                (
                    "reaction",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("hello", "Hello!"),
                            ("well_played", "Well played!"),
                            ("oops", "Oops!"),
                            ("so_close", "So close!"),
                            ("one_moment", "One moment, please."),
                            ("thanks", "Thank you!"),
                        ],
                        max_length=16,
                    ),
                ),
                ("reacted", models.DateTimeField(blank=True, null=True)),
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attendance",
                        to="table.seat",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="LiveTable",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="live",
                        serialize=False,
                        to="table.game",
                    ),
                ),
                ("invite", models.CharField(default=game.tokens.new_token, max_length=16, unique=True)),
                (
                    "code",
                    models.CharField(
                        blank=True, default=game.live.models.new_code, max_length=8, null=True, unique=True
                    ),
                ),
                ("watch", models.CharField(default=game.tokens.new_token, max_length=16, unique=True)),
                ("hints_allowed", models.BooleanField(default=False)),
                ("level", models.CharField(max_length=16)),
                ("moved_version", models.PositiveIntegerField(default=0)),
                ("unchosen", models.JSONField(blank=True, default=list)),
                ("countdown", models.DateTimeField(blank=True, null=True)),
                ("due", models.DateTimeField(blank=True, db_index=True, null=True)),
                ("ticked", models.DateTimeField(default=django.utils.timezone.now)),
                ("changed", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                (
                    "rematch",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="live.livetable",
                    ),
                ),
            ],
        ),
    ]
