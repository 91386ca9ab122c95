"""The end of a deal in words: who won, what it means for the seat, and where the match now stands."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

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
        return _("Won") if was_declared(view) else _("Last player left")
    result = player.result or player.left
    labels = {
        Outcome.LOST_BEFORE_TURN: _("Had no turn"),
        Outcome.FIRST_DROP: _("First drop"),
        Outcome.MIDDLE_DROP: _("Middle drop"),
        Outcome.WRONG_SHOW: _("Wrong show"),
    }
    return labels.get(result.outcome, "") if result else ""


def headline(view: TableView) -> tuple[str, str]:
    """Who won, and what that means for the seat."""
    me = None if view.dealt_seat is None else view.me
    if view.void:
        return _("Nobody won"), _void_text(me)
    if view.winner is None:
        title = _("Wrong show")
    elif view.winner == view.dealt_seat:
        title = _("You won!")
    else:
        title = _("%(name)s won") % {"name": view.dealt_names[view.winner]}
    return title, _own_result(view, me) if me else ""


def match_text(view: TableView) -> str:
    """What the deal has settled in a Pool or Deals match, if anything."""
    now = view.standings
    if view.match.format == Format.POINTS:
        return ""
    if now.winner is not None:
        if now.winner == view.seat:
            return _("You won the game!")
        return _("%(name)s won the game.") % {"name": view.names[now.winner]}
    if view.may_rejoin:
        return _("You are out. You can rejoin with a total of %(total)s.") % {"total": now.rejoin_total}
    if view.seat is not None and view.seat not in now.playing:
        return out_text(view)
    if not view.match.in_tie_break(now):
        return ""
    if now.by_chips:
        return _("The top players have the same chips. They play one extra deal.")
    return _("The top players have the same total. They play one extra deal.")


def out_text(view: TableView) -> str:
    """For a seat that is dealt no more cards."""
    if view.match.format == Format.POOL:
        return _("You are out of the Pool.")
    return _("Only the top players play the extra deal.")


def _void_text(me: Player | None) -> str:
    if me is None or me.left is None:
        return _("The deal went on too long, so it does not count.")
    if me.left.outcome in DROPS:
        return _("The deal went on too long, so your drop does not count.")
    return _("The deal went on too long, so your wrong show does not count.")


def _own_result(view: TableView, me: Player) -> str:
    assert me.result is not None
    outcome, points = me.result.outcome, me.result.points or 0
    said = [ngettext("You get %(points)s point.", "You get %(points)s points.", points) % {"points": points}]
    if me.number == view.winner:
        if not was_declared(view):
            said.insert(0, _("You were the last player left."))
        said.append(_winnings_text(view, me.gain))
    elif outcome in DROPS:
        said.insert(0, _("You dropped."))
    elif outcome is Outcome.WRONG_SHOW:
        said.insert(0, _("You made a wrong show."))
    return " ".join(said)


def _winnings_text(view: TableView, gain: int) -> str:
    if view.standings.by_chips:
        return ngettext("You win %(chips)s chip.", "You win %(chips)s chips.", gain) % {"chips": gain}
    if len(view.players) == 2:
        text = ngettext(
            "The other player gets %(points)s point.", "The other player gets %(points)s points.", gain
        )
    else:
        text = ngettext(
            "The other players get %(points)s point in all.",
            "The other players get %(points)s points in all.",
            gain,
        )
    return text % {"points": gain}
