import json
import random
from dataclasses import replace

import pytest

from game.engine.match import Match
from game.engine.rules import Rules
from game.scorecard.models import Scorecard
from game.scorecard.sheet import LATEST_DEALS, SPARE_DEALS, Sheet
from tests.scale import SCALE
from tests.scorecard.keeper import NAMES, Keeper, form, text


def test_a_late_player_is_offered_a_fair_total(owner):
    keeper = Keeper(owner, "W D 41")
    assert "fair total: 42" in text(owner.get(keeper.url + "event/arrive/"))
    keeper.event("arrive", name="Dev", after=0)
    keeper.event("arrive", name="Esha", total="१०")
    keeper.score("W 2 2 2 2")
    assert (keeper.totals, keeper.card.sheet.standings.playing) == ([0, 22, 43, 44, 12], [0, 3, 1, 2, 4])
    assert "Dev joined with a total of 42" in keeper.page()
    assert '"Dev","count",2,44,"arrived at 42"' in owner.get(keeper.url + "scores.csv").text
    assert keeper.correct(1, "W D 50").status_code == 302
    assert keeper.totals[3:] == [53, 12]


def test_an_arrival_undone_leaves_no_trace_and_frees_its_place(owner):
    keeper = Keeper(owner, "W" + " 2" * 10, names=NAMES[:11])
    keeper.event("arrive", name="Mistake")
    assert "already has 12 names" in text(keeper.event("arrive", name="Thirteenth"))
    keeper.post("act/", undo="")
    assert "Mistake" not in keeper.page() + text(owner.get("/scorecard/"))
    keeper.event("arrive", name="Lata")
    assert keeper.card.summary["names"] == NAMES


def test_leaving_and_coming_back_under_the_same_name(owner):
    keeper = Keeper(owner, "W D 60")
    keeper.event("leave", player=2)
    keeper.score("W D")
    assert "Left after deal 1" in keeper.page()
    keeper.event("arrive", name="chitra", after=2)
    keeper.score("W D D")
    assert keeper.totals == [0, 60, 80]


@pytest.mark.parametrize(
    ("deal", "shown"), [("W D 30", "Asha wins!"), ("W 0 30", "Asha, Bala win together!")]
)
def test_ending_by_agreement(owner, deal, shown):
    keeper = Keeper(owner, deal)
    keeper.event("end")
    assert shown in keeper.page()
    assert "won the game" in owner.get(keeper.url + "scores.csv").text
    keeper.post("event/2/0/", remove="")
    assert "Deal 2: Bala is the dealer" in keeper.page()


def test_a_rule_holds_from_its_deal_on_wherever_it_is_moved(owner):
    keeper = Keeper(owner, "W D 2")
    keeper.event("change_rules", rules="standard", first_drop=25, rejoin="on")
    keeper.score("W D 2")
    assert keeper.totals == [0, 45, 4]
    assert "New rules. First drop: 25; Rejoining: Yes" in keeper.page()
    assert "first_drop=25" in keeper.post("deal/", count=1).url
    assert "first_drop" not in keeper.post("deal/1/", count=1).url
    keeper.post("event/2/0/", before=1)
    assert keeper.totals == [0, 50, 4]
    keeper.post("event/1/0/", remove="")
    assert keeper.totals == [0, 40, 4]


def test_another_set_of_rules_leaves_the_pools_limit_alone(owner):
    keeper = Keeper(owner, "W D 2", game="pool-201")
    assert (
        owner.get(keeper.url + "event/change_rules/?rules=online").context["rules_form"]["chosen"] == "online"
    )
    keeper.event("change_rules", rules="online")
    rules = keeper.card.sheet.coming.match.rules
    assert (rules.pool_limit, rules.first_drop, rules.large_sets) == (201, 25, True)


def test_a_rejoin_is_added_moved_and_removed_afterwards(owner):
    keeper = Keeper(owner, "W F 2", "W F 2", "W - 10", rejoin="on")
    before = keeper.card.text
    warned = keeper.event("rejoin", player=1, before=3)
    assert "no result for Bala, who is still in" in text(warned)
    keeper.event("rejoin", player=1, before=3, agreed=warned.context["agreement"])
    assert keeper.totals == [0, 5, 4]
    assert "They are not out" in text(keeper.post("event/3/0/", before=1))
    keeper.score("W 2 10")
    warned = keeper.post("event/3/0/", before=4)
    keeper.post("event/3/0/", before=4, agreed=warned.context["agreement"])
    assert keeper.totals == [0, 15, 14]
    keeper.post("event/4/0/", remove="")
    assert keeper.totals == [0, 160, 14]
    for _ in range(4):
        keeper.post("act/", undo="")
    assert keeper.card.text == before


@pytest.mark.parametrize(
    ("kind", "fields", "message"),
    [
        ("arrive", {"name": " "}, "needs a name"),
        ("arrive", {"name": "ASHA"}, "Asha was already at the table"),
        ("arrive", {"name": "Dev", "total": "-3"}, "a number"),
        ("arrive", {"name": "Dev", "total": "101"}, "total is too high"),
        ("leave", {"player": 3}, "Choose one of the players"),
        ("leave", {"player": 1, "before": 3}, "Choose a deal"),
        ("change_seat", {"player": 1, "after": 1}, "another player"),
        ("change_rules", {"rules": "standard"}, "did not change any rule"),
        ("change_rules", {"rules": "21-card"}, "between 13 and 21"),
        ("change_rules", {"pool_limit": 30}, "would put Chitra out"),
        ("change_rules", {"first_drop": "lots"}, "“First drop” must be"),
    ],
)
def test_refusals_change_nothing(owner, kind, fields, message):
    keeper = Keeper(owner, "W D 30")
    before = keeper.card.text
    reply = keeper.event(kind, **fields)
    assert (reply.status_code, keeper.card.text) == (422, before)
    assert message in text(reply)


