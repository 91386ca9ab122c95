"""The pages that are the same for everybody, and so worth a search engine's visit."""

from django.urls import reverse
from django.utils.translation import get_language

from game.practice.guided import guides
from tutorials.course.lessons import lessons
from tutorials.rulebook.chapters import chapters

FIXED = (
    *("rulebook:home", "hands:check", "hands:points", "practice:lobby", "course:index"),
    *("drills:index", "progress:progress", "scorecard:new", "api:docs"),
)


def public_paths() -> list[str]:
    language = get_language()
    return [
        *map(reverse, FIXED),
        *(chapter.url for chapter in chapters(language).values()),
        *(lesson.url for lesson in lessons(language).values()),
        *(guide.url for guide in guides().values()),
    ]
