from django.urls import path

from tutorials.drills import views

app_name = "drills"
urlpatterns = [
    path("drills/", views.index, name="index"),
    path("drills/mixed/", views.drill, name="mixed"),
    path("drills/review/", views.review, name="review"),
    path("drills/daily/", views.daily, name="daily"),
    path("drills/<slug:slug>/", views.drill, name="skill"),
]
