"""Replays a stored deal, plays moves in it, and stores them."""

from collections.abc import Collection, Iterable, Sequence
from datetime import timedelta
from functools import cached_property, lru_cache
from random import Random, SystemRandom
from typing import Self

from django.db import IntegrityError, transaction
from django.utils import timezone

from game.coach.bots import Level, play_bots
from game.coach.review import Review, review
from game.engine.cards import Card, from_codes, to_codes
from game.engine.deal import Deal
from game.engine.entries import read_entry
from game.engine.errors import IllegalMove, gettext_noop
from game.engine.from_view import standings_before
from game.engine.match import Format, Match, Standings
from game.engine.notation import write_groups
from game.engine.pack import cut_for_dealer
from game.engine.rules import Rules
from game.engine.view import Move, SeatView, rules_from_json
from game.hands.layouts import Layout, by_suit
from game.table.grouping import fitted, read_layout
from game.table.models import VOID, CostlyMove, DealEntry, Game, Hand, Seat, StoredDeal
from game.table.names import seat_name
from game.table.signals import deal_finished

SHUFFLER: Random = SystemRandom()
RESULT_FIELDS = ("outcome", "points", "gain", "accuracy", "review")


class Stale(Exception):
    """Another request moved the game on first."""


class Table:
    """One deal of a game, with every card in it. Players are given `seen_by`, never this.

    A `Seat` keeps its number for the whole game, while `deal` numbers only those who are dealt in:
    `place_of` goes from one to the other. After an exception, load the table again.
    """

    is_first_try = True
    """Whether the cards are new to the players, so that their mistakes are worth a drill."""
    is_followed = True
    """Whether other players or watchers wait for the game's version to rise."""

    def __init__(
        self, stored: StoredDeal, seats: Sequence[Seat], hands: Sequence[Hand], codes: Iterable[str]
    ) -> None:
        """`seats` are all the game's, by number. `hands` are by place."""
        self.stored, self.game, self.seats, self.hands = stored, stored.game, seats, hands
        self.before = Standings.from_json(stored.standings)
        self.deal = Deal.in_match(self.match, self.before, from_codes(stored.pack), map(read_entry, codes))
        self._saved = self.deal.position if stored.pk else 0
        self._regrouped: set[int] = set()
        self._rejoined: list[Seat] = []

    @classmethod
    def load(cls, stored: StoredDeal) -> Self:
        """Two queries, and a third once a player is out. The present deal is `game.deals.latest()`."""
        # Entries come first: whoever reads a deal's last entry then finds its results too.
        codes = list(stored.entries.values_list("code", flat=True))
        hands = sorted(stored.hands.select_related("seat"), key=lambda hand: hand.seat.number)
        seats = [hand.seat for hand in hands]
        if len(seats) < stored.game.players:
            seats += stored.game.seats.exclude(pk__in=[seat.pk for seat in seats])
        return cls(stored, sorted(seats, key=lambda seat: seat.number), hands, codes)

    @classmethod
    def first_deal(cls, game: Game, seats: Sequence[Seat], deal: Deal | None = None) -> Self:
        """Shuffled, unless `deal` gives the cards and any moves so far. Nothing is stored until `save`."""
        rules, cut = _rules_of(**game.rules), ""
        if deal is None:
            drawn = cut_for_dealer(game.players, rules, SHUFFLER)
            deal, cut = Deal.shuffled(rules, game.players, SHUFFLER, drawn.dealer), to_codes(drawn.cards)
        standings = standings_before(deal, match_of(game, seats, deal.dealer))
        return cls._dealt(StoredDeal(game=game, dealer_cut=cut), seats, standings, deal)

    def next_deal(self) -> Self:
        """The deal after this one, with those who rejoin. Nothing is stored until its `save`."""
        self.check_over()
        if self.game_over:
            raise IllegalMove("match_over", gettext_noop("This game is over."))
        # A bot rejoins only once, so that the people can see the match out.
        back = [seat for seat in self._may_rejoin() if seat.rejoining or (seat.bot and not seat.has_rejoined)]
        standings = self.match.rejoined(self.standings, [seat.number for seat in back])
        playing = standings.playing
        deal = Deal.shuffled(self.deal.rules, len(playing), SHUFFLER, playing.index(standings.dealer))
        stored = StoredDeal(game=self.game, number=self.stored.number + 1)
        table = self._dealt(stored, self.seats, standings, deal)
        table._rejoined = back
        return table

    @classmethod
    def _dealt(cls, stored: StoredDeal, seats: Sequence[Seat], standings: Standings, deal: Deal) -> Self:
        stored.pack, stored.standings = to_codes(deal.pack), standings.to_json()
        hands = [
            Hand(
                deal=stored,
                seat=seats[number],
                grouping=write_groups(by_suit([cards], deal.wild, deal.rules)),
            )
            for number, cards in zip(standings.playing, deal.hands, strict=True)
        ]
        return cls(stored, seats, hands, [entry.code for entry in deal.entries])

    @cached_property
    def match(self) -> Match:
        return match_of(self.game, self.seats)

    @property
    def standings(self) -> Standings:
        """With this deal counted, once it is over. A void deal changes nothing."""
        if not (results := self.deal.results()):
            return self.before
        by_number = dict(zip(self.before.playing, results, strict=True))
        return self.match.after(self.before, [by_number.get(seat.number) for seat in self.seats])

    @property
    def game_over(self) -> bool:
        return self.deal.over and (not self.game.is_match or self.standings.over)

    @cached_property
    def jokers(self) -> frozenset[Card]:
        return self.deal.rules.jokers(self.deal.wild)

    @property
    def turn(self) -> Seat | None:
        return None if self.deal.over else self.hands[self.deal.turn].seat

    def is_dealt_in(self, seat: Seat) -> bool:
        return seat.number in self.before.playing

    def place_of(self, seat: Seat) -> int:
        """The seat's number in `deal`."""
        if not self.is_dealt_in(seat):
            raise IllegalMove("not_dealt_in", gettext_noop("You are not in this deal."))
        return self.before.playing.index(seat.number)

    def hand_of(self, seat: Seat) -> Hand:
        return self.hands[self.place_of(seat)]

    def pool_total_of(self, seat: Seat) -> int | None:
        return self.before.totals[seat.number] if self.game.format == Format.POOL else None

    def view_of(self, seat: Seat) -> SeatView:
        """What the coach and the bots are given."""
        return self.deal.view(self.place_of(seat))

    def groups_of(self, seat: Seat, groups: Layout | None = None) -> Layout:
        """The seat's stored grouping, or `groups`, made to hold exactly its cards."""
        groups = groups or read_layout(self.hand_of(seat).grouping)
        return fitted(groups, self.deal.hands[self.place_of(seat)], self.deal.wild, self.deal.rules)

    def may_rejoin(self, seat: Seat) -> bool:
        return seat in self._may_rejoin()

    def _may_rejoin(self) -> list[Seat]:
        return [self.seats[number] for number in self.standings.may_rejoin] if self.deal.results() else []

    def check_over(self) -> None:
        if not self.deal.over:
            raise IllegalMove("deal_not_over", gettext_noop("Finish this deal first."))

    def check_position(self, position: int) -> None:
        """Raise `Stale` unless the deal is in play, and stands where the player saw it."""
        if position != self.deal.position or self.deal.over:
            raise Stale

    def play(self, seat: Seat, position: int, move: Move, groups: Layout | None = None) -> None:
        """Make the seat's move, let the bots answer, and store it all or nothing.

        `groups` are the cards that it keeps, as it has laid them. A show without them is judged at best.
        """
        self.check_position(position)
        if self.place_of(seat) != self.deal.turn:
            raise IllegalMove("not_your_turn", gettext_noop("It is not your turn."))
        self.deal.play(move, groups or ())
        self.set_groups(seat, groups)
        self.save()

    def set_groups(self, seat: Seat, groups: Layout | None) -> None:
        """Change the seat's grouping with the next `save`."""
        # After a plain draw or discard, the stored grouping still fits.
        if (wanted := self.groups_of(seat, groups)) != self.groups_of(seat):
            self.hand_of(seat).grouping = write_groups(wanted)
            self._regrouped.add(self.place_of(seat))

    def save_groups(self, seat: Seat, groups: Layout) -> None:
        """Store a grouping now, in or out of turn. Nobody else sees it, so the version stays."""
        hand = self.hand_of(seat)
        hand.grouping = write_groups(groups)
        hand.save(update_fields=["grouping"])

    def count_hint(self, seat: Seat) -> None:
        """One hint for one move, however many of its steps are read."""
        hand, position = self.hand_of(seat), self.deal.position
        if position not in hand.hinted:
            hand.hints, hand.hinted = hand.hints + 1, [*hand.hinted, position]
            with transaction.atomic():
                if self.is_followed:
                    self.game.raise_version()
                hand.save(update_fields=["hints", "hinted"])

    def rejoin(self, seat: Seat) -> None:
        """Ask for a seat that is out of a Pool to be in the next deal."""
        if not self.may_rejoin(seat):
            raise IllegalMove("cannot_rejoin", gettext_noop("You cannot rejoin now."))
        with transaction.atomic():
            self.game.raise_version()
            if self.game.deals.filter(number__gt=self.stored.number).exists():
                raise Stale
            self.seats[seat.number].rejoining = True
            self.seats[seat.number].save(update_fields=["rejoining"])

    def save(self) -> None:
        """Let the bots play, then store all that is new in one short transaction, or raise `Stale`.

        The bots and the reviews have done their thinking before it opens.
        """
        self.let_bots_play()
        if self.stored.pk and self._saved == self.deal.position:
            return
        reviews = self._close() if self.deal.over else {}
        try:
            with transaction.atomic():
                self.store()
                for place, found in reviews.items():
                    self._store_lessons(self.hands[place], found)
        except IntegrityError:
            raise Stale from None
        self._saved = self.deal.position
        self._regrouped.clear()

    def let_bots_play(self) -> None:
        levels = {place: Level(hand.seat.bot) for place, hand in enumerate(self.hands) if hand.seat.bot}
        play_bots(self.deal, levels)

    def taught(self) -> Collection[int]:
        """The positions of moves that a review must call good."""
        return ()

    def former_names(self) -> dict[tuple[int, int], str]:
        """By the deal's number and the seat's: who was dealt that hand, if they have left the seat since."""
        return {}

    def review_of(self, seat: Seat) -> Review:
        return review(self.deal, self.place_of(seat), self.taught())

    def store(self) -> None:
        """The writes of `save`. A subclass adds its own here, and they stand or fall with the move."""
        game, deal = self.game, self.deal
        if deal.over or game.turn_seconds is None:
            game.deadline = None
        elif not deal.has_drawn:
            game.deadline = timezone.now() + timedelta(seconds=game.turn_seconds)
        if not game.pk:
            game.save()
            Seat.objects.bulk_create(self.seats)
        elif self.is_followed or deal.over or not self.stored.pk:
            game.raise_version(deadline=game.deadline, ended=game.ended)
        if self.stored.pk:
            self._store_hands()
        else:
            self._store_new_deal()
        DealEntry.objects.bulk_create(
            DealEntry(deal=self.stored, position=position, code=entry.code)
            for position, entry in enumerate(deal.entries[self._saved :], self._saved)
        )

    def _store_new_deal(self) -> None:
        self.stored.save()
        Hand.objects.bulk_create(self.hands)
        for seat in self._rejoined:
            seat.rejoining, seat.has_rejoined = False, True
            seat.save(update_fields=["rejoining", "has_rejoined"])
        # Somebody asked to rejoin while the cards were being dealt without them.
        if self.stored.number > 1 and self.game.rejoin and self.game.seats.filter(rejoining=True).exists():
            raise Stale

    def _store_hands(self) -> None:
        for place in self._regrouped:
            self.hands[place].save(update_fields=["grouping"])
        if self.deal.over:
            self.stored.save(update_fields=["ended"])
            for hand in self.hands:
                hand.save(update_fields=RESULT_FIELDS)

    def _close(self) -> dict[int, Review]:
        """Fill in the results, and give the review of each place that no bot plays."""
        results, gains = self.deal.results(), self.deal.gains()
        self.stored.ended = timezone.now()
        self.game.ended = self.stored.ended if self.game_over else None
        reviews = {}
        for place, hand in enumerate(self.hands):
            hand.outcome, hand.points = results[place] if results else (VOID, 0)
            hand.gain = gains[place]
            if not hand.seat.bot:
                found = reviews[place] = self.review_of(hand.seat)
                hand.accuracy, hand.review = found.accuracy, found.to_json()
        return reviews

    def _store_lessons(self, hand: Hand, found: Review) -> None:
        if (user := hand.seat.user) is None:
            return
        moves = CostlyMove.objects.bulk_create(
            CostlyMove(
                user=user,
                hand=hand,
                position=moment.position,
                view=moment.view.to_json(),
                played=moment.played.move.code,
                better=moment.better.move.code,
                cost=moment.played.loss,
            )
            for moment in (found.costliest if self.is_first_try else ())
        )
        accuracy = hand.accuracy if self.is_first_try else None
        deal_finished.send(
            Hand, user=user, ended=self.stored.ended, accuracy=accuracy, moves=moves, table=self, hand=hand
        )


@lru_cache(maxsize=256)
def _rules_of(**stored: object) -> Rules:
    return rules_from_json(stored)


def match_of(game: Game, seats: Sequence[Seat], first_dealer: int = 0) -> Match:
    names, rules = tuple(map(seat_name, seats)), _rules_of(**game.rules)
    return Match(Format(game.format), names, rules, game.deal_count, game.rejoin, first_dealer)
