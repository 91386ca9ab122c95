"""What a learner has done, and what to do next."""
