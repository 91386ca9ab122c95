"""The glossary: one word for each thing, what it means, and how to find it in a sentence."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from game.engine.rules import STANDARD

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

NUMBERS = ("hand_size", "max_points", "first_drop", "middle_drop", "pool_limit")


@dataclass(frozen=True)
class Term:
    name: "StrOrPromise"
    explanation: "StrOrPromise"
    """It may name any of `NUMBERS`."""
    beginnings: "StrOrPromise"
    """How the term begins in a sentence, with commas between its forms."""
    other_names: "StrOrPromise" = ""

    @property
    def meaning(self) -> str:
        return str(self.explanation) % {name: getattr(STANDARD, name) for name in NUMBERS}


TERMS = {
    "suit": Term(
        pgettext_lazy("glossary term", "Suit"),
        _("The sign on a card. The four suits are spades ♠, hearts ♥, diamonds ♦ and clubs ♣."),
        # Translators: In every entry with this context, list how the term begins in your sentences, with
        # commas between its forms. Any ending may follow, so leave off letters that change.
        pgettext_lazy("word beginnings", "suit"),
    ),
    "rank": Term(
        pgettext_lazy("glossary term", "Rank"),
        _("The number or letter on a card. A is the ace, J is the jack, Q is the queen and K is the king."),
        pgettext_lazy("word beginnings", "rank"),
    ),
    "pack": Term(
        pgettext_lazy("glossary term", "Pack"),
        _("52 cards: one of each rank in each suit. Rummy uses two packs."),
        pgettext_lazy("word beginnings", "pack"),
    ),
    "hand": Term(
        pgettext_lazy("glossary term", "Hand"),
        _("The %(hand_size)s cards that you hold."),
        pgettext_lazy("word beginnings", "hand"),
    ),
    "high-card": Term(
        pgettext_lazy("glossary term", "High card"),
        _("An A, K, Q, J or 10. It counts 10 points."),
        pgettext_lazy("word beginnings", "high card"),
    ),
    "deal": Term(
        pgettext_lazy("glossary term", "Deal"),
        _("One round of play. Everyone gets new cards and plays until one player wins."),
        pgettext_lazy("word beginnings", "deal"),
        # Translators: In every entry with this context, list other names that players use for the term.
        pgettext_lazy("other names", "round"),
    ),
    "game": Term(
        pgettext_lazy("glossary term", "Game"),
        _("All the deals that you play to find one winner. A Points game has only one deal."),
        pgettext_lazy("word beginnings", "game"),
        pgettext_lazy("other names", "match"),
    ),
    "turn": Term(
        pgettext_lazy("glossary term", "Turn"),
        _("Your time to play. You pick up one card, then you discard one card."),
        pgettext_lazy("word beginnings", "turn"),
    ),
    "closed-deck": Term(
        pgettext_lazy("glossary term", "Closed deck"),
        _("The cards that lie face down on the table. You draw from it."),
        pgettext_lazy("word beginnings", "closed deck"),
        pgettext_lazy("other names", "stock"),
    ),
    "open-pile": Term(
        pgettext_lazy("glossary term", "Open pile"),
        _("The cards that lie face up on the table. Players discard onto it."),
        pgettext_lazy("word beginnings", "open pile"),
        pgettext_lazy("other names", "discard pile, open deck"),
    ),
    "open-card": Term(
        pgettext_lazy("glossary term", "Open card"),
        _("The top card of the open pile. You can take it on your turn."),
        pgettext_lazy("word beginnings", "open card"),
    ),
    "draw": Term(
        pgettext_lazy("glossary term", "Draw"),
        _("To pick up the top card of the closed deck."),
        pgettext_lazy("word beginnings", "draw, drew, drawn"),
    ),
    "take": Term(
        pgettext_lazy("glossary term", "Take"),
        _("To pick up the open card."),
        pgettext_lazy("word beginnings", "take, took, taking"),
        pgettext_lazy("other names", "pick"),
    ),
    "discard": Term(
        pgettext_lazy("glossary term", "Discard"),
        _("To put one card from your hand on the open pile. This ends your turn."),
        pgettext_lazy("word beginnings", "discard"),
        pgettext_lazy("other names", "throw"),
    ),
    "group": Term(
        pgettext_lazy("glossary term", "Group"),
        _("A sequence or a set. It has three or more cards."),
        pgettext_lazy("word beginnings", "group"),
        pgettext_lazy("other names", "meld"),
    ),
    "sequence": Term(
        pgettext_lazy("glossary term", "Sequence"),
        _("Three or more cards in a row, all of one suit."),
        pgettext_lazy("word beginnings", "sequence"),
        pgettext_lazy("other names", "run"),
    ),
    "pure-sequence": Term(
        pgettext_lazy("glossary term", "Pure sequence"),
        _("A sequence with no joker in place of another card. You need one to win."),
        pgettext_lazy("word beginnings", "pure sequence, pure"),
        pgettext_lazy("other names", "first life, life, natural"),
    ),
    "impure-sequence": Term(
        pgettext_lazy("glossary term", "Impure sequence"),
        _("A sequence with a joker in place of a missing card."),
        pgettext_lazy("word beginnings", "impure sequence, impure"),
    ),
    "second-sequence": Term(
        pgettext_lazy("glossary term", "Second sequence"),
        _("The other sequence that you need to win. It can be pure or impure."),
        pgettext_lazy("word beginnings", "second sequence"),
        pgettext_lazy("other names", "second life"),
    ),
    "set": Term(
        pgettext_lazy("glossary term", "Set"),
        _("Three or four cards of one rank. Each card has a different suit."),
        pgettext_lazy("word beginnings", "set"),
        pgettext_lazy("other names", "trio, triplet"),
    ),
    "loose-card": Term(
        pgettext_lazy("glossary term", "Loose card"),
        _("A card that is in no group."),
        pgettext_lazy("word beginnings", "loose card"),
        pgettext_lazy("other names", "deadwood"),
    ),
    "joker": Term(
        pgettext_lazy("glossary term", "Joker"),
        _("A card that you can use in place of any other card. It counts 0 points."),
        pgettext_lazy("word beginnings", "joker"),
    ),
    "printed-joker": Term(
        pgettext_lazy("glossary term", "Printed joker"),
        _("The extra card that comes with a pack. On this site it has a star."),
        pgettext_lazy("word beginnings", "printed joker"),
    ),
    "cut-card": Term(
        pgettext_lazy("glossary term", "Cut card"),
        _(
            "One card that is put face up at the start of a deal. All cards of its rank are jokers in "
            "that deal."
        ),
        pgettext_lazy("word beginnings", "cut card"),
        pgettext_lazy("other names", "cut joker"),
    ),
    "wild-joker": Term(
        pgettext_lazy("glossary term", "Wild joker"),
        _("A card of the same rank as the cut card. It is a joker in that deal."),
        pgettext_lazy("word beginnings", "wild joker, wild"),
        pgettext_lazy("other names", "wild card, paplu"),
    ),
    "declare": Term(
        pgettext_lazy("glossary term", "Declare"),
        _("To say that you have won. You put one card face down and lay your other cards on the table."),
        pgettext_lazy("word beginnings", "declare, declaring"),
    ),
    "finishing-card": Term(
        pgettext_lazy("glossary term", "Finishing card"),
        _("The card that you put face down when you declare."),
        pgettext_lazy("word beginnings", "finishing card"),
        pgettext_lazy("other names", "finishing discard"),
    ),
    "show": Term(
        pgettext_lazy("glossary term", "Show"),
        _("The hand that you lay on the table when you declare."),
        pgettext_lazy("word beginnings", "a show, your show"),
        pgettext_lazy("other names", "declaration"),
    ),
    "valid-show": Term(
        pgettext_lazy("glossary term", "Valid show"),
        _("A show that wins. It has a pure sequence and a second sequence, and every card is in a group."),
        pgettext_lazy("word beginnings", "valid show"),
    ),
    "wrong-show": Term(
        pgettext_lazy("glossary term", "Wrong show"),
        _("A show that breaks a rule. You get %(max_points)s points."),
        pgettext_lazy("word beginnings", "wrong show"),
    ),
    "points": Term(
        pgettext_lazy("glossary term", "Points"),
        _("What you get when you lose a deal. Fewer points are better."),
        pgettext_lazy("word beginnings", "point"),
    ),
    "full-count": Term(
        pgettext_lazy("glossary term", "Full count"),
        _("The most points that you can get in one deal: %(max_points)s."),
        pgettext_lazy("word beginnings", "full count"),
        pgettext_lazy("other names", "full hand"),
    ),
    "deal-show": Term(
        pgettext_lazy("glossary term", "Deal show"),
        _("Another player wins before your first turn. At some tables you then get only half the points."),
        pgettext_lazy("word beginnings", "deal show"),
    ),
    "drop": Term(
        pgettext_lazy("glossary term", "Drop"),
        _("To leave a deal before it ends. You get a fixed number of points."),
        pgettext_lazy("word beginnings", "drop, dropped, dropping"),
        pgettext_lazy("other names", "scoot, pack"),
    ),
    "first-drop": Term(
        pgettext_lazy("glossary term", "First drop"),
        _("A drop before you pick up your first card. You usually get %(first_drop)s points."),
        pgettext_lazy("word beginnings", "first drop"),
    ),
    "middle-drop": Term(
        pgettext_lazy("glossary term", "Middle drop"),
        _("A drop after your first turn. You usually get %(middle_drop)s points."),
        pgettext_lazy("word beginnings", "middle drop"),
        pgettext_lazy("other names", "middle scoot"),
    ),
    "total": Term(
        pgettext_lazy("glossary term", "Total"),
        _("Your points from all the deals of a game, added together."),
        pgettext_lazy("word beginnings", "total"),
    ),
    "pool": Term(
        pgettext_lazy("glossary term", "Pool"),
        _("A game of many deals. You are out when your total reaches a limit, such as %(pool_limit)s."),
        pgettext_lazy("word beginnings", "pool"),
    ),
    "out": Term(
        pgettext_lazy("glossary term", "Out"),
        _("Your total has reached the limit of the Pool. You play no more deals."),
        pgettext_lazy("word beginnings", "is out, are out"),
    ),
    "rejoin": Term(
        pgettext_lazy("glossary term", "Rejoin"),
        _("To come back into a Pool after you are out."),
        pgettext_lazy("word beginnings", "rejoin"),
        pgettext_lazy("other names", "re-entry"),
    ),
    "cards-away": Term(
        pgettext_lazy("glossary term", "Cards away"),
        _("How many cards you must change before you can win. The hand here is 1 card away."),
        pgettext_lazy("word beginnings", "cards away, card away"),
        pgettext_lazy("other names", "distance"),
    ),
    "cards-that-help": Term(
        pgettext_lazy("glossary term", "Cards that help"),
        _("Cards that bring your hand nearer to a win."),
        pgettext_lazy("word beginnings", "cards that help, card that helps, cards help"),
        pgettext_lazy("other names", "outs"),
    ),
    "house-rules": Term(
        pgettext_lazy("glossary term", "House rules"),
        _("Rules that change from table to table. Agree on them before you play."),
        pgettext_lazy("word beginnings", "house rule"),
    ),
    "scorecard": Term(
        pgettext_lazy("glossary term", "Scorecard"),
        _("A page that adds up the points when you play with real cards."),
        pgettext_lazy("word beginnings", "scorecard"),
    ),
    "bot": Term(
        pgettext_lazy("glossary term", "Bot"),
        _("A computer player."),
        pgettext_lazy("word beginnings", "bot"),
    ),
    "coach": Term(
        pgettext_lazy("glossary term", "Coach"),
        _("The program on this site that finds a good move and tells you why."),
        pgettext_lazy("word beginnings", "coach"),
    ),
    "hint": Term(
        pgettext_lazy("glossary term", "Hint"),
        _("The move that the coach would make now."),
        pgettext_lazy("word beginnings", "hint"),
    ),
    "review": Term(
        pgettext_lazy("glossary term", "Review"),
        _("After a deal, the coach tells you which moves were good and which were mistakes."),
        pgettext_lazy("word beginnings", "review"),
    ),
    "drill": Term(
        pgettext_lazy("glossary term", "Drill"),
        _("Short questions that help you practise one skill."),
        pgettext_lazy("word beginnings", "drill"),
    ),
    "tunnela": Term(
        pgettext_lazy("glossary term", "Tunnela"),
        _("The same card three times. In 21-card rummy it is a pure sequence."),
        pgettext_lazy("word beginnings", "tunnela"),
        pgettext_lazy("other names", "tanala"),
    ),
    "dublee": Term(
        pgettext_lazy("glossary term", "Dublee"),
        _("The same card two times, in 21-card rummy."),
        pgettext_lazy("word beginnings", "dublee"),
    ),
    "upper-joker": Term(
        pgettext_lazy("glossary term", "Upper joker"),
        _("In 21-card rummy, the card just above the cut card, in the same suit."),
        pgettext_lazy("word beginnings", "upper joker"),
        pgettext_lazy("other names", "paplu"),
    ),
    "lower-joker": Term(
        pgettext_lazy("glossary term", "Lower joker"),
        _("In 21-card rummy, the card just below the cut card, in the same suit."),
        pgettext_lazy("word beginnings", "lower joker"),
        pgettext_lazy("other names", "nichlu"),
    ),
    "tiplu": Term(
        pgettext_lazy("glossary term", "Tiplu"),
        _("In 21-card rummy, a card with the same rank and suit as the cut card."),
        pgettext_lazy("word beginnings", "tiplu"),
        pgettext_lazy("other names", "sterling"),
    ),
    "marriage": Term(
        pgettext_lazy("glossary term", "Marriage"),
        _("In 21-card rummy, a lower joker, a tiplu and an upper joker together."),
        pgettext_lazy("word beginnings", "marriage"),
    ),
}
