"""The pages at /play/, over plain HTTP."""

import gettext
import re
from types import SimpleNamespace

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils.translation.trans_real import CONTEXT_SEPARATOR, DjangoTranslation

from game.engine.cards import to_codes
from game.engine.notation import write_groups
from game.engine.scoring import score
from game.live import urls
from game.live.forms import DEFAULTS
from game.live.models import LiveTable
from game.live.user_data import export
from game.table.models import CostlyMove, Hand, StoredDeal
from rummysite.accounts.models import User
from tests.live.phones import Phone, by_turn, seated

pytestmark = pytest.mark.django_db
MARKUP = '<img src=x>"&'


def drop_out(phones):
    """Everybody drops in turn, until the deal is over."""
    while not phones[0].live.table.deal.over:
        by_turn(phones)[0].insist("drop")
    return [phone.look() for phone in phones]


def next_deal(phones):
    number = phones[0].live.table.stored.number
    for phone in phones:
        assert phone.press(f"deals/{number}/next").status_code == 200


def test_the_host_gets_a_link_a_code_and_a_qr_code_for_the_table_that_they_chose():
    host = Phone().host(players=5, format="pool-201", rejoin="on", turn_seconds=0, max_points=60)
    game, row = host.live.game, host.live.row
    assert (game.players, game.format, game.rejoin, game.turn_seconds) == (5, "pool", True, None)
    for text in (f"http://testserver{row.invite_url}", row.shown_code, "data:image/svg", "Pool 201", ": 60"):
        assert text in host.page
    assert "local-link" not in host.page
    page = host.get("/play/").page
    assert 'value="pool-201" checked' in page
    assert 'name="turn_seconds" value="0" checked' in page
    assert 'value="Asha"' in page


def test_a_form_sent_twice_opens_one_table():
    host = Phone().get("/play/")
    form = host.csrf
    host.host().host(csrfmiddlewaretoken=form)
    assert LiveTable.objects.count() == 1
    host.host(players=3)
    assert LiveTable.objects.count() == 2


@pytest.mark.parametrize(
    "wrong", [{"players": 7}, {"format": "x"}, {"turn_seconds": -1}, {"rules": "x"}, {"name": "n" * 25}]
)
def test_a_refused_choice_opens_nothing_and_keeps_the_others(wrong):
    host = Phone().host(level="coach", **wrong)
    assert host.status == 422
    assert 'value="coach" checked' in host.page
    assert not LiveTable.objects.exists()


@pytest.mark.parametrize(
    ("served", "own", "public", "start"),
    [
        ("127.0.0.1", ["192.168.1.7"], "", "http://localhost:8000"),
        ("*", ["127.0.0.1", "172.17.0.1", "10.8.0.2", "192.168.1.7"], "", "http://192.168.1.7:8000"),
        ("*", ["127.0.0.1", "172.17.0.2"], "", "http://localhost:8000"),
        ("*", ["192.168.1.7"], "https://rummy.example.org", "https://rummy.example.org"),
    ],
)
def test_a_laptops_link_opens_on_phones_or_says_how(settings, monkeypatch, served, own, public, start):
    settings.SERVED_HOST, settings.PUBLIC_URL = served, public
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=address, is_IPv4=True) for address in own])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])
    host = Phone().host()
    page = host.client.get(host.home, headers={"Host": "localhost:8000"}).text
    assert start + host.live.row.invite_url in page
    assert ("--host 0.0.0.0" in page) == ("localhost" in start)


def test_looking_at_an_invitation_takes_no_seat_and_sitting_twice_takes_one():
    host, friend = Phone().host(), Phone()
    assert "Sit down" in friend.get(host.live.row.invite_url).page
    assert User.objects.count() == 1
    friend.join(host, "Bala").join(host, "Bala")
    assert [seat.name for seat in host.live.seats] == ["Asha", "Bala", "", ""]
    assert 'id="start"' in host.look().page
    assert 'id="start"' not in friend.page


def test_a_code_leads_to_the_invitation_however_it_is_typed_and_guesses_run_out(client):
    row = Phone().host().live.row
    for typed in (f" {row.shown_code.lower()} ", row.code, f"http://testserver{row.invite_url}"):
        assert client.get("/play/join/", {"code": typed}).url == row.invite_url
    replies = [client.get("/play/join/", {"code": "AAAA-AAAA"}) for _ in range(11)]
    assert [reply.status_code for reply in replies] == [404] * 10 + [429]
    assert 'value="AAAA-AAAA"' in replies[0].text


