from django.urls import include, path

from game.api.base import endpoint
from game.scorecard.api import MatchView
from game.scorecard.views import card, deal, start, watch

app_name = "scorecard"
pages = [
    path("", start.new, name="new"),
    path("all/", start.all_cards, name="all"),
    path("watch/<slug:token>/", watch.watch, name="watch"),
    path("watch/<slug:token>/scores.csv", watch.download, name="watch_csv"),
    path("watch/<slug:token>/qr.svg", watch.qr_code, name="qr_code"),
    path("<slug:key>/", card.show, name="card"),
    path("<slug:key>/act/", card.act, name="act"),
    path("<slug:key>/deal/", deal.add, name="add"),
    path("<slug:key>/deal/new/<int:number>/", deal.add, name="add"),
    path("<slug:key>/deal/<int:number>/", deal.correct, name="correct"),
    path("<slug:key>/rematch/", card.rematch, name="rematch"),
    path("<slug:key>/settings/", card.settings, name="settings"),
    path("<slug:key>/delete/", card.delete, name="delete"),
    path("<slug:key>/scores.csv", card.download, name="csv"),
]
urlpatterns = [path("scorecard/", include(pages)), *endpoint("api/v1/match", MatchView, "match")]
