import json

import pytest

from game.engine.errors import IllegalMove
from game.engine.match import Format, Match, Round, Standings
from game.engine.match_events import Agreement, Arrival, Departure, Rejoin, RuleChange, SeatChange
from game.engine.results import Result
from game.engine.rules import Rules
from game.engine.scoring import Outcome

NAMES = tuple("ABCDEFGHI")
WORDS = {"W": Outcome.WON, "D": Outcome.FIRST_DROP, "M": Outcome.MIDDLE_DROP, "X": Outcome.WRONG_SHOW}


def rounds(text):
    """Deals divided by commas. W won, D and M dropped, X showed wrongly, - sat out; +2 is a rejoin."""
    for deal in text.split(","):
        words = deal.split()
        results = [
            None if word == "-" else Result(WORDS[word]) if word in WORDS else Result(Outcome.LOST, int(word))
            for word in words
            if word[0] != "+"
        ]
        yield Round(results, [int(word) for word in words if word[0] == "+"])


def played(kind, text, deals=1, rejoin=True, **house):
    players = len(next(rounds(text)).results)
    match = Match(Format(kind), NAMES[:players], Rules.of(**house), deals, rejoin)
    return match, match.history(rounds(text))[-1]


@pytest.mark.parametrize(
    ("kind", "text", "options", "totals", "playing"),
    [
        ("points", "W D M X 33", {}, (0, 20, 40, 80, 33), [0]),
        ("points", "0 W", {}, (0, 0), [1]),
        ("points", "X 0 0", {"wrong_show": "ends_deal"}, (80, 0, 0), [1, 2]),
        ("pool", "W 80, W D", {}, (0, 100), [0, 1]),
        ("pool", "W 80, W 21", {}, (0, 101), [0]),
        ("pool", "W D M", {"pool_limit": 201}, (0, 25, 50), [0, 1, 2]),
        ("pool", "W 50 49", {"pool_limit": 50}, (0, 50, 49), [0, 2]),
        ("pool", "W 80 9, W 80 70, +1 W 2 2", {}, (0, 82, 81), [0, 1, 2]),
        ("pool", "W 80 80 5, W 80 80 5, +1 +2 W 2 2 2", {}, (0, 13, 13, 12), [0, 1, 2, 3]),
        ("deals", "W 10 30, 12 W 2", {"deals": 2}, (12, 10, 32), [1]),
        ("deals", "W 10 30, 10 W 2", {"deals": 2}, (10, 10, 32), [0, 1]),
        ("deals", "W 10 30, 10 W 2, W 0 -", {"deals": 2}, (10, 10, 32), [0, 1]),
        ("deals", "W 10 30, 10 W 2, 80 W -", {"deals": 2}, (90, 10, 32), [1]),
        ("deals", "W 2 2 2 2 2 2 2 2", {}, (0, *[2] * 8), [0]),
    ],
)
def test_standings(kind, text, options, totals, playing):
    _, standings = played(kind, text, **options)
    assert (standings.totals, standings.playing) == (totals, playing)
    assert standings.winner == (playing[0] if len(playing) == 1 else None)
    assert Standings.from_json(json.loads(json.dumps(standings.to_json()))) == standings


@pytest.mark.parametrize(
    ("text", "options", "code", "deal"),
    [
        ("W 5 5, W W 5", {}, "two_winners", 2),
        ("5 5 5", {}, "no_winner", 1),
        ("X 0 0", {}, "no_winner", 1),
        ("W 81", {}, "over_the_cap", 1),
        ("W 1", {}, "impossible_points", 1),
        ("W -4", {}, "impossible_points", 1),
        ("W 5 -", {}, "missing_result", 1),
        ("W 5 5, W 5", {}, "wrong_result_count", 2),
        ("W 80 5, W 80 5, W 5 5", {}, "player_out", 3),
        ("W 80, W 80, W -", {}, "match_over", 3),
        ("W X", {"wrong_show": "blocked"}, "wrong_show_blocked", 1),
        ("W X 9", {"wrong_show": "ends_deal"}, "wrong_show_ends_deal", 1),
        ("W 80 10, W 80 70, +1 W 2 2", {}, "cannot_rejoin", 3),
        ("W 80 5, W 80 5, +1 W 2 2", {"rejoin": False}, "cannot_rejoin", 3),
        ("W 80, W 80, +1 W 2", {}, "cannot_rejoin", 3),
        ("W 5, +1 W 2", {}, "cannot_rejoin", 2),
        ("W 5, +7 W 2", {}, "unknown_player", 2),
    ],
)
def test_impossible_entries_name_their_deal(text, options, code, deal):
    with pytest.raises(IllegalMove, match=f"[Dd]eal {deal}") as refusal:
        played("pool", text, **options)
    assert (refusal.value.code, refusal.value.facts["deal"]) == (code, deal)


