"""Oracles for the tightest fit and the perceptron."""

import re
from fractions import Fraction
from math import floor

from scipy.optimize import linprog
from scipy.stats import beta

from tests.quiz.oracles import oracle


def signed_points(p):
    rows = [[int(cell.replace("−", "-")) for cell in line[1:]] for line in p.table(r"\d+ *")]
    return [[x, y, 1] if label else [-x, -y, -1] for x, y, label in rows]


def dot(u, v):
    return sum(a * b for a, b in zip(u, v, strict=True))


@oracle("vc.fit-error")
def fit_error(p):
    low, high = p.numbers("# ≤ x ≤ #")
    sample = map(Fraction, re.findall(r"0\.\d+", p.between("sample is", "What")))
    inside = [x for x in sample if low <= x <= high]
    return (high - low) - (max(inside) - min(inside))


@oracle("vc.fit-failure")
def fit_failure(p):
    gaps = 2 if "interval" in p else 1
    return beta.sf(float(p.eps), gaps, p.m + 1 - gaps)


@oracle("vc.perceptron-pass")
def perceptron_pass(p):
    w = [0, 0, 0]
    for z in signed_points(p):
        if dot(w, z) <= 0:
            w = [a + b for a, b in zip(w, z, strict=True)]
    new = p.between("b of (", ")").replace("−", "-").split(",")
    return dot(w, [*map(int, new), 1])


@oracle("vc.perceptron-bound")
def perceptron_bound(p):
    return floor(Fraction(p.number("R = #")) ** 2 / p.number("γ = #") ** 2)


@oracle("vc.perceptron-stops")
def perceptron_stops(p):
    rows = [[-x for x in z] for z in signed_points(p)]
    found = linprog([0, 0, 0], rows, [-1] * len(rows), bounds=(None, None))
    return "Yes" if found.success else "No"
