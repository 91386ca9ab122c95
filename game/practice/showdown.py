"""The end of a deal: every hand arranged and scored, and where the match now stands."""

from typing import Any, NamedTuple

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from game.engine.cards import Card
from game.engine.match import Format
from game.engine.scoring import Outcome, Score, score
from game.engine.verdict import check
from game.engine.view import Action
from game.practice.guided import following
from game.practice.models import LEARNER
from game.practice.series import Series
from game.practice.table import Table
from game.templatetags.cards import group_html, meld_html
from game.wording.hands import group_label, tier_text

OUTCOMES = {
    Outcome.WON: gettext_noop("Won"),
    Outcome.LOST: "",
    Outcome.LOST_BEFORE_TURN: gettext_noop("Never had a turn"),
    Outcome.FIRST_DROP: gettext_noop("Dropped at once"),
    Outcome.MIDDLE_DROP: gettext_noop("Dropped"),
    Outcome.WRONG_SHOW: gettext_noop("Wrong show"),
}


class ShownHand(NamedTuple):
    name: str
    outcome: str
    points: int
    won: bool
    groups: SafeString
    note: str


class Standing(NamedTuple):
    place: int
    name: str
    total: int
    note: str


def showdown(table: Table) -> dict[str, Any]:
    """The context of practice/showdown.html."""
    deal, guide = table.deal, table.guide
    context = {"headline": headline(table), "won": deal.winner == LEARNER, "hands": shown_hands(table)}
    if guide:
        return context | {"followed": guide.strayed_at(deal) is None, "next_guide": following(guide)}
    if table.series is None:
        return context | {"onward": _("Deal again")}
    series = table.series.after(deal.results())
    onward = "" if not series.goes_on else _("Next deal") if series.learner_is_in else _("Rejoin")
    return context | {"standings": standings(series), "match_text": match_text(series), "onward": onward}


def arranged(best: Score, jokers: frozenset[Card]) -> SafeString:
    parts = [meld_html(group, jokers) for group in best.groups]
    loose = [*best.ungrouped, *([] if best.discard is None else [best.discard])]
    if loose:
        parts.append(group_html(loose, jokers, _("Loose")))
    return mark_safe("".join(parts))


def shown_hands(table: Table) -> list[ShownHand]:
    """The winner's first, then the learner's. A declared hand lies as it was laid, any other at its best."""
    deal, results = table.deal, table.deal.results()
    laid = {step.seat: step.groups for step in deal.steps if step.groups}
    hands = []
    for seat in sorted(range(deal.seats), key=lambda seat: (seat != deal.winner, seat)):
        best = score(deal.hands[seat], deal.wild, deal.rules)
        groups = arranged(best, table.jokers)
        if len(laid.get(seat, ())) > 1:
            judged = check(laid[seat], deal.wild, deal.rules).groups
            groups = mark_safe(
                "".join(meld_html(group, table.jokers, group_label(group)) for group in judged)
            )
        outcome, points = results[seat] if results else (Outcome.LOST, 0)
        label = _(OUTCOMES[outcome]) if OUTCOMES[outcome] else ""
        if seat == deal.winner and not _was_declared(table):
            label = _("Last one in")
        note = tier_text(best.tier, deal.rules) if best.counted and points and outcome.needs_hand else ""
        hands.append(ShownHand(table.names[seat], label, points or 0, seat == deal.winner, groups, note))
    return hands


def _was_declared(table: Table) -> bool:
    """Whether the winner made a show, as against outlasting the others."""
    last = table.deal.steps[-1]
    return last.seat == table.deal.winner and last.move.action is Action.DECLARE


def headline(table: Table) -> tuple[str, str]:
    """Who won, and what that means for the learner."""
    deal, row = table.deal, table.row
    if deal.void:
        return _("Nobody won"), _("The deal ran too long without a winner, so it does not count.")
    if deal.winner == LEARNER:
        paid = _("%(rival)s pays %(gain)s.") if deal.seats == 2 else _("Your rivals pay %(gain)s.")
        text = paid if _was_declared(table) else _("You were the last one in, and gain %(gain)s.")
        return _("You won!"), text % {"gain": row.gain, "rival": table.names[-1]}
    title = (
        _("A wrong show") if deal.winner is None else _("%(name)s won") % {"name": table.names[deal.winner]}
    )
    texts = {
        Outcome.FIRST_DROP: _("You dropped, and pay %(points)s."),
        Outcome.MIDDLE_DROP: _("You dropped, and pay %(points)s."),
        Outcome.WRONG_SHOW: _("Your show was not valid, so you pay %(points)s."),
    }
    return title, texts.get(Outcome(row.outcome), _("You pay %(points)s.")) % {"points": row.points}


def standings(series: Series) -> list[Standing]:
    now, rows = series.standings, []
    for player, name in enumerate(series.match.names):
        room = series.match.room(now, player)
        note = "" if room is None else _("%(room)s to spare") % {"room": room}
        if now.over and player == now.winner:
            note = _("Winner")
        elif player not in now.playing and (series.match.format == Format.POOL or not now.over):
            note = _("Out")
        rows.append(Standing(now.places[player], _(name), now.totals[player], note))
    return sorted(rows, key=lambda row: row.place)


def match_text(series: Series) -> str:
    now = series.standings
    if now.winner == LEARNER:
        return _("You have won the match!")
    if now.winner is not None:
        return _("%(name)s has won the match.") % {"name": _(series.match.names[now.winner])}
    if not series.learner_is_in:
        if series.goes_on:
            return _("You are out, but may rejoin on %(total)s.") % {"total": now.rejoin_total}
        return _("You are out of the match.")
    return (
        _("A tie for the lowest total: one more deal decides it.") if series.match.in_tie_break(now) else ""
    )
