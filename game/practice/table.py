"""A table with one learner, whose other seats are bots."""

from collections.abc import Collection
from functools import cached_property
from typing import Self

from game.engine.view import SeatView
from game.hands.layouts import Layout
from game.practice.guided import Guide, ScriptedMove, guides
from game.practice.models import PracticeDeal, Source
from game.table.grouping import read_layout
from game.table.models import Hand, Seat
from game.table.table import Table
from game.table.view import TableView, seen_by


class PracticeTable(Table):
    """`seat`, `place`, `hand`, `view`, `seen` and `groups` are the learner's."""

    row: PracticeDeal
    is_followed = False

    @classmethod
    def of(cls, row: PracticeDeal) -> Self:
        return cls.load(row.hand.deal).attach(row)

    def attach(self, row: PracticeDeal) -> Self:
        self.row, self.is_first_try = row, row.is_first_try
        row.hand = self.hand
        return self

    @cached_property
    def seat(self) -> Seat:
        return next(seat for seat in self.seats if not seat.bot)

    @property
    def level(self) -> str:
        return next(seat.bot for seat in self.seats if seat.bot)

    @property
    def place(self) -> int:
        return self.place_of(self.seat)

    @property
    def hand(self) -> Hand:
        return self.hand_of(self.seat)

    @property
    def pool_total(self) -> int | None:
        return self.pool_total_of(self.seat)

    @property
    def view(self) -> SeatView:
        return self.view_of(self.seat)

    @property
    def seen(self) -> TableView:
        return seen_by(self, self.seat)

    @property
    def groups(self) -> Layout:
        return self.groups_of(self.seat)

    @property
    def guide(self) -> Guide | None:
        return guides().get(self.row.guide)

    @property
    def scripted(self) -> ScriptedMove | None:
        return next(iter(self.guide.next_moves(self.deal)), None) if self.guide else None

    @property
    def goes_on(self) -> bool:
        """Whether the learner has more to play in this game, if need be by rejoining."""
        is_in = self.seat.number in self.standings.playing
        return not self.game_over and (is_in or self.may_rejoin(self.seat))

    @cached_property
    def waiting_match(self) -> PracticeDeal | None:
        """For a second try at a deal of an unfinished match: that match's latest deal."""
        if self.row.is_first_try:
            return None
        games = PracticeDeal.objects.filter(share=self.row.share).first_tries().values("hand__deal__game")
        return PracticeDeal.objects.unfinished_games(self.row.user).filter(hand__deal__game__in=games).first()

    def let_bots_play(self) -> None:
        """A guide's rival keeps to the line while the learner does, and the hand lies as its note says."""
        while self.deal.turn != self.place and (scripted := self.scripted):
            self.deal.play(scripted.move)
        super().let_bots_play()
        if (scripted := self.scripted) and scripted.groups:
            self.set_groups(self.seat, read_layout(scripted.groups))

    def taught(self) -> Collection[int]:
        return self.guide.followed(self.deal) if self.guide else ()

    def store(self) -> None:
        super().store()
        row = self.row
        was = (row.ended, row.listed, row.start_key)
        row.ended, row.listed = self.stored.ended, self.goes_on
        if row.day and self.hand.accuracy is not None:
            row.day_accuracy = round(self.hand.accuracy)
        if row.pk or row.ended:
            row.start_key = None
        if not row.pk:
            if self.stored.number > 1:
                PracticeDeal.objects.unfinished_games(row.user).of_game(self.game).update(listed=False)
            row.save()
        elif was != (row.ended, row.listed, row.start_key):
            row.save(update_fields=["ended", "listed", "start_key", "day_accuracy"])
        if row.ended and row.source == Source.FRIEND:
            others = PracticeDeal.objects.filter(share=row.share, ended__isnull=False).exclude(user=row.user)
            others.first_tries().update(has_news=True)
