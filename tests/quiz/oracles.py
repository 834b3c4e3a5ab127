"""Each numeric skill's answer, worked out from the prompt's own words without any of pactui.

An oracle gives a number, or for a choice the start of the right option's text.
"""

import re
from fractions import Fraction
from functools import cache
from itertools import combinations, count, pairwise, product
from math import ceil, exp, floor, log, log2, prod, sqrt

from scipy.optimize import brentq, linprog
from scipy.stats import binom, binomtest
from sympy import factorint, isprime
from sympy.ntheory.primetest import mr

ORACLES = {}
_NUMBER = r"(\d+(?:,\d{3})*(?:\.\d+)?)"


class Prompt(str):
    def numbers(self, pattern):
        """Exactly. # stands for a number."""
        found = re.search(pattern.replace("#", _NUMBER), self)
        values = [Fraction(text.replace(",", "")) for text in found.groups()]
        return [int(value) if value.denominator == 1 else value for value in values]

    def number(self, pattern):
        (value,) = self.numbers(pattern)
        return value

    def between(self, before, after):
        return self.partition(before)[2].partition(after)[0]

    eps = property(lambda self: self.number("ε = #"))
    delta = property(lambda self: self.number("δ = #"))
    m = property(lambda self: self.number(r"\bm = #"))
    n = property(lambda self: self.number("# variables"))
    d = property(lambda self: self.number("d = #"))
    size = property(lambda self: self.number("(?:H has|chosen from) #"))

    def table(self, first_cell):
        return [line.split() for line in self.splitlines() if re.match(rf"{first_cell}  ", line)]

    @property
    def rows(self):
        return [(tuple(map(int, line[1:-1])), int(line[-1])) for line in self.table(r"\d+ ?")]


def oracle(*skills):
    def register(function):
        ORACLES.update(dict.fromkeys(skills, function))
        return function

    return register


def inputs(n):
    return list(product((0, 1), repeat=n))


def function(formula):
    """Of a tuple of bits. A formula, a list or a tree becomes a Python expression."""
    python = formula.translate(str.maketrans({"¬": " not ", "∧": "and", "∨": "or"}))
    python = re.sub(r"([^;]+) → ([01]);(?: else)?", r" \2 if \1 else ", python)
    for _ in range(python.count("?")):
        python = re.sub(r"(x\d) \? ([^?:]+) :", r"\2 if \1 else", python)
    return eval("lambda x: bool(" + re.sub(r"x(\d+)", r"x[\1 - 1]", python) + ")")


def terms(n):
    """Every conjunction but false, with None for an absent variable."""
    return list(product((0, 1, None), repeat=n))


def holds(term, x):
    return all(wanted in (bit, None) for wanted, bit in zip(term, x, strict=True))


@cache
def clauses(n, k):
    return sum(1 for i in range(1, k + 1) for _ in product(combinations(range(n), i), range(2**i)))


def trees(n, k):
    return n * trees(n, k - 1) ** 2 if k else 2


def least(enough):
    return next(filter(enough, count()))


def yes_or_no(truth):
    return "Yes" if truth else "No"


# Part 1


@oracle("conjunctions.count-mistakes")
def count_mistakes(p):
    positives = [x for x, label in p.rows if label]
    return sum(
        any(bit not in {earlier[v] for earlier in positives[:i]} for v, bit in enumerate(x))
        for i, x in enumerate(positives)
    )


@oracle("conjunctions.true-error")
def true_error(p):
    target, h = function(p.between("target is ", " and h")), function(p.between(" h is ", "."))
    every = inputs(p.number("# bits"))
    return sum(target(x) != h(x) for x in every) / len(every)


@oracle("conjunctions.does-one-fit")
def does_one_fit(p):
    rows = p.rows
    return yes_or_no(any(all(holds(t, x) == y for x, y in rows) for t in terms(len(rows[0][0]))))


@oracle("decision-lists.rows-when-stuck")
def rows_when_stuck(p):
    rows = p.rows
    for _, v, bit in product(p.rows, range(4), (0, 1)):
        if len({label for x, label in rows if x[v] == bit}) == 1:
            rows = [row for row in rows if row[0][v] != bit]
    return len(rows)


@oracle("normal-forms.blow-up")
def blow_up(p):
    """With no variable repeated, the shortest DNF has a term to each least set of true literals."""
    parts = [re.findall(r"x\d+", part) for part in p.between("DNF for ", "?").split("∧")]
    assert len({name for part in parts for name in part}) == sum(map(len, parts))
    return len({frozenset(choice) for choice in product(*parts)})


