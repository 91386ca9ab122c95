from collections import Counter

import pytest
import schemathesis
from django.core.wsgi import get_wsgi_application
from hypothesis import HealthCheck, given
from hypothesis import settings as budget
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from game import watching
from game.api.codes import ERROR_CODES
from game.api.schema import openapi
from game.coach.bots import Level, bot_move
from game.engine import Card, Wild, from_codes
from game.engine.view import SeatView
from game.live import seating
from game.live.state import LiveGame
from tests.live.programs import TABLES, Program, code, on_turn, post, programs
from tests.live.tables import guest, table_of

pytestmark = pytest.mark.django_db
SCHEMA = schemathesis.openapi.from_dict(openapi())
SCHEMA.app = get_wsgi_application()
OPERATIONS = [(path, *methods) for path, methods in openapi()["paths"].items() if TABLES in path]
FITS_SCHEMA = [not_a_server_error, checks.status_code_conformance, checks.response_schema_conformance]
FIXED = {"version", "seat", "turn", "cards", "wild", "open_pile", "legal_moves", "over", "results"}


def test_the_deal_starts_once_every_seat_is_taken():
    host = Program(post(TABLES, {"players": 3, "bots": 1, "name": "Anu"}))
    assert host.taken["url"] == f"http://testserver/play/join/{host.taken['invite']}/"
    waiting = host.view
    assert set(waiting) > FIXED
    assert (waiting["cards"], waiting["turn"], waiting["over"], waiting["results"]) == ([], None, False, None)
    assert code(host.move("drop")) == (422, "not_started")

    friend = Program(post(f"{TABLES}/join", {"invite": host.taken["invite"], "name": "Anu"}))
    view = friend.view
    assert set(view) == set(waiting)
    assert (view["seat"], len(view["cards"]), view["version"] > waiting["version"]) == (1, 13, True)
    assert [player["name"] for player in view["players"]] == ["Anu", "Anu 2", "Koel"]
    assert code(post(f"{TABLES}/join", {"invite": host.taken["code"]})) == (409, "table_full")


def test_a_deal_to_a_show_and_its_review():
    [me] = programs(1, bots=1, level="beginner")
    view = me.view
    assert code(me.get("/review")) == (409, "deal_not_over")
    while not view["over"]:
        cards, pile = from_codes(" ".join(view["cards"])), tuple(map(Card.from_code, view["open_pile"]))
        move = bot_move(SeatView(cards, Wild.from_code(view["wild"]), open_pile=pile), Level.REGULAR)
        chosen = {"action": move.action, "card": None if move.card is None else move.card.code}
        assert chosen in view["legal_moves"]
        view = me.post("/moves", version=view["version"], **chosen).json()
    assert view["moves"][-1]["action"] == "declare"
    assert view["results"][view["winner"]]["outcome"] == "won"
    assert [len(result["cards"]) for result in view["results"]] == [13, 13]
    assert (view["legal_moves"], view["turn"]) == ([], None)
    assert code(me.move("drop")) == (422, "deal_over")
    review = me.get("/review").json()
    assert len(review["moves"]) == sum(move["seat"] == 0 for move in view["moves"])
    assert review["gain"] == pytest.approx(review["luck"] + review["skill"], abs=0.02)


def test_refused_moves_change_nothing():
    seats = programs(2)
    me, other = on_turn(seats), seats[1 - seats[0].view["turn"]]
    first = me.view
    assert other.view["legal_moves"] == []
    refused = [other.move("drop"), me.move("discard", first["cards"][0]), me.move("drop", "AS")]
    assert me.view == first
    view = me.move("draw_closed").json()
    absent = next(card for card in ("AS", "2S", "3S", "4S", "5S", "6S") if card not in view["cards"])
    refused += [me.move("draw_closed"), me.move("discard", absent), me.move("discard")]
    refused += [me.move("declare", view["cards"][0])]
    assert {reply.status_code for reply in refused} == {422}
    assert {code(reply)[1] for reply in refused} < set(ERROR_CODES)
    for version in (first["version"], view["version"] + 1, -1, 10**18):
        assert code(me.move("discard", view["cards"][0], version=version)) == (409, "old_version")
    assert code(me.move("pass")) == (400, "invalid_choice")
    assert me.view == view


