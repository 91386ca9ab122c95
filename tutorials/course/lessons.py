"""The lessons, read from their files: some teaching, then a task, several times over."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import yaml
from django.urls import reverse
from django.utils import translation

from game.engine.cards import Card
from game.engine.notation import read_cards
from tutorials.content.documents import Document, read_folder
from tutorials.content.markup import Text, render
from tutorials.exercises.tasks import Task, read_task

TASK_FENCE = re.compile(r"^```task\n(.*?)^```\n", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True, eq=False)
class LessonStep:
    number: int
    url: str
    teaching: Text
    task: Task
    proof: Any
    """For a multiple choice, how a test can have the engine confirm it."""


@dataclass(frozen=True, eq=False)
class Lesson:
    slug: str
    number: int
    title: str
    part: str
    blurb: str
    emblem: list[Card]
    steps: tuple[LessonStep, ...]
    closing: Text
    onward: dict[str, str]
    """Where to go from here, by label: guided deals, drills and rules."""
    finish_url: str

    @property
    def url(self) -> str:
        return self.steps[0].url

    def url_after(self, step: LessonStep) -> str:
        return self.steps[step.number].url if step.number < len(self.steps) else self.finish_url


@cache
def lessons(language: str) -> dict[str, Lesson]:
    with translation.override(language):
        files = read_folder("lessons", language)
        return {
            file.slug: _read_lesson(
                file, number, partial(_url, "course:step", file.slug), _url("course:finish", file.slug)
            )
            for number, file in enumerate(files, 1)
        }


@cache
def quick_start(language: str) -> Lesson:
    """The lesson at /start/. It is outside the course, so its number is 0."""
    with translation.override(language):
        (file,) = read_folder("start", language)
        return _read_lesson(file, 0, partial(_url, "course:start"), _url("course:start_deal"))


def _url(name: str, *args: str | int) -> str:
    return reverse(name, args=args)


def _read_lesson(file: Document, number: int, step_url: Callable[..., str], finish_url: str) -> Lesson:
    *pieces, closing = TASK_FENCE.split(file.body)
    if not pieces:
        raise ValueError(f"The lesson {file.slug} has no task.")
    steps = []
    for at, (teaching, fenced) in enumerate(zip(pieces[::2], pieces[1::2], strict=True), 1):
        task = yaml.load(fenced, yaml.CSafeLoader)
        proof = task.pop("proof", {})
        url = step_url(at) if at > 1 else step_url()
        steps.append(LessonStep(at, url, render(teaching), read_task(task), proof))
    return Lesson(
        slug=file.slug,
        number=number,
        steps=tuple(steps),
        closing=render(closing),
        finish_url=finish_url,
        title=file.head["title"],
        part=file.head["part"],
        blurb=file.head["blurb"],
        emblem=read_cards(file.head["emblem"]),
        onward=file.head.get("onward", {}),
    )
