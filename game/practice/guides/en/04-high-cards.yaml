title: Discarding high cards
summary: When you cannot win, lose with few points.
intro:
  - Often another player wins the deal. Then you get points for your loose cards.
  - Myna has a very good hand this time. Try to get as few points as you can.
aim: Discard loose high cards (A, K, Q, J and 10) before loose low cards.
ending: Your hand counted 44 points at the start, and only 15 at the end. Saving points helps you win a long game.
lesson: When two cards do not help you, discard the one that counts more.
cut: 6D
open: 10H
hand: 2S 3S 4S | 7C 8C 9C | KC QD JS | 2D 5D 3C 4H
alike: KC QD JS
rival: 7H 8H 9H 9D 10D JD KS KH KD 7S 8S 9S AC
deck: 2C KH 3D QH 2H 10S
line:
  - move: draw_closed
    say: You have two sequences, but your loose cards count 44 points. The open card 10♥ would add more. Draw from the closed deck.
    traps:
      draw_open 10H: 10♥ does not go with your cards. If Myna declares, it counts 10 points.
  - move: discard KC
    say: K♣, Q♦ and J♠ have different suits, so they cannot make a sequence. Each counts 10 points. Discard K♣ first.
    traps:
      discard 2C: 2♣ counts only 2 points, and it goes with 2♦ or 3♣. K♣ counts 10 points.
    rival: [draw_closed, discard KH]
  - move: draw_closed
    say: Now your hand counts 36 points. Do not take K♥. Draw from the closed deck.
  - move: discard QD
    say: 3♦ counts only 3 points, and it is near 2♦ and 5♦. Keep it, and discard Q♦.
    traps:
      discard 3D: That saves only 3 points. Discard Q♦ to save 10 points.
    rival: [draw_closed, discard QH]
  - move: draw_closed
    say: Q♥ is another high card that you do not need. Draw from the closed deck.
  - move: discard JS
    groups: 2S 3S 4S | 7C 8C 9C | 2D 2C 2H | 3D 5D 3C 4H | JS
    say: 2♥ makes a set with 2♦ and 2♣. Discard J♠, your last high card.
    rival: [draw_closed, declare AC]