@pytest.mark.parametrize(
    ("result", "code"),
    [(Result(Outcome.FIRST_DROP, 25), "wrong_points"), (Result(Outcome.LOST), "missing_points")],
)
def test_points_must_suit_the_outcome(result, code):
    match = Match(Format.POINTS, NAMES[:2])
    with pytest.raises(IllegalMove) as refusal:
        match.after(match.start(), [Result(Outcome.WON), result])
    assert refusal.value.code == code


def test_the_deal_passes_round_and_skips_those_who_are_out():
    match = Match(Format.POOL, NAMES[:3], first_dealer=2)
    history = match.history(rounds("W 80 2, W 80 2, W - 2, W - 2"))
    assert [standings.dealer for standings in history] == [2, 0, 2, 0, 2]


def test_room_and_drops():
    match, standings = played("pool", "W 80 80 61 80, W 0 2 0 80")
    assert [match.room(standings, player) for player in range(5)] == [100, 20, 18, 39, None]
    assert match.cannot_drop(standings) == [2]
    assert match.cannot_drop(standings, middle=True) == [1, 2, 3]
    assert standings.may_rejoin == []


@pytest.mark.parametrize(("limit", "highest"), [(101, 79), (201, 174)])
def test_rejoin_limit(limit, highest):
    assert Match(Format.POOL, NAMES[:3], Rules.of(pool_limit=limit)).rejoin_limit == highest


def test_losing_a_tie_break_still_takes_second_place():
    assert played("deals", "W 10 30, 10 W 2, 80 W -", deals=2)[1].places == (2, 1, 3)


@pytest.mark.parametrize("count", [0, 1, 13])
def test_player_count(count):
    with pytest.raises(IllegalMove, match="needs 2 to 12"):
        Match(Format.POOL, ("A",) * count)


def evening(kind, *steps, players=3, late=(), deals=9, **house):
    """Each step is an event, or deals as `rounds` takes them."""
    match = Match(Format(kind), NAMES[:players], Rules.of(**house), deals, True, late=late)
    standings = match.start()
    for step in steps:
        if isinstance(step, str):
            for results, _ in rounds(step):
                standings = match.added(standings, match.entered(standings, results))
        else:
            match, standings = match.apply(standings, step)
    assert Standings.from_json(json.loads(json.dumps(standings.to_json()))) == standings
    return match, standings


@pytest.mark.parametrize(
    ("scoring", "scores", "places"),
    [("lowest", (20, 10, 82), (2, 1, 3)), ("chips", (70, 12, -82), (1, 2, 3))],
)
def test_deals_on_chips(scoring, scores, places):
    _, standings = evening("deals", "W 10 80, 20 W 2", deals=2, deals_scoring=scoring)
    assert (standings.scores, standings.places, standings.winner) == (scores, places, places.index(1))


def test_level_chips_need_a_tie_break_and_other_formats_have_none():
    match, standings = evening("deals", "W 10 30, 10 W 30", deals=2, deals_scoring="chips")
    assert (match.in_tie_break(standings), standings.playing) == (True, [0, 1])
    assert evening("pool", "W 10 30", deals_scoring="chips")[1].scores == (0, 10, 30)


@pytest.mark.parametrize(("up_to", "total"), [(None, None), (89, None), (90, 91), (10000, 91)])
def test_rejoin_up_to(up_to, total):
    assert evening("pool", "W 80 10, W 80 80", rejoin_up_to=up_to)[1].rejoin_total == total


def test_nobody_rejoins_at_the_limit():
    assert evening("pool", "W 80 20, W 80 80", rejoin_up_to=100)[1].may_rejoin == []


