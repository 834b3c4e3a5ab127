"""Oracles for generated classes: every choice of parameters is tried on the condition as shown."""

import re
from functools import cache
from itertools import combinations, product

from tests.quiz.oracles import oracle


def condition_of(prompt):
    return next(line.strip() for line in prompt.splitlines() if re.search("[<>]", line))


@cache
def labellings_of(condition, points):
    """A parameter matters only by the gap that it falls in, and s by its sign."""
    names = sorted(set(re.findall(r"\b[a-ds]\b", condition)))
    heights = {abs(x) if "abs" in condition else x for x in points}
    gaps = [min(heights) - 0.5, *(height + 0.5 for height in heights)]
    label = eval(f"lambda x, {', '.join(names)}: {condition}")
    choices = product(*((-1, 1) if name == "s" else gaps for name in names))
    return {tuple(label(x, *values) for x in points) for values in choices}


def growth(prompt, m):
    return len(labellings_of(condition_of(prompt), tuple(range(1, m + 1))))


@oracle("vc.dimension-of-a-family")
def dimension_of_a_family(p):
    return next(m for m in range(1, 7) if growth(p, m) < 2**m) - 1


@oracle("vc.growth-of-a-family")
def growth_of_a_family(p):
    return growth(p, p.m)


@oracle("vc.dimension-of-a-table")
def dimension_of_a_table(p):
    columns = [*zip(*p.table(r"h\d"), strict=True)][1:]
    sets = (chosen for size in range(1, 5) for chosen in combinations(columns, size))
    return max(len(each) for each in sets if len(set(zip(*each, strict=True))) == 2 ** len(each))
