"""A sentence for each of the coach's reasons. `game.wording.coach.BLANKS` fills the blanks."""

from django.utils.translation import gettext_noop

from game.coach.reasons import Why

SENTENCES = {
    Why.JOINS_NOTHING: gettext_noop("It joins nothing and costs %(number)s."),
    Why.SPARE_TWIN: gettext_noop("You hold two, which cannot share a group, and each costs %(number)s."),
    Why.SPARE_IN_GROUP: gettext_noop("You can spare it: %(group)s is still a group without it."),
    Why.NEIGHBOURS_BUSY: gettext_noop(
        "It costs %(number)s, and all it could go with is already in a group: %(cards)s."
    ),
    Why.DEAD_PAIR: gettext_noop("It goes with %(cards)s, but there is no %(needs)s left to draw."),
    Why.ONLY_A_PAIR: gettext_noop(
        "It goes with %(cards)s, but costs %(number)s while you wait for %(needs)s."
    ),
    Why.GROUP_NOT_NEEDED: gettext_noop(
        "It can make %(group)s, but your hand fits together as well without it."
    ),
    Why.GIVES_UP_GROUP: gettext_noop(
        "It comes out of %(group)s, but your other cards matter as much or more."
    ),
    Why.SET_BEFORE_PURE: gettext_noop(
        "It is in the set %(group)s, but a set saves nothing until you have a pure sequence."
    ),
    Why.SPARE_JOKER: gettext_noop("It is a joker, but this hand needs its other cards as much or more."),
    Why.RIVAL_THREW_IT: gettext_noop("The next player threw %(card)s earlier, so is unlikely to want it."),
    Why.NO_SETBACK: gettext_noop("Losing it is no setback: you stay %(n_cards)s from a valid hand."),
    Why.ONE_AWAY: gettext_noop("Then you are one card from winning: %(needs)s would do it."),
    Why.ONE_AWAY_OR_JOKER: gettext_noop(
        "Then you are one card from winning: %(some)s or any joker would do it."
    ),
    Why.ONE_AWAY_MANY: gettext_noop(
        "Then you are one card from winning, and %(n_cards)s you have not seen would do it."
    ),
    Why.WASTES_JOKER: gettext_noop(
        "That gives away a joker, which can fill a gap and costs nothing to hold."
    ),
    Why.BREAKS_ONLY_PURE: gettext_noop(
        "That breaks %(group)s and leaves you with no pure sequence, so every card would count."
    ),
    Why.BREAKS_GROUP: gettext_noop("That takes a card out of your group %(group)s."),
    Why.BREAKS_PAIR: gettext_noop("That splits %(cards)s, which need only %(needs)s."),
    Why.SETBACK: gettext_noop(
        "You would be %(n_cards)s from a valid hand; throw %(cards)s and it is only %(versus)s."
    ),
    Why.FEEDS_RIVAL: gettext_noop("The next player took %(cards)s, so may well want %(card)s."),
    Why.MORE_POINTS: gettext_noop(
        "If someone declared you would pay %(number)s; throw %(cards)s and it is %(versus)s."
    ),
    Why.CHEAP_TO_KEEP: gettext_noop("%(card)s costs %(number)s to hold, while %(cards)s costs %(versus)s."),
    Why.FEWER_OUTS: gettext_noop(
        "Only %(n_cards)s you have not seen would then bring you closer; throw %(cards)s and %(versus)s "
        "would."
    ),
    Why.OTHER_JOINS_NOTHING: gettext_noop("Let %(cards)s go first: it joins nothing."),
    Why.OTHER_IS_TWIN: gettext_noop("You hold %(cards)s twice, so one of those can go first."),
    Why.OTHER_IS_SAFER: gettext_noop("%(cards)s is the safer throw: the next player has already thrown one."),
    Why.MORE_NEIGHBOURS: gettext_noop(
        "%(card)s is likelier to find a partner: %(n_cards)s you have not seen would go with it, against "
        "%(versus)s for %(cards)s."
    ),
    Why.OTHER_IS_BETTER: gettext_noop(
        "There is no plain fault in it, but throwing %(cards)s comes out about %(number)s points better on "
        "average."
    ),
    Why.PASSES_UP: gettext_noop("That passes up %(card)s."),
    Why.OPEN_WINS: gettext_noop("It completes your hand, so you can declare."),
    Why.OPEN_JOKER: gettext_noop("As a joker it can fill a gap, and it costs nothing to hold."),
    Why.OPEN_FIRST_PURE: gettext_noop("It gives you the pure sequence that you need: %(group)s."),
    Why.OPEN_GROUPS: gettext_noop("It gives you the group %(group)s."),
    Why.OPEN_CLOSER: gettext_noop("With it you are %(n_cards)s from a valid hand instead of %(versus)s."),
    Why.OPEN_SHEDS_POINTS: gettext_noop("With it you can cut your points from %(versus)s to %(number)s."),
    Why.OPEN_PAIRS: gettext_noop("It goes with your %(cards)s, and %(needs)s would make them a group."),
    Why.OPEN_JOINS_NOTHING: gettext_noop("%(card)s joins nothing in your hand."),
    Why.OPEN_TWIN: gettext_noop("You already hold %(card)s, and a second brings you no closer."),
    Why.OPEN_ONLY_PAIRS: gettext_noop(
        "%(card)s goes with your %(cards)s, but brings you no closer to a valid hand."
    ),
    Why.OPEN_NOT_PURE: gettext_noop(
        "%(card)s would help a little, but would not give you the pure sequence that you need."
    ),
    Why.OPEN_NOT_CLOSER: gettext_noop(
        "%(card)s would make %(group)s, but brings you no closer to a valid hand."
    ),
    Why.OPEN_SMALL_GAIN: gettext_noop("%(card)s would help, but a fresh card is worth as much or more."),
    Why.OPEN_STEADY: gettext_noop("It brings you no closer, but a blind draw promises no more."),
    Why.OPEN_IS_BETTER: gettext_noop(
        "There is no plain fault in it, but taking %(card)s comes out better on average."
    ),
    Why.OPEN_BARRED: gettext_noop(
        "You cannot take %(card)s: a joker that has been thrown stays on the pile."
    ),
    Why.DECK_OUTS: gettext_noop(
        "From the closed deck, %(number)s of the %(versus)s cards you have not seen would bring you closer."
    ),
    Why.DECK_ONLY: gettext_noop("There is no open card to take."),
    Why.WEAK_HAND: gettext_noop(
        "You have no pure sequence and no joker, and are %(n_cards)s from a valid hand."
    ),
    Why.FAR_BEHIND: gettext_noop(
        "You are %(n_cards)s from a valid hand, and would pay %(versus)s if someone declared now."
    ),
    Why.DROP_IS_CHEAPER: gettext_noop(
        "Dropping costs %(number)s; playing on loses about %(versus)s on average."
    ),
    Why.DROP_COSTS: gettext_noop(
        "Dropping costs %(number)s for certain, while playing on breaks about even."
    ),
    Why.PLAYING_LOSES_LESS: gettext_noop(
        "Dropping costs %(number)s for certain, while playing on loses only about %(versus)s on average."
    ),
    Why.PLAYING_GAINS: gettext_noop(
        "Dropping costs %(number)s for certain, while playing on gains about %(versus)s on average."
    ),
    Why.DROP_PUTS_OUT: gettext_noop(
        "That takes your total to %(number)s, and at %(versus)s you are out of the Pool. Play on."
    ),
    Why.HAS_PURE: gettext_noop("You already have a pure sequence, %(group)s."),
    Why.HAS_JOKERS: gettext_noop("You have %(cards)s to fill gaps with."),
    Why.CARDS_AWAY: gettext_noop("You are %(n_cards)s from a valid hand."),
    Why.ALREADY_VALID: gettext_noop("Your 13 cards are already valid: draw any card, then declare."),
    Why.VALID_HAND: gettext_noop("Your other 13 cards make a valid hand, so you win."),
    Why.MISSED_WIN: gettext_noop("You can win right now: put down %(cards)s and declare."),
    Why.WRONG_SHOW: gettext_noop(
        "That is a wrong show, which costs %(versus)s. At best you are %(n_cards)s from a valid hand."
    ),
    Why.LAID_BADLY: gettext_noop(
        "Laid out like that it is a wrong show, which costs %(versus)s. These cards can win if you regroup "
        "them."
    ),
    Why.NUDGE_FINISH: gettext_noop("Look closely: you can win this turn."),
    Why.NUDGE_DROP: gettext_noop("You are %(n_cards)s from a valid hand. Is this one worth playing?"),
    Why.NUDGE_NO_PURE: gettext_noop(
        "You have no pure sequence yet. Until you do, every card counts against you."
    ),
    Why.NUDGE_SECOND_SEQUENCE: gettext_noop(
        "You have your pure sequence. Now you need a second sequence, and a joker may help with that one."
    ),
    Why.NUDGE_TIDY: gettext_noop(
        "Both sequences are there, and you are %(n_cards)s from a valid hand. Look at what is still loose."
    ),
    Why.NUDGE_OPEN: gettext_noop("Have a good look at the open card before you draw."),
    Why.LOOK_AT_OPEN: gettext_noop("Look at the open card, %(card)s. What would it do for your hand?"),
    Why.LOOK_AT_NEAR: gettext_noop(
        "Look at the open card, %(card)s, beside your %(cards)s. Is it worth a turn?"
    ),
    Why.LOOK_AT_DECK: gettext_noop("There is no open card that you can take this turn."),
    Why.LOOK_AT_WAITS: gettext_noop("Look at %(cards)s: they are waiting for %(needs)s."),
    Why.LOOK_AT_LOOSE: gettext_noop("These would all count against you: %(group)s."),
    Why.LOOK_AT_THROWS: gettext_noop("The card to throw is %(either)s. Which does the least for you?"),
    Why.LOOK_AT_FINISH: gettext_noop("Set %(card)s aside, and try to group all the rest."),
}
