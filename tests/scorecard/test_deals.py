import html
import random
import re

import pytest

from game.scorecard.models import Scorecard
from game.scorecard.sheet import LATEST_DEALS
from tests.progress.queries import count_queries
from tests.scale import SCALE
from tests.scorecard.keeper import NAMES, Keeper, form, text

HAND = "5C 6C 7C JD QD JK KS 2H 9H 4S 4D 10C AC"


@pytest.mark.parametrize(
    ("setup", "deals", "totals", "shown"),
    [
        (
            {},
            ["W D M", "F W २४"],
            [80, 20, 64],
            ["Deal 3: Chitra is the dealer", "Goes out if they get 21 more points No middle drop"],
        ),
        ({}, ["W X 0", "W 2 2"], [0, 82, 2], ["Goes out if they get 19 more points Cannot drop"]),
        ({}, ["W F D", "W F D", "W - F"], [0, 160, 120], ["Asha wins!", "Out after deal 2"]),
        ({}, ["W 10+10+5 10+10+10+10+10+10+10+5"], [0, 25, 75], ["Deal 2"]),
        ({"game": "pool-201"}, ["W D M"], [0, 25, 50], ["Pool 201"]),
        ({"game": "points"}, ["12 W D"], [12, 0, 20], ["Bala wins!"]),
        (
            {"game": "deals", "deals": 2},
            ["W D F", "D W F"],
            [20, 20, 160],
            ["Extra deal: Asha is the dealer"],
        ),
        ({"game": "deals", "deals": 1}, ["W 0 F"], [0, 0, 80], ["They play one extra deal"]),
        ({"game": "deals", "deals": 1}, ["W 0 F", "F W -"], [80, 0, 80], ["An extra deal decided"]),
        (
            {"game": "deals", "deals": 2, "rules": "online"},
            ["W 10 F", "20 W 2"],
            [20, 10, 82],
            ["Asha wins!", "Winner +70", "+12", "−82", "the most chips wins"],
        ),
        ({"round_to": 5}, ["W 22 10+13"], [0, 20, 25], ["rounded to the nearest 5"]),
        ({"max_drops": 1}, ["W D 2"], [0, 20, 2], ["No drops left"]),
        ({"rejoin": "on", "rejoin_up_to": 90}, ["W F 10", "W F F"], [0, 160, 90], ["Rejoin at 91"]),
        ({"wrong_show": "ends_deal"}, ["- X -"], [0, 80, 0], ["Deal 2"]),
        ({"rules": "21-card", "game": "pool-201"}, ["W D F"], [0, 30, 120], ["Value cards: 0"]),
    ],
)
def test_standings(owner, setup, deals, totals, shown):
    keeper = Keeper(owner, *deals, **setup)
    assert keeper.totals == totals
    assert [words for words in shown if words not in keeper.page()] == []


@pytest.mark.parametrize(
    ("deal", "more", "message"),
    [
        ("W W 33", {}, "more than one winner: Asha, Bala"),
        ("D D 33", {}, "player who won"),
        ("W 81 33", {}, "gives Bala too many points. The most is 80"),
        ("W 1 33", {}, "A hand counts 0, or"),
        ("W - 33", {}, "Tap a result for Bala"),
        ("W -5 33", {}, "“-5” is not a number"),
        ("W 10+10+ 33", {}, "is not a number"),
        ("W 40+41 33", {}, "too many points"),
        (f"W {'0+' * 98}0010+10 33", {}, "is not a number"),
        ("W \x00 33", {}, "is not a number"),
        ("W D 33", {"points1": "12"}, "also typed 12"),
    ],
)
def test_impossible_entries_are_explained_and_kept(owner, deal, more, message):
    keeper = Keeper(owner)
    reply = keeper.score(deal, **more)
    assert (reply.status_code, keeper.card.version) == (422, 0)
    assert message in text(reply)
    assert b'name="points2" value="33"' in reply.content


def test_value_cards_have_a_line_of_their_own(owner):
    keeper = Keeper(owner, rules="21-card", game="deals")
    assert keeper.score("W D 40", values0="lots").status_code == 422
    keeper.score("W D 40", values0="१००", values2="10")
    keeper.score("W D 40", values2="30")
    assert (keeper.totals, keeper.card.sheet.sums.values) == ([0, 60, 80], (100, 0, 40))
    assert b'name="values0" value="100"' in owner.get(keeper.url + "deal/1/").content


