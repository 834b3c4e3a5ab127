"""Oracles for typed bounds, Occam's razor, version spaces and the memoriser."""

from math import e, exp, log, sqrt

from tests.quiz.oracles import least, oracle


@oracle("bounds.vc-uniform-gap")
def vc_uniform_gap(p):
    return sqrt(8 / p.m * log(4 * (2 * e * p.m / p.d) ** p.d / p.delta))


@oracle("bounds.both-sides")
def both_sides(p):
    factor = p.number(r"\(#/ε\)") / p.eps
    return 1 + max(m for m in range(1, 3000) if m < factor * log(m))


@oracle("guarantee.occam-m")
def occam_m(p):
    size, eps, delta = 2 ** (p.number("b = #") + 1), float(p.eps), float(p.delta)
    return least(lambda m: size * exp(-eps * m) <= delta)
