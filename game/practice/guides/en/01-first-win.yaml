title: Your first win
summary: Draw, throw, and declare a finished hand.
intro:
  - "Every turn has two steps: take one card, then throw one. You win by putting all 13 cards into groups."
  - Before play, one card is turned over beside the deck. This is the cut card. Every card of its rank is wild, which means that it can stand for any card, like a joker.
  - Your points are what your hand counts if somebody else wins, so fewer is better. Your hand at best is what it counts with the best groups, after the best throw.
  - This hand is nearly there, and the coach will talk you through it.
aim: Take a card, throw one that joins nothing, and declare once all 13 are in groups.
ending: That is a whole game of rummy, and you won it.
lesson: Take one, throw one. To win, put a last card down and show 13 in groups. Two must be sequences, and one of those must be pure, with no joker in it.
cut: 2D
open: 6D
hand: 4H 5H 6H | 9S 10S JS | 3S 3D 3C | 7C 8C | KD QH
alike: KD QH
rival: AS 4S 7S KS 8H 10H KH 4D 9D JD 5C QC AC
deck: 7H 9C
line:
  - move: draw_closed
    say: "The cut card is 2♦, so every 2 is wild: it can be any card. Now take a card. The open 6♦ is no help, so tap the closed deck."
    traps:
      draw_open 6D: 6♦ finishes none of your groups. An unseen card has a better chance.
      drop: Dropping gives the deal up, and you are only two cards from winning it.
  - move: discard KD
    groups: 4H 5H 6H 7H | 9S 10S JS | 3S 3D 3C | 7C 8C | KD QH
    say: 7♥ goes on the end of 4♥ 5♥ 6♥. K♦ and Q♥ join nothing. Throwing either leaves 25 points, your hand at best. Tap K♦, then Throw.
    traps:
      discard 7H: Keep 7♥. It makes 4♥ 5♥ 6♥ 7♥, and you need one group of four to use all 13 cards.
    rival: [draw_closed, discard 9C]
  - move: draw_open 9C
    say: Myna threw 9♣, just what 7♣ 8♣ was waiting for. Tap it on the open pile.
    traps:
      draw_closed: Look again at the open 9♣. It makes 7♣ 8♣ 9♣, the last group you need.
  - move: declare QH
    groups: 4H 5H 6H 7H | 9S 10S JS | 3S 3D 3C | 7C 8C 9C | QH
    say: Every card but Q♥ is now in a group, so you can win. Tap Q♥, then Declare.
