"""A stored game and its seats, each of which is a person, a program or a bot."""
