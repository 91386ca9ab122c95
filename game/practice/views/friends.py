"""A friend's link: the same cards against the same bots, and everyone's results once you have played."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from game.coach.bots import Level
from game.practice import starting
from game.practice.comparison import comparison, finished_tries
from game.practice.forms import NicknameForm
from game.practice.models import PracticeDeal
from game.practice.table import PracticeTable
from game.practice.views.access import count_new_deal
from game.wording.coach import level_name
from rummysite.accounts.clients import public_url
from rummysite.accounts.learners import current_learner, get_or_create_user


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def shared(request: HttpRequest, share: str) -> HttpResponse:
    # The link is dead until the deal is over, or its owner could use it to see the hidden cards.
    sent = finished_tries(share).with_game().first()
    if sent is None:
        raise Http404
    form = NicknameForm(request.POST if request.method == "POST" else None)
    if mine := _own_try(request, share):
        if form.is_bound or not mine.ended:
            return redirect(mine)
        return _compared_page(request, mine, NicknameForm(initial={"nickname": mine.nickname}))
    if form.is_valid():
        count_new_deal(request)
        user = get_or_create_user(request)
        return redirect(starting.start_as_friend(user, sent, form.cleaned_data["nickname"]))
    table = PracticeTable.of(sent)
    context = {
        "form": form,
        "rivals": table.deal.seats - 1,
        "level": level_name(Level(table.level)),
        "sender": sent.nickname,
    }
    return render(request, "practice/invitation.html", context, status=422 if form.errors else 200)


@require_POST
def rename(request: HttpRequest, share: str) -> HttpResponse:
    """Set the name that the others see beside the learner's result."""
    mine, form = _own_try(request, share), NicknameForm(request.POST)
    if mine is None or not mine.ended:
        raise Http404
    if not form.is_valid():
        return _compared_page(request, mine, form)
    mine.nickname = form.cleaned_data["nickname"]
    mine.save(update_fields=["nickname"])
    return redirect(mine.share_url)


def _own_try(request: HttpRequest, share: str) -> PracticeDeal | None:
    if (user := current_learner(request)) is None:
        return None
    return PracticeDeal.objects.filter(share=share, guide="", user=user).with_game().order_by("pk").first()


def _compared_page(request: HttpRequest, mine: PracticeDeal, form: NicknameForm) -> HttpResponse:
    PracticeDeal.objects.with_news(mine.user_id).filter(share=mine.share).update(has_news=False)
    context = {
        "comparison": comparison(mine),
        "mine": mine,
        "form": form,
        "link": public_url(request, mine.share_url),
    }
    return render(request, "practice/compared.html", context, status=422 if form.errors else 200)
