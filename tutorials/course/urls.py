from django.urls import path

from tutorials.course import views

app_name = "course"
urlpatterns = [
    path("learn/", views.course, name="index"),
    path("learn/<slug:slug>/", views.step, name="step"),
    path("learn/<slug:slug>/<int:number>/", views.step, name="step"),
    path("learn/<slug:slug>/done/", views.finish, name="finish"),
]
