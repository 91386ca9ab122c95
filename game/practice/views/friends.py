"""A friend's link: the same cards against the same bots, and everyone's results once you have played."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from game.coach.bots import Level
from game.practice import starting
from game.practice.forms import NicknameForm
from game.practice.models import PracticeDeal
from game.practice.table import PracticeTable
from game.practice.views.access import count_new_deal
from game.wording.coach import level_name
from rummysite.accounts.clients import public_url
from rummysite.accounts.learners import current_learner, get_or_create_user

MAX_COMPARED = 50


@require_http_methods(["GET", "HEAD", "POST"])
def shared(request: HttpRequest, share: str) -> HttpResponse:
    same_cards = PracticeDeal.objects.filter(share=share, guide="").with_game().order_by("pk")
    # The link is dead until the deal is over, or its owner could use it to see the hidden cards.
    finished = list(same_cards.first_tries().exclude(ended=None)[:MAX_COMPARED])
    if not finished:
        raise Http404
    sent, user = finished[0], current_learner(request)
    mine = same_cards.filter(user=user).first() if user else None
    form = NicknameForm(request.POST if request.method == "POST" else None)
    if mine and (form.is_bound or not mine.ended):
        return redirect(mine)
    if mine:
        rows = sorted(
            {*finished, mine}, key=lambda row: (-(row.hand.gain or 0), -(row.hand.accuracy or 0), row.pk)
        )
        context = {"rows": rows, "mine": mine, "link": public_url(request, mine.share_url)}
        return render(request, "practice/compared.html", context)
    if form.is_valid():
        count_new_deal(request)
        return redirect(
            starting.start_as_friend(get_or_create_user(request), sent, form.cleaned_data["nickname"])
        )
    table = PracticeTable.of(sent)
    invitation = {
        "form": form,
        "rivals": table.deal.seats - 1,
        "level": level_name(Level(table.level)),
        "sent": sent,
    }
    return render(request, "practice/invitation.html", invitation, status=422 if form.errors else 200)
