from django.conf import settings
from django.urls import path, re_path
from django.views.generic import RedirectView

from game.api import manual, views
from game.api.base import endpoint
from game.api.throttle import read_rate

# A mistyped limit stops the server as it starts, not at its first client.
read_rate(settings.API_RATE)

app_name = "api"
urlpatterns = [
    *endpoint("v1/score", views.ScoreView, "score"),
    *endpoint("v1/score/batch", views.BatchView, "batch"),
    *endpoint("v1/check", views.CheckView, "check"),
    *endpoint("v1/analyse", views.AnalyseView, "analyse"),
    *endpoint("v1/advice", views.AdviceView, "advice"),
    *endpoint("v1/rules", views.RulesView, "rules"),
    *endpoint("v1/ping", views.PingView, "ping"),
    path("schema/", manual.SchemaView.as_view(), name="schema"),
    path("schema", manual.SchemaView.as_view()),
    path("docs/", manual.try_it, name="docs"),
    re_path("^(?:docs)?$", RedirectView.as_view(pattern_name="api:docs")),
]

unknown_endpoint = re_path("^api/", manual.UnknownEndpoint.as_view())
"""Goes last among the site's URLs, because other apps have endpoints under /api/ too."""
