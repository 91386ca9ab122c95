"""Practice deals against bots, and their reviews."""
