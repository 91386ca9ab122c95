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
    "standard": Wording(_("Standard"), _("13-card rummy, as most people play it.")),
    "online": Wording(
        _("Online apps"),
        _(
            "The rules of many rummy apps. With jokers, a set can have more than four cards. A loser who "
            "had no turn gets half the points. A loser with a valid hand still gets a few points. In "
            "Deals, the most chips win."
        ),
    ),
    "cheettukali": Wording(
        _("Cheettukali"),
        _(
            "The rules of the Cheettukali rummy app. A pure sequence can never have a wild joker. If a "
            "loser has one pure sequence, their other groups count 0 too. A wrong show is not allowed. "
            "You can take a discarded joker."
        ),
    ),
    "two-lives": Wording(
        # Translators: Older players call the two sequences that a hand needs its first and second "life".
        _("Two lives"),
        _(
            "The older game. One sequence must have four or more cards. A sequence can have only one "
            "joker. Three copies of one card are a pure sequence. Every card counts until you have two "
            "sequences."
        ),
    ),
    "21-card": Wording(
        _("21-card rummy"),
        _(
            "There are three packs, and each player has 21 cards. You need three pure sequences. There "
            "are extra jokers, and three copies of one card are a pure sequence."
        ),
    ),
}

HOUSE_RULE_WORDING = {
    "packs": Wording(
        _("Packs"), _("How many packs you play with. Two players need only one pack. Six players need two.")
    ),
    "printed_jokers": Wording(
        _("Printed jokers"),
        _("How many there are in all. Usually each pack has one. A pack can have up to two."),
    ),
    "natural_wild_is_pure": Wording(
        _("A wild joker in its own place is pure"),
        _("If 7s are wild, 6♥ 7♥ 8♥ is still a pure sequence. The 7♥ is used as itself."),
    ),
    "min_naturals_in_sequence": Wording(
        _("Real cards that a sequence needs"),
        _("How many cards in a sequence must be used as themselves. With 0, three jokers are a sequence."),
    ),
    "large_sets": Wording(
        _("Sets of five or more cards"), _("With jokers, a set can have more than four cards.")
    ),
    "second_sequence_needed": Wording(
        _("A loser needs a second sequence"),
        _(
            "A loser’s sets count 0 only if the hand has two sequences, and one is pure. Without this "
            "rule, one pure sequence is enough. To declare, you always need two sequences."
        ),
    ),
    "max_points": Wording(
        _("Full count"), _("The most points that a player can get in one deal. A wrong show gets this many.")
    ),
    "valid_loser_points": Wording(
        _("Points for losing with a valid hand"),
        _("The points that you get if your hand is ready, but another player declares first."),
    ),
    "deal_show_halves": Wording(
        _("Half points before your first turn"),
        _(
            "If a player declares before your first turn, you get half your points. Half of 25 is counted"
            " as 12."
        ),
    ),
    "take_discarded_joker": Wording(
        _("You can take a discarded joker"),
        _(
            "You can take a joker that another player discarded. If the first open card of a deal is a "
            "joker, you can always take it."
        ),
    ),
    "discard_just_picked": Wording(
        _("You can discard the card you just took"),
        _("You can take the open card and discard it in the same turn."),
    ),
    "first_drop": Wording(_("First drop"), _("The points that you get if you drop before your first draw.")),
    "middle_drop": Wording(_("Middle drop"), _("The points that you get if you drop later in the deal.")),
    "wrong_show": Wording(
        _("After a wrong show"), _("What happens when a player declares, but the show is not valid.")
    ),
    "pool_limit": Wording(
        _("Pool limit"),
        _(
            "In Pool, a player is out when their total reaches this number. In Pool 201, a drop counts "
            "more points."
        ),
    ),
    "one_sequence_counts_all": Wording(
        _("Every card counts until the second sequence"),
        _("If a loser has only one sequence, every card counts. Even the cards in a pure sequence count."),
    ),
    "long_sequence_needed": Wording(
        _("One sequence must have four cards"),
        _(
            "A show needs a sequence of four or more cards, pure or impure. If a loser does not have it, "
            "only one pure sequence can count 0."
        ),
    ),
    "max_jokers_in_sequence": Wording(
        _("Most jokers in one sequence"),
        _("How many jokers you can use in each sequence. A wild joker in its own place is not counted here."),
    ),
    "tunnela_is_pure": Wording(
        _("Three copies of one card are a pure sequence"),
        _(
            "5♠ 5♠ 5♠ is called a tunnela. It counts as a pure sequence of three cards. You need three "
            "packs for this."
        ),
    ),
    "wild_suits": Wording(
        _("Which cards are wild"),
        _("The cut card’s rank is wild in all four suits, or only in the two suits of the other colour."),
    ),
    "round_to": Wording(
        _("Round a loser’s points"),
        _(
            "Points go to the nearest 5 or 10, but never above the full count. A number in the middle "
            "goes up. Drops are not rounded."
        ),
    ),
    "deals_scoring": Wording(_("Who wins a Deals game"), _("How to find the winner after the last deal.")),
    "rejoin_up_to": Wording(
        _("Highest total for a rejoin"),
        _(
            "In Pool, you cannot rejoin if a player who is still in has a higher total than this. Usually"
            " it is the Pool limit, minus a first drop, minus 2."
        ),
    ),
    "max_drops": Wording(_("Most drops in a Pool"), _("How many times one player can drop in a Pool.")),
}

SETTING_WORDING: dict[str, dict[Setting, Wording]] = {
    "wrong_show": {
        "play_on": Wording(
            _("The others keep playing"), _("That player gets the full count and leaves the deal.")
        ),
        "ends_deal": Wording(_("The deal ends"), _("That player gets the full count, and the others get 0.")),
        "blocked": Wording(
            _("It is not allowed"), _("The player cannot declare, and gets no points. The turn goes on.")
        ),
    },
    "max_jokers_in_sequence": {
        13: Wording(_("No limit"), _("You can use any number of jokers.")),
    },
    "wild_suits": {
        "all": Wording(_("All four suits"), _("If the cut card is 7♦, all 7s are wild.")),
        "opposite_colour": Wording(
            _("The other colour"),
            _("If the cut card is 7♦, only 7♠ and 7♣ are wild. If it is a printed joker, all aces are wild."),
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
            _(
                "In each deal, the losers give the winner one chip for each point. The player with the most "
                "chips wins."
            ),
        ),
    },
    "rejoin_up_to": {
        None: Wording(_("Automatic"), _("The Pool limit, minus a first drop, minus 2.")),
    },
    "max_drops": {
        None: Wording(_("No limit"), _("A player can drop in every deal.")),
    },
}
"""The values of each rule that a number, a yes or a no would not explain."""


def setting_name(rule: str, setting: Setting) -> str:
    if wording := SETTING_WORDING.get(rule, {}).get(setting):
        return str(wording.title)
    if isinstance(setting, bool):
        return gettext("Yes") if setting else gettext("No")
    return str(setting)
