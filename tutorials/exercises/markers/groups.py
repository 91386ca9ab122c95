"""Marking tasks about a few cards: their group, their jokers and their value."""

from collections.abc import Iterable, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.engine.arrangement import in_reading_order
from game.engine.cards import JOKER, Card, to_codes
from game.engine.melds import Group, Kind, judge_group
from game.wording.hands import jokers_text, listed, problem_text
from tutorials.exercises.feedback import Marking, Pile, judged_piles
from tutorials.exercises.options import NO_GROUP, completes, exact_answer, group_kinds
from tutorials.exercises.questions import Question
from tutorials.exercises.tasks import Task


def group_text(task: Task, group: Group) -> list[str]:
    """Why the group is what it is, naming the cards that decide it."""
    if group.problem:
        return [problem_text(group.problem)]
    roles = list(zip(group.cards, group.reads_as, strict=True))
    stand_ins = _stand_ins(group)
    if group.kind is Kind.SET:
        return [_("One rank, in different suits: this is a set."), *stand_ins]
    if group.kind is Kind.TUNNELA:
        return [_("Three of the same card are a tunnela. Here that is a pure sequence.")]
    wild_in_place = [card for card, role in roles if card == role and card in task.jokers]
    if group_kinds(task, group.cards) == {Kind.IMPURE, Kind.SET}:
        both = _("With these jokers, this group can be an impure sequence or a set.")
        return [both, _("A sequence is better, because you need two sequences to win.")]
    if group.kind is Kind.IMPURE:
        return [_("This sequence uses a joker, so it is impure."), *stand_ins]
    said = [_("One suit, in order, with no gap: this is a pure sequence.")]
    if wild_in_place:
        said.append(own_place_text(wild_in_place[0]))
    return said


def own_place_text(card: Card) -> str:
    said = _("%(card)s is a wild joker, but here it is used as itself. So the sequence is pure.")
    return said % {"card": card.label}


def answer_text(answer: str) -> str:
    # Translators: %(answer)s is a number, or the label of the button that was tapped.
    return _("Your answer: %(answer)s.") % {"answer": answer}


def _stand_ins(group: Group) -> list[str]:
    return [
        _("%(card)s is used as %(other)s.") % {"card": card.label, "other": role.label}
        for card, role in zip(group.cards, group.reads_as, strict=True)
        if card != role
    ]


def judged(task: Task, cards: Iterable[Card]) -> Group:
    group = judge_group(tuple(cards), task.wild, task.rules)
    return in_reading_order(group) if group.kind else group


def name_group(task: Task, answer: str) -> Marking:
    group = judged(task, task.cards)
    kinds = group_kinds(task, task.cards)
    right = answer in kinds if kinds else answer == NO_GROUP
    said = answer_text(str(Question(task).options[answer]))
    why = group_text(task, group) if right else [said, *group_text(task, group)]
    return Marking(task, answer, right, tuple(why), judged_piles([group]))


def right_options_text(task: Task) -> str:
    cards = [card for card in map(Card.from_code, task.options) if completes(task, card)]
    named = ngettext("The right card is %(cards)s.", "The right cards are %(cards)s.", len(cards))
    roles = _stand_ins(judged(task, (*task.cards, *cards))) if len(cards) == 1 and task.is_small else []
    return " ".join([named % {"cards": listed(cards)}, *roles])


def complete_group(task: Task, answer: str) -> Marking:
    card = Card.from_code(answer)
    group, right = judged(task, (*task.cards, card)), completes(task, card)
    why = tuple(group_text(task, group))
    return Marking(task, answer, right, why, judged_piles([group]), "" if right else right_options_text(task))


def pick_jokers(task: Task, answer: str) -> Marking:
    picked = set(map(Card.from_code, answer.split()))
    cards = list(dict.fromkeys(task.cards))
    why = [_why_joker(task, card) for card in cards if card in task.jokers and card not in picked]
    why += [
        _("%(card)s is not a joker in this deal.") % {"card": card.label}
        for card in cards
        if card in picked - task.jokers
    ]
    jokers = [card for card in task.cards if card in task.jokers]
    others = [card for card in task.cards if card not in task.jokers]
    piles = (Pile(jokers, _("Jokers")), Pile(others, _("Not jokers")))
    summary = (
        ngettext("The joker here is %(cards)s.", "The jokers here are %(cards)s.", len(jokers))
        % {"cards": listed(jokers)}
        if jokers
        else _("There are no jokers here.")
    )
    return Marking(
        task, to_codes(sorted(picked)), not why, tuple(why or [summary]), [p for p in piles if p.cards]
    )


def _why_joker(task: Task, card: Card) -> str:
    if card == JOKER:
        return _("You missed the printed joker ★.")
    why = jokers_text(task.wild, task.rules) or _("All cards of the cut card’s rank are jokers.")
    return " ".join([_("You missed %(card)s.") % {"card": card.label}, why])


def sum_text(task: Task, cards: Sequence[Card]) -> str:
    """The addition, card by card: "K♠ 4♦: 10 + 4 = 14."."""
    values = [task.rules.value(card, task.wild) for card in cards]
    working = f"{' + '.join(map(str, values))} = " if len(values) > 1 else ""
    return f"{' '.join(card.label for card in cards)}: {working}{sum(values)}."


def value(task: Task, answer: str) -> Marking:
    right = answer == exact_answer(task)
    why = [sum_text(task, task.cards)]
    if not right:
        why.insert(0, answer_text(answer))
    piles = [Pile([card], str(task.rules.value(card, task.wild))) for card in task.cards]
    return Marking(task, answer, right, tuple(why), piles)


def choice(task: Task, answer: str) -> Marking:
    chosen = task.choices[int(answer) - 1]
    right = next(option for option in task.choices if option.right)
    solution = "" if chosen.right else _("The right answer: %(answer)s") % {"answer": right.text}
    cards, tapped = [Pile(group) for group in task.groups], Question(task).options[answer]
    if isinstance(tapped, Card) and tapped not in task.cards:
        cards.append(Pile([tapped], _("Your answer")))
    return Marking(task, answer, chosen.right, (chosen.why,), cards, solution)
