import json

import pytest

from game.engine.errors import IllegalMove
from game.engine.match import Format, Match, Round, Standings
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


@pytest.mark.parametrize("count", [0, 1, 10])
def test_player_count(count):
    with pytest.raises(IllegalMove, match="from 2 to 9"):
        Match(Format.POOL, ("A",) * count)
