"""What other apps can listen for."""

from django.dispatch import Signal

deal_finished = Signal()
"""Sent once for each user who played a deal, inside the transaction that stores its end.

Its arguments are `user`, `ended`, `accuracy`, `moves` (the user's `CostlyMove`s), the `table` and the
user's `hand`. If the user had seen these cards before, `accuracy` is None and there are no moves.
"""
