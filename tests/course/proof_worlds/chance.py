from itertools import product
from math import ceil, comb, exp, log, prod

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.stats import binom

from tests.course.proof_worlds import world


def accuracy(rng):
    return rng.uniform(0.05, 0.45), rng.uniform(0.01, 0.5)


def barely_above(rng, eps):
    """Where bounds are tightest, so that one that is too small shows."""
    return eps * rng.choice([1.001, 1.5])


def some_of(count, chance):
    """Of independent events."""
    return 1 - (1 - chance) ** count


@world("halving.to-pac")
def to_pac(rng):
    (eps, delta), most = accuracy(rng), rng.randint(1, 9)
    s = ceil(log((most + 1) / delta) / eps)
    passes = (1 - barely_above(rng, eps)) ** s
    streaks = [rng.randint(1, s) for _ in range(rng.randint(0, most))] + [s]
    return {
        **{"ε": eps, "δ": delta, "M": most, "s": s},
        **{"hypotheses tried": len(streaks), "draws": sum(streaks)},
        **{"P(h gets s right)": passes, "P(output is bad)": some_of(most, passes)},
    }


@world("guarantee.finite-class")
def finite_class(rng):
    (eps, delta), size = accuracy(rng), rng.randint(2, 99)
    m, fits = ceil(log(size / delta) / eps), 1 - barely_above(rng, eps)
    return {
        **{"ε": eps, "δ": delta, "|H|": size, "m": m},
        **{"P(h fits one example)": fits, "P(h survives)": fits**m},
        "P(some bad h survives)": some_of(size, fits**m),
    }


@world("guarantee.occam")
def occam(rng):
    (eps, delta), b = accuracy(rng), rng.randint(1, 6)
    m = ceil(((b + 1) * log(2) + log(1 / delta)) / eps)
    strings = sum(1 for length in range(b + 1) for _ in product("01", repeat=length))
    short, fits = strings - rng.randrange(2), (1 - barely_above(rng, eps)) ** m
    return {
        **{"ε": eps, "δ": delta, "b": b, "m": m, "strings": strings, "short hypotheses": short},
        **{"P(h fits)": fits, "P(a short bad h fits)": some_of(short, fits)},
        "gaps": [delta / exp(-eps * m)],
    }


@world("bounds.no-free-lunch")
def no_free_lunch(rng):
    """The learner remembers what it saw, and guesses the rest by an arbitrary rule."""
    m = rng.randint(1, 2)
    points, rules = range(2 * m), {}
    samples, labellings = list(product(points, repeat=m)), list(product((0, 1), repeat=2 * m))

    def wrong(labels, sample):
        seen = tuple((x, labels[x]) for x in sample)
        guesses = rules.setdefault(seen, rng.choice(labellings))
        return [x not in sample and guesses[x] != labels[x] for x in points]

    table = np.array([[wrong(labels, sample) for sample in samples] for labels in labellings])
    errors, which = table.mean(2), rng.randrange(len(samples))
    hardest, unseen = errors[errors.mean(1).argmax()], sorted({*points} - {*samples[which]})
    q = np.mean(hardest >= 1 / 8)
    return {
        **{"m": m, "labellings": len(labellings), "unseen points": len(unseen)},
        **{"P(h is wrong)": table[:, which, unseen[0]].mean(), "mean error": errors.mean()},
        **{"E(L)": hardest.mean(), "q": q, "gaps": [np.average([1, 1 / 8], weights=[q, 1 - q])]},
    }


@world("trials.star")
def star(rng):
    n, m, p = rng.randint(2, 3), rng.randint(1, 4), rng.uniform(0.05, 0.3)
    masses = [p] * n + [1 - n * p]
    samples = [({*xs}, prod(masses[x] for x in xs)) for xs in product(range(n + 1), repeat=m)]

    def chance(event):
        return sum(mass for seen, mass in samples if event(seen))

    return {
        **{"n": n, "m": m, "p": p, "gaps": [chance(lambda seen: not seen & {0, 1})]},
        "P(neighbour i is never drawn)": chance(lambda seen: 0 not in seen),
        "P(the run fails)": chance(lambda seen: not seen >= {*range(n)}),
    }


@world("vc.tightest-fit")
def tightest_fit(rng):
    """Each side has a point mass of its own, just over ε/4, with the rest of the mass inside."""
    eps, delta = accuracy(rng)
    m, mass = ceil(4 / eps * log(4 / delta)), barely_above(rng, eps) / 4

    def missing(count):
        """The chance that just so many of the four are never drawn."""
        rest = range(5 - count)
        signed = ((-1) ** i * comb(4 - count, i) * (1 - (count + i) * mass) ** m for i in rest)
        return comb(4, count) * sum(signed)

    return {
        **{"ε": eps, "δ": delta, "m": m, "mass": mass, "open mass": 0, "error": 0},
        "P(no example is in it)": (1 - mass) ** m,
        "P(error > ε)": sum(map(missing, range(rng.choice([1, 4]), 5))),
        "n": 3,
        "gaps": [eps / len(list(product("xyz", "+-"))), exp(-eps / 4) ** m],
    }


