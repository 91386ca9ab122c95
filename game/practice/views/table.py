"""The table, and all that can be done at it. A POST names the position that it was made from."""

from collections.abc import Callable
from typing import Any

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.middleware import HtmxDetails

from game.engine.cards import Card
from game.engine.errors import IllegalMove, RummyError, gettext_noop
from game.engine.view import Action, Move
from game.hands.layouts import Layout
from game.practice import prompts, starting, turns
from game.practice.comparison import comparison, finished_tries
from game.practice.guided import following
from game.practice.models import Guidance, PracticeDeal
from game.practice.table import PracticeTable
from game.practice.views.access import count_new_deal, own_table
from game.table.history import since_own_move
from game.table.prompts import HINT_STEPS, Prompt, prompt_context, show_prompt, warning_prompt
from game.table.requests import TableRequest, whole_number
from game.table.score_sheet import score_sheet
from game.table.screen import history_context, screen_context
from game.table.table import Stale
from game.table.view import TableView
from game.wording.errors import error_text

GUIDANCES = tuple(Guidance.choices)
REPLY_URLS = ("play", "groups", "reconsider", "hint", "back")
PAGE_URLS = (*REPLY_URLS, "deal", "finish", "guidance", "history", "score_sheet")


def at_table(act: Callable[[TableRequest, PracticeTable], HttpResponse]) -> Callable[..., HttpResponse]:
    """Runs `act` only on the position that the page showed. A refusal shows the table as it is stored."""

    @require_POST
    def view(request: HttpRequest, token: str) -> HttpResponse:
        table = own_table(request, token)
        sent = TableRequest(request, table, table.seat)
        try:
            table.check_position(sent.position)
            return act(sent, table)
        except Stale:
            problem, status = _("This page was old. Now it shows the latest cards."), 409
        except RummyError as error:
            problem, status = error_text(error), 422
        sent.table = table = own_table(request, token)
        if status == 409 and sent.was_played:
            return _show_played(sent, table)
        return _show(request, table, problem=problem, status=status)

    return view


@require_safe
def deal(request: HttpRequest, token: str) -> HttpResponse:
    table = own_table(request, token)
    waited = since_own_move(table.deal.steps, table.place)
    just_dealt = not table.deal.over and table.deal.position == len(waited)
    return _show(request, table, since=0 if just_dealt else None, just_dealt=just_dealt)


@at_table
def play(sent: TableRequest, table: PracticeTable) -> HttpResponse:
    """`sure` plays a move that the coach, or a plain question, has already stopped once."""
    move = sent.move
    kept = sent.kept(move.card)
    if sent.field("sure") or not (warning := turns.warning_against(table, move, kept, sent.groups)):
        return _play(sent, table, move)
    table.save_groups(table.seat, sent.groups)
    if move.action is Action.DECLARE:
        return _show(sent.request, table, warning_prompt(warning), kept, finishing=move.card)
    return _show(sent.request, table, warning_prompt(warning))


@at_table
def finish(sent: TableRequest, table: PracticeTable) -> HttpResponse:
    """Put the finishing card down. That wins if the groups do; otherwise nothing is played yet."""
    card = sent.finishing
    if card is None:
        raise BadRequest
    if sent.wins_as_laid(card):
        return _play(sent, table, Move(Action.DECLARE, card))
    return _show_laid(sent, table, sent.kept(card))


@at_table
def reconsider(sent: TableRequest, table: PracticeTable) -> HttpResponse:
    """Back to the turn from a warning or from laying out a show."""
    return _show(sent.request, table, prompts.next_prompt(table, sent.groups), sent.groups)


@at_table
def take_back(sent: TableRequest, table: PracticeTable) -> HttpResponse:
    turns.take_back(table, sent.groups, to_the_line=bool(sent.field("to_the_line")))
    return _show(sent.request, table) if HtmxDetails(sent.request) else redirect(table.row)


@at_table
def hint(sent: TableRequest, table: PracticeTable) -> HttpResponse:
    step = whole_number(sent.field("step"))
    if not 1 <= step <= HINT_STEPS:
        raise BadRequest
    if table.row.day:
        raise turns.no_hints_today()
    if table.row.guidance == Guidance.AT_THE_END:
        raise IllegalMove("no_hints", gettext_noop("Hints are off. You can turn them on in Options."))
    table.count_hint(table.seat)
    return _show(sent.request, table, prompts.hint_prompt(table, step, sent.groups), sent.groups)


@at_table
def regroup(sent: TableRequest, table: PracticeTable) -> HttpResponse:
    groups = sent.regroup()
    return _show_laid(sent, table, groups) if HtmxDetails(sent.request) else redirect(table.row)


