from django.urls import include, path

from game.practice.views import friends, lobby, matches, review, table, today

app_name = "practice"
at_the_table = [
    path("", table.deal, name="deal"),
    path("play/", table.play, name="play"),
    path("groups/", table.regroup, name="groups"),
    path("hint/", table.hint, name="hint"),
    path("finish/", table.finish, name="finish"),
    path("reconsider/", table.reconsider, name="reconsider"),
    path("back/", table.take_back, name="back"),
    path("guidance/", table.guidance, name="guidance"),
    path("history/", table.history, name="history"),
    path("next/", table.next_deal, name="next"),
    path("again/", table.again, name="again"),
    path("review/", review.review, name="review"),
    path("scores/", matches.scores, name="score_sheet"),
    path("match/", matches.match, name="match"),
    path("dismiss/", matches.dismiss, name="dismiss"),
]
urlpatterns = [
    path("practice/", lobby.lobby, name="lobby"),
    path("practice/unfinished/", matches.unfinished, name="unfinished"),
    path("practice/deals/<slug:token>/", include(at_the_table)),
    path("practice/guided/<slug:slug>/", lobby.guided, name="guided"),
    path("practice/shared/<slug:share>/", friends.shared, name="shared"),
    path("practice/shared/<slug:share>/name/", friends.rename, name="rename"),
    path("today/", today.today, name="today"),
    path("today/result/<slug:share>/", today.result, name="today_result"),
]
