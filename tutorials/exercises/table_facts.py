"""What else is on the table: the wild rank, the piles and any house rules."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.engine.cards import RANKS, Card
from game.engine.rules import STANDARD, Rules
from game.engine.view import SeatView
from game.wording.hands import jokers_text, listed
from game.wording.rules import HOUSE_RULE_WORDING, setting_name
from tutorials.exercises.tasks import Task, TaskKind

NEVER_ASKED = ("wrong_show", "deals_scoring", "rejoin_up_to")
"""House rules on which no question turns."""


class TableFacts(NamedTuple):
    """Everything that the coach or the engine was told, so that the learner has the same facts."""

    cut: Card | None
    wild_rank: str
    notes: list[str]
    open_card: Card | None
    thrown: str


def table_facts(task: Task) -> TableFacts:
    cut = task.wild.cut if task.kind is TaskKind.PICK_JOKERS else None
    thrown = list(task.view.open_pile if task.view else ())
    open_card = thrown.pop() if thrown and task.kind is not TaskKind.DISCARD else None
    unusual = [] if cut else list(filter(None, [jokers_text(task.wild, task.rules)]))
    return TableFacts(
        cut,
        "" if cut or task.wild.rank is None else RANKS[task.wild.rank],
        unusual + (_position_facts(task.view) if task.view else []) + _house_rules(task.rules),
        open_card,
        " ".join(card.label for card in thrown),
    )


def _house_rules(rules: Rules) -> list[str]:
    """Each rule that differs from the standard, as in a review from the learner's own table."""
    return [
        f"{HOUSE_RULE_WORDING[name].title}: {setting_name(name, value)}"
        for name, value in rules.house.items()
        if value != STANDARD.house[name] and name not in NEVER_ASKED
    ]


def _position_facts(view: SeatView) -> list[str]:
    players = view.rivals + 1
    facts = [
        ngettext("%d player", "%d players", players) % players,
        # Translators: Which of the learner's turns this is: "Turn 3".
        _("Turn %(number)s") % {"number": view.turns_played + 1},
    ]
    if view.just_picked:
        facts.append(_("You took %(card)s") % {"card": view.just_picked.label})
    if view.picked_by_rivals:
        facts.append(_("Other players took %(cards)s") % {"cards": listed(view.picked_by_rivals)})
    if view.conceded:
        facts.append(_("Points of players who left: %(points)s") % {"points": view.conceded})
    if view.pool_total is not None:
        facts.append(
            _("Your total: %(total)s (out at %(limit)s)")
            % {"total": view.pool_total, "limit": view.rules.pool_limit}
        )
    if view.deals_total is not None:
        own = _("Your chips: %(total)s") if view.by_chips else _("Your total: %(total)s")
        facts.append(own % {"total": view.deals_total})
        facts.append(_("Deals left, with this one: %(count)s") % {"count": view.deals_left})
    if view.rival_totals:
        others = (
            _("Other players’ chips: %(totals)s") if view.by_chips else _("Other players’ totals: %(totals)s")
        )
        facts.append(others % {"totals": ", ".join(map(str, view.rival_totals))})
    return facts