@world("colouring.hardness")
def hardness(rng):
    s, j, t = rng.randint(5, 20), rng.randint(1, 3), rng.randint(1, 6)
    error = np.mean([row < j for row in range(s)])
    gaps = [error, binom.pmf(0, t, 0.5)]
    return {"s": s, "j": j, "t": t, "ε": 1 / (2 * s), "error": error, "gaps": gaps}


@world("rp.amplification")
def amplification(rng):
    p, delta = accuracy(rng)
    t, finds = ceil(log(1 / delta) / p), rng.choice([p, 2 * p])
    missed = binom.pmf(0, t, finds)
    return {
        **{"p": p, "δ": delta, "t": t, "P(one run misses)": 1 - finds},
        **{"P(all t runs miss)": missed, "P(the answer is wrong)": rng.choice([0, missed])},
    }


@world("hoeffding.whole-class")
def whole_class(rng):
    (eps, delta), size = accuracy(rng), rng.choice([2, 50, 900])
    m, p = ceil(log(2 * size / delta) / (2 * eps**2)), rng.choice([0.5, 0.3])
    errors = np.arange(m + 1)
    strays = binom.pmf(errors, m, p)[abs(errors / m - p) > eps].sum()
    return {
        **{"ε": eps, "δ": delta, "|H|": size, "m": m, "gaps": [exp(-2 * eps * eps) ** m]},
        **{"P(h strays)": strays, "P(some h strays)": some_of(size, strays)},
    }


@world("hoeffding.tail")
def tail(rng):
    eps, m, p = rng.uniform(0.05, 0.3), rng.randint(1, 30), rng.choice([0.5, 0.2])
    t = rng.uniform(0.1, 3)
    chances, excess = binom.pmf(range(m + 1), m, p), np.arange(m + 1) - m * p
    best = minimize_scalar(lambda t: m * t * t / 8 - t * eps * m, tol=1e-12).x
    return {
        **{"ε": eps, "m": m, "t": t, "gaps": [best], "E(S)": round(chances @ excess, 9)},
        "P(S ≥ εm)": chances[excess >= eps * m].sum(),
        "E(e^(tS))": chances @ np.exp(t * excess),
        "E(e^(tX))": p * exp(t * (1 - p)) + (1 - p) * exp(-t * p),
    }


@world("erm.chain")
def chain(rng):
    eps = rng.uniform(0.05, 0.2)
    true = [rng.uniform(0.2, 0.5) for _ in range(3)]
    training = [error + rng.choice([-eps, eps]) for error in true]
    h, best = np.argmin(training), np.argmin(true)
    return {
        **{"ε": eps, "α": training[h], "β": true[best]},
        **{"true(h)": true[h], "training(h)": training[h]},
        **{"true(h*)": true[best], "training(h*)": training[best]},
        "gaps": [training[h] + eps, true[best] + eps, training[h] / 2],
    }


def expected(p, q, costs=(1, 1)):
    """The loss of saying 1 with chance q, where the label is 1 with chance p."""
    return sum(
        (q if said else 1 - q) * (p if label else 1 - p) * costs[label]
        for said, label in ((1, 0), (0, 1))
    )


@world("loss.bayes")
def bayes(rng):
    p, q = rng.choice([0.5, rng.random(), rng.random()]), rng.choice([0, 1, rng.random()])
    given, least = expected(p, q), expected(p, p >= 0.5)
    return {
        **{"p": p, "q": q, "min(p, 1 − p)": min(p, 1 - p)},
        **{"error at x": given, "error": given, "Bayes error at x": least, "Bayes error": least},
        "gaps": [given - least, 1 - least] if p < 0.5 else [None, None],
    }


@world("loss.threshold")
def threshold(rng):
    costs, p = (rng.randint(1, 9), rng.randint(1, 9)), rng.choice([0, rng.random()])
    one, zero = np.poly1d([-costs[0], costs[0]]), np.poly1d([costs[1], 0])
    [level] = (one - zero).roots
    return {
        **{"A": costs[0], "M": costs[1], "p": p, "gaps": [level]},
        **{"cost of saying 1": expected(p, 1, costs), "cost of saying 0": expected(p, 0, costs)},
        "risk": expected(p, rng.random(), costs),
        "threshold's risk": expected(p, p >= level, costs),
    }