@at_table
def guidance(sent: TableRequest, table: PracticeTable) -> HttpResponse:
    if sent.field("guidance") not in Guidance.values:
        raise BadRequest
    turns.set_guidance(table, sent.field("guidance"))
    if not HtmxDetails(sent.request):
        return redirect(table.row)
    return _show_laid(sent, table, sent.kept(sent.finishing))


@require_safe
def history(request: HttpRequest, token: str) -> HttpResponse:
    return render(request, "table/history.html", history_context(own_table(request, token).seen))


@require_POST
def next_deal(request: HttpRequest, token: str) -> HttpResponse:
    return _go_on(request, token, starting.start_next)


@require_POST
def again(request: HttpRequest, token: str) -> HttpResponse:
    position = whole_number(request.POST["position"]) if "position" in request.POST else None
    return _go_on(request, token, lambda table: starting.start_again(table, position))


def _go_on(request: HttpRequest, token: str, start: Callable[[PracticeTable], PracticeDeal]) -> HttpResponse:
    table = own_table(request, token)
    count_new_deal(request)
    try:
        return redirect(start(table))
    except RummyError as error:
        return _show(request, table, problem=error_text(error), status=422)


def _play(sent: TableRequest, table: PracticeTable, move: Move) -> HttpResponse:
    # A lesson lays the hand out to suit its next note.
    sent.play(move, as_dropped=table.scripted is None)
    return _show_played(sent, table)


def _show_played(sent: TableRequest, table: PracticeTable) -> HttpResponse:
    if not HtmxDetails(sent.request):
        return redirect(table.row)
    # Once the learner has left the deal, the bots are not worth watching.
    return _show(sent.request, table, since=None if table.place in table.deal.left else sent.position + 1)


def _show_laid(sent: TableRequest, table: PracticeTable, groups: Layout) -> HttpResponse:
    """The table with the hand left in `groups`, and a prompt that is true of them."""
    card = sent.finishing
    if card is None:
        return _show(sent.request, table, prompts.next_prompt(table, groups), groups)
    warning = turns.warning_against(table, Move(Action.DECLARE, card), groups)
    prompt = warning_prompt(warning) if warning else show_prompt(card)
    return _show(sent.request, table, prompt, groups, finishing=card)


def _show(
    request: HttpRequest,
    table: PracticeTable,
    prompt: Prompt | None = None,
    groups: Layout | None = None,
    *,
    finishing: Card | None = None,
    since: int | None = None,
    status: int = 200,
    **context: Any,
) -> HttpResponse:
    view, row = table.seen, table.row
    prompt = prompt or (Prompt("") if view.over else prompts.next_prompt(table))
    context |= screen_context(
        view, prompt.groups or groups, finishing=finishing, since=since, advised_places=prompt.places
    )
    is_brief = bool(HtmxDetails(request))
    names = REPLY_URLS if is_brief else PAGE_URLS
    urls = {name: reverse(f"practice:{name}", args=[row.token]) for name in names}
    context |= {
        "row": row,
        "is_brief": is_brief,
        "title": row.title,
        "urls": urls | {"leave": reverse("practice:lobby")},
        "guidances": GUIDANCES,
        **(_ways_on(table, view) if view.over else _coaching(table, prompt)),
    }
    response = render(request, "practice/table.html", context, status=status)
    # The back button must not bring up a position that has since been played from.
    response["Cache-Control"] = "no-store"
    return response


def _coaching(table: PracticeTable, prompt: Prompt) -> dict[str, Any]:
    """The prompt, and the help that is on offer with it."""
    guide, warning = table.guide, prompt.warning
    is_silent, can_take_back = table.row.guidance == Guidance.AT_THE_END, turns.last_move(table) is not None
    aim = guide.aim if guide and guide.strayed_at(table.deal) is not None else ""
    next_hint = 0 if is_silent or table.scripted or prompt.hint_step == HINT_STEPS else prompt.hint_step + 1
    return {
        **prompt_context(prompt),
        "aside": "" if warning or prompt.asked_for else aim,
        "next_hint": next_hint,
        "hides_best": is_silent,
        "can_take_back": can_take_back,
        "can_rewind": aim and can_take_back,
    }


def _ways_on(table: PracticeTable, view: TableView) -> dict[str, Any]:
    """What the showdown adds to the hands, and offers next."""
    if guide := table.guide:
        followed = guide.strayed_at(table.deal) is None
        return {"guide": guide, "followed": followed, "next_guide": following(guide)}
    row = table.row
    context = {
        "comparison": comparison(row),
        "waiting_match": table.waiting_match,
        "can_compare": not row.day and (row.is_first_try or finished_tries(row.share).exists()),
    }
    if not table.game.is_match:
        return context | {"onward": _("Play a new deal")}
    onward = _("Rejoin") if view.may_rejoin else _("Next deal") if table.goes_on else ""
    return context | {"onward": onward, "sheet": score_sheet(table.game, view)}
