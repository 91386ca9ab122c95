"""The learner's moves and take-backs, and the coach's word before a move that may be regretted."""

from django.db import transaction
from django.utils.translation import gettext as _

from game.coach.advice import Decision, Grade
from game.coach.review import Moment
from game.engine.errors import IllegalMove, gettext_noop
from game.engine.view import DROP, Action, Move
from game.hands.layouts import Layout
from game.practice.models import Guidance, PracticeDeal
from game.practice.table import PracticeTable
from game.table.prompts import MoveWarning, drop_warning, show_warning
from game.wording.coach import advice_text, move_text

MAX_TAKE_BACKS = 200
"""Entries are never removed, so this is what bounds the size of a deal."""
WATCHFUL = (Guidance.EVERY_TURN, Guidance.MISTAKES)


def warning_against(
    table: PracticeTable, move: Move, groups: Layout, shown: Layout | None = None
) -> MoveWarning | None:
    """Why the learner should think again, if they should. Illegal moves are left to `play` to refuse.

    `groups` are the cards that the move keeps, and `shown` is the whole hand as it lies on the screen.
    A big mistake is noted for the rating.
    """
    view, scripted = table.view, table.scripted
    if table.deal.over:
        return None
    if move.action is Action.DECLARE:
        is_silent = table.row.guidance == Guidance.AT_THE_END
        return show_warning(view, move, groups, is_silent=is_silent)
    if move not in view.legal_moves():
        return None
    if move == DROP and view.drop_puts_out:
        return drop_warning(view)
    if scripted and move in scripted.traps:
        return MoveWarning(move, scripted.traps[move], better=scripted.move)
    on_line = table.guide and any(move == each.move for each in table.guide.next_moves(table.deal))
    if (scripted or table.row.guidance in WATCHFUL) and not on_line:
        decision = Decision(view, shown or table.groups)
        missed_win = decision.best.action is Action.DECLARE
        if missed_win or decision.grade(move) is Grade.BIG_MISTAKE:
            _note_stopped(table, decision, move)
            return MoveWarning(move, advice_text(decision.advice(move)), better=decision.best)
        if scripted and move != DROP:
            return _leaving_lesson(move, decision.grade(move), scripted.move)
    return drop_warning(view) if move == DROP else None


def last_move(table: PracticeTable) -> int | None:
    """The position that a take-back would return to."""
    if table.deal.over or table.row.day or table.row.take_backs >= MAX_TAKE_BACKS:
        return None
    return next((step.position for step in reversed(table.deal.steps) if step.seat == table.place), None)


def take_back(table: PracticeTable, groups: Layout, to_the_line: bool = False) -> None:
    """Undo the learner's last move, or all since they left a guide's line, with the rivals' answers."""
    position = last_move(table)
    if position is not None and to_the_line and table.guide:
        position = table.guide.strayed_at(table.deal)
    if position is None:
        raise IllegalMove("nothing_to_take_back", gettext_noop("There is no move to undo."))
    table.deal.take_back(position)
    table.row.take_backs += 1
    table.set_groups(table.seat, groups)
    with transaction.atomic():
        table.save()
        table.row.save(update_fields=["take_backs"])


def set_guidance(table: PracticeTable, guidance: str) -> None:
    """Change how much the coach says, while the deal is in play. A friend is shown every setting used."""
    row = table.row
    if row.day:
        raise no_hints_today()
    used = {*row.earlier_guidance, row.guidance} - {guidance}
    earlier = [value for value in Guidance.values if value in used]
    if PracticeDeal.objects.filter(pk=row.pk, ended=None).update(guidance=guidance, earlier_guidance=earlier):
        row.guidance, row.earlier_guidance = guidance, earlier


def no_hints_today() -> IllegalMove:
    return IllegalMove("no_hints", gettext_noop("The deal of the day has no hints."))


def _note_stopped(table: PracticeTable, decision: Decision, move: Move) -> None:
    """Keep the first mistake that is stopped at this position, or the rating would never see a big one."""
    row, view, position = table.row, decision.view, table.deal.position
    is_noted = bool(row.stopped) and Moment.from_json(row.stopped[-1]).position == position
    if row.is_rated and not is_noted and position not in table.hand.hinted:
        advice = decision.advice(move), decision.advice(decision.best)
        moment = Moment(position, view.turns_played + 1, view, *advice, decision.hand.grouping.piles)
        row.stopped.append(moment.to_json())
        row.save(update_fields=["stopped"])


def _leaving_lesson(move: Move, grade: Grade, taught: Move) -> MoveWarning:
    # Translators: The move is an order such as "Discard 7♥".
    text = _("You can do that, but the lesson has a different move: %(move)s.")
    if grade is Grade.GOOD:
        # Translators: The move is an order such as "Discard 7♥".
        text = _("That is a good move too, but the lesson has a different move: %(move)s.")
    return MoveWarning(move, text % {"move": move_text(taught)}, better=taught)
