"""RP and amplification."""
