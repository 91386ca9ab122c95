title: A whole deal
summary: Make a pure sequence, use a joker, and declare.
intro:
  - Play a whole deal against a bot. The coach tells you what to tap.
aim: Pick up one card, then discard a loose card. Declare when all your cards are in groups.
ending: You played a whole deal, and you won.
lesson: Make a pure sequence first. Then make a second sequence.
cut: 5C
open: 4H
hand: 2H 3H | JC QC | 7S 7H 7D 7C | 9H 9D | KH AD 10S
alike: KH AD
rival: 2D 3D 4D 10H JH QH 8S 8C 9C 6S KD 4S AC
deck: 8D 5D 6C 2S 4C
line:
  - move: draw_open 4H
    say: You need a pure sequence. 4♥ makes one with 2♥ 3♥. Tap the open pile to take it.
    traps:
      draw_closed: Take 4♥ from the open pile. 2♥ 3♥ 4♥ is a pure sequence.
      drop: These are good cards. Do not drop.
  - move: discard KH
    groups: 2H 3H 4H | JC QC | 7S 7H 7D 7C | 9H 9D | KH AD 10S
    say: K♥ is in no group, and it counts 10 points. Tap K♥, then tap Discard.
    rival: [draw_closed, discard KD]
  - move: draw_closed
    say: The open K♦ does not help you. Tap the closed deck to draw a card.
  - move: discard AD
    groups: 2H 3H 4H | JC QC 5D | 7S 7H 7D 7C | 9H 9D | AD 10S
    say: The cut card is a 5, so 5♦ is a joker. It makes your second sequence. Discard A♦.
    traps:
      discard 5D: Keep 5♦. It is a joker, and it makes your second sequence.
    rival: [draw_closed, discard 6S]
  - move: draw_closed
    say: Does the open card make a group? If not, draw from the closed deck.
  - move: discard 10S
    groups: 2H 3H 4H | JC QC 5D | 7S 7H 7D 7C | 9H 9D | 2S 10S
    say: 2♠ and 10♠ are in no group. Discard the one that counts more points.
    traps:
      discard 2S: 2♠ counts 2 points, and 10♠ counts 10. Discard 10♠.
    rival: [draw_closed, discard 9C]
  - move: draw_open 9C
    say: Look at the open card. It makes a set with 9♥ 9♦. Take it.
    traps:
      draw_closed: Take 9♣ from the open pile. It makes your last group.
  - move: declare 2S
    groups: 2H 3H 4H | JC QC 5D | 7S 7H 7D 7C | 9H 9D 9C | 2S
    say: Only 2♠ is in no group. You can win! Tap 2♠, then tap Declare.
