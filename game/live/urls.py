from django.urls import URLPattern, URLResolver, include, path

from game.live.views import opening, review, room, table

app_name = "live"

# Under both the table's address and its read-only one. `reverse` picks by the keyword that it is given.
viewing = [
    path("events/", room.events, name="events"),
    path("seats/", room.seats, name="seats"),
    path("history/", table.history, name="history"),
    path("scores/", table.scores, name="score_sheet"),
    path("deals/<int:number>/", table.refresh, name="deal"),
]
in_deal = [
    path("play/", table.play, name="play"),
    path("finish/", table.finish, name="finish"),
    path("groups/", table.regroup, name="groups"),
    path("reconsider/", table.reconsider, name="reconsider"),
    path("hint/", table.hint, name="hint"),
    path("next/", room.next_deal, name="next"),
    path("review/", review.review, name="review"),
]
seated: list[URLPattern | URLResolver] = [
    path("", table.table, name="table"),
    path("", include(viewing)),
    path("deals/<int:number>/", include(in_deal)),
    path("start/", room.start, name="start"),
    path("close/", opening.close, name="close"),
    path("name/", room.rename, name="rename"),
    path("free/", room.free_seat, name="free"),
    path("bot/", room.give_to_bot, name="bot"),
    path("resume/", room.resume, name="resume"),
    path("react/", room.react, name="react"),
    path("rematch/", opening.rematch, name="rematch"),
    path("match/", review.match, name="match"),
]
urlpatterns = [
    path("play/", opening.new, name="new"),
    path("play/join/", opening.find, name="find"),
    path("play/join/<slug:invite>/", opening.invitation, name="invitation"),
    path("play/watch/<slug:watch>/", table.table, name="watch"),
    path("play/watch/<slug:watch>/", include(viewing)),
    path("play/<slug:token>/", include(seated)),
]
