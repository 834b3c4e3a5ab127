"""ERM and overfitting."""
