from django.contrib import admin
from django.urls import include, path

from game.api.urls import unknown_endpoint
from rummysite import views
from rummysite.accounts.views import SignIn

urlpatterns = [
    path("api/", include("game.api.urls")),
    path("api/v1/", include("game.live.api.urls")),
    path("", include("game.hands.urls")),
    path("", include("game.analysis.urls")),
    path("", include("game.practice.urls")),
    path("", include("game.live.urls")),
    path("", include("game.scorecard.urls")),
    path("", include("tutorials.rulebook.urls")),
    path("", include("tutorials.course.urls")),
    path("", include("tutorials.drills.urls")),
    path("", include("tutorials.progress.urls")),
    path("account/", include("rummysite.accounts.urls")),
    # One way in for everybody, so that signing in as staff also keeps a guest's work.
    path("admin/login/", SignIn.as_view()),
    path("admin/", admin.site.urls),
    path("healthz", views.healthz),
    path("robots.txt", views.robots),
    path("favicon.ico", views.favicon),
    unknown_endpoint,
]

handler400 = "rummysite.errors.bad_request"
handler500 = "rummysite.errors.server_error"
