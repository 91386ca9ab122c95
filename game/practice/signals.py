"""What other apps can listen for."""

from django.dispatch import Signal

deal_finished = Signal()
"""Sent once a deal, inside the transaction that stores its review.

Its arguments are `user`, `deal` (a `PracticeDeal`) and `costly`: the costliest moves as
`(SeatView, Move)` pairs, or none if the learner had seen these cards before.
"""
