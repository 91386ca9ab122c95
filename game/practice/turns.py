"""The learner's moves and take-backs, and the coach's word before a move that may be regretted."""

from typing import NamedTuple

from django.db import transaction
from django.utils.translation import gettext as _

from game.coach.advice import Decision, Grade
from game.coach.reasons import Reason, Why
from game.engine.distance import distance
from game.engine.errors import IllegalMove, gettext_noop
from game.engine.problems import Problem
from game.engine.scoring import Tier
from game.engine.verdict import Verdict, check
from game.engine.view import DROP, Action, Move
from game.hands.layouts import Layout
from game.practice.models import Guidance, PracticeDeal
from game.practice.table import PracticeTable
from game.wording.coach import advice_text, move_text, reason_text
from game.wording.hands import problem_text

MAX_TAKE_BACKS = 200
"""Entries are never removed, so this is what bounds the size of a deal."""
WATCHFUL = (Guidance.EVERY_TURN, Guidance.MISTAKES)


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


def warning_against(
    table: PracticeTable, move: Move, groups: Layout, shown: Layout | None = None
) -> MoveWarning | None:
    """Why the learner should think again, if they should. Illegal moves are left to `play` to refuse.

    `groups` are the cards that the move keeps, and `shown` is the whole hand as it lies on the screen.
    """
    view, scripted = table.view, table.scripted
    if table.deal.over:
        return None
    if move.action is Action.DECLARE:
        return _against_show(table, move, groups) if view.has_drawn and move.card in view.cards else None
    if move not in view.legal_moves():
        return None
    if move == DROP and view.drop_puts_out:
        return MoveWarning(move, _last_drop_text(table))
    if scripted and move in scripted.traps:
        return MoveWarning(move, scripted.traps[move], better=scripted.move)
    on_line = table.guide and any(move == each.move for each in table.guide.next_moves(table.deal))
    if (scripted or table.row.guidance in WATCHFUL) and not on_line:
        decision = Decision(view, shown or table.groups)
        missed_win = decision.best.action is Action.DECLARE
        if missed_win or decision.grade(move) is Grade.BIG_MISTAKE:
            return MoveWarning(move, advice_text(decision.advice(move)), better=decision.best)
        if scripted and move != DROP:
            return _leaving_lesson(move, decision.grade(move), scripted.move)
    if move == DROP:
        question = _("Drop out of this deal? That counts %(points)s points.") % {"points": view.drop_points}
        return MoveWarning(move, question, is_warning=False)
    return None


def last_move(table: PracticeTable) -> int | None:
    """The position that a take-back would return to."""
    if table.deal.over or table.row.take_backs >= MAX_TAKE_BACKS:
        return None
    return next((step.position for step in reversed(table.deal.steps) if step.seat == table.place), None)


def take_back(table: PracticeTable, groups: Layout, to_the_line: bool = False) -> None:
    """Undo the learner's last move, or all since they left a guide's line, with the rivals' answers."""
    position = last_move(table)
    if position is not None and to_the_line and table.guide:
        position = table.guide.strayed_at(table.deal)
    if position is None:
        raise IllegalMove("nothing_to_take_back", gettext_noop("There is no move that can be taken back."))
    table.deal.take_back(position)
    table.row.take_backs += 1
    table.set_groups(table.seat, groups)
    with transaction.atomic():
        table.save()
        table.row.save(update_fields=["take_backs"])


def set_guidance(table: PracticeTable, guidance: str) -> None:
    """Change how much the coach says, while the deal is in play. A friend is shown every setting used."""
    row = table.row
    used = {*row.earlier_guidance, row.guidance} - {guidance}
    earlier = [value for value in Guidance.values if value in used]
    if PracticeDeal.objects.filter(pk=row.pk, ended=None).update(guidance=guidance, earlier_guidance=earlier):
        row.guidance, row.earlier_guidance = guidance, earlier


def _leaving_lesson(move: Move, grade: Grade, taught: Move) -> MoveWarning:
    text = _("You may do that, but it leaves the lesson. The lesson’s move is: %(move)s.")
    if grade is Grade.GOOD:
        text = _("That is a good move too, but it leaves the lesson. The lesson’s move is: %(move)s.")
    return MoveWarning(move, text % {"move": move_text(taught)}, better=taught)


def _last_drop_text(table: PracticeTable) -> str:
    """For a drop that takes the learner's total to the Pool's limit."""
    view = table.view
    text = _(
        "If you drop, you are out of the Pool. A drop counts %(points)s, and that takes you to %(total)s."
    )
    return text % {"points": view.drop_points, "total": (view.pool_total or 0) + view.drop_points}


def _against_show(table: PracticeTable, move: Move, groups: Layout) -> MoveWarning | None:
    rules = table.deal.rules
    blocked = rules.wrong_show == "blocked"
    if table.row.guidance == Guidance.AT_THE_END and not blocked:
        return None
    verdict = check(groups, table.deal.wild, rules)
    if verdict.valid:
        return None
    said = [problem_text(_main_fault(verdict))]
    can_regroup = bool(verdict.best and verdict.best.valid)
    if can_regroup:
        said.insert(0, _("These cards do win, but not laid like this. Regroup them, or tap Arrange."))
    else:
        said.append(_way_out(table))
        if not blocked:
            cost = _("That would be a wrong show, for %(points)s points.")
            said.insert(0, cost % {"points": verdict.show_points})
    return MoveWarning(move, " ".join(said), can_insist=not blocked, can_regroup=can_regroup)


def _main_fault(verdict: Verdict) -> Problem:
    """Every false group carries its own label, so one fault is enough to spell out."""
    false_groups = [group.problem for group in verdict.groups if group.problem and len(group.cards) > 1]
    if verdict.tier is Tier.NO_PURE or not false_groups:
        return verdict.problems[0]
    return false_groups[0]


def _way_out(table: PracticeTable) -> str:
    view = table.view
    if away := distance(view.cards, view.wild, view.rules):
        return reason_text(Reason(Why.CARDS_AWAY, number=away))
    return _("You can win, but with a different finishing card.")
