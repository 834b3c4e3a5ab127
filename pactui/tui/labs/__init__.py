"""One module to a topic, each offering its lab as `LAB`."""
