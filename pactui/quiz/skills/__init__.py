"""Generated questions: a module for each topic, found by its name."""
