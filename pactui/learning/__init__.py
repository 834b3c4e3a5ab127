"""One learning run: its setup, playback, reports and words."""
