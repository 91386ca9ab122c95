from django.urls import path

from game.hands.views import hand_page

app_name = "hands"
urlpatterns = [
    path("check/", hand_page, {"page": "check"}, name="check"),
    path("points/", hand_page, {"page": "points"}, name="points"),
]
