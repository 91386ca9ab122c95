"""A stored deal brought to life: the row, its replayed `Deal`, and the bots who sit at it."""

from collections.abc import Iterable
from functools import cached_property

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from game.coach.bots import Level, play_bots
from game.coach.review import Review, review
from game.engine.cards import Card, from_codes
from game.engine.deal import Deal
from game.engine.entries import read_entry
from game.engine.view import SeatView, rules_from_json
from game.hands.layouts import Layout
from game.practice.grouping import fitted, read_layout
from game.practice.guided import Cue, Guide, guides
from game.practice.models import LEARNER, VOID, CostlyMove, PracticeDeal
from game.practice.series import NAMES, Series
from game.practice.signals import deal_finished

CHANGED_BY_PLAY = ("grouping", "take_backs")
CHANGED_AT_THE_END = ("ended", "outcome", "points", "gain", "accuracy", "review")


class Stale(Exception):
    """Another request moved the deal on first."""


def title_of(row: PracticeDeal) -> str:
    if guide := guides().get(row.guide):
        return guide.title
    if row.match:
        return Series.from_json(row.match, rules_from_json(row.rules)).title
    return row.get_source_display()


class Table:
    def __init__(self, row: PracticeDeal, deal: Deal) -> None:
        self.row = row
        self.deal = deal
        self.stored = deal.position if row.pk else 0
        """How many of the deal's entries are in the database."""
        self.series = Series.from_json(row.match, deal.rules) if row.match else None
        self.guide: Guide | None = guides().get(row.guide)

    @staticmethod
    def load(row: PracticeDeal, codes: Iterable[str] | None = None) -> "Table":
        if codes is None:
            codes = row.entry_codes()
        rules, pack = rules_from_json(row.rules), from_codes(row.pack)
        return Table(row, Deal(rules, pack, row.seats, row.dealer, map(read_entry, codes)))

    @cached_property
    def names(self) -> list[str]:
        """By seat."""
        players = self.series.standings.playing if self.series else range(self.deal.seats)
        return [_(NAMES[player]) for player in players]

    @cached_property
    def jokers(self) -> frozenset[Card]:
        return self.deal.rules.jokers(self.deal.wild)

    @property
    def pool_totals(self) -> list[int]:
        return self.series.pool_totals if self.series else []

    @property
    def pool_total(self) -> int | None:
        return totals[LEARNER] if (totals := self.pool_totals) else None

    @property
    def view(self) -> SeatView:
        return self.deal.view(LEARNER, self.pool_total)

    @property
    def cue(self) -> Cue | None:
        return self.guide.cue(self.deal) if self.guide else None

    @property
    def groups(self) -> Layout:
        return self.fit(read_layout(self.row.grouping))

    def fit(self, groups: Layout) -> Layout:
        return fitted(groups, self.deal.hands[LEARNER], self.deal.wild, self.deal.rules)

    def let_rivals_play(self) -> None:
        """Up to the learner's turn or the end. A guide's rival keeps to the line while the learner does."""
        while self.deal.turn != LEARNER and (cue := self.cue):
            self.deal.play(cue.move)
        levels = {seat: Level(self.row.level) for seat in range(self.deal.seats) if seat != LEARNER}
        play_bots(self.deal, levels, self.pool_totals)

    def save(self) -> None:
        """Store all that is new in one short transaction, or nothing and raise `Stale`.

        The bots and the review have done their thinking before it opens.
        """
        row, deal = self.row, self.deal
        verdict = self._close() if deal.over else None
        try:
            with transaction.atomic():
                if not row.pk:
                    row.save()
                else:
                    names = CHANGED_BY_PLAY + (CHANGED_AT_THE_END if verdict else ())
                    unfinished = PracticeDeal.objects.filter(pk=row.pk, ended=None)
                    if not unfinished.update(**{name: getattr(row, name) for name in names}):
                        raise Stale
                row.add_entries(self.stored, (entry.code for entry in deal.entries[self.stored :]))
                if verdict:
                    self._keep_lessons(verdict)
        except IntegrityError:
            raise Stale from None
        self.stored = deal.position

    def _close(self) -> Review:
        row, results = self.row, self.deal.results()
        taught = self.guide.followed(self.deal) if self.guide else ()
        verdict = review(self.deal, LEARNER, self.pool_total, taught)
        row.outcome, row.points = results[LEARNER] if results else (VOID, 0)
        row.ended, row.gain = timezone.now(), verdict.gain
        row.accuracy, row.review = verdict.accuracy, verdict.to_json()
        return verdict

    def _keep_lessons(self, verdict: Review) -> None:
        row = self.row
        moments = verdict.costliest if row.is_first_try else ()
        moves = CostlyMove.objects.bulk_create(
            CostlyMove(
                user_id=row.user_id,
                deal=row,
                position=moment.position,
                view=moment.view.to_json(),
                played=moment.played.move.code,
                better=moment.better.move.code,
                cost=moment.played.loss,
            )
            for moment in moments
        )
        deal_finished.send(PracticeDeal, user=row.user, deal=row, moves=moves)
