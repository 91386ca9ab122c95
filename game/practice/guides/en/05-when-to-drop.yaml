title: When to drop
summary: Some hands are best not played at all.
intro:
  - Before you draw, you may drop out of the deal. That counts 20 on your first turn and 40 later.
  - A hand caught with no pure sequence can count 80. So look before your first draw. Is there a pure sequence, or nearly one? Any jokers?
aim: With no pure sequence in sight and no jokers, a drop counts less than being caught. Decide before you draw.
ending: Look at Myna’s hand, one card from winning. Your drop counted 20, and these cards would have counted 80.
lesson: No joker, no pure sequence and nothing close to one? Drop on the first turn, while it counts only 20.
cut: 3D
open: 8H
hand: 5S 9S KS KS | 4H 8H QH | 2D 7D JD | AC 6C 10C
rival: 4C 5C 6C 9H 10H JH 8S 8D JK AD AH 3S 7S
deck: QH JD 2D 7C 4H 8C 5S 8C
line:
  - move: drop
    say: No jokers, no sequence, and not even two cards side by side. As it stands this hand counts 80. A drop counts only 20, so tap Drop.
    traps:
      draw_closed: Once you draw, a drop counts 40, and this hand is a long way from a pure sequence.
      draw_open 8H: A second 8♥ is no help, since twins cannot share a group. And once you draw, a drop counts 40.
