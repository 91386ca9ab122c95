"""How the lobby describes a game that the learner can carry on."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.utils import timezone
from django.utils.timesince import timesince
from django.utils.translation import gettext as _

from game.engine.match import Standings
from game.practice.models import PracticeDeal
from game.table.models import VOID
from game.table.names import game_title
from game.wording.standings import score_text


class UnfinishedGame(NamedTuple):
    row: PracticeDeal
    """Its latest deal."""
    title: str
    progress: str
    players: int
    age: str


def unfinished_game(row: PracticeDeal) -> UnfinishedGame:
    game, stored = row.game, row.hand.deal
    age = _age(stored.ended or stored.started)
    if not game.is_match:
        return UnfinishedGame(row, row.title, "", game.players, age)
    before = Standings.from_json(stored.standings)
    text = _("Deal %(number)s is over. Your total is %(total)s.")
    if row.hand.outcome in ("", VOID):
        text = _("You are in deal %(number)s. Your total is %(total)s.")
    total = before.totals[row.hand.seat.number] + (row.hand.points or 0)
    chips = score_text(before.scores[row.hand.seat.number] + (row.hand.gain or 0), before.by_chips)
    if before.by_chips:
        text = _("Deal %(number)s. Your chips: %(chips)s.")
    progress = text % {"number": before.played + 1, "total": total, "chips": chips}
    return UnfinishedGame(row, game_title(game), progress, game.players, age)


def _age(moment: datetime) -> str:
    if timezone.now() - moment < timedelta(minutes=1):
        return _("just now")
    # Translators: The time is a length such as "3 hours".
    return _("%(time)s ago") % {"time": timesince(moment, depth=1)}
