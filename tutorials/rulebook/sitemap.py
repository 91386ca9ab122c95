"""The pages that are the same for everybody, and so worth a search engine's visit."""

from django.utils.translation import get_language

from game.practice.guided import guides
from tutorials.course.lessons import lessons
from tutorials.rulebook.chapters import chapters

FIXED = (
    "/",
    "/check/",
    "/points/",
    "/practice/",
    "/learn/",
    "/drills/",
    "/progress/",
    "/scorecard/",
    "/api/docs/",
)


def public_paths() -> list[str]:
    language = get_language()
    return [
        *FIXED,
        *(chapter.url for chapter in chapters(language).values()),
        *(lesson.url for lesson in lessons(language).values()),
        *(guide.url for guide in guides().values()),
    ]
