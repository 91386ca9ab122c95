"""Learners, as guests or with an account. Imports no other app."""
