"""Groups and hands that are one card short: "which card completes it"."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine.cards import JOKER, Card
from game.engine.melds import Kind, judge_group
from tutorials.drills.recipes import groups
from tutorials.drills.recipes.dealer import ALL_SUITS, PACK, Dealer, Recipe, above, require
from tutorials.drills.recipes.groups import Maker, plain_set, run, run_with_joker
from tutorials.drills.recipes.shows import any_sequence, any_set, not_pure, whole_hand
from tutorials.exercises.options import completes
from tutorials.exercises.tasks import Task, TaskKind

WRONG_OPTIONS = 3


def _near_misses(dealer: Dealer, waiting: Sequence[Card], missing: Card) -> list[Card]:
    """The cards that people reach for by mistake, the most tempting first."""
    plain = [card for card in waiting if card not in dealer.jokers]
    require(plain)
    if len(plain) > 1 and plain[0].rank == plain[1].rank:
        traps = [dealer.choose(plain)]
    else:
        traps = [above(plain[0], -1), above(plain[-1])]
    traps += [dealer.choose([JOKER, dealer.other_suit(dealer.cut)])]
    others = [Card.of(missing.rank, suit) for suit in ALL_SUITS]
    others += [above(card, steps) for card in plain for steps in (-2, -1, 1, 2)]
    return list(dict.fromkeys(traps + dealer.shuffled(others)))


def _offer(dealer: Dealer, task: Task, waiting: Sequence[Card], missing: Card) -> Task:
    require(judge_group(waiting, dealer.wild).kind is None and completes(task, missing))
    wrong: list[Card] = []
    for card in _near_misses(dealer, waiting, missing):
        if len(wrong) < WRONG_OPTIONS and dealer.dealt[card] < PACK[card] and not completes(task, card):
            wrong.append(card)
    require(len(wrong) == WRONG_OPTIONS)
    return replace(task, options=tuple(card.code for card in dealer.shuffled([missing, *wrong])))


def _group(name: str, level: int, maker: Maker, makes: Kind | None, at: int | None = None) -> Recipe:
    """`at` is the place of the card that is taken out; by default a wild card's, or any."""

    def deal(dealer: Dealer) -> Task:
        cards = maker(dealer, dealer.choose((3, 3, 4)))
        wild_places = [place for place, card in enumerate(cards) if card in dealer.jokers]
        missing = cards.pop(dealer.choose(wild_places or range(len(cards))) if at is None else at)
        return _offer(
            dealer, Task(TaskKind.COMPLETE, (tuple(cards),), dealer.wild, makes=makes), cards, missing
        )

    return Recipe(name, level, deal)


def _hand(name: str, level: int, *makers: Maker) -> Recipe:
    """A winning hand in which a card of the first group has yet to come."""

    def deal(dealer: Dealer) -> Task:
        laid = whole_hand(dealer, makers)
        waiting = laid[0]
        missing = waiting.pop(dealer.rng.randrange(len(waiting)))
        shown = (*dealer.shuffled(map(tuple, laid)), tuple(dealer.loose(1)))
        return _offer(dealer, Task(TaskKind.COMPLETE, shown, dealer.wild), waiting, missing)

    return Recipe(name, level, deal)


COMPLETE = (
    _group("pure_takes_no_joker", 1, run, Kind.PURE),
    _group("repeated_suit", 1, plain_set, Kind.SET),
    _group("below_king_and_ace", 1, groups.ace_high, None, 0),
    _group("above_ace_and_two", 1, groups.ace_low, None, -1),
    _group("joker_will_do", 1, groups.with_joker(run), None, 1),
    _group("wild_in_own_place", 2, groups.wild_in_own_place, Kind.PURE),
    _group("gap_beside_a_joker", 2, groups.with_joker(run), None, -1),
    _hand("last_set", 2, plain_set, run, any_sequence, any_set),
    _hand("pure_still_needed", 3, run, run_with_joker, any_set, not_pure),
    _hand("second_sequence", 3, any_sequence, run, any_set, any_set),
    _hand("wild_makes_it_pure", 3, groups.wild_in_own_place, run_with_joker, plain_set, any_set),
)
