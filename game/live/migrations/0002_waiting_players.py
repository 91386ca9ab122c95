from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("live", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="attendance",
            name="waiting",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="livetable",
            name="vacated",
            field=models.JSONField(blank=True, default=dict),
        ),
        migrations.AlterField(
            model_name="attendance",
            name="reaction",
            field=models.CharField(
                blank=True,
                choices=[
                    ("hello", "Hello!"),
                    ("well_played", "Well played!"),
                    ("oops", "Oops!"),
                    ("so_close", "I almost won!"),
                    ("one_moment", "One moment, please."),
                    ("thanks", "Thank you!"),
                ],
                max_length=16,
            ),
        ),
    ]
