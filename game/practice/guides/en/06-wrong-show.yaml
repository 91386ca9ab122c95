title: Avoiding a wrong show
summary: Two groups look right, but they are wrong.
intro:
  - If you declare and your hand breaks a rule, it is a wrong show. You get 80 points, even if only one card is wrong.
  - This hand looks ready. But two of its groups are wrong. Can you find them?
aim: Check each group before you declare. A set cannot have the same suit twice. K-A-2 is not a sequence. One sequence must be pure.
ending: You waited two turns and won. For a wrong show you would get 80 points.
lesson: Check every group before you declare. A set cannot have the same suit twice, and K-A-2 is not a sequence.
cut: 8D
open: 10D
hand: 3H 4H 5H 6H | 9C 10C JC | 7S 7D 7D | KS AS 2S
rival: 4S 6S 10S 2H 9H JH KH AD 3D 5D QD 2C 5C
deck: QS 7C
line:
  - move: draw_closed
    say: K♠ A♠ 2♠ is not a sequence. An ace cannot be between the king and the 2. Draw from the closed deck.
  - move: discard 7D
    groups: 3H 4H 5H 6H | 9C 10C JC | 7S 7D 7D | QS KS AS | 2S
    say: Q♠ K♠ A♠ is a sequence. But do not declare yet! 7♠ 7♦ 7♦ has two diamonds, so it is not a set. Discard one 7♦.
    traps:
      discard QS: Keep Q♠. It makes a sequence with K♠ A♠.
    rival: [draw_closed, discard 7C]
  - move: draw_open 7C
    say: 7♣ makes a set with 7♠ 7♦. Take it.
    traps:
      draw_closed: The open card 7♣ completes your set.
  - move: declare 2S
    groups: 3H 4H 5H 6H | 9C 10C JC | 7S 7D 7C | QS KS AS | 2S
    say: Check that every group has a tick. Then tap 2♠, and tap Declare.
