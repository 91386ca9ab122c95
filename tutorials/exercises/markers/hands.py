"""Marking tasks about a whole hand: shows, points and arrangements."""

from collections.abc import Sequence
from itertools import chain

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.engine.cards import Card
from game.engine.errors import gettext_noop
from game.engine.melds import PURE_KINDS, SEQUENCE_KINDS, Group, judge_group
from game.engine.notation import read_groups, write_groups
from game.engine.scoring import Score, score
from game.engine.verdict import Verdict, check
from game.wording.counting import tier_text, total_text
from game.wording.hands import problem_text
from tutorials.exercises.feedback import BadAnswer, Marking, Pile, judged_piles
from tutorials.exercises.markers.groups import answer_text, own_place_text, right_options_text, sum_text
from tutorials.exercises.options import VALID, completes
from tutorials.exercises.tasks import Task

MAX_PROBLEMS = 3


def _show_text(task: Task, verdict: Verdict) -> tuple[str, ...]:
    if not verdict.valid:
        return tuple(map(problem_text, verdict.problems[:MAX_PROBLEMS]))
    sequences = [group for group in verdict.groups if group.kind in SEQUENCE_KINDS]
    pure, second, *_more = sorted(sequences, key=lambda group: group.kind not in PURE_KINDS)
    said = [
        # Translators: Each placeholder is a row of cards, such as 4♥ 5♥ 6♥.
        _("%(pure)s is a pure sequence. %(second)s is a second sequence. Every card is in a group.")
        % {"pure": _labels(pure), "second": _labels(second)}
    ]
    if wild := [card for card in pure.cards if card in task.jokers]:
        said.append(own_place_text(wild[0]))
    return tuple(said)


def _labels(group: Group) -> str:
    return "\N{NO-BREAK SPACE}".join(card.label for card in group.cards)


def _points_text(task: Task, verdict: Verdict) -> list[str]:
    if not verdict.counted or verdict.laid is None:
        return [_("Every card is in a group, so nothing counts.")]
    said = [tier_text(verdict.laid.counting), sum_text(task, verdict.counted), total_text(verdict.laid)]
    return list(filter(None, said))


def _you_get_text(verdict: Verdict) -> str:
    points = verdict.points
    assert points is not None, "a task holds a whole hand"
    return ngettext("You get %(points)s point.", "You get %(points)s points.", points) % {"points": points}


def _best_piles(best: Score) -> list[Pile]:
    rest = (
        Pile(best.ungrouped, _("Loose cards")),
        Pile([best.discard] if best.discard else [], _("Finishing card")),
    )
    return [*judged_piles(best.groups), *(pile for pile in rest if pile.cards)]


def valid_show(task: Task, answer: str) -> Marking:
    verdict = check(task.groups, task.wild, task.rules)
    why = (
        _("It is a valid show.") if verdict.valid else _("It is a wrong show."),
        *_show_text(task, verdict),
    )
    return Marking(task, answer, (answer == VALID) == verdict.valid, why, judged_piles(verdict.groups))


def count_points(task: Task, answer: str) -> Marking:
    verdict = check(task.groups, task.wild, task.rules)
    right = answer == str(verdict.points)
    said = () if right else (answer_text(answer),)
    why = (*said, _you_get_text(verdict), *_points_text(task, verdict))
    return Marking(task, answer, right, why, judged_piles(verdict.groups))


def complete_hand(task: Task, answer: str) -> Marking:
    card = Card.from_code(answer)
    if completes(task, card):
        verdict = check([(*task.cards, card)], task.wild, task.rules)
        opening = _("With %(card)s, you can declare. The finishing card is %(discard)s.")
    else:
        verdict = check(_tried_in_the_gap(task, card), task.wild, task.rules)
        opening = _("You cannot make a valid show with %(card)s.")
    facts = {"card": card.label, "discard": verdict.discard and verdict.discard.label}
    why, cards = (opening % facts, *_show_text(task, verdict)), judged_piles(verdict.groups)
    return Marking(task, answer, verdict.valid, why, cards, "" if verdict.valid else right_options_text(task))


def _tried_in_the_gap(task: Task, card: Card) -> list[tuple[Card, ...]]:
    """The card where the learner meant it to go: in the unfinished group, if the hand shows one."""
    piles = list(task.groups)
    if any(len(pile) == 1 for pile in piles):
        for at, pile in enumerate(piles):
            if len(pile) > 1 and not judge_group(pile, task.wild, task.rules).kind:
                return [*piles[:at], (*pile, card), *piles[at + 1 :]]
    return [(*task.cards, card)]


def _laid(task: Task, answer: str) -> Sequence[Sequence[Card]]:
    groups = read_groups(answer)
    if sorted(chain.from_iterable(groups)) != sorted(task.cards):
        raise BadAnswer("other_cards", gettext_noop("Use each of your cards once, and no other cards."))
    # The engine would arrange a single pile itself, which here is the learner's job.
    if any(len(group) >= task.rules.hand_size for group in groups):
        raise BadAnswer("not_arranged", gettext_noop("Put the cards in groups first."))
    return groups


def arrange_win(task: Task, answer: str) -> Marking:
    groups = _laid(task, answer)
    verdict = check(groups, task.wild, task.rules)
    why, cards = _show_text(task, verdict), judged_piles(verdict.groups)
    if verdict.valid:
        return Marking(task, write_groups(groups), True, why, cards)
    best = _best_piles(score(task.cards, task.wild, task.rules))
    return Marking(task, write_groups(groups), False, why, cards, _("One way to win:"), best)


def arrange_points(task: Task, answer: str) -> Marking:
    groups = _laid(task, answer)
    verdict, best = check(groups, task.wild, task.rules), score(task.cards, task.wild, task.rules)
    yours = _you_get_text(verdict)
    cards, counting = judged_piles(verdict.groups), _points_text(task, verdict)
    if verdict.points == best.points:
        why = (yours, _("No other groups give fewer points."), *counting)
        # Leftovers are no mistake here, however they are piled.
        cards = [Pile(pile.cards, _("Loose cards")) if pile.tone == "wrong" else pile for pile in cards]
        return Marking(task, write_groups(groups), True, why, cards)
    why = (yours, _("Other groups give fewer points."), *counting[:1])
    solution = ngettext(
        "With these groups you get %(points)s point:",
        "With these groups you get %(points)s points:",
        best.points,
    ) % {"points": best.points}
    return Marking(task, write_groups(groups), False, why, cards, solution, _best_piles(best))
