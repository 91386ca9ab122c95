"""The end of a deal: every hand arranged and scored, and where the match now stands."""

from typing import Any, NamedTuple

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from game.engine.cards import Card
from game.engine.match import Format
from game.engine.scoring import Outcome, Score, score
from game.engine.verdict import check
from game.table.results import headline, match_text, outcome_label
from game.table.view import TableView
from game.templatetags.cards import group_html, meld_html
from game.wording.hands import group_label, tier_text
from game.wording.standings import standings_rows


class ShownHand(NamedTuple):
    name: str
    outcome: str
    points: int
    won: bool
    groups: SafeString
    note: str


def showdown(view: TableView) -> dict[str, Any]:
    """The context of the showdown."""
    is_match = view.match.format != Format.POINTS
    return {
        "headline": headline(view),
        "won": view.seat is not None and view.winner == view.seat,
        "hands": shown_hands(view),
        "standings": standings_rows(view.match, view.standings) if is_match else [],
        "match_text": match_text(view),
    }


def arranged(best: Score, jokers: frozenset[Card]) -> SafeString:
    parts = [meld_html(group, jokers) for group in best.groups]
    loose = [*best.ungrouped, *([] if best.discard is None else [best.discard])]
    if loose:
        parts.append(group_html(loose, jokers, _("Loose")))
    return mark_safe("".join(parts))


def shown_hands(view: TableView) -> list[ShownHand]:
    """The winner's first, then the seat's own. A declared hand lies as it was laid, any other at its best."""
    laid = {step.seat: step.groups for step in view.steps if step.groups}
    hands = []
    for number in sorted(view.players, key=lambda number: (number != view.winner, number != view.seat)):
        player = view.players[number]
        best = score(player.cards, view.wild, view.rules)
        groups = arranged(best, view.jokers)
        if len(laid.get(number, ())) > 1:
            judged = check(laid[number], view.wild, view.rules).groups
            groups = mark_safe("".join(meld_html(group, view.jokers, group_label(group)) for group in judged))
        outcome, points = player.result or (Outcome.LOST, 0)
        note = tier_text(best.tier, view.rules) if best.counted and points and outcome.needs_hand else ""
        label = outcome_label(view, player)
        hands.append(ShownHand(player.name, label, points or 0, number == view.winner, groups, note))
    return hands
