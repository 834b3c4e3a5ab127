"""Guess mode: the user takes the learner's place, and is asked before each step."""
