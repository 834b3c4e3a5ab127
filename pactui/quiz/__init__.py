"""Skills, grading, the review schedule and the progress store."""
