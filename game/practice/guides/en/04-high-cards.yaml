title: Shedding high cards
summary: When you cannot win, lose with few points.
intro:
  - Most deals are won by somebody else. Then your loose cards count against you.
  - Myna has a strong hand this time. See how little you can be caught with.
aim: Throw loose aces, kings, queens, jacks and tens before loose low cards.
ending: You were dealt 44 points and ended with 15. Over an evening, that is how matches are won.
lesson: Of two cards that join nothing, throw the higher.
cut: 6D
open: 10H
hand: 2S 3S 4S | 7C 8C 9C | KC QD JS | 2D 5D 3C 4H
alike: KC QD JS
rival: 7H 8H 9H 9D 10D JD KS KH KD 7S 8S 9S AC
deck: 2C KH 3D QH 2H 10S
line:
  - move: draw_closed
    say: Your two sequences are safe, but the loose cards count 44. The open 10♥ would only add to that. Draw from the deck.
    traps:
      draw_open 10H: 10♥ joins nothing in your hand, and would count 10 if Myna declared.
  - move: discard KC
    say: K♣, Q♦ and J♠ are different suits, so they will never join up, and each counts 10. Start with K♣.
    traps:
      discard 2C: 2♣ counts only 2, and it goes with 2♦ or 3♣. K♣ counts five times as much.
    rival: [draw_closed, discard KH]
  - move: draw_closed
    say: Down to 36 already. Leave K♥ where it is, and draw.
  - move: discard QD
    say: 3♦ counts only 3, and sits near 2♦ and 5♦. Keep it, and throw Q♦.
    traps:
      discard 3D: That saves 3 points. Throwing Q♦ saves 10.
    rival: [draw_closed, discard QH]
  - move: draw_closed
    say: Q♥ is one more high card that you do not need. Your twos and threes want partners, so draw.
  - move: discard JS
    groups: 2S 3S 4S | 7C 8C 9C | 2D 2C 2H | 3D 5D 3C 4H | JS
    say: 2♥ makes a set with 2♦ and 2♣. Throw J♠, the last of your high cards.
    rival: [draw_closed, declare AC]
