title: Using jokers
summary: Keep them, and use them in place of missing cards.
intro:
  - You can use a joker in place of any card. It counts 0 points.
  - The cut card is a 9. So in this deal, every 9 is a wild joker.
aim: Keep your jokers. Use them in place of missing cards, but not in your pure sequence.
ending: Your two jokers helped in three different groups.
lesson: Keep every joker. When you get the real card, move the joker to another group.
cut: 9D
open: JK
hand: 3S 4S 5S | JH 9C KH | 7C 7D | 2H 3H | QC 10D AD
alike: 10D AD QC
rival: AS 8S JS KS 5H 8H 10H 2D 5D QD 4C 6C KC
deck: 9H QH 6S
line:
  - move: draw_open JK
    say: You are using the wild joker 9♣ in place of Q♥. The first open card is a joker too, and you can take it. Take it now.
    traps:
      draw_closed: No card in the closed deck is better than a joker. Take the open card.
  - move: discard 10D
    groups: 3S 4S 5S | JH 9C KH | 7C 7D JK | 2H 3H | QC 10D AD
    say: The joker makes a set with 7♣ 7♦. 10♦ is a loose card, so discard it.
    traps:
      discard JK: Keep the joker. You can use it in place of any card, and it counts 0 points.
      discard 9C: Keep 9♣. 9s are wild in this deal, so it is as good as a printed joker.
    rival: [draw_closed, discard 9H]
  - move: draw_closed
    say: Myna discarded the wild joker 9♥. You cannot take a discarded joker, so draw from the closed deck.
  - move: discard AD
    groups: 3S 4S 5S | JH QH KH | 7C 7D JK | 2H 3H 9C | QC AD
    say: You drew the real Q♥! So the wild joker 9♣ has moved to 2♥ 3♥. Now discard A♦.
    traps:
      discard 9C: Keep 9♣. It makes another sequence with 2♥ 3♥.
      discard QH: Keep Q♥. With it, you can use the wild joker 9♣ in another group.
    rival: [draw_closed, discard 6S]
  - move: draw_open 6S
    say: Q♣ is your only loose card. 6♠ goes with 3♠ 4♠ 5♠, so take it.
  - move: declare QC
    groups: 3S 4S 5S 6S | JH QH KH | 7C 7D JK | 2H 3H 9C | QC
    say: All your groups are complete. Tap Q♣, then tap Declare.
