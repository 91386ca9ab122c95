"""Offline work on the coach: self-play and learning its weights, and measuring it in the arena."""

from game.coach.training.learning import TrainingConfig, train

__all__ = ["Course", "TrainingConfig", "train"]

Course = TrainingConfig
"""Its name in the manual of release 0.1.0."""