def test_the_open_card_need_not_be_named_and_a_laid_show_may_be_wrong():
    seats = programs(3)
    me = on_turn(seats)
    top = me.view["open_pile"][-1]
    cards = me.move("draw_open").json()["cards"]
    assert cards[-1] == top
    view = me.move("declare", top, groups=[cards[:3], cards[3:13]]).json()
    assert not view["players"][view["seat"]]["playing"]


def test_a_reaction_is_news_but_spoils_no_move(clock):
    seats = programs(2)
    me = on_turn(seats)
    version = me.view["version"]
    assert me.get(f"?after={version}").status_code == 204
    for reaction in ("hello", "oops"):
        seats[1].post("/reactions", reaction=reaction)
    news = me.get(f"?after={version}").json()
    assert (news["version"], news["players"][1]["reaction"]) == (version + 1, "hello")
    assert me.move("draw_closed", version=version).status_code == 200
    clock.run(9)
    assert me.view["players"][1]["reaction"] is None
    assert code(me.post("/reactions", reaction="you fool")) == (400, "invalid_choice")


@pytest.mark.parametrize(("setup", "deals"), [({"format": "deals", "deals": 3}, 3), ({"format": "pool"}, 11)])
@pytest.mark.slow
def test_a_match_needs_only_views_and_moves(clock, setup, deals):
    seats = programs(2, **setup)
    while not (view := on_turn(seats).move("drop").json())["over"]:
        clock.run(2)
        assert seats[0].view["results"] == view["results"]
        clock.run(1)
        assert (seats[0].view["deal"], seats[0].view["results"]) == (view["deal"] + 1, None)
        assert seats[0].get("/review").json()["deal"] == view["deal"]
    totals = [player["total"] for player in view["players"]]
    assert (view["deal"], view["winner"]) == (deals, totals.index(min(totals)))
    assert seats[0].get("/review?deal=1").json()["deal"] == 1


def test_rejoining_a_pool(clock):
    seats = programs(3, format="pool", rejoin=True)
    while not seats[0].view["may_rejoin"]:
        for seat in seats:
            seat.post("/next", deal=seat.view["deal"])
        # Seat 0 makes wrong shows, and seats 1 and 2 take turns to drop.
        dropper = seats[1 + seats[0].view["deal"] % 2]
        while not seats[0].view["results"]:
            me = on_turn(seats)
            if me is seats[0]:
                cards = me.move("draw_closed").json()["cards"]
                me.move("declare", cards[13], groups=[cards[:2], cards[2:13]])
            else:
                me.move("drop") if me is dropper else me.take_turn()
    deal = seats[0].view["deal"]
    assert code(seats[1].post("/next", deal=deal, rejoin=True)) == (409, "cannot_rejoin")
    clock.run(10)
    seats[0].post("/next", deal=deal, rejoin=True)
    clock.run(3)
    view = seats[0].view
    assert (view["deal"], len(view["cards"])) == (deal + 1, 13)
    assert view["players"][0]["total"] == max(player["total"] for player in view["players"][1:]) + 1


def test_hints_only_where_allowed_and_everybody_sees_them():
    assert code(on_turn(programs(2)).post("/hint")) == (403, "no_hints")
    seats = programs(2, hints_allowed=True)
    me = on_turn(seats)
    hint, _again = me.post("/hint").json(), me.post("/hint")
    assert hint.pop("why")
    assert hint in me.view["legal_moves"]
    assert seats[0].as_watcher().view["players"][me.view["seat"]]["hints"] == 1
    assert code(seats[1 - me.view["seat"]].post("/hint")) == (409, "not_your_turn")


def test_the_host_starts_and_changes_seats():
    host, friend = programs(2, players=4)
    assert code(friend.post("/start")) == (403, "host_only")
    for action in ("free", "bot"):
        refusal = host.post("/seats", seat=0, action=action)
        assert code(refusal) == (403, "host_only")
        assert "The host cannot leave" in refusal.text
    assert host.post("/start").json()["deal"] == 1
    assert host.post("/seats", seat=1, action="bot").json()["players"][1]["bot"]
    assert code(host.post("/seats", seat=1, action="resume")) == (403, "permission_denied")
    assert not friend.post("/seats", seat=1, action="resume").json()["players"][1]["bot"]
    assert friend.post("/seats", seat=1, action="free").status_code == 204
    assert friend.get().status_code == 401
    assert code(host.post("/seats", seat=5, action="free")) == (409, "unknown_player")