def test_max_drops_counts_both_drops_and_only_in_pool():
    match, standings = evening("pool", "W D M, W M 2", max_drops=2)
    assert [match.drops_left(standings, player) for player in range(3)] == [2, 0, 1]
    assert match.cannot_drop(standings) == [1]
    assert match.after(standings, next(rounds("W D 2")).results).totals[1] == 80
    assert evening("deals", "W D M", max_drops=0)[1].totals == (0, 20, 40)


def test_lost_hands_are_rounded_and_drops_are_not():
    _, standings = evening("deals", "W 24 25 D 77", players=5, round_to=10, first_drop=22, max_points=78)
    assert standings.totals == (0, 20, 30, 22, 78)


@pytest.mark.parametrize(
    ("kind", "house", "score"),
    [("pool", {}, 42), ("deals", {}, 21), ("deals", {"deals_scoring": "chips"}, 0)],
)
def test_late_players_start_level_at_a_fair_total(kind, house, score):
    _, standings = evening(kind, "W 41 - -", Arrival(2), Arrival(3), players=4, late=(2, 3), **house)
    assert (standings.scores[2:], standings.playing) == ((score, score), [0, 1, 2, 3])


def test_a_seventh_player_brings_a_third_pack():
    assert evening("pool", Arrival(6), players=7, late=(6,))[0].rules.packs == 3


def test_leaving_and_coming_back():
    _, standings = evening("pool", "W 10 60", Departure(2), "W 10 -")
    assert (standings.playing, standings.may_rejoin, standings.places) == ([0, 1], [], (1, 2, 3))
    assert evening("pool", "W 10 60", Departure(2), "W 10 -", Arrival(2))[1].totals == (0, 20, 60)
    assert evening("pool", "W 10 60", Departure(0), Departure(1))[1].winner == 2


def test_the_deal_follows_the_new_seating():
    steps = ["W 2 2 2", SeatChange(0, after=1)]
    dealers = [evening("pool", *steps, *["W 2 2 2"] * more, players=4)[1].dealer for more in range(5)]
    assert dealers == [1, 0, 2, 3, 1]


@pytest.mark.parametrize(("deal", "winners"), [("W 10 30", [0]), ("W 0 30", [0, 1])])
def test_ending_by_agreement(deal, winners):
    _, standings = evening("pool", deal, Agreement())
    assert (standings.over, standings.winners, standings.may_rejoin) == (True, winners, [])


def test_a_rule_changes_from_the_next_deal_on():
    assert evening("pool", "W D 2", RuleChange({"first_drop": 25}), "W D 2")[1].totals == (0, 45, 4)
    assert evening("pool", "W 80 10, W 80 80", RuleChange({"pool_limit": 201}), Rejoin(1))[1].totals[1] == 91
    assert not evening("deals", "W 2 2", RuleChange(deal_count=3), "W 2 2", deals=2)[1].over
    assert evening("deals", "W 10 80", RuleChange({"deals_scoring": "chips"}))[1].scores == (90, -10, -80)


@pytest.mark.parametrize(
    ("kind", "steps", "options", "code"),
    [
        ("pool", ["W D 2, W M 2"], {"max_drops": 1}, "too_many_drops"),
        ("pool", ["W 2 2"], {"late": (2,)}, "player_out"),
        ("pool", ["W 2 -", Rejoin(2)], {"late": (2,)}, "cannot_rejoin"),
        ("pool", [Arrival(2, 101)], {"late": (2,)}, "impossible_event"),
        ("pool", [Arrival(1)], {}, "impossible_event"),
        ("deals", ["W 0 -", Arrival(2)], {"late": (2,), "deals": 1}, "impossible_event"),
        ("pool", [Departure(1), Departure(1)], {}, "player_out"),
        ("pool", [Departure(-1)], {}, "unknown_player"),
        ("pool", [SeatChange(1, 1)], {}, "impossible_event"),
        ("pool", [Agreement()], {}, "impossible_event"),
        ("pool", ["W 2 2", Agreement(), "W 2 2"], {}, "match_over"),
        ("pool", ["W 2 2", Agreement(), Departure(1)], {}, "match_over"),
        ("pool", ["W 2 60", RuleChange({"pool_limit": 60})], {}, "impossible_event"),
        ("deals", ["W 2 2, W 2 2", RuleChange(deal_count=2)], {}, "impossible_event"),
    ],
)
def test_what_cannot_happen(kind, steps, options, code):
    with pytest.raises(IllegalMove) as refusal:
        evening(kind, *steps, **options)
    assert refusal.value.code == code
