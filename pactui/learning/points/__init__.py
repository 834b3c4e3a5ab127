"""One run of a learner on real points: its setup and its words."""
