from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scorecard", "0003_add_up_scorecards"),
    ]

    operations = [
        migrations.AddField(
            model_name="scorecard",
            name="received",
            field=models.JSONField(default=list),
        ),
    ]
