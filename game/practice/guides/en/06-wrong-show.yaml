title: Avoiding a wrong show
summary: Two groups that look right and are not.
intro:
  - Declaring a hand that is not valid is a wrong show. It counts 80, however close you were.
  - This hand looks finished as it is dealt. Two of its groups are false. Can you spot them?
aim: Before you declare, check each group. No suit twice in a set, no K-A-2, and one sequence pure.
ending: Two turns of patience turned an 80-point mistake into a win.
lesson: Check every group before you show. A set never repeats a suit, and a sequence never goes round the corner.
cut: 8D
open: 10D
hand: 3H 4H 5H 6H | 9C 10C JC | 7S 7D 7D | KS AS 2S
rival: 4S 6S 10S 2H 9H JH KH AD 3D 5D QD 2C 5C
deck: QS 7C
line:
  - move: draw_closed
    say: K♠ A♠ 2♠ is no sequence. An ace goes below the 2 or above the king, never between them. Draw from the deck.
  - move: discard 7D
    groups: 3H 4H 5H 6H | 9C 10C JC | 7S 7D 7D | QS KS AS | 2S
    say: Q♠ K♠ A♠ is a true sequence. But do not declare! 7♠ 7♦ 7♦ has diamonds twice, so it is no set. Throw one 7♦.
    traps:
      discard QS: Q♠ is the card that mends K♠ A♠. Keep it.
    rival: [draw_closed, discard 7C]
  - move: draw_open 7C
    say: 7♣ is a suit that your sevens lack. Take it.
    traps:
      draw_closed: The open 7♣ mends your last false group.
  - move: declare 2S
    groups: 3H 4H 5H 6H | 9C 10C JC | 7S 7D 7C | QS KS AS | 2S
    say: Check that every group has its tick. Then tap 2♠, which never belonged, and Declare.
