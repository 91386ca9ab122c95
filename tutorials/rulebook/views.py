"""The home page and the rules pages."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from game.engine.cards import NO_WILD, from_codes
from game.engine.melds import judge_group
from game.engine.rules import STANDARD
from rummysite.accounts.clients import absolute_url
from tutorials.rulebook.chapters import FIRST, chapters

WINNING_HAND = ("4H 5H 6H", "9C JK JC", "KS KH KD", "2S 2H 2D 2C")


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    hand = {"rules": STANDARD, "groups": [judge_group(from_codes(codes), NO_WILD) for codes in WINNING_HAND]}
    return render(
        request, "rulebook/home.html", {"home": hand, "address": absolute_url(request, request.path)}
    )


@require_safe
def chapter(request: HttpRequest, slug: str = FIRST) -> HttpResponse:
    if (found := chapters(get_language()).get(slug)) is None:
        raise Http404
    return render(
        request, "rulebook/chapter.html", {"chapter": found, "address": absolute_url(request, found.url)}
    )
