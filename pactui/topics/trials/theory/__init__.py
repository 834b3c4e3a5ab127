"""Many runs of a learner, at one m and over many."""
