"""The glossary page, and linking terms in a text."""

import re

import pytest
from django.template import Context, Template
from django.utils.safestring import mark_safe

from game.templatetags import terms as linking
from game.templatetags.terms import terms
from game.wording.glossary import TERMS, Term
from tutorials.content.glossary import CARDS


def linked(html):
    return re.findall(r'<a class="term" href="/rules/glossary/#([\w-]+)"[^>]*>(.*?)</a>', html)


@pytest.mark.parametrize(
    ("text", "links"),
    [
        ("Two Jokers, then a joker.", [("joker", "Jokers")]),
        (
            "An impure sequence is a sequence.",
            [("impure-sequence", "impure sequence"), ("sequence", "sequence")],
        ),
        ("You discarded it.", [("discard", "discarded")]),
        ("The dealer is upset, so settle both.", []),
    ],
)
def test_the_first_use_of_each_term_is_linked(text, links):
    assert linked(terms(text)) == links


def test_a_meaning_does_not_link_to_itself():
    assert terms("The four suits", "suit") == "The four suits" != terms("The four suits", "rank")


def test_each_section_links_its_own_first_use():
    assert len(linked(terms(mark_safe("<p>set, set</p><h2>Sets</h2><p>set</p>")))) == 2


@pytest.mark.parametrize(
    "html",
    [
        '<a href="/">a set</a>',
        "<button><b>Drop</b></button>",
        '<p title="a set"></p>',
        '<span class="card joker" role="img"><em>joker</em></span>',
        '<span class="name">Joker</span>',
    ],
)
def test_controls_cards_and_names_are_left_alone(html):
    assert terms(mark_safe(html)) == html


def test_users_text_stays_text():
    for source in ("{{ name|terms }}", "{% filter terms %}{{ name }}{% endfilter %}"):
        assert Template(source).render(Context({"name": "<b>&lt;"})) == "&lt;b&gt;&amp;lt;"


@pytest.mark.parametrize(
    ("beginning", "word"),
    [("जोकर", "जोकरों"), ("ஜோக்கர", "ஜோக்கர்களை"), ("జోకర", "జోకర్\u200cను"), ("ജോക്കറ", "ജോക്കറുകൾ")],
)
def test_a_term_is_linked_with_its_ending_but_not_inside_a_word(monkeypatch, beginning, word):
    monkeypatch.setattr(linking, "TERMS", {"joker": Term("", "", f"other, {beginning}")})
    monkeypatch.setattr(linking, "_finder", linking._finder.__wrapped__)
    assert linked(terms(f"{word[:2]}{word} {word}।")) == [("joker", word)]


def test_every_term_and_every_old_anchor_is_on_the_page_once(client):
    anchors = re.findall(r' id="([^"]+)"', client.get("/rules/glossary/").text)
    old = "cut-joker deadwood distance first-life life natural paplu scoot second-life wild-card"
    assert {*TERMS, *old.split()} <= set(anchors)
    assert len(anchors) == len(set(anchors))
    assert set(CARDS) <= set(TERMS)