def test_a_latecomer_is_offered_the_read_only_link():
    host, _friend = seated()
    late = Phone().post(host.live.row.invite_url, {"name": "Late"})
    assert late.status == 422
    assert "Every seat is taken" in late.page
    assert host.live.row.watch_url in late.page


def test_only_the_host_starts_and_changes_other_seats():
    host, friend = seated(players=4)
    for action in ("start", "bot", "free"):
        assert "Only the host" in friend.press(action, seat=2).text
    host.press("name", name="Amma")
    host.press("free", seat=1)
    assert friend.look().status == 404
    assert int(host.press("start").text) == host.live.game.version
    assert [seat.name or seat.bot for seat in host.live.seats] == ["Amma", *["regular"] * 3]
    assert len(host.look().cards) == 13


def test_a_seat_given_to_a_bot_can_be_taken_back():
    host, friend, _third = seated(3)
    host.press("bot", seat=1)
    assert "Take my seat back" in friend.look().page
    friend.press("resume")
    assert not host.live.seats[1].bot


@pytest.mark.slow
def test_an_outsider_gets_the_same_as_for_a_table_that_does_not_exist(outsider, client):
    host, _friend = drop_out(seated(format="pool-101"))
    version = host.live.game.version
    paths = [str(each.pattern) for each in (*urls.seated, *urls.viewing) if hasattr(each, "name")]
    paths += [f"deals/1/{each.pattern}" for each in urls.in_deal]
    for path in (path.replace("<int:number>", "1") for path in paths):
        for visitor in (outsider, client):
            replies = [visitor.get(host.home + path), visitor.post(host.home + path, {"seat": 1})]
            assert sorted(reply.status_code for reply in replies) == [404, 405], path
    # A page may repeat its own address, and masks its CSRF token anew each time.
    real, missing = (
        re.sub(r"\b\w{64}\b", "", outsider.get(f"/play/{token}/").text.replace(token, ""))
        for token in (host.live.game.token, "nosuchtable")
    )
    assert real == missing
    assert host.live.game.version == version


def watched(phone):
    root = phone.live.row.watch_url
    pages = ["", "seats/", *(["history/", "scores/", "deals/1/"] if phone.live.table else [])]
    replies = [phone.client.get(root + page) for page in pages]
    assert {reply.status_code for reply in replies} == {200}
    return "".join(reply.text for reply in replies)


def test_the_read_only_link_leads_to_no_seat_and_shows_no_hand_even_to_a_player():
    (host,) = seated(1, players=2, format="deals-2")
    row = host.live.row
    pages = watched(host)
    friend = Phone().join(host, "Bala")
    pages += watched(host)
    assert 'class="shown' not in pages
    drop_out([host, friend])
    pages += watched(host)
    assert pages.count('class="shown') == 4
    for secret in (row.game.token, row.invite, row.shown_code, "data-card", "data-post"):
        assert secret not in pages


def everything_readable(phone):
    replies = [phone.look().refresh().page, watched(phone)]
    replies += [phone.get(phone.home + page).page for page in ("", "seats/", "history/", "scores/", "match/")]
    replies.append(phone.get(f"{phone.home}deals/1/review/").page)
    for action, fields in [("hint", {"step": 3}), ("reconsider", {}), ("play", {"sure": "declare JK"})]:
        replies.append(phone.look().act(action, **fields).page)
    Hand.objects.update(hints=0, hinted=[])
    return [re.sub(r'(csrfmiddlewaretoken" value|data-version)="\w+', "", reply) for reply in replies]


@pytest.mark.parametrize("place", [0, 1], ids=["on turn", "waiting"])
@pytest.mark.slow
def test_pages_are_the_same_whatever_the_hidden_cards_are(clock, place):
    phones = seated(3, format="pool-101", hints_allowed="on")
    by_turn(phones)[0].step().step()
    phone = by_turn(phones)[place]
    before, deal = everything_readable(phone), phone.live.table.deal
    own = phones.index(phone)
    seen = {*(step.move.card for step in deal.steps), *deal.hands[own], *deal.at(0).open_pile, deal.wild.cut}
    places = [at for at, card in enumerate(deal.pack) if card not in seen]
    pack = list(deal.pack)
    for at, other in zip(places, reversed(places), strict=True):
        pack[at] = deal.pack[other]
    StoredDeal.objects.update(pack=to_codes(pack))
    assert phone.live.table.deal.hands[own - 1] != deal.hands[own - 1]
    assert everything_readable(phone) == before


