"""Looking back over a finished deal."""

from collections.abc import Sequence
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.html import format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.charts import Series, line_chart
from game.coach.advice import Grade
from game.coach.review import Moment, Review, ReviewStep, moment_at
from game.engine.scoring import score
from game.practice.table import PracticeTable
from game.practice.views.access import own_table, whole_number
from game.table.history import since_own_move, step_text
from game.table.results import headline
from game.table.showdown import arranged
from game.wording import coach

TONES = {Grade.GOOD: "success", Grade.SLIP: "warning", Grade.BIG_MISTAKE: "error"}
MARKS = {Grade.GOOD: "", Grade.SLIP: "?", Grade.BIG_MISTAKE: "??"}


@require_safe
def review(request: HttpRequest, token: str) -> HttpResponse:
    """`?move=N` picks the move to step to, counting the learner's from 1."""
    table = own_table(request, token)
    if table.hand.review is None:
        return redirect(table.row)
    verdict = Review.from_json(table.hand.review)
    context: dict[str, Any] = {"row": table.row, "url": table.row.get_absolute_url(), "jokers": table.jokers}
    context["words"] = {"you": _("You"), "better": _("Better"), "retry": _("Try again from here")}
    if verdict.steps:
        number = whole_number(request.GET.get("move", "1"))
        if not 1 <= number <= len(verdict.steps):
            raise Http404
        context |= _stepper(table, verdict, number)
        if request.headers.get("HX-Target") == "stepper":
            return render(request, "practice/review.html#stepper", context)
    context |= {
        "headline": headline(table.seen),
        "skill": f"{round(verdict.skill):+}" if round(verdict.skill) else "0",
        "skill_note": _("compared with the coach") if round(verdict.skill) else _("as good as the coach"),
        "runs_over": -verdict.skill > table.deal.rules.max_points,
        "luck": f"{verdict.gain - round(verdict.skill):+}",
        "skill_text": coach.skill_text(verdict),
        "luck_text": coach.luck_text(verdict),
        "costliest": [_moment(table, moment) for moment in verdict.costliest],
        "finest": verdict.finest and _moment(table, verdict.finest),
    }
    return render(request, "practice/review.html", context)


def _stepper(table: PracticeTable, verdict: Review, number: int) -> dict[str, Any]:
    steps, step = verdict.steps, verdict.steps[number - 1]
    labels = [str(count) for count in range(1, len(steps) + 1)]
    lines = (
        (_("Cards from a valid hand"), [each.distance for each in steps]),
        (_("Expected points"), [each.expected_points for each in steps]),
    )
    before = [past for past in table.deal.steps if past.position < step.position]
    return {
        "number": number,
        "count": len(steps),
        "previous": max(number - 1, 1),
        "next": min(number + 1, len(steps)),
        "move_links": _move_links(steps, number),
        "charts": [
            line_chart(
                [Series(name, values)],
                labels,
                _("%(figure)s after each of your moves: %(values)s")
                % {"figure": name, "values": ", ".join(str(round(value)) for value in values)},
                marker=number - 1,
            )
            for name, values in lines
        ],
        "rivals": " ".join(step_text(past, table.names) for past in since_own_move(before, table.place)),
        "outlook": coach.outlook_text(step),
        "moment": _stepped_to(table, verdict, step),
    }


def _move_links(steps: Sequence[ReviewStep], current: int) -> SafeString:
    """Marked as in chess, so that colour is not the only sign."""
    grades = {grade: coach.grade_text(grade) for grade in Grade}
    return format_html_join(
        "",
        '<a id="move-{0}" href="?move={0}#stepper" class="badge {1}" title="{2}" '
        'aria-current="{3}">{0}{4}</a>',
        (
            (number, TONES[step.grade], grades[step.grade], str(number == current).lower(), MARKS[step.grade])
            for number, step in enumerate(steps, 1)
        ),
    )


def _stepped_to(table: PracticeTable, verdict: Review, step: ReviewStep) -> dict[str, Any]:
    for kept in (*verdict.costliest, verdict.finest):
        if kept and kept.position == step.position:
            return _moment(table, kept)
    moment = moment_at(table.deal, step.position, table.pool_total)
    shown = _moment(table, moment)
    if moment.played.grade is step.grade and (moment.played.good or moment.better.move == step.best):
        return shown
    # A newer coach, or a lesson, sees it differently. The stored verdict stands, without unfitting reasons.
    better = "" if step.grade is Grade.GOOD else coach.move_text(step.best)
    stored = {"grade": coach.grade_text(step.grade), "tone": TONES[step.grade], "better": better}
    return shown | stored | {"why": "", "better_why": "", "loss": ""}


def _moment(table: PracticeTable, moment: Moment) -> dict[str, Any]:
    view, played = moment.view, moment.played
    top = view.open_pile[-1] if view.open_pile and not view.has_drawn else None
    unsaid = [reason for reason in moment.better.reasons if reason not in played.reasons]
    return {
        "position": str(moment.position),
        "turn": (_("Turn %(turn)s") if top is None else _("Turn %(turn)s, open card"))
        % {"turn": moment.turn},
        "hand": arranged(score(view.cards, view.wild, view.rules), table.jokers),
        "top": top,
        "grade": coach.grade_text(played.grade),
        "tone": TONES[played.grade],
        "played": coach.move_text(played.move),
        "why": coach.why_text(played),
        "better": "" if played.good else coach.move_text(moment.better.move),
        "better_why": " ".join(map(coach.reason_text, unsaid)),
        "loss": "" if played.good else coach.loss_text(played),
    }
