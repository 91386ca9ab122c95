"""The end of a deal: every hand arranged and scored, and where the match now stands."""

from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from game.engine.cards import Card
from game.engine.melds import Group
from game.engine.scoring import Outcome, Score, score
from game.engine.verdict import check
from game.table.results import headline, match_text, outcome_label
from game.table.view import TableView
from game.wording.counting import tier_text, total_text
from game.wording.hands import group_label, group_tone


class ShownGroup(NamedTuple):
    cards: tuple[Card, ...]
    reads_as: tuple[Card, ...]
    tone: str
    label: str


class ShownHand(NamedTuple):
    name: str
    outcome: str
    points: int
    won: bool
    groups: list[ShownGroup]
    note: str


def showdown(view: TableView) -> dict[str, Any]:
    """The context of the showdown."""
    return {
        "headline": headline(view),
        "won": view.dealt_seat is not None and view.winner == view.dealt_seat,
        "hands": shown_hands(view),
        "match_text": match_text(view),
    }


def shown_hands(view: TableView) -> list[ShownHand]:
    """The winner's first, then the seat's own. A declared hand lies as it was laid, any other at its best."""
    laid = {step.seat: step.groups for step in view.steps if step.groups}
    hands = []
    for number in sorted(view.players, key=lambda number: (number != view.winner, number != view.dealt_seat)):
        player = view.players[number]
        best = score(player.cards, view.wild, view.rules)
        if len(laid.get(number, ())) > 1:
            groups = [*map(_shown_group, check(laid[number], view.wild, view.rules).groups)]
        else:
            groups = [*map(_shown_group, best.groups)]
            if best.ungrouped:
                groups.append(ShownGroup(best.ungrouped, best.ungrouped, "loose", _("Loose cards")))
        outcome, points = player.result or (Outcome.LOST, 0)
        note = _sum_text(best, view) if best.counted and points and outcome.needs_hand else ""
        label = outcome_label(view, player)
        hands.append(ShownHand(player.dealt_name, label, points or 0, number == view.winner, groups, note))
    return hands


def _shown_group(group: Group) -> ShownGroup:
    return ShownGroup(group.cards, group.reads_as, group_tone(group), group_label(group))


def _sum_text(best: Score, view: TableView) -> str:
    """Which cards count, and their sum card by card."""
    values = " + ".join(str(card.face_value) for card in best.counted if card not in view.jokers)
    text = tier_text(best.counting)
    if "+" in values:
        # The sentence about the cap gives the sum itself.
        is_capped = best.capped_points != best.uncapped_points
        text += f" {values}." if is_capped else f" {values} = {best.uncapped_points}."
    return f"{text} {total_text(best)}".rstrip()
