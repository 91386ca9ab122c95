"""The hand editor of the checker, the calculator and the analysis board: what its templates show."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from game.engine.cards import CARDS, CODES, JOKER, NO_WILD, RANKS, SUIT_SIGNS, SUITS, Wild
from game.engine.errors import ImpossibleHand
from game.engine.notation import MAX_TEXT
from game.engine.problems import Problem, ProblemCode
from game.engine.rules import Rules
from game.engine.verdict import Verdict, check, holds_cut_card
from game.hands.answer import Answer
from game.hands.arranging import MovableHand, movable_hand, with_joker_pile
from game.hands.layouts import all_cards
from game.hands.links import hand_query
from game.hands.query import HandQuery
from game.hands.rules_form import rules_summary
from game.templatetags.cards import each_card_html
from game.wording.cards import discard_mark, suit_name
from game.wording.errors import error_text
from game.wording.hands import cut_card_text, jokers_text, problem_rule, problem_text

TWENTY_ONE = Rules.of("21-card")
UNFINISHED = (ProblemCode.TOO_SHORT, ProblemCode.UNRELATED_CARDS)


def editor_context(query: HandQuery, *, answered: bool = True) -> dict[str, Any]:
    """For the parts of the page that change with the hand. Without `answered`, no `Answer` is worked out."""
    rules, cards = query.rules, all_cards(query.groups)
    wild = _usable_wild(query)
    errors, warnings = list(query.errors.values()), list(query.warnings)
    verdict = answer = None
    if not errors:
        try:
            # Before the wild is known this only finds cards that cannot be a hand.
            verdict = check(query.groups, wild or NO_WILD, rules)
        except ImpossibleHand as error:
            errors.append(error_text(error))

    hand = movable_hand(query.groups, wild or NO_WILD, rules, name="laid", judged=False)
    problems = []
    if wild and verdict:
        if verdict.best and answered:
            answer = Answer(query.groups, wild, rules, query.back)
            hand, problems = _whole_hand(answer), answer.problems
        elif not verdict.best and not _is_unsorted(verdict, query):
            hand = movable_hand(verdict.groups, wild, rules, name="laid")
            problems = _group_problems(verdict, query)
        if holds_cut_card(cards, wild, rules):
            warnings.append(cut_card_text(wild))

    wild_options = _wild_options(query.wild, rules)
    fits_twenty_one = not rules.twenty_one and len(cards) - TWENTY_ONE.hand_size in (0, 1)
    return {
        "query": query,
        "rules": rules,
        "errors": errors,
        "warnings": warnings,
        "wild": wild,
        "jokers": hand.jokers,
        "wild_options": wild_options,
        "wild_name": wild_options[query.wild.code] if query.wild else "",
        "cut_choices": [card for card in CARDS if query.wild and card.rank == query.wild.rank],
        "ranks": RANKS,
        "jokers_text": jokers_text(wild, rules) if wild else "",
        "count": len(cards),
        "missing": rules.hand_size - len(cards),
        "hand": hand,
        "answer": answer,
        "is_arranged": answer and answer.verdict.arranged,
        "problems": [(problem_text(problem), problem_rule(problem)) for problem in problems],
        "rules_summary": rules_summary(rules),
        "as_twenty_one": fits_twenty_one and hand_query(query.groups, query.wild, TWENTY_ONE, query.back),
    }


def picker_context(query: HandQuery) -> dict[str, Any]:
    """A phone shows the text box or one suit at a time, and neither once the hand is whole."""
    cards = all_cards(query.groups)
    if "hand" in query.errors or query.skipped or query.is_unread:
        showing = "text"
    elif len(cards) >= query.rules.hand_size:
        showing = ""
    else:
        showing = SUITS[max(cards[-1].suit, 0) if cards else 0]
    return {
        "suits": [(code, SUIT_SIGNS[suit], suit_name(suit)) for suit, code in enumerate(SUITS)],
        "faces": list(zip(CODES, each_card_html(CARDS), strict=True)),
        "showing": showing,
        # One character more than can be read, so that a paste cut short is refused rather than misread.
        "max_text": MAX_TEXT + 1,
    }


def _usable_wild(query: HandQuery) -> Wild | None:
    """None for a bare rank under rules that need the cut card's suit. The page then asks for it."""
    try:
        query.rules.jokers(query.wild or NO_WILD)
    except ImpossibleHand:
        return None
    return query.wild


def _whole_hand(answer: Answer) -> MovableHand:
    """The discard lies alone under its label, or else carries a mark in the group where the player has it."""
    verdict = answer.verdict
    groups: list[Any] = list(verdict.groups)
    if verdict.arranged:
        # The engine lays each leftover card alone; side by side they take less of a phone's screen.
        best = answer.best
        discard = groups[len(best.groups) + len(best.ungrouped) :]
        groups = [*best.groups, answer.winning_jokers, answer.loose, *discard]
    marks = {answer.discard: discard_mark()} if answer.discard and verdict.discard is None else None
    # Beside a special hand the other cards do not matter, so no pile of them is a mistake.
    no_mistakes = verdict.arranged or verdict.special is not None
    hand = movable_hand(groups, answer.wild, answer.rules, name="laid", marks=marks, arranged=no_mistakes)
    return with_joker_pile(hand, answer.winning_jokers) if answer.winning_jokers else hand


def _is_unsorted(verdict: Verdict, query: HandQuery) -> bool:
    """Whether one pile is a hand still being entered, and not a group that somebody asks about."""
    if len(verdict.groups) != 1 or not (problem := verdict.groups[0].problem):
        return False
    is_long = 2 * len(verdict.groups[0].cards) > query.rules.hand_size
    return problem.code in UNFINISHED and (query.is_tapping or is_long)


def _group_problems(verdict: Verdict, query: HandQuery) -> list[Problem]:
    """What an unfinished hand lacks may yet be added, so only its groups' own faults are told."""
    problems = [group.problem for group in verdict.groups if group.problem and len(group.cards) > 1]
    return [each for each in problems if not (query.is_tapping and each.code is ProblemCode.TOO_SHORT)]


def _wild_options(wild: Wild | None, rules: Rules) -> dict[str, str]:
    """Ranks, or cut cards where the suit matters, with the wild that was given whichever kind it is."""
    options = {"": _("Choose…")}
    if wild and wild.rank is not None:
        if wild.cut is None and rules.needs_cut_card:
            # Translators: the rank of the cut card is known, such as 7, and its suit is not.
            options[wild.code] = _("%(rank)s, suit?") % {"rank": wild.code}
        elif wild.cut is not None and not rules.needs_cut_card:
            options[wild.code] = f"{RANKS[wild.rank]} ({wild.cut.label})"
    options |= (
        {card.code: card.label for card in CARDS} if rules.needs_cut_card else {rank: rank for rank in RANKS}
    )
    return options | {
        JOKER.code: pgettext("the cut card is a printed joker", "Joker"),
        NO_WILD.code: pgettext("no wild joker", "None"),
    }
