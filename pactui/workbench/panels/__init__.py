"""For each learner, the view of its hypothesis."""
