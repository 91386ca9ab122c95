from django.urls import path

from game.analysis import views

app_name = "analysis"
urlpatterns = [
    path("analyse/", views.board, name="board"),
    path("analyse/play/", views.play_on, name="play_on"),
]