def test_rejoining(owner):
    keeper = Keeper(owner, "W F D", "W F 30", rejoin="on")
    assert "Rejoin at 51" in keeper.page()
    for player in ("0", "7", "x"):
        keeper.post("act/", rejoin=player)
    assert keeper.card.version == 2
    keeper.post("act/", rejoin="1")
    keeper.score("W D D")
    assert keeper.totals == [0, 71, 70]
    assert "Bala rejoined with a total of 51" in keeper.page()


def test_removing_a_deal_keeps_the_rejoin_before_it(owner):
    keeper = Keeper(owner, "W D M X 12", "25 W D 30 8", names=NAMES[:5], rejoin="on")
    keeper.post("act/", rejoin=3)
    for deal in ("W 5 5 10 2", "W 5 5 10 12", "4 W 4 12 4"):
        keeper.score(deal)
    before = keeper.card.text
    assert keeper.post("deal/3/", remove="").status_code == 302
    assert (keeper.totals[3], keeper.card.sheet.standings.playing) == (83, [0, 1, 2, 3, 4])
    keeper.post("act/", undo="")
    assert keeper.card.text == before


def test_a_rejoin_outlasts_a_correction_and_the_removal_of_the_last_deal(owner):
    keeper = Keeper(owner, "W F 2", "W F 2", rejoin="on")
    keeper.post("act/", rejoin=1)
    keeper.score("W 2 2")
    keeper.correct(3, "W 30 2")
    assert keeper.totals == [0, 35, 6]
    keeper.post("deal/3/", remove="")
    assert keeper.totals == [0, 5, 4]
    assert "Bala rejoined with a total of 5" in keeper.page()
    keeper.score("W D D")
    assert keeper.totals == [0, 25, 24]


def test_a_rejoin_and_its_undo_keep_a_half_entered_deal(owner):
    keeper = Keeper(owner, "W F 2", "W F 2", rejoin="on")
    for button in ({"rejoin": 1, "version": 2}, {"rejoin": 1, "version": 2}, {"undo": ""}):
        url = keeper.post("act/", deal=3, **form("W - 10+5"), **button).url
        first, *_others, last = owner.get(url).context["form"].seats
        assert (first.won, last.typed) == (True, "10+5")
    keeper.score("W - 10+5")
    assert b"10+5" not in owner.get(url).content


@pytest.mark.parametrize("method", ["get", "post"])
def test_a_saved_deal_sent_again_much_later_counts_once(owner, method):
    keeper = Keeper(owner, "W D 30", "D W 2")
    reply = getattr(owner, method)(keeper.url + "deal/new/1/", {"version": 0, **form("W D 30")}, follow=True)
    assert "Deal 1 is already saved" in text(reply)
    assert keeper.totals == [20, 20, 32]


@pytest.mark.parametrize(("counted", "is_that_deal"), [(23, True), (25, True), (49, False)])
def test_back_to_a_counted_hand_says_that_its_deal_is_saved(owner, counted, is_that_deal):
    keeper = Keeper(owner, round_to=5)
    back = f"{keeper.url}deal/new/1/?version=0&winner=0&seat=1&points={counted}"
    before = owner.get(back)
    assert "data-form-news" in before.text
    assert "already saved" not in text(before)
    keeper.score("W 23 30")
    after = owner.get(back, follow=True)
    assert "Deal 1 is already saved." in text(after)
    assert after.context["form"].seats[1].typed == ("" if is_that_deal else "49")
    assert keeper.totals == [0, 25, 30]


def test_another_tabs_deal_is_offered_as_the_next_one(owner):
    keeper = Keeper(owner, "W D 30")
    reply = keeper.post("deal/new/1/", version=0, **form("D W 2"))
    assert (reply.status_code, keeper.totals) == (409, [0, 20, 30])
    assert f'action="{keeper.url}deal/new/2/"' in reply.text


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("deal/new/3/", form("W F F")),
        ("deal/", form("W F F")),
        ("deal/1/", form("W 2 2")),
        ("deal/1/", {"remove": ""}),
        ("deal/2/", {"remove": ""}),
        ("act/", {"undo": ""}),
        ("rematch/", {"end": ""}),
        ("event/arrive/", {"name": "Dev"}),
        ("event/leave/", {"player": 1}),
        ("event/change_seat/", {"player": 0, "after": 1}),
        ("event/change_rules/", {"first_drop": 25}),
        ("event/end/", {}),
        ("act/", {"dismiss": ""}),
        ("pen/", {"share": ""}),
        ("settings/", {"new_link": ""}),
        ("settings/", {"name0": "A", "name1": "B", "name2": "C"}),
        ("delete/", {}),
    ],
)
def test_every_form_is_safe_to_send_twice(owner, path, fields):
    keeper = Keeper(owner, "W D 30", "W D 30")
    outcomes = []
    for _twice in range(2):
        reply = owner.post(keeper.url + path, {"version": 2, **fields}, follow=True)
        assert reply.status_code == 200
        assert "warning" not in [message.level_tag for message in reply.context["messages"]]
        outcomes.append((reply.redirect_chain, list(Scorecard.objects.order_by("pk").values())))
    assert outcomes[0] == outcomes[1]


