"""The presets and house rules, in a player's words."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.engine.rules import Setting

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Wording(NamedTuple):
    title: "StrOrPromise"
    meaning: "StrOrPromise"


PRESET_WORDING = {
    "standard": Wording(_("Standard"), _("13-card rummy as most tables play it.")),
    "online": Wording(
        _("Online apps"),
        _(
            "As many rummy apps play: jokers can stretch a set past four cards, a loser who never had a turn "
            "gets half the points, a loser with a valid hand still gets a few, and Deals is won on chips."
        ),
    ),
    "cheettukali": Wording(
        _("Cheettukali"),
        _(
            "That app’s rules: a wild card never sits in a pure sequence, one pure sequence protects your "
            "other groups, a wrong show is refused, and a discarded joker can be taken."
        ),
    ),
    "two-lives": Wording(
        _("Two lives"),
        _(
            "The older game: one sequence has four or more cards, a sequence takes one joker at most, three "
            "identical cards are pure, and every card counts until you have both sequences."
        ),
    ),
    "21-card": Wording(
        _("21-card rummy"),
        _("Three packs, 21 cards each and three pure sequences, with upper and lower jokers and tunnelas."),
    ),
}

HOUSE_RULE_WORDING = {
    "packs": Wording(
        _("Packs"),
        _("How many packs are shuffled together. One is enough for two players, and two for six."),
    ),
    "printed_jokers": Wording(
        _("Printed jokers"),
        _("How many there are in all. It is one a pack unless you say otherwise, and at most two a pack."),
    ),
    "natural_wild_is_pure": Wording(
        _("A wild card in its own place is pure"),
        _("With sevens wild, 6♥ 7♥ 8♥ is still a pure sequence, because the seven stands in for nothing."),
    ),
    "min_naturals_in_sequence": Wording(
        _("Real cards a sequence needs"),
        _("How many cards of a sequence must be in their own places. With 0, three jokers will do."),
    ),
    "large_sets": Wording(_("Sets of five or more"), _("Jokers can take a set past four cards.")),
    "second_sequence_needed": Wording(
        _("A loser needs a second sequence"),
        _(
            "A loser’s sets are free only once the hand has two sequences, one of them pure. With this off, "
            "one pure sequence is enough. Declaring takes two either way."
        ),
    ),
    "max_points": Wording(
        _("Full count"), _("The most points that a player can get in one deal. A wrong show gets this many.")
    ),
    "valid_loser_points": Wording(
        _("Points for losing with a valid hand"),
        _("The points that you get when your hand was complete but someone else declared first."),
    ),
    "deal_show_halves": Wording(
        _("Half points before your first turn"),
        _("If someone declares before you have had a turn, you get half your points, rounded down."),
    ),
    "take_discarded_joker": Wording(
        _("A discarded joker can be taken"),
        _("You may take a joker that another player threw. One turned up at the deal can always be taken."),
    ),
    "discard_just_picked": Wording(
        _("The open card can be thrown back"),
        _("You may discard the card that you have just taken from the open pile."),
    ),
    "first_drop": Wording(_("First drop"), _("The points for leaving a deal before your first draw.")),
    "middle_drop": Wording(_("Middle drop"), _("The points for leaving a deal once you have drawn.")),
    "wrong_show": Wording(_("After a wrong show"), _("What happens when a player declares an invalid hand.")),
    "pool_limit": Wording(
        _("Pool limit"),
        _("In Pool, a player whose total reaches this is out. Pool 201 has more points for a drop."),
    ),
    "one_sequence_counts_all": Wording(
        _("Every card counts until the second sequence"),
        _("A loser who has only a pure sequence counts every card, even those in that sequence."),
    ),
    "long_sequence_needed": Wording(
        _("One sequence must have four cards"),
        _(
            "A show needs a sequence of four or more cards, pure or not. "
            "A loser without one has only one pure sequence free, at most."
        ),
    ),
    "max_jokers_in_sequence": Wording(
        _("Most jokers in one sequence"),
        _("How many jokers may stand in, in each sequence. A wild card in its own place is not standing in."),
    ),
    "tunnela_is_pure": Wording(
        _("Three identical cards are a pure sequence"),
        _("5♠ 5♠ 5♠ is a tunnela, and is as good as a pure sequence of three. It takes three packs."),
    ),
    "wild_suits": Wording(
        _("Which cards are wild"),
        _("All four cards of the cut card’s rank, or only the two of the other colour."),
    ),
    "round_to": Wording(
        _("Round a loser’s points"),
        _("To the nearest 5 or 10, and never past the full count. Halves go up. Drops are not rounded."),
    ),
    "deals_scoring": Wording(_("Who wins Deals"), _("How the winner is found after a set number of deals.")),
    "rejoin_up_to": Wording(
        _("Highest total for a rejoin"),
        _(
            "In Pool, you may rejoin only while nobody who is still in has more than this. "
            "Usually it is the pool limit, less a first drop, less 2."
        ),
    ),
    "max_drops": Wording(_("Most drops in a Pool"), _("How many times one player may drop in a Pool.")),
}

SETTING_WORDING: dict[str, dict[Setting, Wording]] = {
    "wrong_show": {
        "play_on": Wording(
            _("The others play on"), _("That player gets the full count and leaves the deal.")
        ),
        "ends_deal": Wording(_("The deal ends"), _("That player gets the full count, and the others get 0.")),
        "blocked": Wording(
            _("It is not allowed"), _("The show is refused with no points, and the turn goes on.")
        ),
    },
    "max_jokers_in_sequence": {13: Wording(_("No limit"), _("Any number of jokers may stand in."))},
    "wild_suits": {
        "all": Wording(_("All four suits"), _("With 7♦ cut, every seven is wild.")),
        "opposite_colour": Wording(
            _("The other colour"),
            _("With 7♦ cut, only 7♠ and 7♣ are wild. A cut printed joker makes all four aces wild."),
        ),
    },
    "round_to": {
        1: Wording(_("No"), _("Points are counted exactly.")),
        5: Wording(_("To the nearest 5"), _("22 becomes 20, and 23 becomes 25.")),
        10: Wording(_("To the nearest 10"), _("24 becomes 20, and 25 becomes 30.")),
    },
    "deals_scoring": {
        "lowest": Wording(_("The lowest total"), _("The player with the fewest points wins.")),
        "chips": Wording(
            _("The most chips"),
            _("Each deal’s winner gains the points that the others get, and the highest balance wins."),
        ),
    },
    "rejoin_up_to": {None: Wording(_("Automatic"), _("The pool limit, less a first drop, less 2."))},
    "max_drops": {None: Wording(_("No limit"), _("A player may drop in every deal."))},
}
"""The values of each rule that a number, a yes or a no would not explain."""


def setting_name(rule: str, setting: Setting) -> str:
    if wording := SETTING_WORDING.get(rule, {}).get(setting):
        return str(wording.title)
    if isinstance(setting, bool):
        return gettext("Yes") if setting else gettext("No")
    return str(setting)
