"""The results of everybody who has played the same cards."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from game.practice.models import Guidance, PracticeDeal, PracticeDeals, Source

MAX_COMPARED = 50


class Compared(NamedTuple):
    """It holds no token, so that nobody is sent the address of another's deal."""

    name: str
    is_mine: bool
    result: str
    accuracy: float | None
    hints: int
    take_backs: int
    guidance: list[str]
    """Every setting that the coach had, the most helpful first."""


def finished_tries(share: str) -> PracticeDeals:
    """Each player's first try at these cards, the sender's first. A deal of the day has none."""
    rows = PracticeDeal.objects.filter(share=share, guide="", day=None, ended__isnull=False)
    return rows.first_tries().order_by("pk")


def comparison(mine: PracticeDeal) -> list[Compared]:
    """Best first. Empty unless `mine` is a finished first try."""
    if not mine.ended or not mine.is_first_try or mine.guide or mine.day:
        return []
    rows = {mine, *finished_tries(mine.share).select_related("hand").defer("hand__review")[:MAX_COMPARED]}
    ranked = sorted(rows, key=lambda row: (-(row.hand.gain or 0), -(row.hand.accuracy or 0), row.pk))
    return [_compared(row, row.user_id == mine.user_id) for row in ranked]


def _compared(row: PracticeDeal, is_mine: bool) -> Compared:
    name = row.nickname or (_("A friend") if row.source == Source.FRIEND else _("The first player"))
    used = {row.guidance, *row.earlier_guidance}
    return Compared(
        _("You") if is_mine else name,
        is_mine,
        row.hand.result_text,
        row.hand.accuracy,
        row.hand.hints,
        row.take_backs,
        [str(guidance.label) for guidance in Guidance if guidance in used],
    )
