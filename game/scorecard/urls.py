from django.urls import include, path

from game.api.base import endpoint
from game.scorecard.api import MatchView
from game.scorecard.views import card, deal, start, watch

app_name = "scorecard"
pages = [
    path("", start.new, name="new"),
    path("all/", start.all_cards, name="all"),
    path("watch/<slug:token>/", watch.watch, name="watch"),
    path("watch/<slug:token>/scores.csv", watch.download),
    path("<slug:key>/", card.show, name="card"),
    path("<slug:key>/act/", card.act),
    path("<slug:key>/deal/", deal.deal),
    path("<slug:key>/deal/<int:number>/", deal.deal),
    path("<slug:key>/rematch/", card.rematch),
    path("<slug:key>/settings/", card.settings),
    path("<slug:key>/scores.csv", card.download),
]
urlpatterns = [path("scorecard/", include(pages)), *endpoint("api/v1/match", MatchView, "match")]
