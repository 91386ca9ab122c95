"""The hand checker and the points calculator."""
