"""How much a class can label: its size, VC dimension and growth, with the evidence."""
