"""The presets and house rules, in a player's words."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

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
            "gets half the points, and a loser with a valid hand still gets a few."
        ),
    ),
    "cheettukali": Wording(
        _("Cheettukali"),
        _(
            "That app’s rules: a wild card never sits in a pure sequence, one pure sequence protects your "
            "other groups, a wrong show is refused, and a discarded joker can be taken."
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
        _("How many packs are shuffled together. One is enough for two players; seven or more need three."),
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
}

WRONG_SHOW_WORDING = {
    "play_on": Wording(_("The others play on"), _("That player gets the full count and leaves the deal.")),
    "ends_deal": Wording(_("The deal ends"), _("That player gets the full count, and the others get 0.")),
    "blocked": Wording(
        _("It is not allowed"), _("The show is refused with no points, and the turn goes on.")
    ),
}
