from urllib.parse import parse_qsl, urlsplit

import pytest
from django.utils.html import escape

from game.engine.cards import Card
from game.engine.view import DRAW_CLOSED, DROP
from tests.analysis.positions import AFTER_DRAW, BEFORE_DRAW, url
from tests.hands.pages import ONE_AWAY, VALID, headline, typed_hand, words


def test_the_hand_and_the_wild_are_enough(client, db, django_assert_num_queries):
    with django_assert_num_queries(0):
        response = client.get(url())
    assert {each.move for each in response.context["analysis"].moves} == {DRAW_CLOSED, DROP}
    assert "Add the open card" in headline(response)


@pytest.mark.parametrize(
    ("address", "said"), [("/analyse/", "Which rank is wild?"), (url("5C 6C"), "2 of 13")]
)
def test_an_unfinished_hand_is_asked_for(client, address, said):
    assert said in headline(client.get(address))


def test_each_discard_shows_the_hand_that_it_leaves(client):
    response = client.get(url(f"{ONE_AWAY} 5C", "7", open_pile="2S"))
    moves = response.context["analysis"].moves
    assert response.text.count("data-move=") == len(moves) == 14
    for each in moves:
        kept = [
            *(card for group in each.after.best.groups for card in group.cards),
            *each.after.best.ungrouped,
        ]
        assert sorted([*kept, each.move.card]) == sorted(response.context["analysis"].view.cards)
        assert each.why in words(response)
    assert moves[0].after.distance == 1
    assert moves[0].after.outs[Card.from_code("2S")] == 1


@pytest.mark.parametrize(("lead", "is_shown"), [(0, True), (110, False), (200, False)])
def test_a_big_mistake_is_never_beside_the_best_moves_chance(client, lead, is_shown):
    address = url(f"{ONE_AWAY} 5C", "7", deals_total=0, rival_totals=lead, deals_left=2)
    response = client.get(address)
    moves = response.context["analysis"].moves
    big = [each for each in moves if each.advice.grade == "big_mistake"]
    assert {each.shows_percent for each in big} == {is_shown}
    assert all(moves[0].percent - each.percent >= 2 for each in big if each.shows_percent)
    assert response.text.count("%</span>") == sum(each.shows_percent for each in moves)
    assert ("only a little for the whole game" in response.text) is not is_shown


def test_taking_the_open_card_names_the_card_to_put_down(client):
    response = client.get(url(ONE_AWAY, "7", open_pile="4C 2S"))
    assert "Take 2♠" in headline(response)
    assert "Then declare with 8♦" in words(response)
    assert response.context["analysis"].best.after.best.valid


def test_a_win_comes_first(client):
    assert "declare" in headline(client.get(url(f"{VALID} | 9D", "7"))).lower()


@pytest.mark.parametrize(
    ("chosen", "places"),
    [
        ({}, (0, 1)),
        ({"versus": 5}, (0, 5)),
        ({"compare": 3, "versus": 5}, (3, 5)),
        ({"versus": 0}, (1, 0)),
        ({"compare": 2, "versus": 2}, (2, 0)),
    ],
)
def test_comparing_two_moves(client, chosen, places):
    codes = [each.move.code for each in client.get(url(AFTER_DRAW)).context["analysis"].moves]
    response = client.get(url(AFTER_DRAW, **{name: codes[place] for name, place in chosen.items()}))
    assert [each.move.code for each in response.context["pair"]] == [codes[place] for place in places]


def test_a_move_that_the_hand_no_longer_has_is_passed_over(client):
    assert len(client.get(url(versus="discard 3H")).context["pair"]) == 2


def test_one_move_has_nothing_to_compare(client):
    assert "Compare two" not in words(client.get(url(may_drop="0")))


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"open_pile": "KS KS"}, "too many of K♠"),
        ({"open_pile": "9S", "picked_by_rivals": "9S 9S"}, "too many of 9♠"),
        ({"open_pile": "9S 14H"}, "14H"),
        ({"just_picked": "KS"}, "one of the 14 cards"),
        ({"just_picked": "KS 2H"}, "only one card"),
        ({"turns_played": "-1"}, "0 or more"),
        ({"turns_played": "<b>many"}, "whole number"),
        ({"players_in": "4"}, "more than the number of players"),
        ({"pool_total": "10", "rival_totals": "20, 30"}, "one total for each other player"),
        ({"pool_total": "101", "rival_totals": "20"}, "Pool limit"),
        ({"rival_totals": "20"}, "your own total"),
        ({"pool_total": "1", "rival_totals": "x"}, "whole number"),
        ({"pool_total": "1", "deals_total": "2"}, "not both"),
        ({"rival_points": "20"}, "Give the totals first"),
        ({"next_took": "9S"}, "“Other players took” too"),
        ({"gone": "9S"}, "Too few players have left"),
        ({"deals_left": "100"}, "99 or less"),
    ],
)
def test_an_impossible_position_names_its_cause_and_keeps_what_was_typed(client, fields, said):
    response = client.get(url(**fields))
    assert response.status_code == 400
    assert said in headline(response)
    assert "_" not in headline(response)
    assert typed_hand(response) == BEFORE_DRAW
    assert all(f'name="{name}" value="{escape(text)}"' in response.text for name, text in fields.items())
    address = client.get(f"{url(**fields)}&live=1").json()["address"]
    assert said in headline(client.get(f"/analyse/?{address}"))


@pytest.mark.parametrize(
    ("address", "said"),
    [
        (url(players="7"), "6 or less"),
        (url(players="3", packs="1"), "packs"),
        (url(rules="21-card", wild="7D"), "only with 13-card rummy"),
        (url(f"{AFTER_DRAW} 4H"), "15"),
        (url(openpile="9S"), "Did you mean open_pile?"),
        (url(may_drop="perhaps"), "Yes or No"),
    ],
)
def test_a_bad_link_is_refused(client, address, said):
    response = client.get(address)
    assert response.status_code == 400
    assert said in headline(response)


def test_buttons_keep_the_table_without_javascript(client):
    response = client.get(url("5C 6C", open_pile="king of spades, 2h", players="3", add="7C"))
    assert dict(parse_qsl(urlsplit(response.url).query)) == {
        **{"hand": "5C 6C 7C", "wild": "8", "rules": "standard", "players": "3", "open_pile": "KS 2H"}
    }


def test_a_random_hand_brings_its_own_open_card(client):
    view = (
        client.get(url(do="deal", players="4", picked_by_rivals="2C 2C"), follow=True)
        .context["analysis"]
        .view
    )
    assert (len(view.open_pile), view.players, view.picked_by_rivals) == (1, 4, ())


def test_the_list_says_what_ranks_its_moves(client):
    alone, in_pool = (
        words(client.get(url(**totals))) for totals in ({}, {"pool_total": 85, "rival_totals": 10})
    )
    for said in ("points worse", "The best move saves the most points"):
        assert said in alone
        assert said not in in_pool
