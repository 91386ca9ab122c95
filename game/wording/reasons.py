"""A sentence for each of the coach's reasons. `game.wording.coach.BLANKS` fills the blanks."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from game.coach.reasons import Why

SENTENCES = {
    # Translators: “it” is a card.
    Why.JOINS_NOTHING: _("It goes with no other card, and counts %(number)s points."),
    Why.SPARE_TWIN: _("You have more than one, and they cannot be in the same group."),
    Why.TWIN_NEEDS_THIRD: _("You have two, and they need a third to make a group."),
    # Translators: group is like 4♥ 5♥ 6♥.
    Why.TWIN_IS_GROUPED: _("You do not need the loose one: you have another in %(group)s."),
    # Translators: “it” is a card.
    Why.ONLY_LOOSE_CARD: _("It is your only loose card."),
    # Translators: “it” is a card.
    Why.HIGHEST_LOOSE_CARD: _("It is your highest loose card."),
    # Translators: “it” is a card; group is like 4♥ 5♥ 6♥.
    Why.COULD_GROUP: _("It could make %(group)s, but your other cards are at least as useful."),
    # Translators: “it” is a card; group is like 4♥ 5♥ 6♥.
    Why.SPARE_IN_GROUP: _("%(group)s is still a group without it."),
    # Translators: “it” is a card.
    Why.NEIGHBOURS_BUSY: _("It goes with no loose card, and counts %(number)s points."),
    # Translators: “it” is a card; cards is one card or a list; needs is like 4♥ or 7♥.
    Why.DEAD_PAIR: _("It goes with %(cards)s, but there is no %(needs)s left to draw."),
    Why.ONLY_A_PAIR: _(
        # Translators: “it” is a card; cards is one card or a list; needs is like 4♥ or 7♥.
        "It goes with %(cards)s, but counts %(number)s points while you wait for %(needs)s."
    ),
    Why.GROUP_NOT_NEEDED: _(
        # Translators: “it” is a card; group is like 4♥ 5♥ 6♥.
        "It is in %(group)s, but you are just as close to winning without it."
    ),
    # Translators: “it” is a card; group is like 4♥ 5♥ 6♥.
    Why.GIVES_UP_GROUP: _("It is in %(group)s, but your other cards are at least as useful."),
    Why.SET_BEFORE_PURE: _(
        # Translators: “it” is a card; group is like 4♥ 5♥ 6♥.
        "It is in the set %(group)s, but a set saves no points until you have a pure sequence."
    ),
    Why.GROUP_BEFORE_PURE: _(
        # Translators: “it” is a card; group is like 4♥ 5♥ 6♥.
        "It is in %(group)s, but that saves no points until you have a pure sequence."
    ),
    # Translators: “it” is a card.
    Why.SPARE_JOKER: _("It is a joker, but your other cards are at least as useful."),
    Why.NO_SETBACK: ngettext_lazy(
        # Translators: “it” is a card.
        "Without it, you are still %(number)s card away from winning.",
        "Without it, you are still %(number)s cards away from winning.",
        "number",
    ),
    Why.WORTH_A_SETBACK: ngettext_lazy(
        # Translators: “it” is a card; versus is a number of cards.
        "Without it, you are %(number)s card away, not %(versus)s. "
        "But your other cards are at least as useful.",
        "Without it, you are %(number)s cards away, not %(versus)s. "
        "But your other cards are at least as useful.",
        "number",
    ),
    Why.RIVAL_THREW_IT: _("The next player discarded %(card)s before, and may not want it."),
    # Translators: needs is like 4♥ or 7♥.
    Why.ONE_AWAY: _("Then you win with %(needs)s."),
    # Translators: some is like 4♥, 7♥.
    Why.ONE_AWAY_OR_JOKER: _("Then you win with %(some)s or any joker."),
    Why.ONE_AWAY_MANY: ngettext_lazy(
        "Then you are 1 card away, and you can win with %(number)s card that you have not seen.",
        "Then you are 1 card away, and you can win with %(number)s cards that you have not seen.",
        "number",
    ),
    # Translators: group is like 4♥ 5♥ 6♥.
    Why.KEEP_GROUP: _("Keep %(card)s: it can make %(group)s."),
    # Translators: cards is one card or a list; needs is like 4♥ or 7♥.
    Why.KEEP_PAIR: _("Keep %(card)s: with %(cards)s it needs only %(needs)s."),
    Why.KEEP_FOR_PURE: _(
        # Translators: cards is one card or a list; needs is like 4♥ or 7♥.
        "Keep %(card)s: with %(cards)s it needs only %(needs)s for a pure sequence."
    ),
    Why.KEEP_CLOSER: ngettext_lazy(
        # Translators: versus is a number of cards.
        "Keep %(card)s: without it, you are %(number)s card away, not %(versus)s.",
        "Keep %(card)s: without it, you are %(number)s cards away, not %(versus)s.",
        "number",
    ),
    Why.KEEP_FROM_RIVAL: _(
        # Translators: cards is one card or a list.
        "Keep %(card)s for now: the next player took %(cards)s, and may want it."
    ),
    Why.KEEP_OUTS: ngettext_lazy(
        # Translators: versus is a number of cards.
        "Keep %(card)s: with it, %(number)s card can help you. Without it, only %(versus)s can.",
        "Keep %(card)s: with it, %(number)s cards can help you. Without it, only %(versus)s can.",
        "number",
    ),
    Why.KEEP_NEIGHBOURS: ngettext_lazy(
        # Translators: cards is one card or a list; versus is a number of cards.
        "Keep %(card)s: you could draw %(number)s card to go with it, but only %(versus)s to go with "
        "%(cards)s.",
        "Keep %(card)s: you could draw %(number)s cards to go with it, but only %(versus)s to go with "
        "%(cards)s.",
        "number",
    ),
    Why.KEEP_OVER_TWIN: _("Keep %(card)s: you have only one, and it may start a new group."),
    Why.KEEP_RISKIER: _(
        # Translators: cards is one card or a list.
        "It is safer to discard than %(card)s, because the next player did not want %(cards)s."
    ),
    Why.KEEP_ON_AVERAGE: _("Keep %(card)s: that saves about %(number)s points on average."),
    Why.KEEP_TO_WIN_GAME: _("Keep %(card)s: that gives you a better chance to win the game."),
    # Translators: either is like K♠ or Q♦.
    Why.EQUAL_THROWS: _("Discarding %(either)s is about as good."),
    # Translators: “it” is a card; cards is one card or a list.
    Why.NEARLY_EQUAL: _("It is almost as good as discarding %(cards)s."),
    Why.WASTES_JOKER: _(
        # Translators: “it” is a card.
        "It is a joker. A joker can replace a missing card, and counts 0 points."
    ),
    Why.BREAKS_ONLY_PURE: _(
        # Translators: group is like 4♥ 5♥ 6♥.
        "That breaks %(group)s. With no pure sequence, every card counts."
    ),
    # Translators: group is like 4♥ 5♥ 6♥.
    Why.BREAKS_GROUP: _("That takes a card from your group %(group)s."),
    # Translators: group is like 4♥ 5♥ 6♥.
    Why.MISSES_GROUP: _("That card can make the group %(group)s."),
    # Translators: cards is one card or a list; needs is like 4♥ or 7♥.
    Why.BREAKS_PAIR: _("%(cards)s go together, and need only %(needs)s."),
    # Translators: “it” is a card; cards is one card or a list; needs is like 4♥ or 7♥.
    Why.NEEDED_FOR_PURE: _("With %(cards)s it needs only %(needs)s for a pure sequence."),
    Why.SETBACK: ngettext_lazy(
        # Translators: cards is one card or a list; versus is a number of cards.
        "After this discard, you are %(number)s card away. "
        "If you discard %(cards)s, you are only %(versus)s away.",
        "After this discard, you are %(number)s cards away. "
        "If you discard %(cards)s, you are only %(versus)s away.",
        "number",
    ),
    # Translators: cards is one card or a list.
    Why.FEEDS_RIVAL: _("The next player took %(cards)s, and may want %(card)s too."),
    Why.MORE_POINTS: _(
        # Translators: cards is one card or a list; versus is a number of points.
        "After this discard, your hand counts %(number)s points. "
        "If you discard %(cards)s, it counts only %(versus)s."
    ),
    # Translators: “it” is a card; cards is one card or a list; versus is a number of points.
    Why.CHEAP_TO_KEEP: _("It counts only %(number)s points, but %(cards)s counts %(versus)s."),
    Why.FEWER_OUTS: ngettext_lazy(
        # Translators: cards is one card or a list; versus is a number of cards.
        "After this discard, only %(number)s card can help you. If you discard %(cards)s, %(versus)s can.",
        "After this discard, only %(number)s cards can help you. If you discard %(cards)s, %(versus)s can.",
        "number",
    ),
    # Translators: cards is one card or a list.
    Why.OTHER_JOINS_NOTHING: _("Discard %(cards)s first: it goes with no loose card."),
    # Translators: cards is one card or a list.
    Why.OTHER_IS_TWIN: _("You have more than one %(cards)s, so discard one of those first."),
    Why.OTHER_IS_SAFER: _(
        # Translators: cards is one card or a list.
        "Discarding %(cards)s is safer: the next player has already discarded one."
    ),
    Why.MORE_NEIGHBOURS: ngettext_lazy(
        # Translators: cards is one card or a list; versus is a number of cards.
        "You could draw %(number)s card to go with %(card)s, but only %(versus)s to go with %(cards)s.",
        "You could draw %(number)s cards to go with %(card)s, but only %(versus)s to go with %(cards)s.",
        "number",
    ),
    Why.OTHER_IS_BETTER: _(
        # Translators: “it” is a card; cards is one card or a list.
        "It looks fine, but discarding %(cards)s saves about %(number)s points on average."
    ),
    Why.OTHER_WINS_GAME: _(
        # Translators: “it” is a card; cards is one card or a list.
        "It looks fine, but discarding %(cards)s gives you a better chance to win the game."
    ),
    Why.PASSES_UP: _("It is better to take %(card)s."),
    # Translators: “it” is a card.
    Why.OPEN_WINS: _("It completes your hand, so you can declare."),
    # Translators: “it” is a card.
    Why.OPEN_JOKER: _("It is a joker. A joker can replace a missing card, and counts 0 points."),
    # Translators: “it” is a card; group is like 4♥ 5♥ 6♥.
    Why.OPEN_FIRST_PURE: _("It gives you the pure sequence that you need: %(group)s."),
    Why.OPEN_PURE_REGROUPS: _(
        # Translators: “it” is a card; group is like 4♥ 5♥ 6♥.
        "If you move some cards, it makes your first pure sequence: %(group)s."
    ),
    # Translators: “it” is a card; group is like 4♥ 5♥ 6♥.
    Why.OPEN_GROUPS: _("It makes the group %(group)s."),
    # Translators: “it” is a card; group is like 4♥ 5♥ 6♥.
    Why.OPEN_EXTENDS: _("It fits your group %(group)s."),
    Why.OPEN_FREES_JOKER: _(
        # Translators: “it” is a card; group is like 4♥ 5♥ 6♥.
        "It can replace a joker in %(group)s. Then you can use that joker again."
    ),
    # Translators: “it” is a card; group is like 4♥ 5♥ 6♥.
    Why.OPEN_REGROUPS: _("If you move some cards, it makes the group %(group)s."),
    Why.OPEN_CLOSER: ngettext_lazy(
        # Translators: “it” is a card; versus is a number of cards.
        "With it, you are %(number)s card away, not %(versus)s.",
        "With it, you are %(number)s cards away, not %(versus)s.",
        "number",
    ),
    # Translators: “it” is a card.
    Why.OPEN_SHEDS_POINTS: _("With it, your points can go down from %(versus)s to %(number)s."),
    # Translators: “it” is a card; cards is one card or a list; needs is like 4♥ or 7♥.
    Why.OPEN_PAIRS: _("It goes with %(cards)s, and %(needs)s would make them a group."),
    Why.OPEN_JOINS_NOTHING: _("%(card)s goes with none of your cards."),
    Why.OPEN_NEIGHBOURS_BUSY: _("%(card)s goes with none of your loose cards."),
    Why.OPEN_TWIN: _("You already have %(card)s. Another one brings you no closer to winning."),
    # Translators: cards is one card or a list.
    Why.OPEN_ONLY_PAIRS: _("%(card)s goes with %(cards)s, but brings you no closer to winning."),
    Why.OPEN_NOT_PURE: _("%(card)s helps a little, but does not give you a pure sequence."),
    # Translators: group is like 4♥ 5♥ 6♥.
    Why.OPEN_NOT_CLOSER: _("%(card)s makes %(group)s, but brings you no closer to winning."),
    Why.OPEN_SMALL_GAIN: _("%(card)s helps, but a new card may help as much or more."),
    Why.OPEN_STEADY: _(
        # Translators: “it” is a card.
        "It brings you no closer to winning, but a new card is usually no better."
    ),
    # Translators: “it” is a card.
    Why.OPEN_NO_HARM: _("It brings you no closer to winning, so a new card is a little better."),
    Why.OPEN_IS_BETTER: _("That looks fine, but taking %(card)s is better on average."),
    Why.OPEN_BARRED: _("You cannot take %(card)s: a discarded joker stays on the open pile."),
    Why.DECK_OUTS: _("Of the %(versus)s cards that you have not seen, %(number)s can help you."),
    Why.DECK_ONLY: _("There is no open card to take."),
    Why.WEAK_HAND: ngettext_lazy(
        "You have no pure sequence and no joker. You are %(number)s card away.",
        "You have no pure sequence and no joker. You are %(number)s cards away.",
        "number",
    ),
    Why.FAR_BEHIND: ngettext_lazy(
        "You are %(number)s card away, and your hand counts %(versus)s points.",
        "You are %(number)s cards away, and your hand counts %(versus)s points.",
        "number",
    ),
    Why.DROP_COUNTS: ngettext_lazy(
        "A drop counts %(number)s point.",
        "A drop counts %(number)s points.",
        "number",
    ),
    Why.PLAYING_IS_RISKY: _(
        "If you play on, your chance to win this deal is about %(number)s%%. If you lose, you get "
        "about %(versus)s points."
    ),
    Why.PLAYING_MAY_WIN: _("If you play on, your chance to win this deal is about %(number)s%%."),
    Why.DROP_IS_CHEAPER: _("A drop counts %(number)s points. It is risky to play on with this hand."),
    Why.DROP_COSTS: _("A drop counts %(number)s points. It is better to play on with this hand."),
    Why.PLAYING_LOSES_LESS: _("A drop counts %(number)s points. It is better to play on with this hand."),
    Why.PLAYING_GAINS: _("A drop counts %(number)s points. It is better to play on with this hand."),
    Why.DROP_PUTS_OUT: _("Then your total is %(number)s. At %(versus)s you are out, so play on."),
    # Translators: group is like 4♥ 5♥ 6♥.
    Why.HAS_PURE: _("You already have a pure sequence: %(group)s."),
    # Translators: group is like 4♥ 5♥ 6♥.
    Why.CAN_MAKE_PURE: _("You can already make a pure sequence: %(group)s."),
    # Translators: cards is one card or a list.
    Why.HAS_JOKERS: _("You can use %(cards)s in place of a missing card."),
    Why.CARDS_AWAY: ngettext_lazy(
        "You are %(number)s card away from winning.",
        "You are %(number)s cards away from winning.",
        "number",
    ),
    Why.ALREADY_VALID: _("Your 13 cards can already win. Draw a card, then declare."),
    Why.VALID_HAND: _("Your other 13 cards make a valid show, so you win."),
    # Translators: cards is one card or a list.
    Why.MISSED_WIN: _("You can win now: finish with %(cards)s and declare."),
    Why.WRONG_SHOW: ngettext_lazy(
        "That is a wrong show. It counts %(versus)s points. You are still %(number)s card away.",
        "That is a wrong show. It counts %(versus)s points. You are still %(number)s cards away.",
        "number",
    ),
    Why.LAID_BADLY: _(
        "That is a wrong show. It counts %(versus)s points. These cards can win if you group them "
        "another way."
    ),
    Why.GAME_CHANCES: _(
        "Your chance to win the game is about %(number)s%% if you drop, and %(versus)s%% if you play on."
    ),
    Why.LAST_DROP: _("After a drop your total is %(number)s. Then another drop would put you out."),
    Why.LOSS_PUTS_OUT: ngettext_lazy(
        "Your total is %(versus)s. If you get %(number)s more point, you are out.",
        "Your total is %(versus)s. If you get %(number)s more points, you are out.",
        "number",
    ),
    Why.DROP_WINS_GAME: _("This is the last deal. If you drop, you still win the game."),
    Why.DROP_LOSES_GAME: _("This is the last deal. If you drop, you cannot win the game."),
    Why.CANNOT_DROP: _("Your total is %(number)s, so a drop would put you out."),
    Why.DISCARD_HIGH: _("Your total is %(number)s, so you cannot drop. Discard your high cards."),
    Why.STAYS_IN: _(
        "Your total is %(versus)s. Your hand then counts only %(number)s points, so a loss does not "
        "put you out."
    ),
    Why.RISKS_OUT: _(
        "Your total is %(versus)s. Your hand then counts %(number)s points, so a loss puts you out."
    ),
    Why.MUST_WIN: _("Your total is %(number)s. A loss with this hand puts you out, so try to win this deal."),
    Why.RIVAL_NEARLY_OUT: ngettext_lazy(
        "The other player is out with %(number)s more point, so try to win this deal.",
        "The other player is out with %(number)s more points, so try to win this deal.",
        "number",
    ),
    Why.LAST_DEAL_BEHIND: _("This is the last deal, and you are behind. So try to win this deal."),
    Why.LAST_DEAL_AHEAD: _("This is the last deal, and you are ahead. So keep your points low."),
    Why.NUDGE_FINISH: _("Look carefully: you can win in this turn."),
    Why.NUDGE_DROP: ngettext_lazy(
        "You are %(number)s card away. Is this hand good enough to play?",
        "You are %(number)s cards away. Is this hand good enough to play?",
        "number",
    ),
    Why.NUDGE_NO_PURE: _("You have no pure sequence yet. Without one, every card counts."),
    Why.NUDGE_SECOND_SEQUENCE: _(
        "You have a pure sequence. Now you need a second sequence. That one can use a joker."
    ),
    Why.NUDGE_LONG_SEQUENCE: _(
        "You have two sequences. At this table, one of them must have four cards or more."
    ),
    Why.NUDGE_TIDY: ngettext_lazy(
        "You have the sequences that you need. You are %(number)s card away from winning.",
        "You have the sequences that you need. You are %(number)s cards away from winning.",
        "number",
    ),
    Why.NUDGE_OPEN: _("Look at the open card before you draw."),
    Why.LOOK_AT_OPEN: _("Look at the open card, %(card)s. Does it help your hand?"),
    Why.LOOK_AT_NEAR: _(
        # Translators: cards is one card or a list.
        "Look at the open card, %(card)s, and at your %(cards)s. Should you take it?"
    ),
    Why.LOOK_AT_DECK: _("There is no open card that you can take in this turn."),
    # Translators: cards is one card or a list; needs is like 4♥ or 7♥.
    Why.LOOK_AT_WAITS: _("Look at %(cards)s: they need %(needs)s."),
    # Translators: group is like 4♥ 5♥ 6♥.
    Why.LOOK_AT_LOOSE: _("If you lose, all these cards count: %(group)s."),
    # Translators: either is like K♠ or Q♦.
    Why.LOOK_AT_THROWS: _("The card to discard is %(either)s. Which do you need least?"),
    Why.LOOK_AT_FINISH: _("Look at your hand without %(card)s. Are all the other cards in groups?"),
}