def test_a_double_tap_records_once(owner):
    keeper = Keeper(owner)
    assert [keeper.score("W D D", version=0).status_code for _ in range(2)] == [302, 302]
    keeper.score("W D D")
    assert keeper.totals == [0, 40, 40]
    for _ in range(2):
        keeper.post("act/", undo="", version=2)
    assert keeper.totals == [0, 20, 20]


def test_a_stale_tab_records_nothing_and_keeps_its_entry(owner):
    keeper = Keeper(owner, "W D D", "D W D")
    reply = keeper.score("W 33 D", version=1)
    assert (reply.status_code, keeper.totals) == (409, [20, 20, 40])
    assert b'value="33"' in reply.content
    keeper.post("act/", undo="", version=1)
    assert "The scorecard has changed" in keeper.page()
    assert keeper.totals == [20, 20, 40]


def test_a_correction_is_worked_through(owner):
    keeper = Keeper(owner, "W D 30", "D W 12")
    assert keeper.correct(1, "M W 13").status_code == 302
    assert keeper.totals == [60, 0, 25]
    keeper.post("deal/1/", remove="")
    assert keeper.totals == [20, 0, 12]


@pytest.mark.parametrize(
    ("deals", "correction", "warning", "totals"),
    [
        (["W 30 2", "W F 2", "W - 2"], "W 10 2", "no result for Bala, who is still in", [0, 90, 4]),
        (["W 10 2", "W F 2", "W 2 2"], "W 30 2", "Bala was out after deal 2", [0, 110, 6]),
        (["W 10 2", "W F 2", "2 W 2"], "W 30 2", "result for Bala, who was out after deal 2", [0, 110, 4]),
        (["W 10 10", "W F F", "W 2 2", "W 2 2"], "W 30 30", "Asha already won", [0, 110, 110]),
    ],
)
def test_a_contradiction_is_told_first_and_loses_nothing(owner, deals, correction, warning, totals):
    keeper = Keeper(owner, *deals)
    before = keeper.card.text
    assert warning in text(keeper.correct(1, correction, agreed="something else"))
    assert keeper.card.text == before
    keeper.insist(1, correction)
    assert keeper.totals == totals
    assert warning in keeper.page()
    assert "not counted" in owner.get(keeper.url + "scores.csv").content.decode()
    assert keeper.correct(1, deals[0]).status_code == 302
    assert keeper.card.text == before


def test_a_held_deal_comes_back_filled_in(owner):
    keeper = Keeper(owner, "W 30 2", "W F 2", "W - 33", "W - 4")
    keeper.insist(1, "W 10 2")
    assert b'name="points2" value="33"' in owner.get(keeper.url).content
    keeper.score("W D 33")
    assert (keeper.totals, keeper.card.sheet.held) == ([0, 110, 41], [])


def test_a_correction_that_voids_a_rejoin(owner):
    keeper = Keeper(owner, "W 30 2", "W F 2", rejoin="on")
    keeper.post("act/", rejoin=1)
    keeper.score("W 2 2")
    assert "Bala was not out before deal 3" in text(keeper.correct(1, "W 10 2"))


@pytest.mark.parametrize("seed", range(2 * SCALE))
@pytest.mark.slow
def test_undo_and_redo_retrace_any_evening(owner, seed):
    rng, keeper = random.Random(seed), Keeper(owner, names=NAMES[:4], rejoin="on")
    texts = [keeper.card.text]
    for _ in range(25):
        sheet = keeper.card.sheet
        row = rng.choice([sheet.coming, rng.choice(sheet.rows)])
        winner = rng.choice(row.before.playing)
        fields = form(" ".join("W" if seat == winner else rng.choice("DM29F") for seat in range(4)))
        path = f"deal/{row.number}/" if row.after else "deal/"
        if sheet.standings.may_rejoin and rng.random() < 0.5:
            keeper.post("act/", rejoin=sheet.standings.may_rejoin[0])
        elif (reply := keeper.post(path, **fields)).status_code == 409:
            keeper.post(path, **fields, agreed=reply.context["agreement"])
        assert owner.get(keeper.url).status_code == 200
        texts += [keeper.card.text] * (keeper.card.text != texts[-1])
    assert len(texts) > 10
    for action, expected in (("undo", texts[-2::-1]), ("redo", texts[1:])):
        for each in expected:
            keeper.post("act/", **{action: ""})
            assert keeper.card.text == each