@oracle("halving.run-halving")
def run_halving(p):
    voters, mistakes = [*map(function, p.between("votes over ", ".").split(", "))], 0
    for x, y in p.rows:
        mistakes += (2 * sum(h(x) for h in voters) > len(voters)) != y
        voters = [h for h in voters if h(x) == y]
    return mistakes


@oracle("halving.run-winnow")
def run_winnow(p):
    weights = [1] * len(p.rows[0][0])
    for x, y in p.rows:
        pairs = list(zip(weights, x, strict=True))
        if (sum(w * bit for w, bit in pairs) >= p.number("at least #")) != y:
            weights = [w * (2 if y else 0.5) ** bit for w, bit in pairs]
    return weights[p.number("weight of x#") - 1]


@oracle("halving.to-pac")
def to_pac(p):
    eps, share = float(p.eps), p.delta / (p.number("M = #") + 1)
    return least(lambda s: exp(-eps * s) <= share)


ORACLES |= {
    "conjunctions.count-conjunctions": lambda p: 3**p.n,
    "normal-forms.count-clauses": lambda p: clauses(p.number("n = #"), p.number("1 to #")),
    "trees.count-trees": lambda p: trees(*p.numbers("n = # and k = #")),
    "halving.mistake-bound": lambda p: floor(log2(p.number("# hypotheses"))),
}


# Part 2


@oracle("guarantee.expected-survivors")
def expected_survivors(p):
    size, error, m = p.numbers("Each of # .* error #.* of # examples")
    return size * binom.pmf(0, m, float(error))


@oracle("guarantee.price-of-size")
def price_of_size(p):
    before, after = (log(size / 0.05) / p.eps for size in (7, 7 * p.number("# times")))
    return after - before


@oracle("bounds.word-problem")
def word_problem(p):
    eps, delta = (1 - Fraction(p.number(f"#% {word}"), 100) for word in ("accuracy", "confidence"))
    return ceil(log(p.size / delta) / eps)


@oracle("bounds.vc-m")
def vc_m(p):
    if "log2" in p:
        return ceil((4 * log2(2 / p.delta) + 8 * p.d * log2(13 / p.eps)) / p.eps)
    return ceil(8 / p.eps * (p.d * log(16 / p.eps) + log(2 / p.delta)))


@oracle("bounds.class-size")
def class_size(p):
    if "all Boolean" in p:
        return log(2**2**p.n)
    k = p.number("H is (?:trees of depth )?#")
    if "trees" in p:
        return log(trees(p.n, k))
    return log(3 ** (p.n * k) if "-term" in p else 2 ** clauses(p.n, k))


@oracle("bounds.double-n")
def double_n(p):
    before, after = (log(3**n / p.delta) for n in p.numbers("from # to #"))
    return after / before


@oracle("bounds.realisable-or-agnostic")
def realisable_or_agnostic(p):
    assert p.number("# examples suffice") == ceil(log(3**p.n / p.delta) / p.eps)
    return ceil(2 * log(2 * 3**p.n / p.delta) / p.eps**2)


@oracle("trials.count-failures")
def count_failures(p):
    errors = map(Fraction, p.between("true errors ", ". ").split(", "))
    return p.number("Of # trials") - sum(error <= p.eps for error in errors)


@oracle("trials.read-the-interval")
def read_the_interval(p):
    trials, failed = p.numbers("Of # trials, # failed")
    low, high = p.numbers("is # to #")
    exact = binomtest(failed, trials).proportion_ci()
    assert abs(low - exact.low) < 0.01 and abs(high - exact.high) < 0.01
    assert p.delta not in (low, high), "the printed interval does not settle it"
    if low < p.delta < high:
        return "These trials are too few"
    return f"The chance of failing is {'below' if high < p.delta else 'above'}"


@oracle("trials.uniform-failure")
def uniform_failure(p):
    columns = inputs(p.number("# examples"))
    constant = sum(len(set(column)) == 1 for column in columns) / len(columns)
    return binom.sf(0, p.n, constant)


@oracle("trials.star-coupons")
def star_coupons(p):
    n, mass, eps = p.n, p.number("mass #"), p.number("at most #")
    return least(lambda seen: (n - seen) * mass <= eps)


