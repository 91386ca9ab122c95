"""Scores for tables that play with real cards."""
