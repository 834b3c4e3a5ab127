"""Arguments and printing. The interface is imported only to launch it."""
