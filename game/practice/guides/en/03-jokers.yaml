title: Making jokers work
summary: Keep them, fill gaps with them, and move them on.
intro:
  - A joker stands in for any card, and counts no points.
  - The cut card makes its whole rank wild. In this deal every nine is a joker too.
aim: Never throw a joker. Use it where a card is missing, outside your pure sequence.
ending: Two jokers filled three gaps between them.
lesson: Keep every joker, and move it to another gap when the real card turns up.
cut: 9D
open: JK
hand: 3S 4S 5S | JH 9C KH | 7C 7D | 2H 3H | QC 10D AD
alike: 10D AD QC
rival: AS 8S JS KS 5H 8H 10H 2D 5D QD 4C 6C KC
deck: 9H QH 6S
line:
  - move: draw_open JK
    say: Your wild 9♣ is standing in for Q♥. And the first open card is a joker, which you may take. Take it.
    traps:
      draw_closed: No card in the deck is more use to you than a joker, and this one is there for the taking.
  - move: discard 10D
    groups: 3S 4S 5S | JH 9C KH | 7C 7D JK | 2H 3H | QC 10D AD
    say: The joker turns 7♣ 7♦ into a set. Throw 10♦, which joins nothing.
    traps:
      discard JK: A joker fills any gap and counts nothing. Keep it.
      discard 9C: 9♣ looks ordinary, but nines are wild in this deal. It is as good as a printed joker.
    rival: [draw_closed, discard 9H]
  - move: draw_closed
    say: Myna has wasted a wild 9♥. A joker that has been thrown cannot be picked up, so draw from the deck.
  - move: discard AD
    groups: 3S 4S 5S | JH QH KH | 7C 7D JK | 2H 3H 9C | QC AD
    say: The real Q♥! That frees the wild 9♣, which has moved on to finish 2♥ 3♥. Now throw A♦.
    traps:
      discard 9C: 9♣ has a new job now. With 2♥ 3♥ it makes another sequence.
      discard QH: Q♥ is worth a joker to you, because it sets 9♣ free.
    rival: [draw_closed, discard 6S]
  - move: draw_open 6S
    say: Only Q♣ is left over. 6♠ fits on the end of 3♠ 4♠ 5♠, so take it.
  - move: declare QC
    groups: 3S 4S 5S 6S | JH QH KH | 7C 7D JK | 2H 3H 9C | QC
    say: Both jokers are at work and every gap is filled. Tap Q♣, then Declare.
