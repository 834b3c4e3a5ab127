"""Speed, measured side by side with a baseline in one run."""
