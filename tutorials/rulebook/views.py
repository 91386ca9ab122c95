"""The home page, the rules pages and the sitemap. Each page's body is rendered once a language."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from rummysite.accounts.clients import public_url
from tutorials.rulebook.chapters import FIRST, chapters
from tutorials.rulebook.home import Home
from tutorials.rulebook.sitemap import public_paths


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return render(request, "rulebook/home.html", {"home": Home(), "address": public_url(request, "/")})


@require_safe
def chapter(request: HttpRequest, slug: str = FIRST) -> HttpResponse:
    if (found := chapters(get_language()).get(slug)) is None:
        raise Http404
    return render(
        request, "rulebook/chapter.html", {"chapter": found, "address": public_url(request, found.url)}
    )


@require_safe
def sitemap(request: HttpRequest) -> HttpResponse:
    addresses = [public_url(request, path) for path in public_paths()]
    return render(request, "rulebook/sitemap.xml", {"addresses": addresses}, content_type="application/xml")
