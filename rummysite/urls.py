from django.conf.urls.i18n import i18n_patterns
from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path

from game.api.base import endpoint
from game.api.urls import unknown_endpoint
from game.practice.api import DealsView
from game.previews.views import picture
from game.scorecard.api import MatchView
from rummysite import languages, views
from rummysite.accounts.views import SignIn
from rummysite.offline.views import manifest, no_signal, service_worker
from tutorials.progress.api import ProgressView
from tutorials.rulebook.sitemap import sitemap

pages: list[URLPattern | URLResolver] = [
    path("", include("game.hands.urls")),
    path("", include("game.analysis.urls")),
    path("", include("game.practice.urls")),
    path("", include("game.live.urls")),
    path("", include("game.scorecard.urls")),
    path("", include("tutorials.rulebook.urls")),
    path("", include("tutorials.course.urls")),
    path("", include("tutorials.drills.urls")),
    path("", include("tutorials.progress.urls")),
    path("offline/", no_signal, name="no_signal"),
    path("account/", include("rummysite.accounts.urls")),
    path("language/", languages.choose, name="language"),
]
"""Each is also under /hi/, /ta/, /te/ and /ml/."""
urlpatterns = [
    path("api/", include("game.api.urls")),
    path("api/v1/", include("game.live.api.urls")),
    *endpoint("api/v1/match", MatchView, "match"),
    *endpoint("api/v1/me/deals", DealsView, "my_deals"),
    *endpoint("api/v1/me/progress", ProgressView, "my_progress"),
    *i18n_patterns(*pages, prefix_default_language=False),
    # One way in for everybody, so that signing in as staff also keeps a guest's work.
    path("admin/login/", SignIn.as_view()),
    path("admin/", admin.site.urls),
    path("healthz", views.healthz),
    path("manifest.webmanifest", manifest, name="manifest"),
    path("service-worker.js", service_worker, name="service_worker"),
    path("preview.png", picture, name="preview"),
    path("sitemap.xml", sitemap, name="sitemap"),
    path("robots.txt", views.robots),
    path("favicon.ico", views.favicon),
    unknown_endpoint,
]

handler400 = "rummysite.errors.bad_request"
handler500 = "rummysite.errors.server_error"
