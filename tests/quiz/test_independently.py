"""Answers worked out again from the prompt's own words, with floats and brute force."""

import re
from itertools import combinations, product
from math import ceil, exp, log, log2, sqrt

import pytest

from pactui.quiz.bank import find_question, skills_of
from pactui.quiz.worksheet import as_text

SEEDS = range(200)


class Prompt(str):
    def number(self, pattern):
        return float(re.search(pattern.replace("#", r"(\d+(?:\.\d+)?)"), self)[1])

    eps = property(lambda self: self.number("ε = #"))
    delta = property(lambda self: self.number("δ = #"))
    m = property(lambda self: self.number(r"\bm = #"))
    n = property(lambda self: int(self.number("# variables")))
    d = property(lambda self: self.number("d = #"))
    size = property(lambda self: self.number("(?:H has|chosen from) #"))

    @property
    def rows(self):
        lines = [line.split() for line in self.splitlines() if re.fullmatch(r"[\d ]+", line)]
        return [([int(bit) for bit in line[1:-1]], int(line[-1])) for line in lines]


def clauses(n, k):
    return sum(1 for i in range(1, k + 1) for _ in product(combinations(range(n), i), range(2**i)))


def word_problem(p):
    eps, delta = (1 - p.number(f"#% {word}") / 100 for word in ("accuracy", "confidence"))
    return log(p.size / delta) / eps


def vc_m(p):
    if "log2" in p:
        return (4 * log2(2 / p.delta) + 8 * p.d * log2(13 / p.eps)) / p.eps
    return 8 / p.eps * (p.d * log(16 / p.eps) + log(2 / p.delta))


def class_size(p):
    if "all Boolean" in p:
        return log(2**2**p.n)
    k = int(p.number("H is (?:trees of depth )?#"))
    if "trees" in p:
        count = 2
        for _ in range(k):
            count = p.n * count**2
        return log(count)
    return log(3 ** (p.n * k) if "-term" in p else 2 ** clauses(p.n, k))


def double_n(p):
    before, after = (log(3 ** p.number(f"{word} #") / p.delta) for word in ("from", "to"))
    return after / before


def count_mistakes(p):
    positives = [x for x, label in p.rows if label]
    return sum(
        any(bit not in {earlier[v] for earlier in positives[:i]} for v, bit in enumerate(x))
        for i, x in enumerate(positives)
    )


def true_error(p):
    target, h = (re.findall(r"(¬?)x(\d)", part) for part in p.split(" and h is "))
    inputs = list(product((0, 1), repeat=int(p.number("# bits"))))

    def holds(term, x):
        return all(x[int(v) - 1] != bool(negated) for negated, v in term)

    return sum(holds(target, x) != holds(h, x) for x in inputs) / len(inputs)


def rows_when_stuck(p):
    rows = p.rows
    for _, v, bit in product(p.rows, range(4), (0, 1)):
        if len({label for x, label in rows if x[v] == bit}) == 1:
            rows = [row for row in rows if row[0][v] != bit]
    return len(rows)


def does_one_fit(p):
    return 1 + any(  # the options are No, Yes
        all(all(t in (bit, None) for t, bit in zip(term, x, strict=True)) == y for x, y in p.rows)
        for term in product((0, 1, None), repeat=len(p.rows[0][0]))
    )


ROUNDED_UP = {
    "bounds.solve-m": lambda p: log(3**p.n / p.delta) / p.eps,
    "bounds.word-problem": word_problem,
    "bounds.m-for-k-cnf": lambda p: (
        (clauses(p.n, int(p.number("#-CNF"))) * log(2) - log(p.delta)) / p.eps
    ),
    "bounds.uniform-m": lambda p: log(2 * p.size / p.delta) / (2 * p.eps**2),
    "bounds.realisable-or-agnostic": lambda p: 2 * log(2 * 3**p.n / p.delta) / p.eps**2,
    "bounds.vc-m": vc_m,
    "bounds.vc-lower": lambda p: round((p.d - 1) / (32 * p.eps), 6),
}
EXACT = {
    "bounds.solve-eps": lambda p: log(3**p.n / p.delta) / p.m,
    "bounds.solve-delta": lambda p: p.size * exp(-p.eps * p.m),
    "bounds.solve-gap": lambda p: sqrt(log(2 * p.size / p.delta) / (2 * p.m)),
    "bounds.count-clauses": lambda p: clauses(p.n, int(p.number("1 to #"))),
    "bounds.class-size": class_size,
    "bounds.shrink-eps": lambda p: (2 if "halved" in p else p.number("by #")) ** (1 + ("ε²" in p)),
    "bounds.double-n": double_n,
    "bounds.shrink-delta": lambda p: 1 + log(p.number("by #")) / log(p.size / p.delta),
    "conjunctions.count-mistakes": count_mistakes,
    "conjunctions.true-error": true_error,
    "conjunctions.count-conjunctions": lambda p: 3**p.n,
    "conjunctions.does-one-fit": does_one_fit,
    "decision-lists.rows-when-stuck": rows_when_stuck,
}


@pytest.mark.parametrize("skill", ROUNDED_UP | EXACT)
def test_the_answer_matches_an_independent_computation(skill):
    for seed in SEEDS:
        asked = find_question(f"{skill}.v1.{seed}")
        prompt = Prompt(as_text(asked.prompt))
        if skill in ROUNDED_UP:
            assert int(asked.typed_answer) == ceil(ROUNDED_UP[skill](prompt)), asked.id
        else:
            assert float(asked.typed_answer) == pytest.approx(EXACT[skill](prompt), 6e-4), asked.id


def test_bounds_have_at_least_twelve_generated_skills():
    assert sum(not skill.fixed for skill in skills_of("bounds")) >= 12
