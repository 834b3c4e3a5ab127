"""Readers and printers for formulas, rows and numbers."""
