"""Deals that a phone sends late, or twice."""

import pytest

from tests.scorecard.keeper import Keeper, form


def send(keeper, deal_id, number, deal, client=None):
    fields = {"id": deal_id, "deal": number, **form(deal)}
    return (client or keeper.client).post(keeper.url + "deal/send/", fields)


def test_each_deal_counts_once_however_often_it_is_sent(owner):
    keeper = Keeper(owner)
    for deal_id, number in [("a", 1), ("a", 1), ("b", 2), ("a", 1), ("b", 2)]:
        assert send(keeper, deal_id, number, "W D 12").json() == {"version": keeper.card.version}
    assert keeper.totals == [0, 40, 24]


def test_a_late_repeat_does_not_bring_back_a_deal_that_was_undone(owner):
    keeper = Keeper(owner)
    send(keeper, "a", 1, "W D 12")
    keeper.post("act/", undo="")
    assert send(keeper, "a", 1, "W D 12").status_code == 200
    assert keeper.totals == [0, 0, 0]


def test_a_deal_that_another_phone_has_written_too_counts_once(owner):
    keeper = Keeper(owner, "W D 12")
    assert send(keeper, "a", 1, "W D 10+2").status_code == 200
    assert (keeper.totals, "already saved" in keeper.page()) == ([0, 20, 12], True)


def test_a_correction_meanwhile_stops_nothing(owner):
    keeper = Keeper(owner, "W D 12")
    keeper.correct(1, "W D 13")
    send(keeper, "a", 2, "5 W 5")
    assert keeper.totals == [5, 20, 18]


@pytest.mark.parametrize(
    ("played", "number", "deal", "words", "more"),
    [
        (["W D 12"], 1, "W D 13", "with other scores", {"next": 2}),
        ([], 2, "W D 12", "next deal is deal 1", {"next": 1}),
        ([], 1, "W D 81", "80", {"inForm": True}),
        ([], 1, "W D -", "Tap a result for Chitra", {"inForm": True}),
        (["W F 2", "W F 2"], 3, "W 5 5", "Bala is not in this deal", {}),
        (["W F F", "W F F"], 3, "W 5 5", "game is over", {}),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(owner, played, number, deal, words, more):
    keeper = Keeper(owner, *played)
    reply = send(keeper, "a", number, deal)
    refusal = reply.json()
    assert words in refusal.pop("text")
    assert (reply.status_code, refusal) == (409, more)
    assert (keeper.card.version, keeper.card.received) == (len(played), [])


def test_only_a_phone_that_may_write_is_heard(owner, outsider):
    keeper = Keeper(owner)
    assert send(keeper, "a", 1, "W D 12", outsider).status_code == 404
    keeper.post("pen/", hand_over="")
    outsider.post(keeper.card.pen.get_absolute_url())
    assert "Another phone" in send(keeper, "a", 1, "W D 12").json()["text"]
    assert send(keeper, "b", 1, "W D 13", outsider).status_code == 200
    assert keeper.totals == [0, 20, 13]


@pytest.mark.parametrize(("deal_id", "number"), [("", 1), ("a" * 17, 1), ("a", 0), ("a", "x")])
def test_a_deal_needs_an_id_and_a_number(owner, deal_id, number):
    assert send(Keeper(owner), deal_id, number, "W D 12").status_code == 400


def test_the_worker_is_told_to_keep_the_scores_but_not_a_draft(owner, client):
    keeper = Keeper(owner, "W D 12")
    assert owner.get(keeper.url)["Scorecard-Version"] == "1"
    assert client.get(keeper.card.watch_url)["Scorecard-Version"] == "1"
    assert "Scorecard-Version" not in owner.get(keeper.url, {"deal": 2, "winner": 0})
