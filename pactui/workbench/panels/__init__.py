"""For each learner, the view of its hypothesis, offered as `VIEW`."""