@oracle("vc.possible-labelling")
def possible_labelling(p):
    points = [(int(x), int(y), 1 if sign == "+" else -1) for _, x, y, sign in p.table("[A-E]")]
    if "half-plane" in p:
        margins = [[-sign * x, -sign * y, -sign] for x, y, sign in points]
        return yes_or_no(linprog([0] * 3, margins, [-1] * len(points), bounds=(None, None)).success)
    xs, ys = zip(*((x, y) for x, y, sign in points if sign > 0), strict=True)
    inside = (s for x, y, s in points if min(xs) <= x <= max(xs) and min(ys) <= y <= max(ys))
    return yes_or_no(-1 not in inside)


@oracle("vc.count-labellings")
def count_labellings(p):
    m = p.number("# different")
    tops = range(-1, m) if "intervals" in p else [m]
    return len({tuple(a <= x <= b for x in range(m)) for a in range(m + 1) for b in tops})


@oracle("vc.sauer")
def sauer(p):
    d, m = p.numbers("dimension #.* to # points")
    return sum(subset.bit_count() <= d for subset in range(2**m))


@oracle("vc.four-strips")
def four_strips(p):
    eps, delta = float(p.eps), float(p.delta)
    return least(lambda m: exp(-eps / 4 * m) <= delta / 4)


ORACLES |= {
    "guarantee.one-survives": lambda p: binom.pmf(0, p.number("of #"), float(p.number("error #"))),
    "guarantee.union-bound": lambda p: p.number(r"\|H\| = #") * exp(-p.eps * p.m),
    "bounds.solve-m": lambda p: ceil(log(3**p.n / p.delta) / p.eps),
    "bounds.m-for-k-cnf": lambda p: ceil(
        (clauses(p.n, p.number("#-CNF")) * log(2) - log(p.delta)) / p.eps
    ),
    "bounds.uniform-m": lambda p: ceil(log(2 * p.size / p.delta) / (2 * p.eps**2)),
    "bounds.vc-lower": lambda p: ceil((p.d - 1) / (32 * p.eps)),
    "bounds.solve-eps": lambda p: log(3**p.n / p.delta) / p.m,
    "bounds.solve-delta": lambda p: p.size * exp(-p.eps * p.m),
    "bounds.solve-gap": lambda p: sqrt(log(2 * p.size / p.delta) / (2 * p.m)),
    "bounds.count-clauses": lambda p: clauses(p.n, p.number("1 to #")),
    "bounds.shrink-eps": lambda p: (2 if "halved" in p else p.number("by #")) ** (1 + ("ε²" in p)),
    "bounds.shrink-delta": lambda p: 1 + log(p.number("by #")) / log(p.size / p.delta),
    "vc.finite-class": lambda p: least(lambda d: 2 ** (d + 1) > p.number("has #")),
}


# Part 3


@cache
def members(family, k):
    """The class over three variables, each function as the set of inputs that it accepts."""
    every = frozenset(inputs(3))
    sets = {term: frozenset(x for x in every if holds(term, x)) for term in terms(3)}
    short = [accepted for term, accepted in sets.items() if 3 - term.count(None) <= k]
    if family == "CNF":
        return {every - f for f in members("DNF", k)}
    found = {frozenset(), every}
    for _ in range(k if family in ("term DNF", "DT") else len(every)):
        if family == "DT":
            tests = [accepted for accepted in sets.values() if len(accepted) == 4]
            found |= {(yes & t) | (no - t) for t in tests for yes in found for no in found}
        else:
            tests = sets.values() if family == "term DNF" else short
            found |= {
                g for t in tests for f in found for g in (f | t, f - t)[: 1 + (family == "DL")]
            }
    return found


def accepted_by_f(p):
    text = p.between("Let f = ", ".")
    return frozenset(filter(function(text), inputs(3)))


@oracle("classes.is-it-in")
def is_it_in(p):
    k, family = re.search(r"\n(\d)-([\w ]+):", p).groups()
    return yes_or_no(accepted_by_f(p) in members(family, int(k)))


@oracle("classes.least-k")
def least_k(p):
    f, family = accepted_by_f(p), p.between("f is in k-", "?")
    return next(k for k in range(1, 5) if f in members(family, k))


@oracle("rp.miss-chance")
def miss_chance(p):
    return binom.pmf(0, p.number("# times"), float(p.number("at least #")))


@oracle("rp.repeats-needed")
def repeats_needed(p):
    miss, delta = 1 - p.number("p = #"), p.delta
    return least(lambda t: miss**t <= delta)


