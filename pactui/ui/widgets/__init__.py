"""The parts that labs are made of."""
