"""What a player does in a seat. Pages and the API both call these, after `clock.visit`."""

from datetime import timedelta

from django.utils import timezone

from game.coach.hints import Hint, hint
from game.coach.review import Review
from game.engine.errors import IllegalMove, gettext_noop
from game.engine.view import Action, Move
from game.hands.layouts import Layout
from game.live.clock import advance
from game.live.models import Reaction
from game.live.state import COUNTDOWN, LiveDeal, LiveGame, stored, watcher
from game.table.models import Seat
from game.table.table import Stale, Table

REACTION_GAP = timedelta(seconds=2)


@stored
def play(live: LiveGame, seat: Seat, version: int, move: Move, groups: Layout | None = None) -> None:
    """Make a move, and let the bots answer. Raises `Stale` if cards have moved since `version`.

    `groups` are the cards that the seat keeps, as it has laid them. A show without them is judged at best.
    """
    check_version(live, version)
    table = _on_turn(live, seat)
    table.deal.play(move, groups or ())
    table.set_groups(seat, groups)
    live.attendance[seat.number].missed = 0


def check_version(live: LiveGame, version: int) -> None:
    """A reaction, or somebody going away, raises the version too, but spoils no move."""
    if not live.row.moved_version <= version <= live.game.version:
        raise Stale


def as_listed(live: LiveGame, seat: Seat, move: Move) -> Move:
    """A program's move: taking the open card need not name it, and a show that would lose is refused."""
    table = _on_turn(live, seat)
    view = table.view_of(seat)
    if move == Move(Action.DRAW_OPEN):
        return Move(Action.DRAW_OPEN, view.takeable)
    is_show = move.action is Action.DECLARE and view.has_drawn and move.card in view.cards
    if is_show and move not in view.legal_moves():
        raise IllegalMove("show_blocked", gettext_noop("You cannot declare: this is not a valid show."))
    return move


def _on_turn(live: LiveGame, seat: Seat) -> LiveDeal:
    seat, table = live.held(seat), live.dealt()
    live.check_not_waiting(seat)
    if table.deal.over:
        raise IllegalMove("deal_over", gettext_noop("This deal is over."))
    if table.turn != seat:
        raise IllegalMove("not_your_turn", gettext_noop("It is not your turn."))
    return table


def save_groups(live: LiveGame, seat: Seat, groups: Layout) -> None:
    """Keep the seat's grouping, in or out of turn. Nobody else is told."""
    live.check_not_waiting(live.held(seat))
    table = live.dealt()
    table.save_groups(seat, table.groups_of(seat, groups))


def take_hint(live: LiveGame, seat: Seat, groups: Layout | None = None) -> Hint:
    """The coach's hint for the seat's move. Everybody sees the count, which rises once for each move."""
    if not live.row.hints_allowed:
        raise IllegalMove("no_hints", gettext_noop("This table has no hints."))
    table = _on_turn(live, seat)
    found = hint(table.view_of(seat), table.groups_of(seat, groups))
    table.count_hint(seat)
    live.reload()
    watcher.announce(live.game.pk, live.game.version)
    return found


@stored
def react(live: LiveGame, seat: Seat, reaction: Reaction) -> None:
    """One that follows the last too closely is left out."""
    each, now = live.attendance[live.held(seat).number], timezone.now()
    if each.reacted is None or now - each.reacted >= REACTION_GAP:
        each.reaction, each.reacted = reaction.value, now


def ask_for_next_deal(live: LiveGame, seat: Seat, after: int, rejoin: bool = False) -> None:
    """Be ready for the deal that follows deal number `after`, rejoining a Pool if `rejoin` is set.

    It is dealt once all who are here are ready, and at the latest `COUNTDOWN` after the first was.
    """
    _get_ready(live, seat, after, rejoin)
    advance(live)


@stored
def _get_ready(live: LiveGame, seat: Seat, after: int, rejoin: bool) -> None:
    seat, table = live.held(seat), live.dealt()
    if after != table.stored.number:
        if rejoin and not table.is_dealt_in(seat):
            raise _cannot_rejoin()
        return
    live.check_not_over()
    table.check_over()
    if rejoin and not table.may_rejoin(seat):
        raise _cannot_rejoin()
    seat.rejoining |= rejoin
    each = live.attendance[seat.number]
    each.ready_after, each.missed = after, 0
    # Somebody who is out cannot hurry those who are still playing.
    if seat.rejoining or seat.number in table.standings.playing:
        live.row.countdown = live.row.countdown or timezone.now() + COUNTDOWN


def _cannot_rejoin() -> IllegalMove:
    return IllegalMove("cannot_rejoin", gettext_noop("You cannot rejoin now."))


def review_of(live: LiveGame, seat: Seat, number: int | None = None) -> tuple[Table, Review]:
    """Deal `number`, by default the last that the seat finished, with the seat's own review of it."""
    hands = live.hands_of(seat).filter(review__isnull=False).select_related("deal")
    hand = (hands if number is None else hands.filter(deal__number=number)).order_by("deal__number").last()
    if hand is None:
        raise IllegalMove("deal_not_over", gettext_noop("The review is ready when the deal is over."))
    hand.deal.game = live.game
    return live.adopt(LiveDeal.load(hand.deal)), Review.from_json(hand.review or {})
