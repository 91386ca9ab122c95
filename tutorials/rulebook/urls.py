from django.urls import path

from tutorials.rulebook import views

app_name = "rulebook"
urlpatterns = [
    path("", views.home, name="home"),
    path("rules/", views.chapter, name="index"),
    path("rules/<slug:slug>/", views.chapter, name="chapter"),
]