@pytest.mark.parametrize(("path", "totals"), [("deal/", [0, 40, 79, 35]), ("deal/1/", [0, 20, 49, 33])])
def test_count_my_hand_comes_back_with_everything(owner, path, totals):
    keeper = Keeper(owner, "W D 30 2", names=NAMES[:4], rules="online")
    calculator = keeper.post(path, **form("W D M 30+3"), count=2).url
    assert "rules=online" in calculator
    page = owner.get(f"{calculator}&wild=8&hand={HAND}")
    back = html.unescape(re.search(r'id="use-points"[^>]*href="([^"]+)"', page.content.decode())[1])
    entry = owner.get(back).context["form"]
    assert [(seat.won, seat.tap, seat.typed) for seat in entry.seats] == [
        (True, "", ""),
        (False, "first_drop", ""),
        (False, "", "49"),
        (False, "", "30+3"),
    ]
    assert "wild=8" in keeper.post(path, **dict(entry.query()), count=3).url
    keeper.post(path, **dict(entry.query()))
    assert keeper.totals == totals


def test_the_calculator_brings_back_value_cards(owner):
    keeper = Keeper(owner, rules="21-card")
    hand = "6D 7D 8D 2S 3S 4S 9C 10C JC KH KS QH 2H 4H 5C 9S JH AC 3C 10S QD"
    page = owner.get(f"{keeper.post('deal/', count=1).url}&wild=7D&hand={hand}")
    back = html.unescape(re.search(r'id="use-points"[^>]*href="([^"]+)"', page.content.decode())[1])
    assert b'name="values1" value="100"' in owner.get(back).content


def test_the_winners_value_cards_are_counted_too(owner):
    keeper = Keeper(owner, rules="21-card")
    hand = "6D 7D 8D 2S 3S 4S 9C 10C JC KH KS KC 2H 3H 4H 9S 9H 9D AC 2C 3C"
    page = owner.get(f"{keeper.post('deal/', **form('D W 30'), count=1).url}&wild=7D&hand={hand}")
    assert "Bala’s hand" in text(page)
    back = html.unescape(re.search(r'id="use-points"[^>]*href="([^"]+)"', page.text)[1])
    keeper.post("deal/", **dict(owner.get(back).context["form"].query()))
    assert (keeper.totals, keeper.card.sheet.sums.values) == ([30, 0, 30], (0, 100, 0))


@pytest.mark.parametrize(("link", "total"), [("use-points", 70), ("replace-result", 5)])
def test_a_dropped_player_takes_the_value_cards_and_keeps_the_drop(owner, link, total):
    keeper = Keeper(owner, rules="21-card")
    hand = "2H 3H 4H 4S 5S 6S 9C 10C JC 6D 7D 8D KC KD KS QS QD QH 2C 9H 3D"
    page = owner.get(f"{keeper.post('deal/', **form('W M 30'), count=1).url}&wild=7D&hand={hand}")
    assert "Use value cards: 100" in text(page)
    back = html.unescape(re.search(f'id="{link}"[^>]*href="([^"]+)"', page.text)[1])
    keeper.post("deal/", **dict(owner.get(back).context["form"].query()))
    assert (keeper.totals, keeper.card.sheet.sums.values) == ([0, total, 30], (0, 100, 0))


@pytest.mark.parametrize(
    ("rules", "hand"), [("21-card", ""), ("standard", f"{HAND} AS 2S 3S 5S 6S 7S 8S 9S")]
)
def test_the_calculator_offers_no_other_rules_than_the_scorecards(owner, rules, hand):
    page = owner.get(f"{Keeper(owner, rules=rules).post('deal/', count=1).url}&wild=7D&hand={hand}")
    assert not re.search("Use (13 cards|21-card rules)", text(page))
    assert re.search('id="house-rules"[^>]* hidden', page.text)


