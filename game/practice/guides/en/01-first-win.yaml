title: Your first win
summary: Draw, throw, and declare a finished hand.
intro:
  - "Every turn is the same two steps: take one card, then throw one."
  - You win by putting all 13 cards into groups. This hand is nearly there, and the coach will talk you through it.
aim: Take a card, throw one that joins nothing, and declare once all 13 are in groups.
ending: That is a whole game of rummy, and you won it.
lesson: Take one, throw one. To win, put a last card down and show 13 in groups, with two sequences, one of them pure.
cut: 2D
open: 6D
hand: 4H 5H 6H | 9S 10S JS | 3S 3D 3C | 7C 8C | KD QH
rival: AS 4S 7S KS 8H 10H KH 4D 9D JD 5C QC AC
deck: 7H 9C
line:
  - move: draw_closed
    say: A turn starts with taking a card. The open 6♦ is no help to you, so tap the closed deck.
    traps:
      draw_open 6D: 6♦ finishes none of your groups. An unseen card has a better chance.
      drop: Dropping gives the deal up, and you are only two cards from winning it.
  - move: discard KD
    say: 7♥ goes on the end of 4♥ 5♥ 6♥. Now one card has to go, and K♦ joins nothing. Tap K♦, then Throw.
    traps:
      discard 7H: Keep 7♥. It makes 4♥ 5♥ 6♥ 7♥, and you need one group of four to use all 13 cards.
    rival: [draw_closed, discard 9C]
  - move: draw_open 9C
    say: Myna threw 9♣, just what 7♣ 8♣ was waiting for. Tap it on the open pile.
    traps:
      draw_closed: Look again at the open 9♣. It makes 7♣ 8♣ 9♣, the last group you need.
  - move: declare QH
    say: Everything but Q♥ now fits a group. Tap Arrange to see it, then tap Q♥ and Declare.
