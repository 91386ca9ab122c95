title: The pure sequence comes first
summary: Without it, your other groups save no points.
intro:
  - A pure sequence is three or more cards in a row, all of one suit. It has no joker in place of a card.
  - Without one, you cannot win. Your other groups do not save any points.
aim: Make a pure sequence. Until you have one, every card counts.
ending: This hand counted the most points possible. With one new card, it won.
lesson: Make your pure sequence first. Keep the cards that can make one.
cut: QC
open: KD
hand: 8S 8H 8D | KS KH KC | 2D 4D JK | 5C 6C QS | 10C
rival: AS 4S 7S JS 2H 5H 9H JH 6D 9D AD 2C 9C
deck: 3S 7C
line:
  - move: draw_closed
    say: You have four groups, but no pure sequence. So every card counts. A fourth king does not change that. Draw from the closed deck.
    traps:
      draw_open KD: K♦ would put all 13 cards in groups. But you cannot win without a pure sequence.
  - move: discard 10C
    say: 4♣ or 7♣ would make a pure sequence with 5♣ 6♣. 3♦ would make one with 2♦ 4♦. Keep those four cards and discard 10♣.
    traps:
      discard 5C: 5♣ 6♣ is your best chance of a pure sequence. You can add a card at either end.
      discard 6C: 5♣ 6♣ is your best chance of a pure sequence. You can add a card at either end.
    rival: [draw_closed, discard 7C]
  - move: draw_open 7C
    say: The open card is 7♣. It makes the pure sequence 5♣ 6♣ 7♣. Take it.
    traps:
      draw_closed: The open card 7♣ gives you the pure sequence that you need.
  - move: declare 3S
    groups: 8S 8H 8D | KS KH KC | 2D 4D JK QS | 5C 6C 7C | 3S
    say: 5♣ 6♣ 7♣ is pure, so now you can win. The wild joker Q♠ has moved to another group. Tap 3♠, then tap Declare.