def test_closed_rejoining_is_explained(owner):
    keeper = Keeper(owner, "W F F", rejoin="on")
    assert "Nobody can rejoin" not in keeper.page()
    keeper.score("W F 2")
    assert "Nobody can rejoin now. A player who is still in has a total over 79." in keeper.page()
    assert "Nobody can rejoin" not in Keeper(owner, "W F F", "W F 2").page()


def test_deals_that_lack_a_player_are_explained_first_with_both_fixes(owner):
    keeper = Keeper(owner, "W F 2", "W F 2", "W - 2", "W - 2")
    keeper.insist(2, "W 2 2")
    page = owner.get(keeper.url).text
    assert page.index('href="#seat-1"') < page.index('id="standings"')
    leaving = owner.get(re.search('id="leaves"[^>]*href="([^"]+)"', page)[1]).context["fields"]
    keeper.event("leave", player=leaving["player"], before=leaving["before"])
    assert (keeper.totals, keeper.card.sheet.held) == ([0, 82, 8], [])


def test_a_drop_too_many_is_not_offered_and_is_refused(owner):
    keeper = Keeper(owner, "W D 2", max_drops=1)
    page = owner.get(keeper.url).text
    assert ['name="tap1" value="middle_drop"' in page, 'name="tap2" value="middle_drop"' in page] == [
        False,
        True,
    ]
    assert "Bala cannot drop in deal 2" in text(keeper.score("W M 2"))


@pytest.mark.parametrize(("remove", "kept"), [("held", 2), ("4", 4), ("3", 4), ("1", 5), ("x", 5)])
def test_held_deals_are_removed_in_one_tap(owner, remove, kept):
    keeper = Keeper(owner, "W 10 10", "W F F", "W 2 2", "W 2 2", "W 2 2")
    keeper.insist(1, "W 30 30")
    assert "Remove 3 deals" in keeper.page()
    keeper.post("act/", remove=remove)
    assert len(keeper.card.sheet.lines) == kept
    keeper.post("act/", undo="")
    assert len(keeper.card.sheet.lines) == 5


def test_a_dismissed_notice_comes_back_only_if_it_happens_again(owner, client):
    keeper = Keeper(owner, "W 10 2", "W F 2", "W 2 2")
    keeper.insist(1, "W 30 2")
    keeper.post("act/", dismiss="")
    keeper.score("W - 2")
    assert "was out after" not in keeper.page() + text(client.get(keeper.card.watch_url))
    keeper.insist(1, "W 10 2")
    keeper.insist(1, "W 30 2")
    assert "was out after" in keeper.page()


def test_deals_that_cannot_be_entered(owner, monkeypatch):
    over = Keeper(owner, "W D D", game="points")
    over.score("W D D")
    for number in (0, 2, 10**30):
        assert over.correct(number, "W D M").status_code == 302
    assert over.card.version == 1
    monkeypatch.setattr("game.scorecard.deal_form.MAX_DEALS", 1)
    assert "limit is 1 deals" in text(Keeper(owner, "W D D").score("W D D"))


def test_a_long_match_is_charted_to_its_end(owner, django_assert_max_num_queries):
    keeper = Keeper(owner, *["W 2 3"] * 45, game="pool", limit=500)
    with django_assert_max_num_queries(3):
        page = owner.get(keeper.url).content.decode()
    assert page.count("Change deal") == LATEST_DEALS
    assert owner.get(keeper.url + "deals/").text.count("Change deal") == 45
    # 135 on a scale to 500 lies at the right-hand edge, 27% of the way up.
    assert re.findall(r'<polyline[^>]* (\d+ \d+)"', page)[2] == "322 117"


@pytest.mark.slow
def test_no_page_makes_more_queries_as_scorecards_and_deals_pile_up(owner):
    keeper = Keeper(owner, "W 2 3", game="pool", limit=500)
    paths = [keeper.url + path for path in ("", "deal/", "deal/1/", "settings/", "scores.csv")]
    paths += [
        keeper.url + path for path in ("deals/", "event/", "event/arrive/", "pen/", "record/", "rematch/")
    ]
    paths += [keeper.card.watch_url + path for path in ("deals/", "picture/")]
    paths += ["/scorecard/", "/scorecard/all/", keeper.card.watch_url]
    at_first = {path: count_queries(owner, path) for path in paths}
    for number in range(5):
        keeper.score("W 2 3")
        Keeper(owner, "W 2 3", names=["Asha", "Bala", f"Player {number}"], game="points")
    assert {path: count_queries(owner, path) for path in paths} == at_first
