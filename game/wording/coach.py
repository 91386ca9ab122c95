"""The coach's moves, reasons and hints as sentences."""

from collections.abc import Callable, Iterable

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from game.coach.advice import Advice, Grade
from game.coach.bots import Level
from game.coach.hints import Hint
from game.coach.reasons import Reason
from game.engine.cards import JOKER, Card
from game.engine.view import Action, Move
from game.wording.lists import join_words
from game.wording.reasons import SENTENCES

MOVES = {
    Action.DRAW_CLOSED: gettext_lazy("Draw from the closed deck"),
    Action.DRAW_OPEN: gettext_lazy("Take %(card)s"),
    Action.DROP: pgettext_lazy("move: leave this deal", "Drop"),
    Action.DISCARD: gettext_lazy("Discard %(card)s"),
    Action.DECLARE: gettext_lazy("Finish with %(card)s and declare"),
}
CLOSE_CALLS = {
    Action.DRAW_CLOSED: gettext_lazy("Drawing from the closed deck is fine too."),
    Action.DRAW_OPEN: gettext_lazy("Taking %(card)s is fine too."),
    Action.DROP: gettext_lazy("Dropping is fine too."),
}
GRADES = {
    Grade.GOOD: gettext_lazy("Good move"),
    Grade.SLIP: gettext_lazy("A small mistake"),
    Grade.BIG_MISTAKE: gettext_lazy("A big mistake"),
}
LEVELS = {
    Level.BEGINNER: (
        pgettext_lazy("level of a bot", "Beginner"),
        gettext_lazy("Often misses a useful card, or discards one."),
    ),
    Level.REGULAR: (
        pgettext_lazy("level of a bot", "Regular"),
        gettext_lazy("Tries to declare fast, and never drops."),
    ),
    Level.COACH: (
        pgettext_lazy("level of a bot", "Coach"),
        gettext_lazy("Thinks about every move, and knows when to drop."),
    ),
}


def move_text(move: Move) -> str:
    """With no full stop, to serve as a label: "Discard K♠"."""
    return MOVES[move.action] % {"card": _name(move.card)}


def grade_text(grade: Grade) -> str:
    return str(GRADES[grade])


def level_name(level: Level) -> str:
    return str(LEVELS[level][0])


def level_text(level: Level) -> str:
    return str(LEVELS[level][1])


def reason_text(reason: Reason) -> str:
    return SENTENCES[reason.code] % _Blanks(reason)


def why_text(advice: Advice) -> str:
    """The reasons alone, to follow the move's name: "It is your only loose card."."""
    return " ".join(map(reason_text, advice.reasons))


def advice_text(advice: Advice) -> str:
    """A good move as a suggestion, any other as a warning, each with its reasons."""
    move = move_text(advice.move)
    # Translators: move is like "Discard K♠", and why is whole sentences. With "?", it is a bad move.
    opening = _("%(move)s. %(why)s") if advice.good else _("%(move)s? %(why)s")
    return opening % {"move": move, "why": why_text(advice)}


def hint_texts(hint: Hint) -> tuple[str, str, str]:
    """The nudge, the cards that matter, and the move with its reasons."""
    answer = [advice_text(hint.advice)]
    for move in hint.also_good:
        if move.action in CLOSE_CALLS:
            answer.append(CLOSE_CALLS[move.action] % {"card": _name(move.card)})
    return reason_text(hint.nudge), reason_text(hint.focus), " ".join(answer)


def _name(card: Card | None, reason: Reason | None = None) -> str:
    if card is None:
        return ""
    if card == JOKER:
        # Translators: the name of the printed joker, inside a sentence.
        return _("the joker ★")
    # Translators: the name of a wild joker inside a sentence, like "wild 7♠".
    name = _("wild %(card)s") % {"card": card.label} if reason and card in reason.wilds else card.label
    if reason and card in reason.grouped:
        # Translators: the name of a card inside a sentence.
        return _("%(card)s from your group") % {"card": name}
    # Translators: the name of a card inside a sentence: of two alike, the one that is in no group.
    return _("the loose %(card)s") % {"card": name} if reason and card in reason.loose else name


def _all(cards: Iterable[Card], reason: Reason | None = None) -> str:
    return join_words([_name(card, reason) for card in cards])


def _either(cards: Iterable[Card], reason: Reason | None = None) -> str:
    return join_words([_name(card, reason) for card in cards], either=True)


def _group(reason: Reason) -> str:
    """Jokers are set apart, so that "Q♠ K♠ + wild 9♠" does not read as a mistake."""
    own = " ".join(card.label for card in reason.cards if card not in reason.wilds)
    wilds = [_name(card, reason) for card in reason.cards if card in reason.wilds]
    return " + ".join(filter(None, [own, *wilds]))


BLANKS: dict[str, Callable[[Reason], object]] = {
    "card": lambda reason: _name(reason.card, reason),
    "group": _group,
    "cards": lambda reason: _all(reason.cards, reason),
    "either": lambda reason: _either(reason.cards, reason),
    "needs": lambda reason: _either(reason.needs),
    "some": lambda reason: ", ".join(map(_name, reason.needs)),
    "number": lambda reason: reason.number,
    "versus": lambda reason: reason.versus,
}


class _Blanks(dict[str, object]):
    """Fills only the blanks that a sentence has, since several need a translation of their own."""

    def __init__(self, reason: Reason) -> None:
        self.reason = reason

    def __missing__(self, name: str) -> object:
        return BLANKS[name](self.reason)
