"""What is wrong with a group or a hand, and what counts against it, in a beginner's words."""

from collections.abc import Iterable
from enum import Enum

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext, pgettext

from game.engine.cards import JOKER, Card, Wild
from game.engine.melds import Group
from game.engine.problems import Problem
from game.engine.problems import ProblemCode as Code
from game.engine.rules import STANDARD, Rules
from game.wording.cards import kind_name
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
    # Translators: this and the next few are short labels under a group of cards that is wrong.
    Code.TOO_SHORT: gettext_noop("Too short"),
    Code.ROUND_THE_CORNER: gettext_noop("Ace in the middle"),
    Code.GAP_IN_SEQUENCE: gettext_noop("Has a gap"),
    Code.REPEAT_IN_SEQUENCE: gettext_noop("Same card twice"),
    Code.MIXED_SUITS: gettext_noop("Different suits"),
    Code.TOO_FEW_NATURALS: gettext_noop("Too many jokers"),
    Code.TOO_MANY_JOKERS: gettext_noop("Too many jokers"),
    Code.SEQUENCE_TOO_LONG: gettext_noop("Too long"),
    Code.REPEAT_IN_SET: gettext_noop("Same suit twice"),
    Code.SET_TOO_LARGE: gettext_noop("Too many cards"),
    Code.UNRELATED_CARDS: gettext_noop("Not a group"),
    Code.TOO_FEW_CARDS: gettext_noop("Too few cards"),
    Code.NO_FINISHING_DISCARD: gettext_noop("No finishing card"),
    Code.LOOSE_CARDS: gettext_noop("Loose cards"),
    Code.NO_PURE_SEQUENCE: gettext_noop("No pure sequence"),
    Code.ALL_SEQUENCES_IMPURE: gettext_noop("No pure sequence"),
    Code.NO_SECOND_SEQUENCE: gettext_noop("No second sequence"),
    Code.NO_LONG_SEQUENCE: gettext_noop("No long sequence"),
    Code.TOO_FEW_PURE: gettext_noop("Too few pure sequences"),
    Code.TOO_FEW_DUBLEES: gettext_noop("Too few dublees"),
}
SPECIAL_HANDS = {
    "three_tunnelas": gettext_noop("Three tunnelas win. The other cards do not matter."),
    "eight_dublees": gettext_noop("Eight dublees win. The other cards do not matter."),
    "eight_jokers": gettext_noop("Eight jokers win. The other cards do not matter."),
}


def group_label(group: Group) -> str:
    """Two or three words to lie under a group: its kind, or what is wrong with it."""
    if len(group.cards) == 1:
        return _("Loose card") if group.problem else pgettext("label on a card", "Discard")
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
    return _problem_template(problem) % {
        "cards": " ".join(card.label for card in problem.cards),
        "listed": listed(problem.cards),
        "card": listed(problem.cards[:1]),
        "missing": listed(problem.missing),
        "have": problem.have,
        "need": problem.need,
    }


