from django.urls import include, path

from game.api.base import endpoint
from game.practice.api import DealsView
from game.practice.views import friends, lobby, review, table

app_name = "practice"
at_the_table = [
    path("", table.deal, name="deal"),
    path("play/", table.play),
    path("groups/", table.regroup),
    path("hint/", table.hint),
    path("finish/", table.finish),
    path("reconsider/", table.reconsider),
    path("back/", table.take_back),
    path("guidance/", table.guidance),
    path("history/", table.so_far),
    path("next/", table.next_deal),
    path("again/", table.again),
    path("review/", review.review, name="review"),
]
urlpatterns = [
    path("practice/", lobby.lobby, name="lobby"),
    path("practice/deals/<slug:token>/", include(at_the_table)),
    path("practice/guided/<slug:slug>/", lobby.guided, name="guided"),
    path("practice/shared/<slug:share>/", friends.shared, name="shared"),
    *endpoint("api/v1/me/deals", DealsView, "my_deals"),
]
