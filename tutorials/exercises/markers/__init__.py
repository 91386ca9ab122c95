"""One marker for each kind of task. `tutorials.exercises.marking` chooses among them."""
