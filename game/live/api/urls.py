from game.api.base import endpoint
from game.live.api import views

app_name = "tables"
urlpatterns = [
    *endpoint("tables", views.OpenView, "open"),
    *endpoint("tables/join", views.JoinView, "join"),
    *endpoint("tables/<slug:table>", views.SeeView, "view"),
    *endpoint("tables/<slug:table>/moves", views.MovesView, "moves"),
    *endpoint("tables/<slug:table>/events", views.EventsView, "events"),
    *endpoint("tables/<slug:table>/review", views.ReviewView, "review"),
    *endpoint("tables/<slug:table>/start", views.StartView, "start"),
    *endpoint("tables/<slug:table>/next", views.NextView, "next"),
    *endpoint("tables/<slug:table>/seats", views.SeatsView, "seats"),
    *endpoint("tables/<slug:table>/reactions", views.ReactionsView, "reactions"),
    *endpoint("tables/<slug:table>/hint", views.HintView, "hint"),
    *endpoint("tables/<slug:table>/rematch", views.RematchView, "rematch"),
]
