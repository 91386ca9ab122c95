"""The context of table/screen.html, made from one seat's view and so free of hidden cards."""

from collections.abc import Collection
from typing import Any, NamedTuple

from django.utils.translation import pgettext_lazy

from game.engine.cards import Card
from game.engine.deal import Step
from game.engine.match import Format
from game.engine.melds import Group, judge_group
from game.engine.notation import write_groups
from game.engine.scoring import points, score_as_laid
from game.engine.view import Action, Move
from game.hands.layouts import Layout, all_cards
from game.table.history import dealing_text, last_turns, step_text, turn_texts
from game.table.showdown import showdown
from game.table.view import TableView
from game.wording.hands import group_label, group_tone

MAX_MOVES_SHOWN = 12
"""A round of six players. A page that is further behind skips the rest."""
NEWS = {
    # Translators: These five stand under a player's name and say what they did. Very short. Keep {card}.
    Action.DRAW_CLOSED: pgettext_lazy("a player's last move", "drew"),
    Action.DRAW_OPEN: pgettext_lazy("a player's last move", "took {card}"),
    Action.DISCARD: pgettext_lazy("a player's last move", "discarded {card}"),
    Action.DECLARE: pgettext_lazy("a player's last move", "declared"),
    Action.DROP: pgettext_lazy("a player's last move", "dropped"),
}


class News(NamedTuple):
    """A move in a word or two, cut round its card, for the player's seat."""

    start: str
    card: Card | None
    end: str


class HeldCard(NamedTuple):
    card: Card
    code: str
    stands_for: Card
    is_drawn: bool
    is_advised: bool


class HeldGroup(NamedTuple):
    cards: list[HeldCard]
    tone: str
    label: str


class HeldHand(NamedTuple):
    groups: list[HeldGroup]
    text: str
    melded: int
    """How many of its cards are in melds."""
    points: int
    best: int | None
    """The points of its best arrangement, if they are fewer."""


class ShownMove(NamedTuple):
    """A move for the page to play out, with the top of the open pile on either side of it."""

    step: Step
    text: str
    news: News
    before: list[Card]
    after: list[Card]
    is_finish: bool


def screen_context(
    view: TableView,
    groups: Layout | None = None,
    *,
    finishing: Card | None = None,
    since: int | None = None,
    advised_places: Collection[int] = (),
) -> dict[str, Any]:
    """`groups` replaces the stored grouping. The moves from position `since` on are played out."""
    turns, last_card = last_turns(view), _winning_card(view)
    pile = list(view.open_pile if last_card is None else view.open_pile[:-1])
    context = {
        "view": view,
        "jokers": view.jokers,
        "title": view.title,
        "is_match": view.match.format != Format.POINTS,
        "phase": _phase(view, finishing),
        "rivals": [
            (rival, [_news(step.move) for step in turns.get(rival.number, ())]) for rival in view.rivals
        ],
        "open_cards": pile[-2:],
        "open_top": pile[-1].code if pile else "",
        "finishing": finishing,
        "finish_card": last_card if finishing is None else finishing,
        "hand": _held_hand(view, groups or view.groups, finishing is not None, advised_places),
        "moves": [] if since is None else _moves_since(view, since, pile),
    }
    return context | showdown(view) if view.over else context


def _phase(view: TableView, finishing: Card | None) -> str:
    if view.over:
        return "over"
    if view.own is None or view.turn != view.seat:
        return "wait"
    if not view.own.has_drawn:
        return "draw"
    return "discard" if finishing is None else "declare"


def _winning_card(view: TableView) -> Card | None:
    """The card of the show that ended the deal, which lies in the finish slot and not on the pile."""
    move = view.steps[-1].move if view.over else None
    return move.card if move and move.action is Action.DECLARE else None


def _held_hand(view: TableView, groups: Layout, is_declaring: bool, advised: Collection[int]) -> HeldHand:
    if view.own is None:
        return HeldHand([], "", 0, 0, None)
    cards, drawn_at = all_cards(groups), None
    if view.own.has_drawn and not is_declaring:
        drawn_at = max(place for place, card in enumerate(cards) if card == view.own.cards[-1])
    judged = [judge_group(group, view.wild, view.rules) for group in groups]
    held, start = [], 0
    for group in judged:
        row = [
            HeldCard(card, card.code, role, place == drawn_at, place in advised)
            for place, (card, role) in enumerate(zip(group.cards, group.reads_as, strict=True), start)
        ]
        held.append(HeldGroup(row, *_verdict(group, is_declaring)))
        start += len(row)
    as_laid = score_as_laid(judged, (), None, view.wild, view.rules).points
    best = points(cards, view.wild, view.rules)
    melded = sum(len(group.cards) for group in judged if group.kind)
    return HeldHand(held, write_groups(groups), melded, as_laid, best if best < as_laid else None)


def _verdict(group: Group, is_declaring: bool) -> tuple[str, str]:
    """A meld is praised. Other cards are left in peace until they are about to be shown."""
    return (group_tone(group), group_label(group)) if group.kind or is_declaring else ("loose", "")


def _news(move: Move) -> News:
    start, names_card, end = str(NEWS[move.action]).partition("{card}")
    return News(start, move.card if names_card else None, end)


def _moves_since(view: TableView, since: int, pile: list[Card]) -> list[ShownMove]:
    """Undoes the moves on `pile`, last first, to see what lay on top at each."""
    shown = []
    for step in reversed([step for step in view.steps[-MAX_MOVES_SHOWN:] if step.position >= since]):
        action, card = step.move
        after, is_finish = pile[-2:], step is view.steps[-1] and _winning_card(view) is not None
        if card is not None and not is_finish:
            pile = [*pile, card] if action is Action.DRAW_OPEN else pile[:-1]
        shown.append(
            ShownMove(
                step, step_text(step, view.names, view.seat), _news(step.move), pile[-2:], after, is_finish
            )
        )
    return shown[::-1]


def history_context(view: TableView) -> dict[str, Any]:
    """The context of table/history.html."""
    return {
        "jokers": view.jokers,
        "pile": view.open_pile[::-1],
        "holding": [(rival.name, rival.picked) for rival in view.rivals if rival.picked and not rival.left],
        "turns": turn_texts(view)[::-1],
        "dealt": dealing_text(view),
    }
