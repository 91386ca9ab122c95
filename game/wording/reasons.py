"""A sentence for each of the coach's reasons. `game.wording.coach.BLANKS` fills the blanks."""

from django.utils.translation import gettext_noop

from game.coach.reasons import Why

SENTENCES = {
    Why.JOINS_NOTHING: gettext_noop("It joins nothing and counts %(number)s."),
    Why.SPARE_TWIN: gettext_noop("You hold more than one, and they cannot be in the same group."),
    Why.TWIN_NEEDS_THIRD: gettext_noop("You hold two, and they make a group only with a third."),
    Why.TWIN_IS_GROUPED: gettext_noop("The loose one is spare: you have another in %(group)s."),
    Why.ONLY_LOOSE_CARD: gettext_noop("It is your only loose card."),
    Why.HIGHEST_LOOSE_CARD: gettext_noop("No other loose card counts as much."),
    Why.COULD_GROUP: gettext_noop("It could make %(group)s, but you need your other cards as much or more."),
    Why.SPARE_IN_GROUP: gettext_noop("You can spare it: %(group)s is still a group without it."),
    Why.NEIGHBOURS_BUSY: gettext_noop("It joins no loose card and counts %(number)s."),
    Why.DEAD_PAIR: gettext_noop("It goes with %(cards)s, but there is no %(needs)s left to draw."),
    Why.ONLY_A_PAIR: gettext_noop(
        "It goes with %(cards)s, but counts %(number)s while you wait for %(needs)s."
    ),
    Why.GROUP_NOT_NEEDED: gettext_noop(
        "It is in %(group)s, but you are just as close to winning without it."
    ),
    Why.GIVES_UP_GROUP: gettext_noop(
        "It comes out of %(group)s, but you need your other cards as much or more."
    ),
    Why.SET_BEFORE_PURE: gettext_noop(
        "It is in the set %(group)s, but a set saves no points until you have a pure sequence."
    ),
    Why.GROUP_BEFORE_PURE: gettext_noop(
        "It is in %(group)s, but that saves no points until you have a pure sequence."
    ),
    Why.SPARE_JOKER: gettext_noop("It is a joker, but you need your other cards as much or more."),
    Why.NO_SETBACK: gettext_noop("Without it you are still %(n_cards)s from a valid hand."),
    Why.RIVAL_THREW_IT: gettext_noop("The next player threw %(card)s before, and may not want it."),
    Why.ONE_AWAY: gettext_noop("Then you win with %(needs)s."),
    Why.ONE_AWAY_OR_JOKER: gettext_noop("Then you win with %(some)s or any joker."),
    Why.ONE_AWAY_MANY: gettext_noop(
        "Then you are one card from winning, and %(n_cards)s you have not seen would do it."
    ),
    Why.KEEP_GROUP: gettext_noop("Keep %(card)s: it can make %(group)s."),
    Why.KEEP_PAIR: gettext_noop("Keep %(card)s: with %(cards)s it needs only %(needs)s."),
    Why.KEEP_FOR_PURE: gettext_noop(
        "Keep %(card)s: with %(cards)s it needs only %(needs)s for a pure sequence."
    ),
    Why.KEEP_CLOSER: gettext_noop(
        "Keep %(card)s: without it you would be %(n_cards)s from a valid hand, not %(versus)s."
    ),
    Why.KEEP_FROM_RIVAL: gettext_noop(
        "Keep %(card)s for now: the next player took %(cards)s, and may want it."
    ),
    Why.KEEP_OUTS: gettext_noop(
        "Keep %(card)s: with it, %(n_cards)s you have not seen can help you. Without it, only %(versus)s."
    ),
    Why.KEEP_NEIGHBOURS: gettext_noop(
        "Keep %(card)s: %(n_cards)s you have not seen would go with it, but only %(versus)s with %(cards)s."
    ),
    Why.KEEP_OVER_TWIN: gettext_noop("Keep %(card)s: you have only one, and it may start a new group."),
    Why.KEEP_RISKIER: gettext_noop(
        "It is safer to throw than %(card)s, because the next player did not want %(cards)s."
    ),
    Why.KEEP_ON_AVERAGE: gettext_noop(
        "Throwing %(card)s looks as good, but loses about %(number)s points more on average."
    ),
    Why.EQUAL_THROWS: gettext_noop("Throwing %(either)s is about as good."),
    Why.NEARLY_EQUAL: gettext_noop("There is little to choose between it and %(cards)s."),
    Why.WASTES_JOKER: gettext_noop("That gives away a joker, which can fill a gap and counts no points."),
    Why.BREAKS_ONLY_PURE: gettext_noop(
        "That breaks %(group)s and leaves you with no pure sequence, so every card would count."
    ),
    Why.BREAKS_GROUP: gettext_noop("That takes a card out of your group %(group)s."),
    Why.MISSES_GROUP: gettext_noop("That card can make the group %(group)s."),
    Why.BREAKS_PAIR: gettext_noop("That splits %(cards)s, which need only %(needs)s."),
    Why.NEEDED_FOR_PURE: gettext_noop("With %(cards)s it needs only %(needs)s for a pure sequence."),
    Why.SETBACK: gettext_noop(
        "You would be %(n_cards)s from a valid hand. Throw %(cards)s, and it is only %(versus)s."
    ),
    Why.FEEDS_RIVAL: gettext_noop("The next player took %(cards)s, and may want %(card)s too."),
    Why.MORE_POINTS: gettext_noop(
        "At best, your hand would then count %(number)s. Throw %(cards)s, and it is %(versus)s."
    ),
    Why.CHEAP_TO_KEEP: gettext_noop("It counts only %(number)s, while %(cards)s counts %(versus)s."),
    Why.FEWER_OUTS: gettext_noop(
        "Then only %(n_cards)s you have not seen can help you. Throw %(cards)s, and %(versus)s can."
    ),
    Why.OTHER_JOINS_NOTHING: gettext_noop("Throw %(cards)s first: it joins no loose card."),
    Why.OTHER_IS_TWIN: gettext_noop("You hold more than one %(cards)s, so one of those can go first."),
    Why.OTHER_IS_SAFER: gettext_noop("Throwing %(cards)s is safer: the next player has already thrown one."),
    Why.MORE_NEIGHBOURS: gettext_noop(
        "%(n_cards)s you have not seen would go with %(card)s, but only %(versus)s with %(cards)s."
    ),
    Why.OTHER_IS_BETTER: gettext_noop(
        "It looks fine, but throwing %(cards)s is about %(number)s points better on average."
    ),
    Why.PASSES_UP: gettext_noop("That leaves %(card)s on the pile."),
    Why.OPEN_WINS: gettext_noop("It completes your hand, so you can declare."),
    Why.OPEN_JOKER: gettext_noop("It is a joker: it can fill a gap, and counts no points."),
    Why.OPEN_FIRST_PURE: gettext_noop("It gives you the pure sequence that you need: %(group)s."),
    Why.OPEN_PURE_REGROUPS: gettext_noop(
        "If you move some cards, it makes your first pure sequence: %(group)s."
    ),
    Why.OPEN_GROUPS: gettext_noop("It makes the group %(group)s."),
    Why.OPEN_EXTENDS: gettext_noop("It fits your group %(group)s."),
    Why.OPEN_FREES_JOKER: gettext_noop(
        "It can take a joker's place in %(group)s, so you can use that joker again."
    ),
    Why.OPEN_REGROUPS: gettext_noop("If you move some cards, it makes the group %(group)s."),
    Why.OPEN_CLOSER: gettext_noop("With it you are %(n_cards)s from a valid hand, not %(versus)s."),
    Why.OPEN_SHEDS_POINTS: gettext_noop("At best, your points then go down from %(versus)s to %(number)s."),
    Why.OPEN_PAIRS: gettext_noop("It goes with %(cards)s, and %(needs)s would make them a group."),
    Why.OPEN_JOINS_NOTHING: gettext_noop("%(card)s joins nothing in your hand."),
    Why.OPEN_NEIGHBOURS_BUSY: gettext_noop("%(card)s joins none of your loose cards."),
    Why.OPEN_TWIN: gettext_noop("You already hold %(card)s, and another brings you no closer."),
    Why.OPEN_ONLY_PAIRS: gettext_noop(
        "%(card)s goes with %(cards)s, but brings you no closer to a valid hand."
    ),
    Why.OPEN_NOT_PURE: gettext_noop(
        "%(card)s would help a little, but would not give you the pure sequence that you need."
    ),
    Why.OPEN_NOT_CLOSER: gettext_noop(
        "%(card)s would make %(group)s, but brings you no closer to a valid hand."
    ),
    Why.OPEN_SMALL_GAIN: gettext_noop("%(card)s would help, but a new card may help as much or more."),
    Why.OPEN_STEADY: gettext_noop("It brings you no closer, but the closed deck is not likely to do better."),
    Why.OPEN_NO_HARM: gettext_noop("It brings you no closer, so a new card is a little better."),
    Why.OPEN_IS_BETTER: gettext_noop("It looks fine, but taking %(card)s is better on average."),
    Why.OPEN_BARRED: gettext_noop(
        "You cannot take %(card)s: a joker that has been thrown stays on the pile."
    ),
    Why.DECK_OUTS: gettext_noop(
        "Of the %(versus)s cards you have not seen, %(number)s would bring you closer."
    ),
    Why.DECK_ONLY: gettext_noop("There is no open card to take."),
    Why.WEAK_HAND: gettext_noop(
        "You have no pure sequence and no joker, and are %(n_cards)s from a valid hand."
    ),
    Why.FAR_BEHIND: gettext_noop(
        "You are %(n_cards)s from a valid hand. At best, your hand counts %(versus)s now."
    ),
    Why.DROP_IS_CHEAPER: gettext_noop(
        "A drop counts %(number)s. Playing on loses about %(versus)s on average."
    ),
    Why.DROP_COSTS: gettext_noop("A drop counts %(number)s. Playing on comes out about even."),
    Why.PLAYING_LOSES_LESS: gettext_noop(
        "A drop counts %(number)s. Playing on loses about %(versus)s on average."
    ),
    Why.PLAYING_GAINS: gettext_noop(
        "A drop counts %(number)s. Playing on gains about %(versus)s on average."
    ),
    Why.DROP_PUTS_OUT: gettext_noop(
        "That takes your total to %(number)s, and at %(versus)s you are out of the Pool. Play on."
    ),
    Why.HAS_PURE: gettext_noop("You already have a pure sequence, %(group)s."),
    Why.CAN_MAKE_PURE: gettext_noop("You can already make a pure sequence, %(group)s."),
    Why.HAS_JOKERS: gettext_noop("You can fill gaps with %(cards)s."),
    Why.CARDS_AWAY: gettext_noop("You are %(n_cards)s from a valid hand."),
    Why.ALREADY_VALID: gettext_noop("Your 13 cards can already win: draw any card, then declare."),
    Why.VALID_HAND: gettext_noop("Your other 13 cards make a valid hand, so you win."),
    Why.MISSED_WIN: gettext_noop("You can win right now: put down %(cards)s and declare."),
    Why.WRONG_SHOW: gettext_noop(
        "That is a wrong show, which counts %(versus)s. At best you are %(n_cards)s from a valid hand."
    ),
    Why.LAID_BADLY: gettext_noop(
        "That is a wrong show, which counts %(versus)s. These cards can win if you group them another way."
    ),
    Why.NUDGE_FINISH: gettext_noop("Look closely: you can win this turn."),
    Why.NUDGE_DROP: gettext_noop("You are %(n_cards)s from a valid hand. Is this hand worth playing?"),
    Why.NUDGE_NO_PURE: gettext_noop(
        "You have no pure sequence yet. Until you do, every card counts against you."
    ),
    Why.NUDGE_SECOND_SEQUENCE: gettext_noop(
        "You have your pure sequence. Now you need a second sequence, and a joker may help with that one."
    ),
    Why.NUDGE_LONG_SEQUENCE: gettext_noop(
        "You have two sequences. At this table one of them must grow to four cards."
    ),
    Why.NUDGE_TIDY: gettext_noop(
        "You have the sequences that you need, and are %(n_cards)s from a valid hand."
    ),
    Why.NUDGE_OPEN: gettext_noop("Have a good look at the open card before you draw."),
    Why.LOOK_AT_OPEN: gettext_noop("Look at the open card, %(card)s. What would it do for your hand?"),
    Why.LOOK_AT_NEAR: gettext_noop(
        "Look at the open card, %(card)s, next to your %(cards)s. Is it worth taking?"
    ),
    Why.LOOK_AT_DECK: gettext_noop("There is no open card that you can take this turn."),
    Why.LOOK_AT_WAITS: gettext_noop("Look at %(cards)s: they are waiting for %(needs)s."),
    Why.LOOK_AT_LOOSE: gettext_noop("These would all count against you: %(group)s."),
    Why.LOOK_AT_THROWS: gettext_noop("The card to throw is %(either)s. Which do you need least?"),
    Why.LOOK_AT_FINISH: gettext_noop("Look at your hand without %(card)s. Is every other card in a group?"),
}
