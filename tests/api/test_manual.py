"""The try-it page, as the server draws it."""

from django.utils import translation

from game.api import manual
from game.api.codes import ERROR_CODES


def test_what_the_schema_says_is_translated(monkeypatch):
    monkeypatch.setattr(manual, "_", str.upper)
    page = manual._reference.__wrapped__(translation.get_language())
    for sentence in (
        "Score a hand",
        "A losing hand",
        "The arrangement that costs the fewest points",
        "From bottom to top.",
        "The best arrangement.",
        ERROR_CODES["two_winners"],
    ):
        assert sentence.upper() in page
