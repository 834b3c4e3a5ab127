"""Colouring and hardness."""
