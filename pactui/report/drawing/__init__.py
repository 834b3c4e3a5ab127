"""Draws plots with matplotlib, which nothing else imports."""
