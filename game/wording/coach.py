"""The coach's moves, reasons, hints and reviews, as a friend at the table would say them."""

from collections.abc import Callable, Iterable, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from game.coach.advice import Advice, Grade
from game.coach.bots import Level
from game.coach.hints import Hint
from game.coach.reasons import Reason
from game.coach.review import Review, ReviewStep
from game.engine.cards import JOKER, Card
from game.engine.view import Action, Move
from game.wording.reasons import SENTENCES

MOVES = {
    Action.DRAW_CLOSED: gettext_noop("Draw from the closed deck"),
    Action.DRAW_OPEN: gettext_noop("Take %(card)s"),
    Action.DROP: gettext_noop("Drop"),
    Action.DISCARD: gettext_noop("Throw %(card)s"),
    Action.DECLARE: gettext_noop("Put down %(card)s and declare"),
}
CLOSE_CALLS = {
    Action.DRAW_CLOSED: gettext_noop("drawing from the closed deck"),
    Action.DRAW_OPEN: gettext_noop("taking %(card)s"),
    Action.DROP: gettext_noop("dropping"),
}
GRADES = {
    Grade.GOOD: gettext_noop("Good move"),
    Grade.SLIP: gettext_noop("A slip"),
    Grade.BIG_MISTAKE: gettext_noop("A big mistake"),
}
LEVELS = {
    Level.BEGINNER: (
        gettext_noop("Beginner"),
        gettext_noop("Often misses a useful card, or throws one away."),
    ),
    Level.REGULAR: (
        gettext_noop("Regular"),
        gettext_noop("Heads straight for a valid hand, and never drops."),
    ),
    Level.COACH: (gettext_noop("Coach"), gettext_noop("Weighs every move, and knows when to drop.")),
}
AND, OR = gettext_noop("%(most)s and %(last)s"), gettext_noop("%(most)s or %(last)s")
NOTABLE_LUCK = 5
"""Fewer points than this either way is ordinary luck."""
MAX_EQUALS = 4


def move_text(move: Move) -> str:
    """With no full stop, to serve as a label: "Throw K♠"."""
    return _(MOVES[move.action]) % {"card": _name(move.card)}


def grade_text(grade: Grade) -> str:
    return _(GRADES[grade])


def level_name(level: Level) -> str:
    return _(LEVELS[level][0])


def level_text(level: Level) -> str:
    return _(LEVELS[level][1])


def reason_text(reason: Reason) -> str:
    return _(SENTENCES[reason.code]) % _Blanks(reason)


def why_text(advice: Advice) -> str:
    """The reasons alone, to follow the move's name: "It joins nothing and costs 10."."""
    return " ".join(map(reason_text, advice.reasons))


def advice_text(advice: Advice) -> str:
    """A good move as a suggestion, any other as a warning, each with its reasons."""
    move = move_text(advice.move)
    opening = _("%(move)s. %(why)s") if advice.good else _("%(move)s? %(why)s")
    return opening % {"move": move, "why": why_text(advice)}


def loss_text(advice: Advice) -> str:
    """The figure behind a grade, for those who ask."""
    if advice.good:
        return _("No move is clearly better.")
    return _("Your move gave away %(loss).1f points on average.") % {"loss": advice.loss}


def hint_texts(hint: Hint) -> tuple[str, str, str]:
    """The nudge, the cards that matter, and the move with its reasons."""
    answer = advice_text(hint.advice)
    if hint.also_good and hint.advice.move.action is not Action.DECLARE:
        answer = f"{answer} {_equals_text(hint.also_good[:MAX_EQUALS])}"
    return reason_text(hint.nudge), reason_text(hint.focus), answer


def skill_text(review: Review) -> str:
    if not review.steps:
        return _("The deal was over before your first turn, so there is nothing to judge.")
    slips, mistakes = review.count(Grade.SLIP), review.count(Grade.BIG_MISTAKE)
    if not slips + mistakes:
        return _("Every move you made was a good one.")
    faults = [ngettext("%d big mistake", "%d big mistakes", mistakes) % mistakes] if mistakes else []
    faults += [ngettext("%d slip", "%d slips", slips) % slips] if slips else []
    return _("Good moves: %(good)s of %(all)s, with %(faults)s.") % {
        "good": review.count(Grade.GOOD),
        "all": len(review.steps),
        "faults": _listed(faults, AND),
    }


