"""The engine confirms what every example on a rules page is meant to show."""

import re
from html import unescape
from urllib.parse import parse_qs, urlsplit

import pytest

from game.engine.rules import HOUSE_RULES, STANDARD
from tutorials.content import documents
from tutorials.content.markup import render
from tutorials.rulebook.chapters import chapters

SLUGS = [page.slug for page in documents.read_folder("rules", "en")]


def assert_confirmed(figures):
    for figure in figures:
        assert {name: figure.facts[name] for name in figure.claims} == figure.claims, figure.facts


@pytest.mark.parametrize("slug", SLUGS)
def test_examples_show_what_they_claim(slug):
    assert_confirmed(chapters("en")[slug].text.figures)


def test_a_false_claim_is_caught():
    with pytest.raises(AssertionError):
        assert_confirmed(render("```groups\nKS AS 2S: pure\n```").figures)


def test_the_page_gives_the_engines_verdict_not_the_authors():
    html = render("```groups\nKS AS 2S: pure\n```").html
    assert "Ace in the middle" in html
    assert "Pure sequence" not in html


def test_an_example_opens_in_the_checker_under_its_own_rules():
    html = render("```groups\nwild: 7\nrules: {natural_wild_is_pure: false}\n6H 7H 8H: impure\n```").html
    address = urlsplit(unescape(re.search(r'href="(.*?)"', html)[1]))
    assert address.path == "/check/"
    assert parse_qs(address.query) == {
        "hand": ["6H 7H 8H"],
        "wild": ["7"],
        "rules": ["standard"],
        "natural_wild_is_pure": ["0"],
    }


def test_every_house_rule_is_explained():
    html = chapters("en")["house-rules"].text.html
    assert [name for name in HOUSE_RULES if f"<code>{name}</code>" not in html] == []


@pytest.mark.parametrize("path", sorted(documents.ROOT.glob("*/rules/*.md")), ids=lambda path: path.name)
def test_prose_takes_its_numbers_from_the_rules(path):
    prose = re.sub(r"^```(?!terms).*?^```$|^description:.*?$", "", path.read_text(), flags=re.M | re.S)
    numbers = {STANDARD.max_points, STANDARD.first_drop, STANDARD.middle_drop, STANDARD.pool_limit}
    assert numbers.isdisjoint(map(int, re.findall(r"\d+", prose)))
