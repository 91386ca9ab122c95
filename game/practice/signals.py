"""What other apps can listen for."""

from django.dispatch import Signal

deal_finished = Signal()
"""Sent once a deal, inside the transaction that stores its review.

Its arguments are `user`, `deal` (a `PracticeDeal`) and `moves`: its `CostlyMove`s, of which
there are none if the learner had seen these cards before.
"""
