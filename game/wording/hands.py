"""What is wrong with a group or a hand, and what counts against it, in a beginner's words."""

from collections.abc import Iterable
from enum import Enum

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from game.engine.cards import JOKER, RANKS, Card, Wild
from game.engine.melds import Group
from game.engine.problems import Problem
from game.engine.problems import ProblemCode as Code
from game.engine.rules import STANDARD, Rules
from game.wording.cards import kind_name, suit_name
from game.wording.lists import join_words


class RulePage(Enum):
    """A chapter of the rules, with the anchor of a section."""

    PURE = "groups", "#pure-sequence"
    IMPURE = "groups", "#impure-sequence"
    SET = "groups", "#set"
    ACE = "groups", "#the-ace"
    DECLARING = "declaring", ""
    SCORING = "scoring", ""
    JOKERS = "jokers", ""
    JOKER_LIMIT = "house-rules", "#joker-limit"
    LONG_SEQUENCE = "house-rules", "#long-sequence"
    TWENTY_ONE = "21-card", ""

    @property
    def url(self) -> str:
        chapter, anchor = self.value
        return reverse("rulebook:chapter", args=[chapter]) + anchor


PROBLEM_RULES = {
    Code.TOO_SHORT: RulePage.PURE,
    Code.ROUND_THE_CORNER: RulePage.ACE,
    Code.GAP_IN_SEQUENCE: RulePage.IMPURE,
    Code.REPEAT_IN_SEQUENCE: RulePage.PURE,
    Code.MIXED_SUITS: RulePage.PURE,
    Code.TOO_FEW_NATURALS: RulePage.JOKERS,
    Code.TOO_MANY_JOKERS: RulePage.JOKER_LIMIT,
    Code.NO_LONG_SEQUENCE: RulePage.LONG_SEQUENCE,
    Code.SEQUENCE_TOO_LONG: RulePage.ACE,
    Code.REPEAT_IN_SET: RulePage.SET,
    Code.SET_TOO_LARGE: RulePage.SET,
    Code.UNRELATED_CARDS: RulePage.PURE,
    Code.NO_PURE_SEQUENCE: RulePage.PURE,
    Code.ALL_SEQUENCES_IMPURE: RulePage.PURE,
    Code.TOO_FEW_PURE: RulePage.TWENTY_ONE,
    Code.TOO_FEW_DUBLEES: RulePage.TWENTY_ONE,
}
PROBLEM_LABELS = {
    Code.TOO_SHORT: gettext_noop("Too short"),
    Code.ROUND_THE_CORNER: gettext_noop("Round the corner"),
    Code.GAP_IN_SEQUENCE: gettext_noop("Has a gap"),
    Code.REPEAT_IN_SEQUENCE: gettext_noop("Same card twice"),
    Code.MIXED_SUITS: gettext_noop("Mixed suits"),
    Code.TOO_FEW_NATURALS: gettext_noop("Too many jokers"),
    Code.TOO_MANY_JOKERS: gettext_noop("Too many jokers"),
    Code.SEQUENCE_TOO_LONG: gettext_noop("Too long"),
    Code.REPEAT_IN_SET: gettext_noop("Same suit twice"),
    Code.SET_TOO_LARGE: gettext_noop("Set too large"),
    Code.UNRELATED_CARDS: gettext_noop("Not a group"),
    Code.TOO_FEW_CARDS: gettext_noop("Too few cards"),
    Code.NO_FINISHING_DISCARD: gettext_noop("No finishing discard"),
    Code.LOOSE_CARDS: gettext_noop("Cards left over"),
    Code.NO_PURE_SEQUENCE: gettext_noop("No pure sequence"),
    Code.ALL_SEQUENCES_IMPURE: gettext_noop("No pure sequence"),
    Code.NO_SECOND_SEQUENCE: gettext_noop("No second sequence"),
    Code.NO_LONG_SEQUENCE: gettext_noop("No long sequence"),
    Code.TOO_FEW_PURE: gettext_noop("Too few pure sequences"),
    Code.TOO_FEW_DUBLEES: gettext_noop("Too few dublees"),
}
SPECIAL_HANDS = {
    "three_tunnelas": gettext_noop("Three tunnelas win outright, whatever the other cards are."),
    "eight_dublees": gettext_noop("Eight dublees win outright, whatever the other cards are."),
    "eight_jokers": gettext_noop("Eight jokers win outright, whatever the other cards are."),
}


