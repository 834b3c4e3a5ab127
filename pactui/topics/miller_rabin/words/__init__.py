"""The Miller-Rabin test in words: its chains, its verdicts and its liars."""
