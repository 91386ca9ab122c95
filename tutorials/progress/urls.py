from django.urls import path

from tutorials.progress import views

app_name = "progress"
urlpatterns = [
    path("progress/", views.progress, name="progress"),
    path("progress/deals/", views.deals, name="deals"),
    path("progress/deals/before/<slug:before>/", views.deals, name="older_deals"),
]
