"""The engine's and the coach's reasons as translated sentences."""
