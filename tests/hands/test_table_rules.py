import re
from dataclasses import replace
from html import unescape
from itertools import combinations

import pytest

from game.engine.rules import HOUSE_RULES, PRESETS, STANDARD, Rules
from game.hands.house_rules import OWN_COOKIE, read_rules
from game.hands.links import rules_query, setting_code
from game.hands.questions import QUESTIONS
from game.wording.rules import HOUSE_RULE_WORDING

OLD_WAY = {"jokers": 1, "packs": 1, "long": 1, "one-sequence": 1, "rules_name": "Nani’s table"}
NANI = replace(Rules.of(**PRESETS["two-lives"], packs=3), name="Nani’s table")


def save(client, address="/house-rules/", **answers):
    return client.post(address, {"rules": "standard", **answers}, follow=True)


def in_use(client):
    return client.get("/points/").context["rules"]


def choices(page):
    found = re.findall(r'name="rules"[^>]* value="([^"]*)" (checked)?', page.text)
    return {unescape(value): bool(checked) for value, checked in found}


@pytest.mark.parametrize("question", QUESTIONS, ids=lambda question: question.slug)
def test_each_answer_is_saved_and_shown_again(client, question):
    assert question.answer(STANDARD) is question.options[0]
    examples = [question.example(option.rules) for option in question.options]
    assert all(a != b for a, b in combinations(examples, 2))
    for number, option in enumerate(question.options):
        assert str(option.text) in save(client, **{question.slug: number}).text
        assert in_use(client) == replace(Rules.of(**option.house), name="Our table")
        assert f'name="{question.slug}" value="{number}" checked' in client.get("/house-rules/").text


def test_the_engine_gives_the_examples_their_figures():
    rulings = [question.example(option.rules).ruling for question in QUESTIONS for option in question.options]
    assert list(filter(None, rulings)) == [
        *("Valid show", "Wrong show"),
        *(f"{points} points" for points in (60, 72, 27, 23, 25, 20)),
    ]


def test_the_sheets_examples_follow_all_of_its_rules(client):
    page = client.get("/house-rules/sheet/", {"one_sequence_counts_all": 1, "round_to": 10})
    assert re.findall(r"<b>(\d+) points</b>", page.text) == ["70", "20"]


def test_a_sheet_opens_with_any_rule_at_either_end_of_its_range(client):
    opened = 0
    for name, rule in HOUSE_RULES.items():
        for setting in (rule.choices[0], rule.choices[-1]):
            page = client.get("/house-rules/sheet/", {name: setting_code(setting)})
            assert page.status_code == (400 if "error" in page.context else 200)
            opened += page.status_code == 200
    assert opened > len(HOUSE_RULES)


@pytest.mark.parametrize("path", ["/check/", "/points/", "/practice/", "/play/", "/scorecard/"])
def test_named_rules_are_offered_wherever_rules_are_chosen(client, db, path):
    save(client, **OLD_WAY)
    page = client.get(path)
    assert choices(page)[rules_query(NANI)]
    assert "/house-rules/?next=" in page.text
    client.post("/check/", {"do": "rules", "rules": "online"}, headers={"Origin": "http://testserver"})
    offered = choices(client.get(path))
    assert (offered[rules_query(NANI)], offered["online"]) == (False, True)


def test_a_named_choice_keeps_its_name_until_a_rule_is_changed():
    assert read_rules({"rules": rules_query(NANI), "round_to": ""}) == NANI
    assert read_rules({"rules": rules_query(NANI), "round_to": "5"}) == replace(NANI, name="", round_to=5)


def test_a_shared_link_changes_nothing_until_it_is_taken(client, django_assert_num_queries, db):
    save(client, rules_name="Ours")
    link = f"/house-rules/sheet/?{rules_query(NANI)}"
    with django_assert_num_queries(0):
        page = client.get(link)
    assert "replace “<bdi>Ours</bdi>”" in page.text
    assert page.context["link"].endswith(link)
    assert in_use(client).name == "Ours"
    for _twice in range(2):
        assert "Saved." in client.post(link, follow=True).text
    assert in_use(client) == NANI


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_the_sheet_tells_every_changed_rule(client, name):
    rule = HOUSE_RULES[name]
    setting = next(
        each for each in rule.choices[::-1] if each != rule.default and (name, each) != ("packs", 1)
    )
    rules = Rules.of(**{"packs": 4 if name == "printed_jokers" else 3, name: setting})
    page = client.get(f"/house-rules/sheet/?{rules_query(rules)}").context
    told = {title for title, _setting, unusual in page["others"] if unusual}
    answered = {text for text, _example, unusual in page["answers"] if unusual}
    asked = {option.text for each in QUESTIONS for option in each.options if name in option.house}
    assert HOUSE_RULE_WORDING[name].title in told or asked & answered


def test_a_value_that_no_answer_offers_is_kept_in_the_long_form(client):
    page = client.get("/house-rules/", {"max_jokers_in_sequence": 2}).text
    assert not re.search(r'name="jokers" value="\d" checked', page)
    assert 'id="rule-max_jokers_in_sequence" value="2"' in page


def test_a_refusal_keeps_the_answers_and_saves_nothing(client):
    page = save(client, **OLD_WAY, first_drop="many")
    assert page.status_code == 400
    for kept in (
        'name="long" value="1" checked',
        'value="Nani’s table"',
        'value="many"',
        "“First drop” must be",
    ):
        assert kept in page.text
    assert OWN_COOKIE not in client.cookies
    assert client.get("/house-rules/sheet/?packs=9").status_code == 400


def test_a_name_stays_text(client):
    page = save(client, rules_name=" <b>A&B=C</b>\n परिवार " + "x" * 50)
    assert "<b>A&B" not in page.text
    assert in_use(client).name == ("<b>A&B=C</b> परिवार " + "x" * 50)[:40]


def test_the_way_back_keeps_the_hand_and_takes_the_new_rules(client):
    page = save(client, "/house-rules/?next=/check/%3Fhand=7H%26rules=online%26packs=4", **OLD_WAY)
    assert page.context["onward"] == f"/check/?hand=7H&{rules_query(NANI)}"
    assert save(client, "/house-rules/?next=//example.org/").context["onward"] == ""