def test_a_stale_form_keeps_what_was_typed(owner):
    reply = Keeper(owner, "W D 30").event("arrive", name="Dev", version=0)
    assert (reply.status_code, 'value="Dev"' in reply.text) == (409, True)


def test_undo_steps_stored_with_plain_rejoins_still_work(owner):
    keeper = Keeper(owner, "W F 2", "W F 2", rejoin="on")
    Scorecard.objects.update(redos=[["deal", 2, 0, [[[["won", 0], ["lost", 2], ["lost", 2]], [1], []]]]])
    keeper.post("act/", redo="")
    assert keeper.totals == [0, 7, 6]
    assert json.loads(keeper.card.text)[1][2][1] == [1]


def test_the_page_adds_up_only_the_latest_deals(owner, monkeypatch):
    keeper = Keeper(owner, *["W 2 3"] * 20)
    added, counted = Match.added, []
    monkeypatch.setattr(Match, "added", lambda *given: counted.append(1) or added(*given))
    assert "Deal 21" in keeper.page()
    assert len(counted) == LATEST_DEALS + SPARE_DEALS


@pytest.mark.parametrize("seed", range(2 * SCALE))
@pytest.mark.slow
def test_any_evening_adds_up_alike_from_the_sums_brought_forward_and_can_be_undone(owner, seed):
    rng = random.Random(seed)
    setup = {"game": "deals", "deals": 50, "rules": "online"} if seed % 2 else {"game": "pool", "limit": 300}
    keeper = Keeper(owner, *["W 2 3 4"] * 10, names=NAMES[:4], rejoin="on", **setup)
    for _ in range(40):
        sheet = keeper.card.sheet
        row, players = rng.choice([sheet.coming, rng.choice(sheet.rows)]), len(sheet.match.names)
        winner = rng.choice(row.before.playing)
        deal = form(" ".join("W" if seat == winner else rng.choice("DM29F") for seat in range(players)))
        event = {"player": rng.randrange(players), "after": winner, "before": row.number}
        event |= {
            "name": rng.choice(NAMES[:7]),
            "first_drop": rng.choice([20, 25]),
            "pool_limit": 300,
            "deals": 50,
        }
        with_events = rng.choice([each.number for each in sheet.rows if each.events] or [1])
        path, fields = rng.choice(
            [
                *[(f"deal/{row.number}/" if row.after else "deal/", deal)] * 6,
                *[
                    (f"event/{kind}/", event)
                    for kind in ("arrive", "leave", "change_seat", "rejoin", "change_rules")
                ],
                (f"event/{with_events}/0/", rng.choice([event, {"remove": ""}])),
                (f"deal/{row.number}/", {"remove": ""}),
                ("act/", {"undo": ""}),
            ]
        )
        if (reply := keeper.post(path, **fields)).status_code == 409:
            keeper.post(path, **fields, agreed=reply.context["agreement"])
        card = keeper.card
        afresh = Sheet.from_text(card.text)
        assert (card.sheet.sums, repr(card.sheet.rows)) == (afresh.sums, repr(afresh.rows))
        assert owner.get(keeper.url + rng.choice(["", "deals/", "scores.csv"])).status_code == 200
    while keeper.card.undos:
        keeper.post("act/", undo="")
    assert keeper.card.sheet.lines == ()


def test_a_full_scorecard_says_so_before_the_form_and_takes_back_who_left(owner):
    keeper = Keeper(owner, names=NAMES)
    keeper.event("leave", player=1)
    page = owner.get(keeper.url + "event/arrive/")
    assert "already has 12 names" in text(page)
    assert page.context["may_return"] == ["Bala"]
    assert keeper.event("arrive", name="Bala").status_code == 302


def test_21_cards_get_a_fourth_pack_for_a_seventh_player_and_no_tenth_player(owner):
    keeper = Keeper(owner, names=NAMES[:6], rules="21-card")
    keeper.event("arrive", name="Gita")
    assert keeper.card.sheet.coming.match.rules.packs == 4
    keeper = Keeper(owner, names=NAMES[:9], rules="21-card")
    assert "not enough cards for 10 players" in text(owner.get(keeper.url + "event/arrive/"))
    assert keeper.event("arrive", name="Jay").status_code == 422


def test_a_stored_table_with_too_few_cards_goes_on(owner):
    keeper = Keeper(owner, names=NAMES)
    card = keeper.card
    card.write(Sheet(replace(card.sheet.match, rules=Rules.of("21-card", packs=4))))
    card.save()
    assert keeper.score("W" + " D" * 11).status_code == 302
    assert keeper.event("change_rules", rules="21-card", first_drop=25).status_code == 302
    assert "Deal 2" in keeper.page()
    assert keeper.post("rematch/", end="").url != keeper.url
