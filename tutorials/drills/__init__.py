"""Endless drills, reviews and the daily quiz."""