@oracle("rp.worst-scan")
def worst_scan(p):
    size, marks = p.numbers("Of # cells, # are")
    return sorted(cell < marks for cell in range(size)).index(True) + 1


@oracle("miller-rabin.split")
def odd_part(p):
    return prod(q**power for q, power in factorint(p.number("n = #") - 1).items() if q > 2)


@oracle("miller-rabin.witness-or-liar")
def witness_or_liar(p):
    n, base = p.numbers("n = #.* base #")
    chain = [int(each) for each in p.between("on, is ", ".").split(", ")]
    assert not isprime(n) and chain[0] == pow(base, p.d, n)
    assert all(after == before**2 % n for before, after in pairwise(chain))
    return "A liar" if mr(n, [base]) else "A witness"


@oracle("miller-rabin.factor-from-root")
def factor_from_root(p):
    """The shown answer is the largest divisor that n shares with the root less one."""
    n, root = p.number("n = #"), p.number(r"#(?:, | → )1\.")
    assert root**2 % n == 1
    return max(factor for factor in range(2, n) if n % factor == (root - 1) % factor == 0)


ORACLES |= {
    "colouring.small-enough-eps": lambda p: sum(p.numbers("# vertices and # edges")),
    "miller-rabin.rounds-needed": lambda p: least(lambda t: 4**t >= 10 ** p.number(r"10\^−#")),
}


# Part 4


def gap_with_chance(delta, sides, m):
    return brentq(lambda gap: sides * exp(-2 * gap**2 * m) - delta, 0, 5)


@oracle("hoeffding.uniform-gap")
def uniform_gap(p):
    return gap_with_chance(1 - p.number("at least #"), 2 * p.size, p.number("# examples"))


@oracle("hoeffding.lucky-coin")
def lucky_coin(p):
    return binom.sf(0, p.number("Each of #"), binom.pmf(0, p.number("# examples"), 0.5))


@oracle("hoeffding.test-limit")
def limit_from_a_test(p):
    mistakes, m = p.numbers("# mistakes on #")
    return mistakes / m + gap_with_chance(p.delta, 1, m)


@oracle("erm.fewest-errors")
def fewest_errors(p):
    rows = p.rows
    fewest = min(sum(holds(term, x) != y for x, y in rows) for term in terms(2))
    assert fewest <= sum(y for _, y in rows), "it matters whether false counts as a conjunction"
    return fewest


@oracle("erm.noisy-error")
def noisy_error(p):
    wrong, flipped = p.numbers("probability #.* probability #")
    return wrong * (1 - flipped) + (1 - wrong) * flipped


@oracle("erm.two-eps")
def two_eps(p):
    """A linear programme in h's true and training errors, and the best one's training error."""
    gap, best = map(float, p.numbers("within #.* in H is #"))
    limits = [(0, 1), (0, 1), (best - gap, best + gap)]
    return -linprog([-1, 0, 0], [[1, -1, 0], [0, 1, -1]], [gap, 0], bounds=limits).fun


@oracle("erm.srm")
def srm(p):
    def total(row):
        size = 2 ** int(row[1].removeprefix("2^"))
        return float(row[2]) + gap_with_chance(p.delta / 3, 2 * size, p.number("# examples"))

    return f"Class {min(p.table('[ABC]'), key=total)[0]}"


@oracle("loss.bayes-error", "loss.bayes-risk")
def least_risk(p):
    alarm, miss = p.numbers("costs #, a miss costs #") if "costs" in p else (1, 1)
    costs = [(miss * Fraction(one), alarm * Fraction(zero)) for _, zero, one in p.table("[abc]")]
    return min(map(sum, product(*costs)))


@oracle("loss.threshold")
def threshold(p):
    alarm, miss = p.numbers("costs #, a miss costs #")
    return brentq(lambda chance: (1 - chance) * alarm - chance * miss, 0, 1)


ORACLES |= {
    "hoeffding.tail-bound": lambda p: 2 * exp(-2 * p.number("than #") ** 2 * p.number("# fresh")),
    "erm.agnostic-m": lambda p: ceil(
        log(2 * 3 ** p.number(r"3\^#") / p.delta) / (2 * (p.eps / 2) ** 2)
    ),
    "loss.loss-range": lambda p: (
        p.number("exactly #") * p.number("for a loss between 0 and #") ** 2
    ),
}
