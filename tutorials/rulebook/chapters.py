"""The rules pages, in reading order."""

from dataclasses import dataclass
from functools import cache, cached_property

from django.urls import reverse
from django.utils import translation

from tutorials.content.documents import read_folder
from tutorials.content.markup import Text, render

FIRST = "index"


@dataclass(frozen=True)
class Chapter:
    slug: str
    language: str
    source: str
    title: str
    name: str
    """What the contents call it."""
    blurb: str
    description: str
    sheet: bool = False
    """Laid out to print on one page."""

    @property
    def url(self) -> str:
        return (
            reverse("rulebook:index") if self.slug == FIRST else reverse("rulebook:chapter", args=[self.slug])
        )

    @cached_property
    def text(self) -> Text:
        with translation.override(self.language):
            return render(self.source)

    @property
    def neighbours(self) -> dict[str, "Chapter | None"]:
        ordered = [None, *chapters(self.language).values(), None]
        at = ordered.index(self)
        return {"previous": ordered[at - 1], "next": ordered[at + 1]}

    @property
    def contents(self) -> list["Chapter"]:
        return list(chapters(self.language).values())


@cache
def chapters(language: str) -> dict[str, Chapter]:
    return {
        page.slug: Chapter(page.slug, language, page.body, **page.head)
        for page in read_folder("rules", language)
    }
