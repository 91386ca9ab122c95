from django.urls import path

from game.hands.views import hand_page

app_name = "analysis"
urlpatterns = [
    path("analyse/", hand_page, {"page": "check"}, name="board"),
]
