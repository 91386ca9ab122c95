"""What the learner sees of a deal in play: the context of practice/table.html. It holds no hidden card."""

from collections.abc import Sequence
from typing import Any

from django.template.loader import render_to_string
from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from game.engine.cards import SUITS, Card
from game.engine.deal import Step
from game.engine.melds import judge_group
from game.engine.scoring import points, score_as_laid
from game.engine.view import Action
from game.hands.arranging import arrange_html
from game.hands.layouts import Layout, all_cards
from game.practice.models import Guidance
from game.practice.prompts import HINT_STEPS, Prompt
from game.practice.table import PracticeTable
from game.practice.turns import last_move
from game.table.history import OpponentMove, last_turns
from game.templatetags.cards import card_html

NEWS = {
    Action.DRAW_CLOSED: gettext_noop("drew"),
    Action.DRAW_OPEN: gettext_noop("took %(card)s"),
    Action.DISCARD: gettext_noop("threw %(card)s"),
    Action.DECLARE: gettext_noop("declared"),
    Action.DROP: gettext_noop("dropped"),
}
BACKS = '<span class="backs">' + '<span class="card back"></span>' * 3 + "</span>"


def table_context(
    table: PracticeTable,
    prompt: Prompt,
    groups: Layout,
    opponent_moves: Sequence[OpponentMove],
    finishing: Card | None,
) -> dict[str, Any]:
    """The controls come in few enough variants to be rendered once each."""
    deal, view, guide = table.deal, table.view, table.guide
    top = deal.open_pile[-1] if deal.open_pile else None
    can_draw = not (view.has_drawn or deal.over or prompt.warning)
    takeable = view.takeable if can_draw else None
    advised, can_take_back = prompt.move and prompt.move.action, last_move(table) is not None
    strayed = guide is not None and not deal.over and guide.strayed_at(deal) is not None
    return own_hand(table, groups, prompt) | {
        "position": str(deal.position),
        "prompt": prompt,
        "bar": _render("practice/controls.html#bar", can_take_back=can_take_back),
        "piles": _render(
            "practice/controls.html#piles",
            cut=deal.wild.cut,
            jokers=table.jokers,
            can_draw=can_draw,
            advised=advised == Action.DRAW_CLOSED,
        ),
        "open_pile": _render(
            "practice/controls.html#open_pile",
            top=top,
            jokers=(top,) if top in table.jokers else (),
            can_take=takeable is not None,
            advised=advised == Action.DRAW_OPEN,
            declaring=finishing is not None,
        ),
        "actions": _render(
            "practice/actions.html",
            pacing=bool(opponent_moves),
            over=deal.over,
            finishing=finishing,
            warning=prompt.warning and prompt.warning._replace(text=""),
            advised=advised,
            next_hint=_next_hint(table, prompt),
            hints_used_up=prompt.asked_for and prompt.hint_step == HINT_STEPS,
            can_rewind=strayed and can_take_back,
            has_drawn=view.has_drawn,
            takeable=takeable,
        ),
        "finishing": finishing,
        "aim": guide.aim if guide and strayed else "",
        "rivals": _rivals(table, {each.step.position for each in opponent_moves}),
        "opponent_moves": _opponent_moves(opponent_moves, table.jokers),
        "cut": deal.wild.cut,
        "total": table.before.totals[table.seat.number],
    }


def own_hand(table: PracticeTable, groups: Layout, prompt: Prompt | None = None) -> dict[str, Any]:
    """The hand with its live labels, and what it costs as it lies and at best."""
    deal = table.deal
    wild, rules = deal.wild, deal.rules
    marks: dict[Card, str] = {}
    if deal.has_drawn:
        marks[deal.hands[table.place][-1]] = _("new")
    if prompt:
        marks |= dict.fromkeys(prompt.cards, _("this") if prompt.move else _("look"))
    judged = [judge_group(group, wild, rules) for group in groups]
    as_laid = score_as_laid(judged, (), None, wild, rules).points
    best = points(all_cards(groups), wild, rules)
    tell_best = best < as_laid and table.row.guidance != Guidance.AT_THE_END
    return {
        "hand": arrange_html(judged, wild, rules, marks=marks),
        "points": format_html(_("<b>{points}</b> points"), points=as_laid),
        "best_points": _("%(points)s at best") % {"points": best} if tell_best else "",
    }


def _next_hint(table: PracticeTable, prompt: Prompt) -> int | None:
    if table.row.guidance == Guidance.AT_THE_END or table.scripted or prompt.hint_step == HINT_STEPS:
        return None
    return prompt.hint_step + 1


def _rivals(table: PracticeTable, fresh: set[int]) -> SafeString:
    """`fresh` are the positions of the moves that the page has yet to play out."""
    view = table.seen
    turns, seats = last_turns(view), []
    for rival in view.rivals:
        seat = rival.number
        extras = [_news(step, fresh) for step in turns.get(seat, ())]
        if seat == view.dealer:
            extras.append(format_html('<abbr class="dealer" title="{}">{}</abbr>', _("Dealer"), _("D")))
        if table.game.is_match:
            extras.append(
                format_html('<span class="rival-total" title="{}">{}</span>', _("Total"), rival.total)
            )
        seats.append(
            f'<li id="seat-{seat}" class="rival{" left" if rival.left else ""}">'
            f"{BACKS}<strong>{escape(rival.name)}</strong>{''.join(extras)}</li>"
        )
    return mark_safe("".join(seats))


def _news(step: Step, fresh: set[int]) -> str:
    card = step.move.card
    pip = ""
    if card is not None:
        red = card.suit >= 0 and SUITS[card.suit] in "HD"
        pip = f'<b class="pip{" red" if red else ""}">{card.label}</b>'
    text = escape(_(NEWS[step.move.action])) % {"card": pip}
    classes = "news fresh" if step.position in fresh else "news"
    return f'<span id="news-{step.position}" class="{classes}">{text}</span>'


def _opponent_moves(opponent_moves: Sequence[OpponentMove], jokers: frozenset[Card]) -> SafeString:
    return format_html_join(
        "",
        '<li data-seat="{}" data-position="{}" data-action="{}" data-text="{}">{}</li>',
        (
            (step.seat, step.position, step.move.action, text, "" if top is None else card_html(top, jokers))
            for step, text, top in opponent_moves
        ),
    )


def _render(name: str, **context: Any) -> str:
    return render_to_string(name, context)
