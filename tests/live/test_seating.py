from importlib import import_module

import pytest
from django.http import Http404

from game.engine.errors import RummyError
from game.engine.match import Format
from game.live import clock as live_clock
from game.live import playing, seating
from game.live.models import LiveTable, Reaction
from game.live.view import live_view
from game.table.history import turn_texts
from game.table.models import CostlyMove, Game
from game.table.results import headline
from game.table.score_sheet import score_sheet
from game.table.view import seen_by
from rummysite.accounts.learners import merge
from rummysite.accounts.limits import TooOften
from tests.accounts.exports import export
from tests.live.tables import finish_deal, fresh, guest, move, table_of

pytestmark = pytest.mark.django_db


def refusal(action, *args, **kwargs):
    with pytest.raises(RummyError) as raised:
        action(*args, **kwargs)
    return raised.value.code


def test_a_table_starts_when_it_is_full():
    live = table_of(2, players=3)
    assert live_view(live, live.seats[0]).deal is None
    seating.sit(live, guest(), "Anu")
    assert sum(map(len, live_view(fresh(live), live.seats[2]).deal.groups)) == 13


def test_a_full_table_waits_for_a_host_who_is_off_sharing_the_link(clock):
    live = table_of(1, players=2, turn_seconds=30)
    clock.run(31)
    live.reload()
    seating.sit(live, guest(), "Anu")
    assert live.table is None
    live_clock.visit(live, live.seats[0])
    assert fresh(live).table is not None


def test_the_host_starts_with_bots_in_the_free_seats_and_twice_is_once():
    live = table_of(2, players=5)
    assert refusal(seating.start, live, live.seats[1]) == "host_only"
    twin = fresh(live)
    seating.start(live, live.seats[0])
    seating.start(twin, twin.seats[0])
    assert [bool(seat.bot) for seat in fresh(live).seats] == [False, False, True, True, True]
    assert live.game.deals.count() == 1


def test_two_who_want_the_last_seat():
    live = table_of(1, players=2)
    first, second = fresh(live), fresh(live)
    assert seating.sit(first, guest(), "Anu").number == 1
    assert refusal(seating.sit, second, guest(), "Bala") == "table_full"
    assert fresh(live).seats[1].name == "Anu"


def test_sitting_down_in_two_tabs_takes_one_seat():
    live, user = table_of(1, players=4), guest()
    assert [seating.sit(tab, user, "Anu").number for tab in (fresh(live), fresh(live))] == [1, 1]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (" Anu \n K ", "Anu K"),
        ("host", "host 2"),
        ("a\x00\u202eb", "ab"),
        ("<b>", "<b>"),
        ("ന്\u200dറ", "ന്\u200dറ"),
    ],
)
def test_names(typed, name):
    assert seating.sit(table_of(1, players=3), guest(), typed).name == name


def test_a_refused_table_leaves_nothing_behind():
    assert refusal(seating.open_table, seating.TableSetup(), guest(), "x" * 25) == "name_too_long"
    assert refusal(seating.open_table, seating.TableSetup(players=7), guest()) == "bad_player_count"
    assert not Game.objects.exists()


def test_an_invitation_is_found_however_it_is_typed(rf):
    row = table_of(1, players=2).row
    for text in (row.invite, f"https://x.example{row.invite_url}", row.code, f" {row.shown_code.lower()} "):
        assert seating.find_invited(rf.get("/"), text).row == row


def test_wrong_codes_are_limited_but_the_link_still_works(rf):
    row, request = table_of(1, players=2).row, rf.get("/")
    for wrong in [row.watch, row.game.token, "", *["AAAA-AAAA"] * 7]:
        with pytest.raises(Http404):
            seating.find_invited(request, wrong)
    with pytest.raises(TooOften):
        seating.find_invited(request, row.code)
    assert seating.find_invited(request, row.invite).row == row


def cards_seen(live, seat):
    own = live_view(fresh(live), seat).deal.own
    return own and list(own.cards)