def test_names_stay_text():
    host = Phone().host(MARKUP, players=2, format="deals-2", hints_allowed="on")
    friend = Phone().get(host.live.row.invite_url)
    pages = [host.page, friend.page]
    phones = [host, friend.join(host, MARKUP)]
    host.press("react", reaction="hello")
    first, second = by_turn(phones)
    first.step().step()
    pages += [second.refresh().page, first.page, watched(host)]
    pages += [phone.page for phone in drop_out(phones)]
    host.press("deals/1/next")
    for path in ("", "seats/", "history/", "scores/", "match/", "deals/1/review/", "../"):
        pages.append(host.get("/play/" if path == "../" else host.home + path).page)
    assert all("&lt;img" in page for page in pages[:-2])
    assert not any("<img src=x" in page for page in pages)


def test_a_move_reaches_the_others_and_is_not_played_twice():
    first, second = by_turn(seated())
    version = first.attribute("data-version")
    assert second.client.get(f"{second.home}events/?after={version}").status_code == 204
    assert second.play("draw_closed").status == 422
    position = first.field("position")
    first.step()
    assert first.insist("draw_closed", position=position).status == 200
    assert "The table has changed" not in first.page
    assert first.insist("drop", position=position).status == 409
    assert (
        second.client.post(f"{second.path}play/", {"position": position, "sure": "draw_closed"}).status_code
        == 409
    )
    first.step()
    assert int(second.client.get(f"{second.home}events/?after={version}").text) > int(version)
    assert re.findall(r'data-action="(\w+)"', second.refresh().page) == ["draw_closed", "discard"]
    assert second.attribute("data-phase") == "draw"


def test_a_move_from_the_last_deal_is_not_played_in_this_one():
    phones = seated(format="pool-101")
    next_deal(drop_out(phones))
    first = by_turn(phones)[0]
    first.path = f"{first.home}deals/1/"
    assert first.insist("drop").status == 409
    assert first.attribute("data-deal") == "2"
    assert "<h1>Pool 101, deal 2" in first.page
    assert not first.live.table.deal.steps


def test_groups_made_while_others_play_are_kept():
    first, second = by_turn(seated())
    groups = write_groups([second.cards[5:], second.cards[:5]])
    first.step()
    assert second.act("groups", hand=groups).status == 200
    assert 'data-action="draw_closed"' in second.page
    assert second.look().field("hand") == groups


def test_a_drawn_card_goes_where_it_was_dropped():
    first = by_turn(seated())[0]
    first.play("draw_closed", into="0")
    table = first.live.table
    assert first.look().field("hand").startswith(f"{table.view_of(table.turn).cards[-1]} | ")


def test_only_the_fixed_reactions_can_be_sent():
    first, second = by_turn(seated())
    second.press("react", reaction="one_moment")
    assert "One moment, please." in first.refresh().page
    assert second.press("react", reaction="free text").status_code == 400


def test_a_drop_is_asked_about_first():
    first = by_turn(seated())[0]
    assert "Yes, drop" in first.play("drop").page
    assert "Yes, drop" not in first.act("reconsider").page
    assert not first.live.table.deal.steps


def test_without_hints_the_coach_says_nothing_even_of_a_wrong_show():
    first = by_turn(seated())[0]
    assert 'id="hint"' not in first.page
    assert "at best" not in first.page
    assert first.act("hint", step=1).status == 422
    card = first.play("draw_closed").cards[0]
    assert "Show my hand" in first.act("finish", finishing=card).page
    assert "Wrong show" in first.play(f"declare {card}").page


def test_with_hints_everybody_sees_who_used_them_and_a_wrong_show_is_stopped():
    phones = seated(hints_allowed="on")
    first, second = by_turn(phones)
    for step in (1, 2, 3):
        assert f"Hint {step} of 3" in first.act("hint", step=step).page
    assert "1 hint<" in second.refresh().page
    card = first.play("draw_closed").cards[0]
    assert "This is a wrong show" in first.play(f"declare {card}").text
    assert "You</bdi>: 1" in first.insist(f"declare {card}").page