def group_label(group: Group) -> str:
    """Two or three words to lie under a group: its kind, or what is wrong with it."""
    if len(group.cards) == 1:
        return _("Loose") if group.problem else _("Discard")
    return problem_label(group.problem) if group.problem else kind_name(group.kind)


def problem_label(problem: Problem) -> str:
    return _(PROBLEM_LABELS[problem.code])


def group_tone(group: Group) -> str:
    """The CSS class for a group: its kind, `wrong`, or `loose` for a card on its own."""
    return group.kind or ("loose" if len(group.cards) == 1 else "wrong")


def problem_rule(problem: Problem) -> str:
    """The address of the rule that the problem breaks."""
    return PROBLEM_RULES.get(problem.code, RulePage.DECLARING).url


def problem_text(problem: Problem) -> str:
    """What is wrong, naming the cards."""
    first = problem.cards[:1]
    return _problem_template(problem) % {
        "cards": " ".join(card.label for card in problem.cards),
        "listed": listed(problem.cards),
        "card": listed(first),
        "suit": suit_name(first[0].suit) if first else "",
        "ranks": "-".join(RANKS[card.rank] for card in problem.cards),
        "missing": listed(problem.missing),
        "count": len(problem.cards),
        "have": problem.have,
        "need": problem.need,
    }


