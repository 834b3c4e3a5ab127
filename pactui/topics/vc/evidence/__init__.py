"""What was found out about a class, in words that a student can use."""
