from django.urls import path
from django.views.defaults import page_not_found

app_name = "live"
urlpatterns = [
    path("play/join/<slug:invite>/", page_not_found, name="invitation"),
    path("play/watch/<slug:watch>/", page_not_found, name="watch"),
    path("play/<slug:token>/", page_not_found, name="table"),
]