def _problem_template(problem: Problem) -> str:
    count = len(problem.cards)
    match problem.code:
        case Code.TOO_SHORT:
            # Translators: cards is a row such as “4♥ 5♥”. need is 3.
            return _("%(cards)s is too short. A group needs %(need)s cards or more.")
        case Code.ROUND_THE_CORNER:
            # Translators: cards is a row such as “K♥ A♥ 2♥”.
            return _("%(cards)s has an ace in the middle. A-2-3 and Q-K-A are sequences, but K-A-2 is not.")
        case Code.GAP_IN_SEQUENCE if problem.have:
            # Translators: missing is a list such as “3♥ and 4♥”. have is the number of jokers.
            return ngettext(
                "%(cards)s needs %(missing)s. %(have)s joker is not enough for that.",
                "%(cards)s needs %(missing)s. %(have)s jokers are not enough for that.",
                problem.have,
            )
        case Code.GAP_IN_SEQUENCE:
            # Translators: missing is one card, or a list such as “3♥ and 4♥”.
            return ngettext(
                "%(cards)s has a gap. It needs %(missing)s or a joker.",
                "%(cards)s has gaps. It needs %(missing)s.",
                len(problem.missing),
            )
        case Code.REPEAT_IN_SEQUENCE:
            return _("%(card)s is repeated. A sequence can have each card only once.")
        case Code.MIXED_SUITS:
            # Translators: listed is one card, or a list such as “4♦ and 6♣”.
            return ngettext(
                "%(listed)s is the wrong suit. All cards in a sequence must be the same suit.",
                "%(listed)s are the wrong suit. All cards in a sequence must be the same suit.",
                count,
            )
        case Code.TOO_FEW_NATURALS:
            return ngettext(
                "%(cards)s has too many jokers. A sequence needs %(need)s card that is not used as a joker.",
                "%(cards)s has too many jokers. A sequence needs %(need)s cards that are not used as jokers.",
                problem.need,
            )
        case Code.TOO_MANY_JOKERS:
            return ngettext(
                "%(cards)s has too many jokers. Your house rules allow %(need)s joker in a sequence.",
                "%(cards)s has too many jokers. Your house rules allow %(need)s jokers in a sequence.",
                problem.need,
            )
        case Code.SEQUENCE_TOO_LONG:
            # Translators: need is 13.
            return _("%(cards)s is too long. A sequence can have up to %(need)s cards. Make two sequences.")
        case Code.REPEAT_IN_SET:
            return _("%(listed)s are the same suit. In a set, each card must be a different suit.")
        case Code.SET_TOO_LARGE:
            # Translators: need is 4.
            return _("%(cards)s has too many cards. A set can have up to %(need)s cards, even with jokers.")
        case Code.UNRELATED_CARDS:
            return _("%(listed)s do not make a sequence or a set.")
        case Code.TOO_FEW_CARDS:
            # Translators: need is 13 or 21.
            return _("A hand needs %(need)s cards. This hand has only %(have)s.")
        case Code.NO_FINISHING_DISCARD:
            return _(
                "To declare, put one card alone as the finishing card. %(card)s leaves the fewest points."
            )
        case Code.LOOSE_CARDS:
            return ngettext(
                "%(listed)s is in no group. Every card must be in a sequence or a set.",
                "%(listed)s are in no group. Every card must be in a sequence or a set.",
                count,
            )
        case Code.NO_PURE_SEQUENCE if count:
            return _("There is no pure sequence. The only sequence uses a joker (%(cards)s).")
        case Code.NO_PURE_SEQUENCE:
            return _(
                "There is no pure sequence. You need 3 or more cards of one suit in order, with no joker."
            )
        case Code.ALL_SEQUENCES_IMPURE if problem.have == 2:
            return _("Both sequences use a joker (%(cards)s). One sequence must be pure, with no joker.")
        case Code.ALL_SEQUENCES_IMPURE:
            return _("Every sequence uses a joker (%(cards)s). One sequence must be pure, with no joker.")
        case Code.NO_SECOND_SEQUENCE if count:
            return _("%(cards)s is one sequence. A show needs two. Make two sequences from these cards.")
        case Code.NO_SECOND_SEQUENCE if problem.have:
            return _("There is only one sequence. A show needs two. The second one can use a joker.")
        case Code.NO_SECOND_SEQUENCE:
            return _("A show also needs a second sequence. It can use a joker. A set is not enough.")
        case Code.NO_LONG_SEQUENCE:
            # Translators: need is 4.
            return _(
                "In your house rules, one sequence must have %(need)s cards or more. It can use a joker."
            )
        case Code.TOO_FEW_PURE if problem.have:
            # Translators: need is 3. A tunnela is three of the very same card.
            return _("A show needs %(need)s pure sequences or tunnelas. This hand has only %(have)s.")
        case Code.TOO_FEW_PURE:
            return _("A show needs %(need)s pure sequences or tunnelas. This hand has none.")
        case Code.TOO_FEW_DUBLEES:
            # Translators: need is 8. A dublee is two of the very same card.
            return _("To win with dublees, you need %(need)s of them. This hand has %(have)s (%(cards)s).")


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
        "This hand has every %(card)s in the packs. But the cut card is also %(card)s. Check your cards."
    ) % {"card": wild.cut and wild.cut.label}


def listed(cards: Iterable[Card]) -> str:
    """As a sentence lists them: K♠, 4♦ and 9♥."""
    return join_words([card.label for card in cards])
