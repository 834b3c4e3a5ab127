"""The Quiz tab, Review, the mock exam, and progress on Home."""
