"""For each lesson, the computed values of its placeholders."""
