"""The catalogs are whole, current and compiled, and the check finds what it should."""

import re
from shutil import which

import polib
import pytest
from django.utils import dates, translation

from rummysite.management.commands.translations import TRANSLATED
from rummysite.translation import english
from rummysite.translation.catalog import Catalog
from rummysite.translation.faults import faults

MEND = "Run `manage.py translations`: see docs/languages.md."


@pytest.fixture(scope="module")
def entries():
    if not which("xgettext"):
        pytest.skip("needs gettext")
    return english.entries()


def listed(found):
    return [f"{fault}: {entry.msgid}" for fault, entry in found][:20]


@pytest.mark.slow
@pytest.mark.parametrize("language", TRANSLATED)
def test_a_catalog_lists_what_the_site_says(language, entries):
    assert listed(Catalog(language).out_of_step(entries)) == [], MEND


@pytest.mark.slow
@pytest.mark.parametrize("language", TRANSLATED)
def test_a_catalog_is_translated_and_compiled(language):
    catalog = Catalog(language)
    assert listed(catalog.faults()) == [], MEND
    assert catalog.is_compiled(), MEND


@pytest.mark.slow
def test_sentences_come_from_everywhere_but_the_manual(entries):
    files = {name for entry in entries for name, _line in entry.occurrences}
    for start in (
        "game/engine/",
        "templates/accounts/reset_m",
        "game/practice/guides/",
        "tutorials/content/",
    ):
        assert any(name.startswith(start) for name in files), start
    assert not files & {"game/api/codes.py", "game/api/replies.py", "templates/api/reference.html"}


@pytest.mark.slow
def test_the_borrowed_sentences_are_still_the_libraries_own(entries):
    borrowed = [each for each in entries if ("rummysite/translation/borrowed.py", "") in each.occurrences]
    assert borrowed
    with translation.override("de"):  # Both are fully translated into German.
        for each in borrowed:
            one, many = each.msgid, each.msgid_plural
            assert (translation.ngettext(one, many, 1) if many else translation.gettext(one)) != one


@pytest.mark.parametrize("language", TRANSLATED)
def test_django_has_the_names_in_dates_that_we_do_not_borrow(language):
    with translation.override(language):
        names = [
            str(name) for each in (dates.MONTHS, dates.MONTHS_3, dates.WEEKDAYS) for name in each.values()
        ]
    assert [name for name in names if re.search("[a-z]", name)] == []


def entry(text, translated="", place="a.py", **more):
    return polib.POEntry(msgid=text, msgstr=translated, occurrences=[(place, "")], **more)


@pytest.mark.parametrize(
    ("place", "text", "translated", "fault"),
    [
        ("a.py", "Take 7♥ for %(points)s.", "%(points)s: 7♥ लें", None),
        ("a.py", "Sevens are wild.", "7 जोकर हैं", None),
        ("a.md", "A [set](/rules/#set) of **3**.", "**3** का [सेट](/rules/#set)", None),
        ("a.py", "Take it.", "", "not translated"),
        ("a.py", "Take 7♥.", "7♦ लें", "cards differ"),
        ("a.py", "Write 10H.", "10S लिखें", "cards differ"),
        ("a.py", "It counts 10.", "20 अंक", "numbers differ"),
        ("a.py", "Take it.", "७ लें", "digits must be 0-9"),
        ("a.py", "%(name)s won.", "%(naam)s जीते", "placeholders differ"),
        ("a.py", "%(name)s won.", "%(name)s 100% जीते", "a percent sign"),
        ("a.md", "Up to {{ rules.max_points }}.", "{{ rules.first_drop }} तक", "placeholders differ"),
        ("a.md", "A [set](/rules/#set).", "[सेट](/rules/#sets)", "markup differ"),
        ("a.md", "**Pool:** last in wins.", "**पूल:**आखिरी", "markup differ"),
        ("a.md", "Draw first.", "- पहले लें", "markup differ"),
        ("a.md", "Draw first.", "पहले\nलें", "line breaks"),
        ("a.html", "<b>Draw</b> first.", "<b>पहले लें", "markup differ"),
        ("a.html", "Tap Draw.", '"लें" दबाएँ', "would break the page"),
    ],
)
def test_faults(place, text, translated, fault):
    found = list(faults(entry(text, translated, place, flags=["python-format"] * ("%" in text))))
    assert any(fault in each for each in found) if fault else found == []


def test_each_plural_form_is_checked():
    def found(one, many):
        return list(faults(entry("One card", msgid_plural="%(n)s cards", msgstr_plural={0: one, 1: many})))

    assert found("एक पत्ता", "%(n)s पत्ते") == found("%(n)s पत्ता", "%(n)s पत्ते") == []
    assert found("एक पत्ता", "पत्ते")
    assert found("%(m)s पत्ता", "%(n)s पत्ते")


def test_an_update_keeps_translations_and_marks_changed_english(tmp_path):
    catalog = Catalog("hi", tmp_path)
    catalog.update([entry("Draw.", "लें"), entry("Discard one card.", "एक फेंकें"), entry("Gone", "गया")])
    catalog.save()
    now = [entry("Draw."), entry("Discard one card now."), entry("New")]
    catalog = Catalog("hi", tmp_path)
    assert catalog.is_compiled()
    assert [fault[:5] for fault, _entry in catalog.out_of_step(now)] == ["not i", "not i", "stale", "stale"]
    catalog.update(now)
    assert [(each.msgstr, each.fuzzy) for each in catalog.file] == [
        ("लें", False),
        ("एक फेंकें", True),
        ("", False),
    ]
    assert [fault[:5] for fault, _entry in catalog.faults()] == ["fuzzy", "not t"]
    assert not catalog.is_compiled()
