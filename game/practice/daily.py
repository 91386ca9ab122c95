"""The deal of the day: the same cards for everybody, one try each, ranked by accuracy."""

from datetime import date
from random import Random, SystemRandom
from typing import NamedTuple

from django.db.models import Count, F
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from game.coach.bots import Level, play_bots
from game.coach.review import review
from game.engine.cards import from_codes, to_codes
from game.engine.deal import Deal
from game.engine.rules import STANDARD
from game.practice.models import DealOfTheDay, PracticeDeal, Source
from rummysite.accounts.models import User

SHUFFLER: Random = SystemRandom()
SEATS, DEALER = 2, 1
"""The learner, in seat 0, moves first."""
BOT = Level.REGULAR
"""It never drops, and it answers the same play with the same moves."""
FEWEST_TURNS = 6
BANDS = ((100, 100), (80, 99), (60, 79), (40, 59), (0, 39))
SQUARES = 10


class Band(NamedTuple):
    low: int
    high: int
    players: int
    is_mine: bool


class Ranking(NamedTuple):
    """Where one finished try stands among all those of its day."""

    accuracy: int
    place: int
    """Equal accuracies share a place."""
    players: int
    bands: list[Band]

    @property
    def squares(self) -> list[bool]:
        """The accuracy as a bar. A mark for each turn would tell how long the deal is."""
        return [square < self.accuracy * SQUARES // 100 for square in range(SQUARES)]


def deal_of(day: date) -> Deal:
    stored = DealOfTheDay.objects.filter(day=day).first()
    if stored is None:
        # The cards are chosen first, so that the bots do not think inside a transaction.
        stored, _created = DealOfTheDay.objects.get_or_create(day=day, defaults={"pack": _choose_pack()})
    return Deal(STANDARD, from_codes(stored.pack), SEATS, DEALER)


def ranking(row: PracticeDeal) -> Ranking:
    """For a try that is over. One query, which reads an index and gives a row for each accuracy."""
    tries = PracticeDeal.objects.filter(day=row.day, day_accuracy__isnull=False)
    counts = dict(tries.values_list("day_accuracy").annotate(players=Count("*")))
    mine = row.day_accuracy or 0

    def players(low: int, high: int) -> int:
        return sum(counts.get(accuracy, 0) for accuracy in range(low, high + 1))

    bands = [Band(low, high, players(low, high), low <= mine <= high) for low, high in BANDS]
    return Ranking(mine, players(mine + 1, 100) + 1, players(0, 100), bands)


def share_text(day: date, ranked: Ranking, link: str) -> str:
    """It says nothing of the cards, the moves or who won."""
    # Translators: The first line of a message to friends. "Pure Sequence" is the site's name.
    headline = _("Pure Sequence deal of the day, %(day)s: %(accuracy)s%% accuracy")
    figures = {"day": date_format(day, "j M Y"), "accuracy": ranked.accuracy}
    return "\n".join([headline % figures, "".join("🟩" if full else "⬜" for full in ranked.squares), link])


def keep_first_tries(guest: User, account: User) -> None:
    """Where both have a try at one day, the first to end counts. The other becomes a replay."""
    tries = PracticeDeal.objects.filter(user__in=[guest, account])
    days = guest.practice_deals.filter(day__isnull=False).values("day")
    counted, later = set(), []
    in_order = tries.filter(day__in=days).order_by(F("ended").asc(nulls_last=True), "pk")
    for pk, day in in_order.values_list("pk", "day"):
        if day in counted:
            later.append(pk)
        counted.add(day)
    tries.filter(pk__in=later).update(source=Source.REPLAY, day=None, day_accuracy=None)


def _choose_pack() -> str:
    """Cards that tell players apart: the coach needs several turns, and plain play makes a mistake."""
    while True:
        deal = Deal.shuffled(STANDARD, SEATS, SHUFFLER, DEALER)
        if _played(deal, Level.COACH).turns[0] >= FEWEST_TURNS and review(_played(deal, BOT), 0).costliest:
            return to_codes(deal.pack)


def _played(dealt: Deal, level: Level) -> Deal:
    deal = dealt.at(0)
    play_bots(deal, {0: level, 1: BOT})
    return deal