def test_a_freed_seat_shuts_out_its_holder_who_gets_the_same_cards_on_sitting_down_again():
    live = table_of(3)
    old, cards, friend = fresh(live), live.table.deal.hands[2], live.seats[2].user
    assert refusal(seating.free_seat, live, live.seats[1], 2) == "host_only"
    assert refusal(seating.free_seat, live, live.seats[0], 0) == "host_only"
    for number in (1, 2):
        seating.free_seat(live, live.seats[0], number)
    with pytest.raises(Http404):
        playing.react(old, old.seats[2], Reaction.HELLO)
    seat = seating.sit(fresh(live), friend, "Back")
    assert (seat.number, seat.bot, cards_seen(live, seat)) == (2, "", cards)


@pytest.mark.parametrize("newcomer", [guest, seating.new_key])
@pytest.mark.parametrize("bots", [0, 1])
def test_whoever_takes_a_seat_in_mid_deal_sees_no_cards_until_the_next(newcomer, bots):
    live, holder = table_of(3 - bots, bots=bots, format=Format.POOL, hints_allowed=True), newcomer()
    # Sitting there once does not make the cards theirs the second time.
    for _ in range(2):
        seating.free_seat(live, live.seats[0], 2)
        seat = seating.sit(live, holder, "New")
        assert live_view(fresh(live), seat).deal == live_view(fresh(live), None).deal
    assert refusal(seating.resume, live, seat) == "not_dealt_in"
    assert refusal(playing.take_hint, live, seat) == "not_dealt_in"
    assert refusal(playing.save_groups, live, seat, []) == "not_dealt_in"

    finish_deal(live, by_dropping=True)
    assert refusal(playing.review_of, live, seat) == "deal_not_over"
    live = fresh(live)
    for each in live.seats:
        playing.ask_for_next_deal(live, each, 1)
    assert cards_seen(live, seat) == live.table.deal.hands[2]
    assert not fresh(live).seats[2].bot


def test_cards_dealt_to_an_empty_seat_are_not_shown_to_its_last_holder():
    live = table_of(3, format=Format.POOL)
    friend = live.seats[2].user
    seating.free_seat(live, live.seats[0], 2)
    seating.give_to_bot(live, live.seats[0], 2)
    finish_deal(live, by_dropping=True)
    seating.free_seat(live, live.seats[0], 2)
    for each in live.seats[:2]:
        playing.ask_for_next_deal(live, each, 1)
    assert cards_seen(live, seating.sit(live, friend)) is None


def next_deal(live):
    for seat in live.seats:
        if seat.user_id:
            playing.ask_for_next_deal(live, seat, live.deal_number)
    live.reload()


def former_names(live):
    lines = score_sheet(live.game, live_view(fresh(live), None).deal).lines
    return [line.cells[1].former_name for line in lines]


def test_each_deal_keeps_the_name_of_whoever_was_dealt_it():
    live = table_of(2, format=Format.DEALS, deals=6)
    host = live.seats[0]
    finish_deal(live, by_dropping=True)
    seating.free_seat(live, host, 1)
    seating.give_to_bot(live, host, 1)
    next_deal(live)
    finish_deal(live, by_dropping=True)
    seating.free_seat(live, host, 1)
    seating.sit(live, guest(), "Chitra")
    next_deal(live)
    seating.free_seat(live, host, 1)
    seat = seating.sit(live, guest(), "Dev")
    finish_deal(live, by_dropping=True)
    assert former_names(live) == ["Friend 1", "Myna", "Chitra"]
    view = live_view(fresh(live), seat).deal
    assert view.dealt_names == ("Host", "Chitra")
    assert "You" not in " ".join([*headline(view), *turn_texts(view)])
    assert seen_by(playing.review_of(live, host, 1)[0], host).dealt_names == ("You", "Friend 1")
    next_deal(live)
    assert former_names(finish_deal(live, by_dropping=True))[3] == ""


def test_a_deleted_users_deals_get_no_name_and_go_to_nobody_else():
    live = finish_deal(table_of(2, format=Format.DEALS, deals=6), by_dropping=True)
    friend = live.seats[1].user
    seating.free_seat(live, live.seats[0], 1)
    seating.sit(live, guest(), "Chitra")
    next_deal(live)
    finish_deal(live, by_dropping=True).seats[1].user.delete()
    live.reload()
    assert not live.hands_of(seating.sit(live, friend)).exists()
    assert former_names(live) == ["Friend 1", "Player 2"]