def test_a_rematch_asked_for_twice_takes_one_seat():
    seats = programs(2)
    on_turn(seats).move("drop")
    first, again, second = (Program(seats[number].post("/rematch")) for number in (1, 1, 0))
    assert first.taken == again.taken
    assert (first.view["seat"], second.view["seat"], second.view["deal"]) == (0, 1, 1)
    second.key = seats[0].key
    assert second.get().status_code == 401


def test_a_program_sits_beside_people():
    live = table_of(1, players=3)
    program = Program(post(f"{TABLES}/join", {"invite": live.row.shown_code}))
    seating.sit(LiveGame(pk=live.game.pk), guest(), "Anu")
    assert len(program.view["cards"]) == 13


@pytest.mark.parametrize(("path", "method"), [each for each in OPERATIONS if "{table}" in each[0]])
def test_outsiders_get_nothing_and_watchers_only_look(client, path, method):
    host, stranger = programs(2)[0], programs(2)[0]
    before, address = host.view, path.format(table=host.taken["table"])

    def status(key):
        headers = {} if key is None else {"Authorization": f"Bearer {key}"}
        return client.generic(method.upper(), address, "{}", "application/json", headers=headers).status_code

    wrong = [None, "", "é", stranger.key, stranger.taken["watch"], host.taken["invite"], host.taken["table"]]
    assert set(map(status, wrong)) == {401}
    assert status(host.taken["watch"]) == {"{table}": 200, "events": 204}.get(path.rpartition("/")[2], 403)
    assert host.view == before


def test_wrong_invitations_are_limited():
    statuses = [post(f"{TABLES}/join", {"invite": f"wrong{number}"}).status_code for number in range(12)]
    assert statuses == [404] * 10 + [429] * 2


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ({}, "required"),
        ({"players": 7}, "max_value"),
        ({"players": 2, "bots": 2}, "too_many_bots"),
        ({"players": 2, "turn_seconds": 0}, "min_value"),
        ({"players": 2, "rules": "21-card"}, "thirteen_cards_only"),
        ({"players": 3, "rules": {"packs": 1}}, "too_few_packs"),
        ({"players": 2, "name": "x" * 25}, "name_too_long"),
        ({"players": 2, "seats": 2}, "unknown_field"),
    ],
)
def test_bad_setups(body, expected):
    assert code(post(TABLES, body)) == (400, expected)


@pytest.mark.parametrize("limit", [None, "127.0.0.1"])
def test_streams_past_the_limit_are_refused(monkeypatch, limit):
    monkeypatch.setattr(watching, "_open", Counter({limit: watching.MAX_STREAMS}))
    reply = programs(2)[0].get("/events")
    assert (code(reply), reply["Retry-After"]) == ((429, "throttled"), "5")


def test_queries_do_not_grow_with_the_match(clock, django_assert_max_num_queries):
    seats = programs(2, format="deals", deals=4)
    for _deal in range(3):
        me = on_turn(seats)
        with django_assert_max_num_queries(6):
            version = me.view["version"]
        with django_assert_max_num_queries(13):
            me.post("/moves", version=version, action="draw_closed")
        me.move("discard", me.view["cards"][0])
        on_turn(seats).move("drop")
        clock.run(3)


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("has_ended", [False, True])
@pytest.mark.parametrize(("path", "method"), OPERATIONS)
def test_replies_fit_the_schema(path, method, has_ended):
    seats = programs(2, hints_allowed=True)
    me = on_turn(seats)
    if has_ended:
        me.take_turn()
        on_turn(seats).move("drop")
    operation, headers = (
        SCHEMA[path][method],
        {"Authorization": f"Bearer {me.key}", "Accept-Encoding": "identity"},
    )
    place = {"path_parameters": {"table": me.taken["table"]}} if "{table}" in path else {}
    modes = list(GenerationMode) if operation.body else [GenerationMode.POSITIVE]

    @budget(max_examples=8, suppress_health_check=list(HealthCheck))
    @given(st.one_of([operation.as_strategy(generation_mode=mode, **place) for mode in modes]))
    def run(case):
        case.call_and_validate(headers=headers, checks=FITS_SCHEMA)

    run()