def test_the_clock_and_who_is_away_are_shown(clock):
    first, second = by_turn(seated(turn_seconds=120))
    for _ in range(4):
        clock.run(10)
        second.refresh()
    assert second.attribute("data-left") == "80000"
    assert "is away. The game goes on when the time ends." in second.page
    clock.run(81)
    assert "You missed 1 turn." in first.look().page


@pytest.mark.slow
def test_a_show_lays_out_every_hand_with_its_sum_and_gives_each_their_own_review():
    phones = seated()
    while not (deal := phones[0].live.table.deal).over:
        by_turn(phones)[0].step().step()
    loser = phones[1 - deal.winner].look()
    points = score(deal.hands[1 - deal.winner], deal.wild, deal.rules).uncapped_points
    for page in (loser.page, phones[deal.winner].look().page, loser.get(loser.live.row.watch_url).page):
        assert page.count('class="shown') == 2
        assert f" = {points}." in page
    for phone, hand in zip(phones, loser.live.table.hands, strict=True):
        assert f">{hand.accuracy:.0f}%<" in phone.get(f"{phone.home}deals/1/review/").page
        assert phone.get(f"{phone.home}deals/1/review/?move=999").status == 404
    assert CostlyMove.objects.filter(user=loser.live.seats[1 - deal.winner].user).exists()


@pytest.mark.slow
def test_a_pool_goes_from_rejoining_to_a_rematch():
    phones = drop_out(seated(3, format="pool-101", rejoin="on"))
    host, table = phones[0], phones[0].live.table
    winner, out = phones[table.deal.winner], phones[table.deal.winner - 1]
    totals = [90 if phone is out else 0 for phone in phones]
    StoredDeal.objects.update(standings=table.stored.standings | {"totals": totals})
    assert "Rejoin with 21" in out.look().page
    winner.press("deals/1/next")
    assert "Waiting for" in winner.look().page
    out.press("deals/1/next", rejoin=1)
    next_deal(phones)
    assert len(out.look().cards) == 13
    drop_out(phones)
    while not host.live.over:
        next_deal(phones)
        drop_out(phones)
    assert "Review each deal" in host.get(f"{host.home}match/").page
    following = {phone.press("rematch").url for phone in [*phones, host]}
    assert following == {host.live.row.rematch.get_absolute_url()}
    assert host.live.row.rematch.watch_url in watched(host)
    assert len(host.get(following.pop()).cards) == 13


def test_a_rematch_waits_for_the_friends_by_name():
    host, friend, last = drop_out(seated(3))
    room = host.press("rematch").url
    assert "Start without Bala and Chitra" in host.get(room).page
    last.press("rematch")
    page = host.get(room).page
    assert [words in page for words in ("Waiting for Bala", "Waiting for Chitra", "Start now")] == [
        True,
        False,
        False,
    ]
    assert friend.press("rematch").url == room


@pytest.mark.parametrize("by_host", [True, False])
def test_a_friend_is_told_if_the_host_empties_their_seat(by_host):
    host, friend = seated(players=3)
    (host if by_host else friend).press("free", seat=1)
    for address in (host.live.row.invite_url, friend.home):
        assert ("The host removed you" in friend.client.get(address).text) == by_host


def test_a_users_tables_are_listed_with_the_open_ones_first(outsider):
    host, friend = drop_out(seated())
    finished, waiting = host.home, host.host(players=3).home
    page = host.get("/play/").page
    assert page.rindex(waiting) < page.rindex(finished)
    assert "With Bala" in page
    assert waiting not in friend.get("/play/").page
    assert finished not in outsider.get("/play/").text


def count_queries(call):
    with CaptureQueriesContext(connection) as queries:
        call()
    return len(queries)


@pytest.mark.slow
def test_queries_do_not_grow_with_history(clock):
    phones = seated(3, format="pool-201", first_drop=5)

    def counts():
        first, second, _third = by_turn(phones)
        found = {"refresh": count_queries(second.refresh), "move": count_queries(first.step)}
        first.step()
        host = drop_out(phones)[0]
        for page in ("", "seats/", "history/", "scores/", "match/", "deals/1/review/", "events/?after=0"):
            found[page] = count_queries(lambda page=page: host.get(host.home + page))
        found["new"] = count_queries(lambda: host.get(reverse("live:new")))
        return found

    before = counts()
    for players in (4, 5, 6):
        next_deal(phones)
        drop_out(phones)
        phones[0].post(
            "/play/", {"players": players, "format": "points", "turn_seconds": 0, "level": "coach"}
        )
    next_deal(phones)
    assert counts() == before
    assert before["refresh"] <= 8
    assert max(before.values()) <= 17


