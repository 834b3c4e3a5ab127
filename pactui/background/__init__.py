"""Work that runs apart from the keys."""
