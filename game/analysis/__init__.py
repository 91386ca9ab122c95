"""The analysis board: any position that a seat can see, with every move ranked and explained."""
