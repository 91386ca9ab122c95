from django.urls import path

from game.api.base import endpoint
from tutorials.progress import api, views

app_name = "progress"
urlpatterns = [
    path("progress/", views.progress, name="progress"),
    path("progress/deals/", views.deals, name="deals"),
    path("progress/deals/before/<slug:before>/", views.deals, name="older_deals"),
    *endpoint("api/v1/me/progress", api.ProgressView, "api"),
]