def test_a_host_who_takes_a_friends_seat_from_another_browser_learns_nothing():
    host, _friend, _third = seated(3, hints_allowed=True)
    host.press("free", seat=1)
    assert "until this deal ends" in Phone().get(host.live.row.invite_url).text
    other = Phone().join(host, "Asha again").look()
    assert "until this deal ends" in other.text
    assert "data-card=" not in other.page
    assert 'id="resume"' not in other.page
    position, held = other.field("position"), host.live.table.deal.hands[1][0].code
    for action in ("play", "finish", "groups", "reconsider", "hint"):
        fields = {"position": position, "hand": held, "move": f"discard {held}", "finishing": held, "step": 1}
        reply = other.client.post(f"{other.path}{action}/", fields)
        assert (reply.status_code, "data-card=" in reply.text) == (422, False)


def test_only_the_host_closes_a_table():
    host, friend = seated(2, players=3)
    invitation = host.live.row.invite_url
    assert "Close the table" in host.text
    assert "Close the table" not in friend.text
    friend.press("close")
    assert "Only the host" in friend.look().text
    assert host.press("close").url == "/play/"
    assert "the table is closed" in host.press("close").text
    assert [friend.client.get(path).status_code for path in (friend.home, invitation)] == [404, 404]


def test_friends_at_one_table_each_read_their_own_language(monkeypatch):
    """Every sentence is given its language, so one that was stored or cached would carry the wrong one."""
    for name in ("gettext", "ngettext"):
        plain = getattr(gettext.NullTranslations(), name)
        monkeypatch.setattr(
            DjangoTranslation,
            name,
            lambda self, *said, plain=plain: (
                f"{plain(*said).rpartition(CONTEXT_SEPARATOR)[2]}[{self.language()}]"
            ),
        )
    host, friend = Client(), Client()
    home = host.post("/ta/play/", DEFAULTS | {"players": 3, "format": "pool-101"}).url
    room = host.get(home).text
    link = re.search(r'id="link">http://testserver([^<]*)', room)[1]
    assert link.startswith("/play/join/")
    assert f'data-url="{link}"' in room
    friend.post(f"/hi{link}")
    host.post(f"{home}start/")
    host.post(f"{home}react/", {"reaction": "hello"})
    assert "Hello![ta]" in host.get(home).text
    pages = "".join(
        friend.get(home.replace("/ta/", "/hi/") + part).text for part in ("", "seats/", "history/")
    )
    assert "[ta]" not in pages
    assert all(f"{words}[hi]" in pages for words in ("Hello!", "Player 1", "Koel"))


@pytest.mark.parametrize("comes_back", [False, True])
def test_a_seats_past_deals_stay_with_whoever_played_them(comes_back):
    phones = seated(format="pool-101")
    host, bala = phones
    drop_out(phones)
    next_deal(phones)
    drop_out(phones)
    assert "Leave this game?" in bala.get(f"{bala.home}seats/").page
    bala.press("free", seat=1)
    sitter = (bala if comes_back else Phone()).join(host, "Chitra")
    assert ('id="review"' in sitter.page) is comes_back
    result = re.search(r'<header id="result".*?</header>', sitter.page, re.DOTALL)[0]
    assert ("You" in result) is comes_back
    for phone in (host, sitter):
        hands = re.findall(r"<h3><bdi>(.*?)</bdi>", phone.get(phone.home).page)
        assert ("Bala" in hands, phone.page.count('"former"><bdi>Bala<')) == (
            (False, 0) if comes_back else (True, 2)
        )
    own = 2 if comes_back else 0
    reviews = [sitter.client.get(f"{sitter.home}deals/{number}/review/") for number in (1, 2)]
    assert [reply.status_code for reply in reviews] == [200 if comes_back else 302] * 2
    assert sitter.get(f"{sitter.home}match/").page.count("/review/") >= own
    assert ("/review/" in sitter.page) is comes_back
    assert len(list(export(sitter.live.seats[1].user)["deals"])) == own
    next_deal([host, sitter])
    drop_out([host, sitter])
    assert 'id="review"' in sitter.page
