"""For each learner, the narrator that puts its steps into words."""
