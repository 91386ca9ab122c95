title: When to drop
summary: Some hands are too bad to play.
intro:
  - At the start of your turn, you can drop and leave the deal. You get 20 points on your first turn, and 40 later.
  - If you lose with no pure sequence, you can get 80 points. So look at your hand first. Do you have a pure sequence, or almost one? Do you have a joker?
aim: If you have no joker and are far from a pure sequence, a drop saves points. Decide before you pick up a card.
ending: Myna was only 1 card away from a win. You got 20 points for the drop. Your hand would have counted 80.
lesson: If you have no joker and are far from a pure sequence, drop on your first turn. You get only 20 points.
cut: 3D
open: 8H
hand: 5S 9S KS KS | 4H 8H QH | 2D 7D JD | AC 6C 10C
rival: 4C 5C 6C 9H 10H JH 8S 8D JK AD AH 3S 7S
deck: QH JD 2D 7C 4H 8C 5S 8C
line:
  - move: drop
    say: You have no joker, no sequence, and not even two cards in a row. This hand counts 80 points. For a first drop you get only 20, so tap Drop.
    traps:
      draw_closed: This hand is far from a pure sequence. After you draw, you get 40 points for a drop.
      draw_open 8H: A second 8♥ does not help, because a group cannot have the same card twice. After you take it, you get 40 points for a drop.
