"""Small random cases of each proof's setting, worked out by brute force and without pactui.

A world gives the letters and the named quantities in a proof's formulas their values. Under
"gaps" it lists the values of the gaps that stand in prose, in order, with None where one does not
apply.
"""

WORLDS = {}


def world(proof):
    return lambda make: WORLDS.setdefault(proof, make)
