"""The table, and all that can be done at it. A POST names the position that it was made from."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.core.exceptions import BadRequest
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.middleware import HtmxDetails

from game.engine.cards import BY_CODE, Card, from_codes
from game.engine.errors import IllegalMove, RummyError, gettext_noop
from game.engine.notation import write_groups
from game.engine.view import Action, Move
from game.hands.layouts import Layout, by_suit
from game.practice import history, prompts, starting, turns
from game.practice.felt import felt, own_hand
from game.practice.grouping import read_layout, tidied, without
from game.practice.models import LEARNER, Guidance, PracticeDeal
from game.practice.prompts import Prompt
from game.practice.showdown import showdown
from game.practice.table import Stale, Table, title_of
from game.practice.views.access import count_new_deal, own_table, whole_number
from game.wording.errors import error_text

LAYOUTS = {"sort": by_suit, "arrange": tidied}
GUIDANCES = tuple(Guidance.choices)


@dataclass
class Visit:
    """A POST at the table, with the hand as the page had it."""

    request: HttpRequest
    table: Table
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
        self.table.row.grouping = write_groups(groups)
        PracticeDeal.objects.filter(pk=self.table.row.pk).update(grouping=self.table.row.grouping)


def at_table(act: Callable[[Visit], HttpResponse]) -> Callable[..., HttpResponse]:
    """Runs `act` only on the position that the page showed. A refusal shows the table as it is stored."""

    @require_POST
    def view(request: HttpRequest, token: str) -> HttpResponse:
        table = own_table(request, token)
        try:
            if whole_number(request.POST.get("position", "")) != table.deal.position or table.deal.over:
                raise Stale
            sent = request.POST.get("hand")
            return act(Visit(request, table, table.fit(read_layout(sent)) if sent else table.groups))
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
    just_dealt = not table.deal.over and table.deal.position == len(history.since_learner(table.deal.steps))
    return _show(request, table, paced=just_dealt)


@at_table
def play(visit: Visit) -> HttpResponse:
    """`sure` plays a move that the coach, or a plain question, has already stopped once."""
    table, move = visit.table, Move.from_code(visit.field("sure") or visit.field("move"))
    kept = visit.kept(move.card)
    if not visit.field("sure") and (objection := turns.objection(table, move, kept)):
        visit.save_groups(visit.groups)
        if move.action is Action.DECLARE:
            return _show(visit.request, table, prompts.objection_prompt(objection), kept, finishing=move.card)
        return _show(visit.request, table, prompts.objection_prompt(objection), place=visit.field("place"))
    turns.play(table, move, kept)
    return _show(visit.request, table, paced=True) if HtmxDetails(visit.request) else redirect(table.row)


@at_table
def finish(visit: Visit) -> HttpResponse:
    """Put the finishing card down. Nothing is played until the groups are shown."""
    card = visit.finishing_card()
    if card is None:
        raise BadRequest
    return _show(visit.request, visit.table, prompts.show_prompt(card), visit.kept(card), finishing=card)


@at_table
def reconsider(visit: Visit) -> HttpResponse:
    """Back to the turn from a warning or from laying out a show."""
    return _show(visit.request, visit.table, groups=visit.groups)


@at_table
def take_back(visit: Visit) -> HttpResponse:
    turns.take_back(visit.table, visit.groups, to_the_line=bool(visit.field("to_the_line")))
    return _show(visit.request, visit.table) if HtmxDetails(visit.request) else redirect(visit.table.row)


@at_table
def hint(visit: Visit) -> HttpResponse:
    table, step = visit.table, whole_number(visit.field("step"))
    if not 1 <= step <= prompts.HINT_STEPS:
        raise BadRequest
    if table.row.guidance == Guidance.AT_THE_END:
        raise IllegalMove("no_hints", gettext_noop("Hints are off. You can turn them on in Options."))
    PracticeDeal.objects.filter(pk=table.row.pk).update(hints=F("hints") + 1)
    return _show(visit.request, table, prompts.hint_prompt(table, step), visit.groups)


@at_table
def regroup(visit: Visit) -> HttpResponse:
    table, finishing = visit.table, visit.finishing_card()
    groups = visit.groups if finishing is None else visit.kept(finishing)
    if lay_out := LAYOUTS.get(visit.field("layout")):
        groups = lay_out(groups, table.deal.wild, table.deal.rules)
    visit.save_groups(groups)
    if not HtmxDetails(visit.request):
        return redirect(table.row)
    prompt = None if finishing else prompts.next_prompt(table)
    return render(visit.request, "practice/table.html#hand", own_hand(table, groups, prompt))


@require_POST
def guidance(request: HttpRequest, token: str) -> HttpResponse:
    table, chosen = own_table(request, token), request.POST.get("guidance", "")
    if chosen not in Guidance.values:
        raise BadRequest
    if PracticeDeal.objects.filter(pk=table.row.pk, ended=None).update(guidance=chosen):
        table.row.guidance = chosen
    return _show(request, table) if HtmxDetails(request) else redirect(table.row)


@require_safe
def so_far(request: HttpRequest, token: str) -> HttpResponse:
    table = own_table(request, token)
    deal, names = table.deal, table.names
    context = {
        "jokers": table.jokers,
        "pile": deal.open_pile[::-1],
        "holding": [
            (names[seat], deal.picked[seat])
            for seat in deal.seats_in
            if seat != LEARNER and deal.picked[seat]
        ],
        "turns": history.turn_texts(deal, names)[::-1],
        "dealt": history.dealing_text(deal, names, from_codes(table.row.dealer_cut)),
    }
    return render(request, "practice/history.html", context)


@require_POST
def next_deal(request: HttpRequest, token: str) -> HttpResponse:
    return _go_on(request, token, starting.start_next)


@require_POST
def again(request: HttpRequest, token: str) -> HttpResponse:
    position = whole_number(request.POST["position"]) if "position" in request.POST else None
    return _go_on(request, token, lambda table: starting.start_again(table, position).row)


def _go_on(request: HttpRequest, token: str, start: Callable[[Table], PracticeDeal]) -> HttpResponse:
    table = own_table(request, token)
    count_new_deal(request)
    try:
        return redirect(start(table))
    except RummyError as error:
        return _show(request, table, problem=error_text(error), status=422)


def _show(
    request: HttpRequest,
    table: Table,
    prompt: Prompt | None = None,
    groups: Layout | None = None,
    *,
    finishing: Card | None = None,
    paced: bool = False,
    status: int = 200,
    **context: Any,
) -> HttpResponse:
    deal, row = table.deal, table.row
    beats = history.beats(deal, table.names) if paced else []
    context |= {
        "row": row,
        "url": row.get_absolute_url(),
        "title": title_of(row),
        "guide": table.guide,
        "series": table.series,
        "jokers": table.jokers,
        "over": deal.over,
        "guidances": GUIDANCES,
    }
    if deal.over:
        context |= showdown(table)
    if beats or not deal.over:
        prompt = prompt or (Prompt("") if deal.over else prompts.next_prompt(table))
        context |= felt(table, prompt, groups or table.groups, beats, finishing)
    name = "practice/table.html#game" if HtmxDetails(request) else "practice/table.html"
    response = render(request, name, context, status=status)
    # The back button must not bring up a position that has since been played from.
    response["Cache-Control"] = "no-store"
    return response
