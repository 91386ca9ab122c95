"""The context of table/review.html: one seat's review of a finished deal."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from game.charts import Series, line_chart
from game.coach.grades import Grade
from game.coach.grouping import Cards, Grouping
from game.coach.reasons import Why
from game.coach.review import Moment, Review, ReviewStep, moment_at
from game.engine.cards import Card
from game.engine.melds import Group
from game.hands.links import analysis_url
from game.table.history import since_own_move, step_text
from game.table.models import Seat
from game.table.results import headline
from game.table.table import Table
from game.table.view import seen_by
from game.wording import coach
from game.wording import review as words

TONES = {Grade.GOOD: "success", Grade.SLIP: "warning", Grade.BIG_MISTAKE: "error"}
MARKS = {Grade.GOOD: "", Grade.SLIP: "?", Grade.BIG_MISTAKE: "??"}
"""As in chess, so that colour is not the only sign."""
NO_DROP = (Why.CANNOT_DROP, Why.DROP_LOSES_GAME)
"""These do not say why one draw is better than the other."""


class ShownMove(NamedTuple):
    position: int
    turn: int
    melds: list[Group]
    loose: list[Cards]
    open_card: Card | None
    grade: str
    tone: str
    played: str
    why: str
    better: str
    better_why: str
    loss: str
    analysis_url: str


class ShownMistake(NamedTuple):
    topic: str
    repeats: str
    move: ShownMove


def review_context(table: Table, seat: Seat, found: Review) -> dict[str, Any]:
    """The three answers, the mistakes and the best move."""
    return {
        "headline": headline(seen_by(table, seat)),
        "accuracy": found.accuracy,
        "play_title": words.play_title(found),
        "play_text": words.play_text(found),
        "luck_title": words.luck_title(found),
        "luck_text": words.luck_text(found),
        "mistakes": [
            ShownMistake(words.topic_text(moment.topic), words.repeats_text(moment), shown_move(moment))
            for moment in found.costliest
        ],
        "finest": found.finest and shown_move(found.finest),
        "jokers": table.jokers,
    }


def stepper_context(table: Table, seat: Seat, found: Review, number: int) -> dict[str, Any]:
    """For the template's `stepper` part, at the seat's move `number`, counted from 1."""
    steps, step = found.steps, found.steps[number - 1]
    labels = [str(count) for count in range(1, len(steps) + 1)]
    lines = [Series(_("Cards away from winning"), [each.distance for each in steps])]
    if step.win_chance is not None:
        lines.append(Series(_("Chance to win the game, in percent"), _percent(s.win_chance for s in steps)))
    elif step.deal_chance is not None:
        lines.append(Series(_("Chance to win the deal, in percent"), _percent(s.deal_chance for s in steps)))
    # Translators: describes a chart. figure is its title, and values is a list of numbers.
    description = _("%(figure)s, after each of your moves: %(values)s")
    before = [past for past in table.deal.steps if past.position < step.position]
    dealt_names = seen_by(table, None).dealt_names
    names = [dealt_names[playing] for playing in table.before.playing]
    return {
        "number": number,
        "count": len(steps),
        "previous": max(number - 1, 1),
        "next": min(number + 1, len(steps)),
        "grades": [(coach.grade_text(each.grade), TONES[each.grade], MARKS[each.grade]) for each in steps],
        "charts": [
            line_chart(
                [line],
                labels,
                description % {"figure": line.name, "values": ", ".join(map(str, line.values))},
                marker=number - 1,
            )
            for line in lines
        ],
        "rivals": [step_text(past, names) for past in since_own_move(before, found.seat)],
        "outlook": words.outlook_text(step),
        "move": _stepped_to(table, seat, found, step),
        "jokers": table.jokers,
    }


def _percent(chances: Iterable[float | None]) -> list[int]:
    return [round(100 * (chance or 0)) for chance in chances]


def _stepped_to(table: Table, seat: Seat, found: Review, step: ReviewStep) -> ShownMove:
    for kept in (*found.costliest, found.finest):
        if kept and kept.position == step.position:
            return shown_move(kept)
    moment = moment_at(table.deal, step.position)
    shown = shown_move(moment)
    if moment.played.grade is step.grade and (moment.played.good or moment.better.move == step.best):
        return shown
    # A newer coach, or a lesson, sees it differently. The stored grade stands, without unfitting reasons.
    better = "" if step.grade is Grade.GOOD else coach.move_text(step.best)
    grade, tone = coach.grade_text(step.grade), TONES[step.grade]
    return shown._replace(grade=grade, tone=tone, better=better, why="", better_why="", loss="")


def shown_move(moment: Moment) -> ShownMove:
    view, played = moment.view, moment.played
    grouping = Grouping(view, moment.groups)
    unsaid = [r for r in moment.better.reasons if r not in played.reasons and r.code not in NO_DROP]
    if view.has_drawn:
        unsaid = unsaid[:1]  # The rest compares the better discard with cards that were not thrown.
    return ShownMove(
        position=moment.position,
        turn=moment.turn,
        melds=grouping.melds,
        loose=[pile for pile in grouping.piles if not grouping.kind_of(pile)],
        open_card=view.open_pile[-1] if view.open_pile and not view.has_drawn else None,
        grade=coach.grade_text(played.grade),
        tone=TONES[played.grade],
        played=coach.move_text(played.move),
        why=coach.why_text(played),
        better="" if played.good else coach.move_text(moment.better.move),
        better_why=" ".join(map(coach.reason_text, unsaid)),
        loss=words.loss_text(moment),
        analysis_url=analysis_url(view, moment.groups, played.move),
    )
