from typing import Any

from django.db import migrations, models
from django.db.models import Count, OuterRef, Subquery
from django.db.models.functions import Coalesce


def count_lesson_answers(apps: Any, _schema_editor: object) -> None:
    answers = apps.get_model("exercises", "Attempt").objects.filter(
        user=OuterRef("user"), skill=OuterRef("skill"), source="lesson"
    )

    def count(rows: Any) -> Coalesce:
        return Coalesce(Subquery(rows.values("user").annotate(count=Count("pk")).values("count")), 0)

    apps.get_model("exercises", "Mastery").objects.update(
        lesson_attempts=count(answers), lesson_right=count(answers.filter(right=True))
    )


class Migration(migrations.Migration):
    dependencies = [
        ("exercises", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="mastery",
            name="lesson_attempts",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="mastery",
            name="lesson_right",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AlterField(
            model_name="attempt",
            name="source",
            field=models.CharField(
                choices=[
                    ("lesson", "Lesson"),
                    ("drill", "Drill"),
                    ("review", "Repeat"),
                    ("daily", "Daily quiz"),
                ],
                max_length=8,
                verbose_name="source",
            ),
        ),
        migrations.RunPython(count_lesson_answers, migrations.RunPython.noop),
    ]
