"""The pages that are the same for everybody, and so worth a search engine's visit."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import get_language, override
from django.views.decorators.http import require_safe

from game.practice.guided import guides
from rummysite.accounts.clients import absolute_url
from tutorials.course.lessons import lessons
from tutorials.rulebook.chapters import chapters

FIXED = (
    *("rulebook:home", "hands:check", "hands:points", "analysis:board", "practice:lobby"),
    *("course:start", "course:index", "drills:index", "progress:progress", "scorecard:new"),
    *("live:new", "practice:today", "hands:rules_questions", "api:docs"),
)


def public_paths() -> list[str]:
    language = get_language()
    return [
        *map(reverse, FIXED),
        *(chapter.url for chapter in chapters(language).values()),
        *(lesson.url for lesson in lessons(language).values()),
        *(guide.url for guide in guides().values()),
    ]


@require_safe
def sitemap(request: HttpRequest) -> HttpResponse:
    """Each page in each language, with the others as its alternates."""
    site, paths = absolute_url(request, "/").removesuffix("/"), {}
    for language, _name in settings.LANGUAGES:
        with override(language):
            paths[language] = public_paths()
    paths["x-default"] = paths[settings.LANGUAGE_CODE]
    pages = [dict(zip(paths, versions, strict=True)) for versions in zip(*paths.values(), strict=True)]
    # A page that is not translated has one address.
    entries = [(dict.fromkeys(page.values()), page if len({*page.values()}) > 1 else {}) for page in pages]
    context = {"site": site, "entries": entries}
    return render(request, "rulebook/sitemap.xml", context, content_type="application/xml")
