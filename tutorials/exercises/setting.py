"""What else is on the table: the wild rank, the piles and any house rules."""

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.engine.cards import RANKS, Card
from game.engine.rules import STANDARD, Rules
from game.engine.view import SeatView
from game.templatetags.cards import card_html
from game.wording.hands import listed
from game.wording.rules import HOUSE_RULE_WORDING
from tutorials.exercises.tasks import Task, TaskKind

CARD_BACK = mark_safe('<span class="card back" aria-hidden="true"></span>')


def setting_html(task: Task) -> SafeString:
    """Everything that the coach or the engine was told, so that the learner has the same facts."""
    facts = [("", fact) for fact in _position_facts(task.view)] if task.view else []
    piles: list[tuple[SafeString, str]] = []
    if task.kind is TaskKind.PICK_JOKERS and task.wild.cut:
        piles.append((card_html(task.wild.cut), _("Cut card")))
    elif task.wild.rank is not None:
        facts.insert(0, ("wild-rank", _("Wild rank: %(rank)s") % {"rank": RANKS[task.wild.rank]}))
    facts += [("", fact) for fact in _house_rules(task.rules)]
    thrown: tuple[Card, ...] = task.view.open_pile if task.view else ()
    if thrown and task.kind is not TaskKind.DISCARD:
        piles += [(CARD_BACK, _("Closed deck")), (card_html(thrown[-1], task.jokers), _("Open pile"))]
        thrown = thrown[:-1]

    parts = []
    if facts:
        items = format_html_join("", '<li class="{}">{}</li>', facts)
        parts.append(format_html('<ul class="table-facts">{}</ul>', items))
    if thrown:
        earlier = _("Thrown earlier: %(cards)s") % {"cards": " ".join(card.label for card in thrown)}
        parts.append(format_html('<p class="thrown">{}</p>', earlier))
    if piles:
        parts.append(
            format_html('<div class="piles">{}</div>', format_html_join("", "<span>{}{}</span>", piles))
        )
    return mark_safe("".join(parts))


def _house_rules(rules: Rules) -> list[str]:
    """Each rule that differs from the standard, as in a review from the learner's own table."""
    words = {"True": _("yes"), "False": _("no")}
    return [
        f"{HOUSE_RULE_WORDING[name].title}: {words.get(str(value), value)}"
        for name, value in rules.house.items()
        if value != STANDARD.house[name] and name != "wrong_show"  # No question turns on that one.
    ]


def _position_facts(view: SeatView) -> list[str]:
    players = view.rivals + 1
    facts = [
        ngettext("%d player", "%d players", players) % players,
        _("Turn %(number)s") % {"number": view.turns_played + 1},
    ]
    if view.just_picked:
        facts.append(_("You took %(card)s") % {"card": view.just_picked.label})
    if view.picked_by_rivals:
        facts.append(_("Rivals took %(cards)s") % {"cards": listed(view.picked_by_rivals)})
    if view.conceded:
        facts.append(_("Those who left owe %(points)s") % {"points": view.conceded})
    if view.pool_total is not None:
        facts.append(
            _("Pool: %(total)s of %(limit)s") % {"total": view.pool_total, "limit": view.rules.pool_limit}
        )
    return facts
