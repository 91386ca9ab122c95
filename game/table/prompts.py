"""The line above the hand at any table: what to do next, a hint, or a word before a move."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from game.coach.hints import Hint
from game.coach.reasons import Reason, Why
from game.engine.cards import Card
from game.engine.distance import distance
from game.engine.problems import Problem
from game.engine.scoring import Tier
from game.engine.verdict import Verdict, check
from game.engine.view import DROP, Move, SeatView
from game.hands.layouts import Layout
from game.wording.cards import rank_name
from game.wording.coach import hint_texts, reason_text
from game.wording.hands import jokers_text, problem_text

HINT_STEPS = 3


class MoveWarning(NamedTuple):
    move: Move
    text: str
    is_warning: bool = True
    """False when the move only needs confirming."""
    better: Move | None = None
    """The move that the text recommends in its place, if it names one."""
    can_insist: bool = True
    can_regroup: bool = False
    """For a wrong show: the same cards would win if they were laid otherwise."""


@dataclass(frozen=True)
class Prompt:
    text: str
    label: str = ""
    tone: str = "plain"
    move: Move | None = None
    """The move that the text recommends."""
    hint_step: int = 0
    asked_for: bool = False
    """A hint, as against advice that comes every turn."""
    warning: MoveWarning | None = None
    groups: Layout | None = None
    """The grouping that the text speaks of, which the hand must be drawn in, if it is not the player's."""
    places: tuple[int, ...] = ()
    """The cards to pick out, counted along the hand as drawn, so that the right twin is meant."""


def prompt_context(prompt: Prompt) -> dict[str, Any]:
    """For table/screen.html."""
    warning = prompt.warning
    better = warning.better if warning else prompt.move
    return {
        "prompt": prompt,
        "advised": "arrange" if warning and warning.can_regroup else better.action if better else "",
        "warned": warning and warning.move,
        "can_insist": warning and warning.can_insist,
    }


def turn_prompt(view: SeatView) -> Prompt:
    """How to draw or to discard, with no advice."""
    if not view.has_drawn:
        return Prompt(_draw_text(view), _("Your turn"))
    text = _("You got %(card)s. Now discard a card: tap it twice, or drag it to the open pile.")
    return Prompt(text % {"card": view.cards[-1].label}, _("Your turn"))


def show_prompt(card: Card) -> Prompt:
    text = _("%(card)s is your finishing card. Put the other cards in groups, then show your hand.")
    return Prompt(text % {"card": card.label}, _("Your show"))


def hint_step_prompt(found: Hint, step: int) -> Prompt:
    """`step` counts from 1: the nudge, the cards that matter, the move."""
    label = _("Hint %(step)s of %(steps)s") % {"step": step, "steps": HINT_STEPS}
    return replace(advice_prompt(found, step, label), asked_for=True)


def advice_prompt(found: Hint, step: int, label: str) -> Prompt:
    prompt = Prompt(hint_texts(found)[step - 1], label, "advice", hint_step=step)
    if found.groups:
        text = " ".join([_("I moved your cards."), prompt.text])
        prompt = replace(prompt, text=text, groups=[list(group) for group in found.groups])
    if step == HINT_STEPS:
        return replace(prompt, move=found.advice.move, places=found.move_places)
    return replace(prompt, places=found.places) if step > 1 else prompt


def warning_prompt(warning: MoveWarning) -> Prompt:
    if warning.is_warning:
        return Prompt(warning.text, pgettext("before a warning", "Wait"), "warning", warning=warning)
    return Prompt(warning.text, _("Are you sure?"), warning=warning)


def drop_warning(view: SeatView) -> MoveWarning:
    """A plain question, unless the drop takes the seat's total to the Pool's limit."""
    points = view.drop_points
    if not view.drop_puts_out:
        text = ngettext(
            "If you drop, you leave this deal and get %(points)s point.",
            "If you drop, you leave this deal and get %(points)s points.",
            points,
        )
        return MoveWarning(DROP, text % {"points": points}, is_warning=False)
    text = _("If you drop, your total will be %(total)s. Then you are out of the Pool.")
    return MoveWarning(DROP, text % {"total": (view.pool_total or 0) + points})


def show_warning(view: SeatView, move: Move, groups: Layout, *, is_silent: bool) -> MoveWarning | None:
    """Why a show laid as `groups` would lose. A silent coach speaks only if the rules refuse the show."""
    blocked = view.rules.wrong_show == "blocked"
    if (is_silent and not blocked) or not view.has_drawn or move.card not in view.cards:
        return None
    verdict = check(groups, view.wild, view.rules)
    if verdict.valid:
        return None
    said = [problem_text(_main_fault(verdict))]
    can_regroup = bool(verdict.best and verdict.best.valid)
    if can_regroup:
        said.insert(0, _("These cards can win in other groups. Move them, or tap “Make groups”."))
    else:
        said.append(_way_out(view))
        if not blocked:
            text = ngettext(
                "This is a wrong show. You would get %(points)s point.",
                "This is a wrong show. You would get %(points)s points.",
                verdict.show_points or 0,
            )
            said.insert(0, text % {"points": verdict.show_points})
    return MoveWarning(move, " ".join(said), can_insist=not blocked, can_regroup=can_regroup)


def _draw_text(view: SeatView) -> str:
    if view.takeable is None:
        text = _("You cannot take a discarded joker. Tap the closed deck to draw.")
    else:
        text = _("Tap the closed deck to draw, or take the open card, %(card)s.") % {
            "card": view.takeable.label
        }
    if view.turns_played or view.wild.rank is None:
        return text
    # Translators: %(rank)s is one rank, such as "seven" or "king".
    usual = _("Every %(rank)s is a joker in this deal.") % {"rank": rank_name(view.wild.rank)}
    return f"{text} {jokers_text(view.wild, view.rules) or usual}"


def _main_fault(verdict: Verdict) -> Problem:
    """Every false group carries its own label, so one fault is enough to spell out."""
    false_groups = [group.problem for group in verdict.groups if group.problem and len(group.cards) > 1]
    if verdict.tier is Tier.NO_PURE or not false_groups:
        return verdict.problems[0]
    return false_groups[0]


def _way_out(view: SeatView) -> str:
    if away := distance(view.cards, view.wild, view.rules):
        return reason_text(Reason(Why.CARDS_AWAY, number=away))
    return _("You can win, but with a different finishing card.")
