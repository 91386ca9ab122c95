"""Several people and programs at one table: invitations, seats, the clock and the event stream."""
