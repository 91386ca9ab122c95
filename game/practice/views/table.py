"""The table, and all that can be done at it. A POST names the position that it was made from."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.middleware import HtmxDetails

from game.engine.cards import BY_CODE, Card
from game.engine.errors import IllegalMove, RummyError, gettext_noop
from game.engine.view import Action, Move
from game.hands.layouts import Layout, by_suit
from game.practice import prompts, starting, turns
from game.practice.guided import following
from game.practice.models import Guidance, PracticeDeal
from game.practice.prompts import Prompt
from game.practice.table import PracticeTable, title_of
from game.practice.table_context import own_hand, table_context
from game.practice.views.access import count_new_deal, own_table, whole_number
from game.table.grouping import read_layout, tidied, without
from game.table.history import dealing_text, opponent_moves, since_own_move, turn_texts
from game.table.showdown import showdown
from game.table.table import Stale
from game.wording.errors import error_text

LAYOUTS = {"sort": by_suit, "arrange": tidied}
GUIDANCES = tuple(Guidance.choices)


@dataclass
class TableRequest:
    """A POST at the table, with the hand as the page had it."""

    request: HttpRequest
    table: PracticeTable
    position: int
    groups: Layout

    def field(self, name: str) -> str:
        return self.request.POST.get(name, "")

    def kept(self, card: Card | None) -> Layout:
        """The groups once `card` is put down."""
        if not self.table.deal.has_drawn:
            return self.groups
        place = self.field("place")
        return without(self.groups, card, whole_number(place) if place else None)

    def finishing_card(self) -> Card | None:
        """The card that lies face down while the learner lays out a show."""
        if not (code := self.field("finishing")):
            return None
        if not self.table.deal.has_drawn or BY_CODE.get(code) not in self.table.view.cards:
            raise IllegalMove(
                "card_not_held", gettext_noop("Draw, then choose one of your cards to finish with.")
            )
        return BY_CODE[code]

    def save_groups(self, groups: Layout) -> None:
        self.table.save_groups(self.table.seat, groups)


def at_table(act: Callable[[TableRequest], HttpResponse]) -> Callable[..., HttpResponse]:
    """Runs `act` only on the position that the page showed. A refusal shows the table as it is stored."""

    @require_POST
    def view(request: HttpRequest, token: str) -> HttpResponse:
        table = own_table(request, token)
        try:
            position = whole_number(request.POST.get("position", ""))
            table.check_position(position)
            groups = table.groups_of(table.seat, read_layout(request.POST.get("hand", "")))
            return act(TableRequest(request, table, position, groups))
        except Stale:
            problem, status = _("The game had already moved on, so this is how it stands now."), 409
        except RummyError as error:
            problem, status = error_text(error), 422
        response = _show(request, own_table(request, token), problem=problem, status=status)
        response["HX-Retarget"] = "#game"
        return response

    return view


@require_safe
def deal(request: HttpRequest, token: str) -> HttpResponse:
    table = own_table(request, token)
    waited = since_own_move(table.deal.steps, table.place)
    just_dealt = not table.deal.over and table.deal.position == len(waited)
    return _show(request, table, paced=just_dealt)


@at_table
def play(sent: TableRequest) -> HttpResponse:
    """`sure` plays a move that the coach, or a plain question, has already stopped once."""
    table, move = sent.table, Move.from_code(sent.field("sure") or sent.field("move"))
    kept = sent.kept(move.card)
    if not sent.field("sure") and (warning := turns.warning_against(table, move, kept)):
        sent.save_groups(sent.groups)
        if move.action is Action.DECLARE:
            return _show(sent.request, table, prompts.warning_prompt(warning), kept, finishing=move.card)
        return _show(sent.request, table, prompts.warning_prompt(warning), place=sent.field("place"))
    table.play(table.seat, sent.position, move, kept)
    return _show(sent.request, table, paced=True) if HtmxDetails(sent.request) else redirect(table.row)


@at_table
def finish(sent: TableRequest) -> HttpResponse:
    """Put the finishing card down. Nothing is played until the groups are shown."""
    card = sent.finishing_card()
    if card is None:
        raise BadRequest
    return _show(sent.request, sent.table, prompts.show_prompt(card), sent.kept(card), finishing=card)


@at_table
def reconsider(sent: TableRequest) -> HttpResponse:
    """Back to the turn from a warning or from laying out a show."""
    return _show(sent.request, sent.table, groups=sent.groups)


@at_table
def take_back(sent: TableRequest) -> HttpResponse:
    turns.take_back(sent.table, sent.groups, to_the_line=bool(sent.field("to_the_line")))
    return _show(sent.request, sent.table) if HtmxDetails(sent.request) else redirect(sent.table.row)


@at_table
def hint(sent: TableRequest) -> HttpResponse:
    table, step = sent.table, whole_number(sent.field("step"))
    if not 1 <= step <= prompts.HINT_STEPS:
        raise BadRequest
    if table.row.guidance == Guidance.AT_THE_END:
        raise IllegalMove("no_hints", gettext_noop("Hints are off. You can turn them on in Options."))
    table.count_hint(table.seat)
    return _show(sent.request, table, prompts.hint_prompt(table, step), sent.groups)


@at_table
def regroup(sent: TableRequest) -> HttpResponse:
    table, finishing = sent.table, sent.finishing_card()
    groups = sent.groups if finishing is None else sent.kept(finishing)
    if lay_out := LAYOUTS.get(sent.field("layout")):
        groups = lay_out(groups, table.deal.wild, table.deal.rules)
    sent.save_groups(groups)
    if not HtmxDetails(sent.request):
        return redirect(table.row)
    prompt = None if finishing else prompts.next_prompt(table)
    return render(sent.request, "practice/table.html#hand", own_hand(table, groups, prompt))


@require_POST
def guidance(request: HttpRequest, token: str) -> HttpResponse:
    table, chosen = own_table(request, token), request.POST.get("guidance", "")
    if chosen not in Guidance.values:
        raise BadRequest
    turns.set_guidance(table, chosen)
    return _show(request, table) if HtmxDetails(request) else redirect(table.row)


@require_safe
def history(request: HttpRequest, token: str) -> HttpResponse:
    view = own_table(request, token).seen
    context = {
        "jokers": view.jokers,
        "pile": view.open_pile[::-1],
        "holding": [(rival.name, rival.picked) for rival in view.rivals if rival.picked and not rival.left],
        "turns": turn_texts(view)[::-1],
        "dealt": dealing_text(view),
    }
    return render(request, "practice/history.html", context)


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


def _ways_on(table: PracticeTable) -> dict[str, Any]:
    """What the showdown offers next."""
    if guide := table.guide:
        return {"followed": guide.strayed_at(table.deal) is None, "next_guide": following(guide)}
    if not table.game.is_match:
        return {"onward": _("Deal again")}
    if table.may_rejoin(table.seat):
        return {"onward": _("Rejoin")}
    return {"onward": _("Next deal") if table.goes_on else ""}


def _show(
    request: HttpRequest,
    table: PracticeTable,
    prompt: Prompt | None = None,
    groups: Layout | None = None,
    *,
    finishing: Card | None = None,
    paced: bool = False,
    status: int = 200,
    **context: Any,
) -> HttpResponse:
    deal, row = table.deal, table.row
    moves = opponent_moves(table.seen) if paced else []
    context |= {
        "row": row,
        "title": title_of(row),
        "guide": table.guide,
        "is_match": table.game.is_match,
        "jokers": table.jokers,
        "over": deal.over,
        "guidances": GUIDANCES,
    }
    if deal.over:
        context |= showdown(table.seen) | _ways_on(table)
    if moves or not deal.over:
        prompt = prompt or (Prompt("") if deal.over else prompts.next_prompt(table))
        context |= table_context(table, prompt, groups or table.groups, moves, finishing)
    name = "practice/table.html#game" if HtmxDetails(request) else "practice/table.html"
    response = render(request, name, context, status=status)
    # The back button must not bring up a position that has since been played from.
    response["Cache-Control"] = "no-store"
    return response
