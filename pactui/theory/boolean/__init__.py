"""Boolean functions: their written forms, their meanings, and searches among them."""