@pytest.mark.parametrize(
    ("vacated", "last_stay", "present", "is_over", "stays"),
    [
        (None, None, (1, False), False, []),
        (None, None, None, False, []),
        (None, None, (3, False), False, [(1, 2, None)]),
        (7, None, None, False, [(1, 2, None), (3, 3, 7)]),
        (7, None, (1, False), False, []),
        (7, [7, 1], (4, True), False, [(1, 3, 7)]),
        (7, [8, 4], None, False, [(1, 2, None), (3, 3, 7)]),
        (None, [7, 1], None, False, [(1, 2, 7)]),
        (None, [7, 2], None, True, [(1, 1, None), (2, 3, 7)]),
        (None, [7, 1], (1, False), True, []),
    ],
)
def test_a_seat_that_was_freed_before_stays_were_noted(vacated, last_stay, present, is_over, stays):
    migration = import_module("game.live.migrations.0004_past_stays")
    assert migration.stays_of(vacated, last_stay, present, 3, is_over) == stays


def test_a_table_is_not_closed_once_a_friend_has_filled_it():
    live = table_of(1, players=2)
    seating.sit(fresh(live), guest())
    assert refusal(seating.close, live, live.seats[0]) == "already_started"


def test_a_bot_plays_a_seat_at_once_until_its_holder_is_back():
    live = table_of(3)
    seat = live.table.turn
    seating.give_to_bot(live, live.seats[0], seat.number)
    assert fresh(live).table.turn != seat
    assert live.row.unchosen == [0, 1]
    seating.resume(live, seat)
    for _ in range(4):
        move(live)
    assert fresh(live).table.turn == seat


def test_a_move_that_races_the_gift_of_the_next_seat_lets_the_bot_play():
    live = table_of(3)
    move(live)
    mover, following = fresh(live), (live.table.turn.number + 1) % 3
    seating.give_to_bot(live, live.seats[0], following)
    move(mover)
    assert fresh(live).table.turn.number == (following + 1) % 3


def test_others_may_give_the_seat_of_a_host_who_has_gone_to_a_bot(clock):
    live = table_of(3)
    assert refusal(seating.give_to_bot, live, live.seats[1], 0) == "host_only"
    clock.run(31)
    live.reload()
    for number in (1, 2):
        live_clock.visit(live, live.seats[number])
    assert refusal(seating.give_to_bot, live, live.seats[1], 2) == "host_only"
    seating.give_to_bot(live, live.seats[1], 0)
    assert fresh(live).seats[0].bot


def test_everybody_who_asks_for_a_rematch_meets_at_one_table():
    live = table_of(2, bots=1, turn_seconds=45, hints_allowed=True)
    assert refusal(seating.rematch, live, live.seats[0], live.seats[0].user) == "game_not_over"
    finish_deal(live)
    tabs = [(fresh(live), live.seats[number]) for number in (1, 1, 0)]
    following = [seating.rematch(tab, seat, seat.user) for tab, seat in tabs][-1]
    assert LiveTable.objects.count() == 2
    assert [seat.name for seat in following.seats] == ["Friend 1", "Host", ""]
    assert following.table is not None
    assert seating.TableSetup.of(following) == seating.TableSetup.of(live)
    assert live_view(fresh(live), None).has_rematch


def test_signing_in_keeps_the_seat_and_never_gives_two(outsider):
    live = table_of(1, players=3)
    seating.sit(live, outsider.user, "Me too")
    merge(live.seats[0].user, outsider.user)
    assert [seat.user for seat in fresh(live).seats] == [outsider.user, None, None]


def test_each_player_gets_a_review_drills_and_a_download():
    live = table_of(2, format=Format.DEALS)
    assert refusal(playing.review_of, live, live.seats[0]) == "deal_not_over"
    assert export(live.seats[0].user)["live"] == {"deals": []}
    finish_deal(live)
    for seat in live.seats:
        _table, review = playing.review_of(live, seat)
        assert review.seat == seat.number
        assert CostlyMove.objects.filter(user=seat.user).count() == len(review.costliest)
        assert [deal["seat"] for deal in export(seat.user)["live"]["deals"]] == [seat.number]
    assert CostlyMove.objects.exists()


def test_a_deleted_user_leaves_a_free_seat():
    live = table_of(3)
    live.seats[1].user.delete()
    live.reload()
    assert live_view(live, None).occupants[1].is_free
    assert seating.sit(live, guest(), "New").number == 1
