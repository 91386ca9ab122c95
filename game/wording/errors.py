"""Refusals in the reader's language."""

from django.utils.translation import gettext

from game.engine.errors import RummyError


def error_text(error: RummyError) -> str:
    return gettext(error.template) % error.facts
