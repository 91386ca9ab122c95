title: Your first win
summary: Play a few turns, then declare.
intro:
  - On each turn, pick up one card and then discard one card. To win, put all 13 cards into groups.
  - The cut card lies face up next to the closed deck. Every card of its rank is a wild joker. You can use a joker in place of any card.
  - If another player wins, you get points for your cards. Fewer points are better. “Best” means your points with the best groups and the best discard.
  - This hand is almost ready. The coach will tell you what to do.
aim: Pick up a card and discard a loose card. Declare when all 13 cards are in groups.
ending: You played a whole deal, and you won!
lesson: To win, put all 13 cards into groups. You need two sequences, and one of them must be pure.
cut: 2D
open: 6D
hand: 4H 5H 6H | 9S 10S JS | 3S 3D 3C | 7C 8C | KD QH
alike: KD QH
rival: AS 4S 7S KS 8H 10H KH 4D 9D JD 5C QC AC
deck: 7H 9C
line:
  - move: draw_closed
    say: The cut card is 2♦, so every 2 is a joker. The open card 6♦ does not help you. Tap the closed deck to draw a card.
    traps:
      draw_open 6D: 6♦ does not complete a group. You have a better chance with the closed deck.
      drop: If you drop, you leave the deal. But you are only 2 cards away from a win.
  - move: discard KD
    groups: 4H 5H 6H 7H | 9S 10S JS | 3S 3D 3C | 7C 8C | KD QH
    say: 7♥ goes with 4♥ 5♥ 6♥. K♦ and Q♥ are loose cards. Discard one, and your hand counts 25 points. Tap K♦, then tap Discard.
    traps:
      discard 7H: Keep 7♥. It makes 4♥ 5♥ 6♥ 7♥. You need one group of four to use all 13 cards.
    rival: [draw_closed, discard 9C]
  - move: draw_open 9C
    say: Myna discarded 9♣. It goes with your 7♣ 8♣. Tap it to take it.
    traps:
      draw_closed: Look at the open card again. 7♣ 8♣ 9♣ is the last group that you need.
  - move: declare QH
    groups: 4H 5H 6H 7H | 9S 10S JS | 3S 3D 3C | 7C 8C 9C | QH
    say: Only Q♥ is not in a group now, so you can win. Tap Q♥, then tap Declare.
