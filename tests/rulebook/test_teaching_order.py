"""The course uses no glossary term before a lesson has taught it, by printing it in bold."""

import re

from django.utils.html import strip_tags

from game.templatetags.terms import terms_in
from game.wording.glossary import TERMS
from tutorials.content.markup import render
from tutorials.course.lessons import lessons
from tutorials.exercises.questions import Question

BY_NAME = {str(term.name).lower(): slug for slug, term in TERMS.items()}


def taught_by(text):
    """Only the term itself in bold teaches it, not a bold sentence that has it."""
    bold = {strip_tags(words).lower() for words in re.findall("<strong>(.*?)</strong>", text.html)}
    return {BY_NAME[name] for words in bold for name in (words, words.removesuffix("s")) if name in BY_NAME}


def used_too_early(passages):
    """Each passage is a place, some teaching, and what else is read there."""
    taught, faults = set(), {}
    for place, teaching, others in passages:
        taught |= taught_by(teaching)
        if early := terms_in(" | ".join([strip_tags(teaching.html), *others])) - taught:
            faults[place] = early
    return faults


def course():
    for lesson in lessons("en").values():
        for step in lesson.steps:
            choices = [words for choice in step.task.choices for words in (choice.text, choice.why)]
            yield step.url, step.teaching, [Question(step.task).prompt, step.task.explain, *choices]
        yield lesson.finish_url, lesson.closing, [lesson.title, lesson.blurb]


def test_no_term_is_used_before_it_is_taught():
    assert used_too_early(course()) == {}


def test_a_term_used_too_early_is_caught():
    passages = [(1, render("Keep **one suit**."), ["Your turn."]), (2, render("A **suit**."), ["Two suits."])]
    assert used_too_early(passages) == {1: {"suit", "turn"}}


def test_the_first_two_lessons_teach_the_cards_and_a_turn():
    first_two = list(lessons("en").values())[:2]
    taught = {slug for lesson in first_two for step in lesson.steps for slug in taught_by(step.teaching)}
    assert {"suit", "rank", "hand", "group", "turn", "draw", "take", "discard"} <= taught
