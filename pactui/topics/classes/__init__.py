"""The map of classes."""
