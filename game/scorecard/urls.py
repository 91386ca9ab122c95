from django.urls import include, path

from game.scorecard.views import card, deal, event, outbox, pen, start, watch

app_name = "scorecard"
pages = [
    path("", start.new, name="new"),
    path("all/", start.all_cards, name="all"),
    path("watch/<slug:token>/", watch.watch, name="watch"),
    path("watch/<slug:token>/scores.csv", watch.download, name="watch_csv"),
    path("watch/<slug:token>/qr.svg", watch.qr_code, name="qr_code"),
    path("watch/<slug:token>/stream/", watch.stream, name="stream"),
    path("watch/<slug:token>/deals/", watch.deals, name="watch_deals"),
    path("watch/<slug:token>/picture/", watch.picture, name="picture"),
    path("pen/<slug:token>/", pen.take, name="take_pen"),
    path("pen/<slug:token>/qr.svg", pen.qr_code, name="pen_qr_code"),
    path("<slug:key>/", card.show, name="card"),
    path("<slug:key>/act/", card.act, name="act"),
    path("<slug:key>/deal/", deal.add, name="add"),
    path("<slug:key>/deal/new/<int:number>/", deal.add, name="add"),
    path("<slug:key>/deal/send/", outbox.receive, name="send"),
    path("<slug:key>/deal/<int:number>/", deal.correct, name="correct"),
    path("<slug:key>/deals/", card.deals, name="deals"),
    path("<slug:key>/event/", event.choose, name="events"),
    path("<slug:key>/event/<slug:kind>/", event.add, name="add_event"),
    path("<slug:key>/event/<int:number>/<int:place>/", event.move, name="event"),
    path("<slug:key>/pen/", pen.give, name="pen"),
    path("<slug:key>/record/", card.record, name="record"),
    path("<slug:key>/rematch/", card.rematch, name="rematch"),
    path("<slug:key>/settings/", card.settings, name="settings"),
    path("<slug:key>/delete/", card.delete, name="delete"),
    path("<slug:key>/scores.csv", card.download, name="csv"),
]
urlpatterns = [path("scorecard/", include(pages))]
