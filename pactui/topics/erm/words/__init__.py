"""ERM and overfitting in words."""
