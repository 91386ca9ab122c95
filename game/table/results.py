"""The end of a deal in words: who won, what it means for the seat, and where the match now stands."""

from django.utils.translation import gettext as _

from game.engine.match import Format
from game.engine.scoring import Outcome
from game.engine.view import Action
from game.table.view import Player, TableView

DROPS = (Outcome.FIRST_DROP, Outcome.MIDDLE_DROP)


def was_declared(view: TableView) -> bool:
    """Whether the winner made a show, as against outlasting the others."""
    last = view.steps[-1]
    return last.seat == view.winner and last.move.action is Action.DECLARE


def outcome_label(view: TableView, player: Player) -> str:
    """For a player's line of the showdown. A void deal still says who had left it."""
    if player.number == view.winner:
        return _("Won") if was_declared(view) else _("Last one in")
    result = player.result or player.left
    labels = {
        Outcome.LOST_BEFORE_TURN: _("Never had a turn"),
        Outcome.FIRST_DROP: _("Dropped at once"),
        Outcome.MIDDLE_DROP: _("Dropped"),
        Outcome.WRONG_SHOW: _("Wrong show"),
    }
    return labels.get(result.outcome, "") if result else ""


def headline(view: TableView) -> tuple[str, str]:
    """Who won, and what that means for the seat."""
    if view.void:
        return _("Nobody won"), _void_text(view.me)
    if view.winner is None:
        title = _("A wrong show")
    elif view.winner == view.seat:
        title = _("You won!")
    else:
        title = _("%(name)s won") % {"name": view.names[view.winner]}
    return title, _own_result(view, view.me) if view.me else ""


def match_text(view: TableView) -> str:
    """What the deal has settled in a Pool or Deals match, if anything."""
    now = view.standings
    if view.match.format == Format.POINTS:
        return ""
    if now.winner is not None:
        if now.winner == view.seat:
            return _("You have won the match!")
        return _("%(name)s has won the match.") % {"name": view.names[now.winner]}
    if view.may_rejoin:
        return _("You are out, but may rejoin on %(total)s.") % {"total": now.rejoin_total}
    if view.seat is not None and view.seat not in now.playing:
        return _("You are out of the match.")
    if not view.match.in_tie_break(now):
        return ""
    if now.by_chips:
        return _("A tie for the most chips: one more deal decides it.")
    return _("A tie for the lowest total: one more deal decides it.")


def _void_text(me: Player | None) -> str:
    if me is None or me.left is None:
        return _("The deal ran too long without a winner, so it does not count.")
    if me.left.outcome in DROPS:
        text = _("You dropped. Then the deal ran too long, so your %(points)s points do not count.")
    else:
        text = _(
            "Your show was not valid. Then the deal ran too long, so your %(points)s points do not count."
        )
    return text % {"points": me.left.points}


def _own_result(view: TableView, me: Player) -> str:
    assert me.result is not None
    if me.number == view.winner:
        text = (
            _("You gain %(gain)s.")
            if was_declared(view)
            else _("You were the last one in, and gain %(gain)s.")
        )
    elif me.result.outcome in DROPS:
        text = _("You dropped. That counts %(points)s.")
    elif me.result.outcome is Outcome.WRONG_SHOW:
        text = _("Your show was not valid. That counts %(points)s.")
    else:
        text = _("Your hand counts %(points)s.")
    return text % {"gain": me.gain, "points": me.result.points}
