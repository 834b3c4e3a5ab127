"""The PAC guarantee."""
