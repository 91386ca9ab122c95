"""The verdict on a hand as the player laid it, with every reason that it is not a valid show."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.arrangement import in_reading_order
from game.engine.cards import Card, Wild
from game.engine.hand import check_copies, check_size, without
from game.engine.melds import (
    LONG_SEQUENCE,
    PURE_KINDS,
    SEQUENCE_KINDS,
    SMALLEST_MELD,
    Group,
    Kind,
    judge_group,
)
from game.engine.problems import Problem, ProblemCode
from game.engine.rules import STANDARD, Rules
from game.engine.scoring import Score, Tier, score, score_as_laid
from game.engine.twenty_one import DUBLEES_TO_WIN, SpecialHand, ValueCards


@dataclass(frozen=True, slots=True)
class Verdict:
    """With too few cards the groups are still judged, but `points`, `tier` and `best` are None."""

    valid: bool
    points: int | None
    """The cost if someone else wins."""
    show_points: int | None
    """The cost of declaring this; None where a wrong show is blocked."""
    tier: Tier | None
    groups: tuple[Group, ...]
    """In the order laid. The finishing discard is among them, with no kind and no problem."""
    problems: tuple[Problem, ...]
    best: Score | None
    discard: Card | None
    counted: tuple[Card, ...]
    uncapped_points: int | None = None
    arranged: bool = False
    """The hand came as one group, so `groups` is its best arrangement, each other card alone."""
    special: SpecialHand | None = None
    value_cards: ValueCards | None = None
    laid: Score | None = None
    """The score behind `points`, which can explain it."""


def check(
    groups: Sequence[Sequence[Card]], wild: Wild, rules: Rules = STANDARD, *, only_discard: Card | None = None
) -> Verdict:
    """Judge groups as laid. In a hand that has drawn, the last group of one card is the finishing discard.

    With `only_discard`, no other card is taken for the discard or suggested as it.
    """
    piles = [tuple(group) for group in groups if group]
    cards = [card for pile in piles for card in pile]
    if len(cards) > rules.hand_size:
        check_size(len(cards), rules)
    check_copies(cards, rules)
    rules.jokers(wild)  # Refuses a wild that these rules cannot use, even with no cards yet.
    wrong_show = None if rules.wrong_show == "blocked" else rules.max_points

    if len(cards) < rules.hand_size:
        judged = [judge_group(pile, wild, rules) for pile in piles]
        too_few = Problem(ProblemCode.TOO_FEW_CARDS, have=len(cards), need=rules.hand_size)
        problems = (too_few, *_problems(judged, wild, rules))
        return Verdict(False, None, wrong_show, None, tuple(judged), problems, None, None, ())

    arranged = max(map(len, piles)) >= rules.hand_size
    discard, discard_at = None, len(piles)
    singles = [at for at, pile in enumerate(piles) if len(pile) == 1 and only_discard in (None, *pile)]
    if len(cards) > rules.hand_size and singles:
        discard_at = singles[-1]
        (discard,) = piles.pop(discard_at)
        cards.remove(discard)
    if discard is None and only_discard is not None:
        best = score(without(cards, only_discard), wild, rules)._replace(discard=only_discard)
    else:
        best = score(cards, wild, rules)

    if arranged:
        judged = [*best.groups, *(judge_group([card], wild, rules) for card in best.ungrouped)]
        discard, discard_at = discard or best.discard, len(judged)
    else:
        judged = [judge_group(pile, wild, rules) for pile in piles]

    laid = score_as_laid(judged, (), discard, wild, rules)
    problems = () if laid.valid else tuple(_problems(judged, wild, rules))
    if discard is not None:
        judged.insert(discard_at, Group(None, (discard,), (discard,)))
    elif best.discard is not None:
        problems = (Problem(ProblemCode.NO_FINISHING_DISCARD, (best.discard,)), *problems)
    return Verdict(
        valid=not problems,
        points=laid.points,
        show_points=wrong_show if problems else 0,
        tier=laid.tier,
        groups=tuple(judged),
        problems=problems,
        best=best,
        discard=discard,
        counted=laid.counted,
        uncapped_points=laid.uncapped_points,
        arranged=arranged,
        special=laid.special,
        value_cards=laid.value_cards,
        laid=laid,
    )


def holds_cut_card(cards: Sequence[Card], wild: Wild, rules: Rules = STANDARD) -> bool:
    """Whether the hand has every copy of the cut card, though one of them is out of play.

    It is no error, because people give a card when they mean only its rank.
    """
    return wild.cut is not None and cards.count(wild.cut) >= max(rules.copies(wild.cut), 1)


def _problems(groups: Sequence[Group], wild: Wild, rules: Rules) -> list[Problem]:
    """What the hand lacks, then what is wrong with each group."""
    problems = _missing_sequences(groups, wild, rules)
    problems += [group.problem for group in groups if group.problem and len(group.cards) > 1]
    if dublees := [group for group in groups if group.kind is Kind.DUBLEE]:
        cards = tuple(card for group in dublees for card in group.cards)
        if len(dublees) < DUBLEES_TO_WIN:
            problems.append(
                Problem(ProblemCode.TOO_FEW_DUBLEES, cards, have=len(dublees), need=DUBLEES_TO_WIN)
            )
    if loose := tuple(group.cards[0] for group in groups if len(group.cards) == 1):
        problems.append(Problem(ProblemCode.LOOSE_CARDS, loose))
    return problems


def _missing_sequences(groups: Sequence[Group], wild: Wild, rules: Rules) -> list[Problem]:
    sequences = [group for group in groups if group.kind in SEQUENCE_KINDS]
    pure = sum(group.kind in PURE_KINDS for group in sequences)
    if rules.twenty_one:
        too_few = Problem(ProblemCode.TOO_FEW_PURE, have=pure, need=rules.pure_needed)
        return [too_few] if pure < rules.pure_needed else []

    problems = []
    if not pure:
        code = ProblemCode.ALL_SEQUENCES_IMPURE if len(sequences) > 1 else ProblemCode.NO_PURE_SEQUENCE
        jokers = tuple(card for group in sequences for card in group.cards if card in rules.jokers(wild))
        problems.append(Problem(code, jokers, have=len(sequences)))
    if len(sequences) < rules.sequences_needed:
        long_run = sequences[0].cards if sequences and _splits_in_two(sequences[0], rules) else ()
        need = rules.sequences_needed
        problems.append(Problem(ProblemCode.NO_SECOND_SEQUENCE, long_run, have=len(sequences), need=need))
    if rules.long_sequence_needed and all(len(group.cards) < LONG_SEQUENCE for group in sequences):
        problems.append(Problem(ProblemCode.NO_LONG_SEQUENCE, need=LONG_SEQUENCE))
    return problems


def _splits_in_two(sequence: Group, rules: Rules) -> bool:
    places = in_reading_order(sequence)
    own = [card == place for card, place in zip(places.cards, places.reads_as, strict=True)]
    cuts = range(SMALLEST_MELD, len(own) - SMALLEST_MELD + 1)
    if rules.long_sequence_needed and len(own) < SMALLEST_MELD + LONG_SEQUENCE:
        return False
    return any(min(sum(own[:cut]), sum(own[cut:])) >= rules.min_naturals_in_sequence for cut in cuts)
