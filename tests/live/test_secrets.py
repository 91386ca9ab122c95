"""No reply depends on a card that its reader has not seen: with those cards changed, it is the same."""

import pytest

from game.engine.cards import CODES, to_codes
from game.live.state import LiveGame
from game.table.models import Hand, StoredDeal
from tests.live.programs import on_turn, programs

pytestmark = pytest.mark.django_db


def everything_readable(reader):
    view = reader.view
    replies = [reader.get(path) for path in ("", "?after=0", "/review", "/review?deal=1", "/events")]
    absent = [card for card in CODES if card not in view["cards"]]
    replies += [reader.move("discard", card) for card in absent[::5]]
    replies += [reader.move("declare", absent[0]), reader.move("drop", version=0)]
    replies += [reader.move("draw_open", next(card for card in absent if card not in view["open_pile"]))]
    replies += [reader.post("/next", deal=1), reader.post("/rematch"), reader.post("/hint")]
    return [(reply.status_code, reply.content) for reply in replies]


@pytest.mark.parametrize("has_drawn", [False, True])
@pytest.mark.parametrize("who", ["on turn", "waiting", "dropped", "watcher"])
@pytest.mark.slow
def test_replies_are_the_same_whatever_the_hidden_cards_are(clock, who, has_drawn):
    seats = programs(4, format="pool", hints_allowed=True)
    dropped = on_turn(seats)
    dropped.move("drop")
    waiting = on_turn(seats)
    waiting.take_turn()
    mover = on_turn(seats)
    if has_drawn:
        mover.move("draw_closed")
    mover.post("/hint")
    reader = {"on turn": mover, "waiting": waiting, "dropped": dropped, "watcher": seats[0].as_watcher()}[who]
    before, place = everything_readable(reader), reader.view["seat"]

    deal = LiveGame.by_token(seats[0].taken["table"]).table.deal
    own = [] if place is None else deal.hands[place]
    seen = {*own, *deal.open_pile, deal.wild.cut, *deal.at(0).open_pile}
    places = [at for at, card in enumerate(deal.pack) if card not in seen]
    pack = list(deal.pack)
    for at, other in zip(places, reversed(places), strict=True):
        pack[at] = deal.pack[other]
    StoredDeal.objects.update(pack=to_codes(pack))
    Hand.objects.exclude(seat__number=place).update(grouping="")
    changed = LiveGame.by_token(seats[0].taken["table"]).table.deal
    assert [a == b for a, b in zip(changed.hands, deal.hands, strict=True)] == [n == place for n in range(4)]
    assert everything_readable(reader) == before


def test_a_view_holds_no_key_and_no_invitation():
    host, friend = programs(2)
    secrets = [host.key, friend.key, *(host.taken[name] for name in ("invite", "code", "watch"))]
    for reader in (host, friend, host.as_watcher()):
        assert not [secret for secret in secrets if secret in reader.get().text]
