"""What a learning run says, whichever the learner."""
