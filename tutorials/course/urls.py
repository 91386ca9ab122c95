from django.urls import path

from tutorials.course import views

app_name = "course"
urlpatterns = [
    path("start/", views.start, name="start"),
    path("start/<int:number>/", views.start, name="start"),
    path("start/deal/", views.start_deal, name="start_deal"),
    path("start/done/", views.start_finish, name="start_finish"),
    path("learn/", views.course, name="index"),
    path("learn/<slug:slug>/", views.step, name="step"),
    path("learn/<slug:slug>/<int:number>/", views.step, name="step"),
    path("learn/<slug:slug>/done/", views.finish, name="finish"),
]
