"""Endless drills, reviews and the daily puzzle."""
