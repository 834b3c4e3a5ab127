"""Decision lists."""