def _problem_template(problem: Problem) -> str:
    count = len(problem.cards)
    match problem.code:
        case Code.TOO_SHORT:
            return _("%(cards)s is too short: a sequence or a set needs at least %(need)s cards.")
        case Code.ROUND_THE_CORNER:
            return _(
                "%(ranks)s goes round the corner (%(cards)s). "
                "An ace is low, as in A-2-3, or high, as in Q-K-A, but never in the middle."
            )
        case Code.GAP_IN_SEQUENCE if problem.have:
            return ngettext(
                "%(cards)s is missing %(missing)s, and one joker cannot fill all those gaps.",
                "%(cards)s is missing %(missing)s, and %(have)s jokers cannot fill all those gaps.",
                problem.have,
            )
        case Code.GAP_IN_SEQUENCE:
            return ngettext(
                "%(cards)s has a gap: it needs %(missing)s, or a joker in its place.",
                "%(cards)s has gaps: it is missing %(missing)s.",
                len(problem.missing),
            )
        case Code.REPEAT_IN_SEQUENCE:
            return _("%(card)s is repeated in one sequence. A sequence takes each card only once.")
        case Code.MIXED_SUITS:
            return ngettext(
                "%(listed)s is the wrong suit for its sequence. A sequence is all one suit.",
                "%(listed)s are the wrong suit for their sequence. A sequence is all one suit.",
                count,
            )
        case Code.TOO_FEW_NATURALS:
            return ngettext(
                "%(cards)s is all stand-ins. At this table a sequence needs a card in its own place.",
                "%(cards)s has too many jokers. "
                "At this table a sequence needs %(need)s cards in their own places.",
                problem.need,
            )
        case Code.TOO_MANY_JOKERS:
            return ngettext(
                "%(cards)s has %(have)s jokers standing in. At this table a sequence takes only one.",
                "%(cards)s has %(have)s jokers standing in. At this table a sequence takes only %(need)s.",
                problem.need,
            )
        case Code.SEQUENCE_TOO_LONG:
            return _("%(cards)s is %(have)s cards, and a sequence holds at most %(need)s. Split it in two.")
        case Code.REPEAT_IN_SET if count == 2:
            return _("Two %(suit)s in one set (%(cards)s). Each card of a set must be a different suit.")
        case Code.REPEAT_IN_SET:
            return _(
                "%(count)s %(suit)s in one set (%(cards)s). Each card of a set must be a different suit."
            )
        case Code.SET_TOO_LARGE:
            return _(
                "%(cards)s is %(have)s cards. At this table a set holds at most %(need)s, even with jokers."
            )
        case Code.UNRELATED_CARDS:
            return _("%(listed)s do not go together: they are neither a run in one suit nor all one rank.")
        case Code.TOO_FEW_CARDS:
            return _("A hand has %(need)s cards, and this has only %(have)s.")
        case Code.NO_FINISHING_DISCARD:
            return _(
                "To declare, put one card down on its own as the finishing discard. "
                "%(card)s leaves the fewest points."
            )
        case Code.LOOSE_CARDS:
            return ngettext(
                "%(listed)s is in no group. Every card must be in a sequence or a set.",
                "%(listed)s are in no group. Every card must be in a sequence or a set.",
                count,
            )
        case Code.NO_PURE_SEQUENCE if count:
            return _(
                "There is no pure sequence: the only sequence uses a joker (%(cards)s). "
                "One must be made without."
            )
        case Code.NO_PURE_SEQUENCE:
            return _("There is no pure sequence: three or more cards in a row, in one suit, with no joker.")
        case Code.ALL_SEQUENCES_IMPURE if problem.have == 2:
            return _("Both sequences use a joker (%(cards)s). One must be pure, with no joker standing in.")
        case Code.ALL_SEQUENCES_IMPURE:
            return _("Every sequence uses a joker (%(cards)s). One must be pure, with no joker standing in.")
        case Code.NO_SECOND_SEQUENCE if count:
            return _("%(cards)s is one sequence, and a show needs two. Split it, and it counts as two.")
        case Code.NO_SECOND_SEQUENCE if problem.have:
            return _("There is only one sequence. A show needs a second, which may use a joker.")
        case Code.NO_SECOND_SEQUENCE:
            return _("A show needs a second sequence too, which may use a joker. Sets do not count.")
        case Code.NO_LONG_SEQUENCE:
            return _("At this table one sequence must have %(need)s cards or more. It may use a joker.")
        case Code.TOO_FEW_PURE if problem.have:
            return _("A show needs %(need)s pure sequences or tunnelas, and this has only %(have)s.")
        case Code.TOO_FEW_PURE:
            return _("A show needs %(need)s pure sequences or tunnelas, and this has none.")
        case Code.TOO_FEW_DUBLEES:
            return _("Dublees (%(cards)s) count only when there are %(need)s of them. This has %(have)s.")


def jokers_text(wild: Wild, rules: Rules) -> str:
    """How the deal's jokers differ from the four cards of the wild rank, if they do."""
    jokers = rules.jokers(wild)
    if more := jokers - wild.jokers:
        return _("%(cards)s are jokers too.") % {"cards": listed(sorted(more))}
    if jokers != wild.jokers:
        return _("Only %(cards)s are wild.") % {"cards": listed(sorted(jokers - {JOKER}))}
    return ""


def tier_rule(rules: Rules = STANDARD) -> str:
    return (RulePage.TWENTY_ONE if rules.twenty_one else RulePage.SCORING).url


def special_text(special: str) -> str:
    """Why a special hand of 21-card rummy is valid."""
    return _(SPECIAL_HANDS[special])


def cut_card_text(wild: Wild) -> str:
    """For a hand that holds every copy of the cut card."""
    return _(
        "This hand has every %(card)s in the packs, but one %(card)s was cut and is out of play. "
        "Check the cut card and your cards."
    ) % {"card": wild.cut and wild.cut.label}


def listed(cards: Iterable[Card]) -> str:
    """As a sentence lists them: K♠, 4♦ and 9♥."""
    return join_words([card.label for card in cards])
