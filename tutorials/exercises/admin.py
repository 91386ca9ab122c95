"""Which exercises people fail most."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Count, F, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern

from tutorials.exercises.models import Attempt, HardExercise, Source

ROWS = 100
BENEFIT_OF_THE_DOUBT = 5
"""Ranking adds so many right answers to each exercise, or one learner's one slip would top the list."""


def hardest(attempts: QuerySet[Attempt]) -> QuerySet[Any, Any]:
    return (
        attempts.values("source", "exercise")
        .annotate(answers=Count("pk"), wrong=Count("pk", filter=Q(right=False)))
        .annotate(failed=100.0 * F("wrong") / F("answers"))
        .filter(wrong__gt=0)
        .order_by(-1.0 * F("wrong") / (F("answers") + BENEFIT_OF_THE_DOUBT), "exercise")[:ROWS]
    )


@admin.register(HardExercise)
class HardExerciseAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    def get_urls(self) -> list[URLPattern]:
        """Only the report: nobody's single answers are on show."""
        return [url for url in super().get_urls() if url.name and url.name.endswith("_changelist")]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: object = None) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        source = request.GET.get("source")
        # A review is a question that its learner has already failed once, so it is listed apart.
        chosen = Q(source=source) if source in Source.values else ~Q(source=Source.REVIEW)
        rows = [
            row | {"source": Source(row["source"]).label} for row in hardest(Attempt.objects.filter(chosen))
        ]
        context = {"title": "Exercises that people fail most", "rows": rows, "sources": Source.choices}
        return render(request, "exercises/hardest.html", self.admin_site.each_context(request) | context)
