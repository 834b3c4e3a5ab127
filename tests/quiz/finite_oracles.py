"""Oracles for typed bounds, Occam's razor, version spaces and the memoriser."""

import re
from itertools import product
from math import e, exp, log, sqrt

from tests.quiz.oracles import holds, least, oracle, terms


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


@oracle("halving.count-survivors")
def count_survivors(p):
    return sum(all(holds(term, x) == y for x, y in p.rows) for term in terms(p.n))


@oracle("halving.count-attribute-conjunctions")
def count_attribute_conjunctions(p):
    values = map(int, re.findall(r"\d+", p.between("have ", " values")))
    return len([*product(*(["free", *range(count)] for count in values)), "false"])


@oracle("erm.memoriser-error")
def memoriser_error(p):
    seen = p.number("seen #")
    return sum(0.5 for x in range(2**p.n) if x >= seen) / 2**p.n


@oracle("erm.over-a-class")
def over_a_class(p):
    says = (lambda bits: sum(bits) % 2) if "parities" in p else all
    errors = [sum(says([x[i] for i in h]) != y for x, y in p.rows) for h in ([], [0], [1], [0, 1])]
    return min(errors) / len(p.rows)
