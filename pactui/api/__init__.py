"""The Python API, for notebooks. Import its names from `pactui`."""