def luck_text(review: Review) -> str:
    """The parts of the luck that were out of the ordinary."""
    parts = (
        (review.dealt_luck, _("You were dealt a strong hand."), _("You were dealt a weak hand.")),
        (review.draw_luck, _("The closed deck was kind to you."), _("The closed deck was unkind to you.")),
        (
            review.table_luck,
            _("Your rivals gave you more chances than usual."),
            _("The cards fell well for your rivals."),
        ),
    )
    said = [good if luck > 0 else bad for luck, good, bad in parts if abs(luck) >= NOTABLE_LUCK]
    return " ".join(said) or _("Luck had little to do with this one.")


def outlook_text(step: ReviewStep) -> str:
    """The two charted figures, for a move after which the seat was still playing."""
    if step.move.action in (Action.DROP, Action.DECLARE):
        return ""
    if not step.distance:
        return _("After this move your cards made a valid hand.")
    points = round(step.expected_points)
    text = (
        _("After this move you were %(cards)s from a valid hand, and stood to lose %(points)s on average.")
        if points < 0
        else _(
            "After this move you were %(cards)s from a valid hand, and stood to gain %(points)s on average."
        )
    )
    return text % {"cards": _cards(step.distance), "points": abs(points)}


def _equals_text(moves: Sequence[Move]) -> str:
    if moves[0].action is Action.DISCARD:
        return _("Throwing %(cards)s is just as good.") % {"cards": _either(move.card for move in moves)}
    others = [_(CLOSE_CALLS[move.action]) % {"card": _name(move.card)} for move in moves]
    return _("It is a close call, and %(moves)s is fine too.") % {"moves": _listed(others, OR)}


def _name(card: Card | None, wilds: Sequence[Card] = ()) -> str:
    if card is not None and card in wilds:
        return _("wild %(card)s") % {"card": card.label}
    return "" if card is None else _("the joker ★") if card == JOKER else card.label


def _listed(words: Sequence[str], pattern: str) -> str:
    return (
        "".join(words) if len(words) < 2 else _(pattern) % {"most": ", ".join(words[:-1]), "last": words[-1]}
    )


def _all(cards: Iterable[Card | None], wilds: Sequence[Card] = ()) -> str:
    return _listed([_name(card, wilds) for card in cards], AND)


def _either(cards: Iterable[Card | None], wilds: Sequence[Card] = ()) -> str:
    return _listed([_name(card, wilds) for card in cards], OR)


def _cards(count: int) -> str:
    return ngettext("%d card", "%d cards", count) % count


def _group(reason: Reason) -> str:
    """Jokers are set apart, so that "Q♠ K♠ + wild 9♠" does not read as a mistake."""
    own = " ".join(card.label for card in reason.cards if card not in reason.wilds)
    wilds = [_name(card, reason.wilds) for card in reason.cards if card in reason.wilds]
    return " + ".join(filter(None, [own, *wilds]))


BLANKS: dict[str, Callable[[Reason], object]] = {
    "card": lambda reason: _name(reason.card),
    "group": _group,
    "cards": lambda reason: _all(reason.cards, reason.wilds),
    "either": lambda reason: _either(reason.cards, reason.wilds),
    "needs": lambda reason: _either(reason.needs),
    "some": lambda reason: ", ".join(map(_name, reason.needs)),
    "number": lambda reason: reason.number,
    "versus": lambda reason: reason.versus,
    "n_cards": lambda reason: _cards(reason.number),
}


class _Blanks:
    """Fills only the blanks that a sentence has, since several need a translation of their own."""

    def __init__(self, reason: Reason) -> None:
        self.reason = reason

    def __getitem__(self, name: str) -> object:
        return BLANKS[name](self.reason)
