import re

import pytest
from django.template.loader import render_to_string
from django.test import RequestFactory

from game.engine.errors import BadRule
from game.engine.rules import HOUSE_RULES, STANDARD, Rules
from game.hands.house_rules import COOKIE, read_rules
from game.hands.links import rules_fields
from game.hands.rules_form import rules_form, single_rules
from tests.hands.pages import links

ONLINE = Rules.of("online")


def rules_form_html(rules, **options):
    return render_to_string(
        "hands/house_rules.html", {"rules_form": rules_form(RequestFactory().get("/"), rules, **options)}
    )


@pytest.mark.parametrize(
    ("fields", "rules"),
    [
        ({"hand": "7H", "packs": ""}, ONLINE),
        ({"rules": " Standard "}, STANDARD),
        ({"large_sets": "1"}, Rules.of(large_sets=True)),
        ({"rules": "online", "large_sets": "False", "first_drop": ""}, Rules.of("online", large_sets=False)),
        ({"packs": "3", "wrong_show": "blocked"}, Rules.of(packs=3, printed_jokers=3, wrong_show="blocked")),
        ({"max_points": "१००"}, Rules.of(max_points=100)),
    ],
)
def test_reading(fields, rules):
    assert read_rules(fields, ONLINE) == rules


def test_a_form_can_be_for_thirteen_cards_only():
    assert 'value="21-card"' not in rules_form_html(STANDARD, twenty_one=False)
    with pytest.raises(BadRule, match="13-card rummy only"):
        read_rules({"rules": "21-card"}, twenty_one=False)


def test_the_form_has_every_rule_but_those_left_out(client):
    address = re.search(r'data-fields="(.*?)"', rules_form_html(STANDARD, without=["pool_limit"]))[1]
    html = client.get(address).text
    assert [name for name in HOUSE_RULES if f'name="{name}"' not in html] == ["pool_limit"]


def test_a_refused_value_is_shown_again_as_text():
    assert 'value="&lt;lots&gt;"' in rules_form_html(STANDARD, typed={"max_points": "<lots>"})


def rules_at(client, **query):
    return client.get("/points/", query).context["rules"]


def choose(client, origin="http://testserver", **fields):
    return client.post("/check/", {"do": "rules", **fields}, headers={"Origin": origin})


def test_chosen_rules_are_remembered_and_written_into_links(client):
    choose(client, rules="online", max_points="90")
    assert rules_at(client) == Rules.of("online", max_points=90)
    assert "/check/?hand=7H&rules=online&max_points=90" in links(client.get("/points/", {"hand": "7H"}))


def test_rules_are_remembered_behind_a_proxy_that_drops_the_port(client, settings):
    settings.CSRF_TRUSTED_ORIGINS = ["https://testserver:8443"]
    choose(client, "https://testserver:8443", rules="online")
    assert rules_at(client) == ONLINE


@pytest.mark.parametrize(
    ("query", "sent"),
    [({}, False), ({"packs": "3"}, True), ({"packs": "9"}, True)],
)
def test_single_rules_are_sent_when_they_are_needed(client, query, sent):
    page = client.get("/check/", query).text
    assert ('name="packs"' in page, 'name="first_drop"' in page) == (sent, False)


def test_a_reset_forgets_every_change(client):
    choose(client, rules="online", max_points="90")
    assert choose(client, do="reset", rules="online", max_points="90").url == "/check/?rules=standard"
    assert rules_at(client) == STANDARD


@pytest.mark.parametrize(("remembered", "rules"), [("21-card", STANDARD), ("online", ONLINE)])
def test_switching_back_to_thirteen_cards(client, remembered, rules):
    choose(client, rules=remembered)
    assert "Use 13 cards" in client.get("/check/", {"rules": "21-card"}).text
    assert choose(client, do="thirteen", rules="21-card").url == f"/check/?rules={rules.preset}"
    assert rules_at(client) == rules


def test_a_link_beats_remembered_rules_without_replacing_them(client):
    choose(client, rules="online")
    assert rules_at(client, rules="standard") == STANDARD
    client.get("/check/", {"rules": "cheettukali", "do": "sort", "hand": "7H"})
    for link in ("/check/?rules=standard&do=rules", "/points/?rules=standard&do=rules&live=1"):
        client.get(link, headers={"Origin": "http://testserver"})
    assert rules_at(client) == ONLINE


@pytest.mark.parametrize("fields", [{"packs": "9"}, {"origin": "http://example.org"}, {"origin": "null"}])
def test_refused_rules_and_other_sites_forms_are_not_remembered(client, fields):
    assert COOKIE not in choose(client, rules="online", **fields).cookies


@pytest.mark.parametrize(
    ("rules", "name", "usual"),
    [
        (STANDARD, "first_drop", 20),
        (Rules.of(pool_limit=201), "first_drop", 25),
        (Rules.of(pool_limit=201), "middle_drop", 50),
        (Rules.of("21-card", pool_limit=201), "first_drop", 30),
        (Rules.of(packs=3), "printed_jokers", 3),
    ],
)
def test_a_blank_rule_says_what_it_will_be(rules, name, usual):
    (field,) = single_rules([name], rules_fields(rules))
    assert field["usual"] == f"{usual} (usual)"


def test_a_spoilt_cookie_means_the_standard_rules(client):
    client.cookies[COOKIE] = "rules=gone&packs=x"
    assert rules_at(client) == STANDARD


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_a_link_carries_each_rule(name):
    for setting in {*HOUSE_RULES[name].choices[:3], HOUSE_RULES[name].default}:
        rules = Rules.of("online", **{name: setting})
        assert read_rules(rules_fields(rules)) == rules


def test_a_13_card_rule_left_in_the_form_does_not_stop_a_switch_to_21_cards():
    form = rules_fields(Rules.of(wild_suits="opposite_colour", long_sequence_needed=True, round_to=5))
    assert read_rules(form | {"rules": "21-card"}) == Rules.of("21-card", round_to=5)
