import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import game.tokens


class Migration(migrations.Migration):
    dependencies = [
        ("scorecard", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="scorecard",
            name="brought_forward",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="scorecard",
            name="dismissed",
            field=models.JSONField(default=list),
        ),
        migrations.CreateModel(
            name="Pen",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("token", models.CharField(default=game.tokens.new_token, max_length=16, unique=True)),
                ("shared", models.BooleanField()),
                ("holders", models.ManyToManyField(related_name="pens", to=settings.AUTH_USER_MODEL)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="scorecard",
            name="pen",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="scorecards",
                to="scorecard.pen",
            ),
        ),
    ]
