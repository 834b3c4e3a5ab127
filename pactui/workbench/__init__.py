"""The lab that every learner shares."""
