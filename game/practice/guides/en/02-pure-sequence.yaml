title: The pure sequence comes first
summary: Why a hand full of groups can still be worth nothing.
intro:
  - A pure sequence is three or more cards in a row, in one suit, with no joker standing in.
  - Until you have one you cannot win, and none of your other groups saves you a point.
aim: Get three in a row of one suit with no joker standing in. Until then, every card counts against you.
ending: One card took this hand from the worst score there is to a win.
lesson: Build the pure sequence before anything else, and keep the cards that could become one.
cut: QC
open: KD
hand: 8S 8H 8D | KS KH KC | 2D 4D JK | 5C 6C QS | 10C
rival: AS 4S 7S JS 2H 5H 9H JH 6D 9D AD 2C 9C
deck: 3S 7C
line:
  - move: draw_closed
    say: Four groups, but no pure sequence, so every card counts. A fourth king would not change that. Draw from the deck.
    traps:
      draw_open KD: K♦ would put all 13 cards in groups, and you still could not declare. Only a pure sequence will do.
  - move: discard 10C
    say: No luck yet. 4♣ or 7♣ would make 5♣ 6♣ pure, and 3♦ would do it for 2♦ 4♦. Keep those four and throw 10♣.
    traps:
      discard 5C: 5♣ 6♣ is your best chance of a pure sequence, as it can be finished at either end.
      discard 6C: 5♣ 6♣ is your best chance of a pure sequence, as it can be finished at either end.
    rival: [draw_closed, discard 7C]
  - move: draw_open 7C
    say: There it is. 7♣ makes 5♣ 6♣ 7♣ with no joker in it. Take it.
    traps:
      draw_closed: The open 7♣ is the pure sequence you have been waiting for.
  - move: declare 3S
    groups: 8S 8H 8D | KS KH KC | 2D 4D JK QS | 5C 6C 7C | 3S
    say: 5♣ 6♣ 7♣ is pure, so your other groups are now safe. The wild Q♠ has moved to another group. Tap 3♠, then Declare.
