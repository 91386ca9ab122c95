"""Why a losing hand counts what it does. No rule is read here: each sentence is for a code of the engine."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from game.engine.counting import Counting, Free, Need
from game.engine.scoring import Score

MISSING = {
    Need.PURE: gettext_noop("There is no pure sequence."),
    Need.THREE_PURE: gettext_noop("There are fewer than three pure sequences."),
    Need.SECOND_SEQUENCE: gettext_noop("There is no second sequence."),
    Need.LONG_SEQUENCE: gettext_noop("No sequence has four cards."),
}
MET: dict[tuple[Need, ...], str] = {
    (Need.PURE,): gettext_noop("In your house rules, one pure sequence is enough."),
    (Need.THREE_PURE,): gettext_noop("There are three pure sequences."),
    (Need.PURE, Need.SECOND_SEQUENCE): gettext_noop("There is a pure sequence and a second sequence."),
    (Need.PURE, Need.LONG_SEQUENCE): gettext_noop(
        "There is a pure sequence. One sequence has four cards or more."
    ),
    (Need.PURE, Need.SECOND_SEQUENCE, Need.LONG_SEQUENCE): gettext_noop(
        "There is a pure sequence and a second sequence. One has four cards or more."
    ),
}
FREE = {
    Free.NOTHING: gettext_noop("So every card counts, even the cards in groups."),
    Free.BEST_PURE: gettext_noop("So only one pure sequence counts 0. All other cards count, even in sets."),
    Free.EVERY_PURE: gettext_noop("So every card outside the pure sequences counts."),
    Free.EVERY_GROUP: gettext_noop("So only the loose cards count."),
}


def tier_text(counting: Counting) -> str:
    """What the hand has or lacks, then which cards count."""
    why = [MISSING[need] for need in counting.missing] or [MET[counting.needs]]
    return " ".join(map(_, (*why, FREE[counting.free])))


def total_text(laid: Score) -> str:
    """How the sum of the cards became the points. Empty if nothing changed it."""
    total, capped, points = laid.uncapped_points, laid.capped_points, laid.points
    said = []
    if capped != total:
        said.append(_("The cards add up to %(total)s. But the most you can get is %(capped)s."))
    if points != capped:
        said.append(_("In your house rules, %(capped)s is rounded to %(points)s."))
    return " ".join(said) % {"total": total, "capped": capped, "points": points}
