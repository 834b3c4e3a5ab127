"""The course's tasks, above a topic's lab."""
