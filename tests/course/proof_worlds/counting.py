from itertools import combinations, permutations, product
from math import comb, factorial, log2

import numpy as np

from tests.course.proof_worlds import world


def inputs(n):
    return list(product((0, 1), repeat=n))


def holds(term, x):
    return all(x[i] == sign for i, sign in term)


def some_term(rng, n, k):
    return {(i, rng.randrange(2)) for i in rng.sample(range(n), k)}


def accepted(term, n):
    return sum(holds(term, x) for x in inputs(n))


def dimension(rows):
    """Of a class given as the labellings of its domain."""
    places = range(len(next(iter(rows))))
    size = 0
    while any(
        len({tuple(row[i] for i in part) for row in rows}) == 2 ** (size + 1)
        for part in combinations(places, size + 1)
    ):
        size += 1
    return size


def eliminate(target, n, examples):
    """The number of literals at the start, and after each mistake."""
    h = set(product(range(n), (0, 1)))
    sizes = [len(h)]
    for x in examples:
        if holds(h, x) != holds(target, x):
            h = {(i, sign) for i, sign in h if x[i] == sign}
            sizes.append(len(h))
    return sizes


def slowest_order(n):
    return sorted(inputs(n), key=sum)


@world("conjunctions.consistent")
def consistent(rng):
    n, k = rng.randint(3, 5), rng.randint(1, 3)
    target = some_term(rng, n, k)
    sizes = eliminate(target, n, inputs(n))
    return {"n": n, "k": k, "gaps": [sizes[1], sizes[0] - sizes[-1], accepted(target, n)]}


@world("conjunctions.mistakes")
def mistakes(rng):
    n, j = rng.randint(2, 4), rng.randint(1, 2)
    target = some_term(rng, n, rng.randint(0, 2))
    sizes = eliminate(target, n, rng.sample(inputs(n), 2**n))
    slowest = eliminate(set(), n, slowest_order(n))
    with_j = eliminate({(i, 0) for i in range(j)}, n, slowest_order(n))
    doubled = eliminate(set(), 2 * n, slowest_order(2 * n))
    return {
        **{"n": n, "j": j, "literals left": sizes[1]},
        **{"mistakes": len(sizes) - 1, "later mistakes": len(sizes) - 2},
        "conjunctions": len(list(product("+- ", repeat=n))),
        "gaps": [slowest[j], len(with_j) - 2, len(doubled) - 1],
    }


@world("decision-lists.never-stuck")
def never_stuck(rng):
    n, k, m, j, t = rng.randint(3, 5), rng.randint(1, 3), rng.randint(4, 6), 3, rng.randint(2, 5)
    checks = list(product(range(m), range(t), range(m)))
    gaps = [accepted(some_term(rng, n, k), n), len(range(m)[j:]), len(checks)]
    return {"n": n, "k": k, "m": m, "j": j, "t": t, "gaps": gaps}


@world("decision-lists.count")
def count_lists(rng):
    n, k = rng.choice([(1, 1), (2, 1), (2, 2), (3, 1)])
    terms = [
        set(zip(places, signs, strict=True))
        for size in range(k + 1)
        for places in combinations(range(n), size)
        for signs in inputs(size)
    ]
    functions = {(0,) * 2**n, (1,) * 2**n}
    for _ in terms:
        functions |= {
            tuple(label if holds(term, x) else y for x, y in zip(inputs(n), f, strict=True))
            for f, term, label in product(functions, terms, (0, 1))
        }
    c = len(terms)
    return {
        **{"n": n, "k": k, "c": c, "|H|": len(functions)},
        "choices": sum(comb(c, kept) * 2**kept for kept in range(c + 1)),
        "orders": factorial(rng.randint(c - 1, c)),
    }


@world("normal-forms.multiply-out")
def multiply_out(rng):
    k, s, j = rng.randint(1, 4), rng.randint(3, 4), rng.randint(1, 3)
    picks = list(product([place >= j for place in range(s)], repeat=k))
    gaps = [len(picks), sum(map(len, picks)), sum(not any(pick) for pick in picks)]
    return {"k": k, "s": s, "j": j, "gaps": gaps}


@world("normal-forms.blow-up")
def blow_up(rng):
    j = rng.randint(1, 4)
    pairs = [[x[i] + x[i + 1] for i in range(0, 2 * j, 2)] for x in inputs(2 * j)]
    shortest = [{(2 * i + side, 1) for i, side in enumerate(sides)} for sides in inputs(j)]
    positives = sum(map(all, pairs))
    return {
        **{"j": j, "lean inputs": pairs.count([1] * j)},
        "terms": rng.choice([len(shortest), positives]),
        "gaps": [positives, accepted(shortest[0], 2 * j), sum(map(len, shortest))],
    }


@world("trees.count")
def count_trees(rng):
    n, k = rng.randint(1, 3), rng.randint(1, 2)
    trees, tests, leaves = [(0,) * 2**n, (1,) * 2**n], 0, 1
    for _ in range(k):
        trees = [
            tuple(sides[x[i]][row] for row, x in enumerate(inputs(n)))
            for i in range(n)
            for sides in product(trees, trees)
        ]
        tests, leaves = 1 + 2 * tests, 2 * leaves
    return {"n": n, "k": k, "T(k)": len(trees), "|H|": len(set(trees))} | {
        "tests": tests,
        "leaves": leaves,
    }


@world("halving.bound")
def halving(rng):
    size, n = rng.choice([2, 4, 5, 11]), rng.randint(1, 5)
    alive, made = rng.sample(inputs(4), size), 0
    target = rng.choice(alive)
    for x in range(rng.randint(1, 4)):
        made += (2 * sum(h[x] for h in alive) > len(alive)) != target[x]
        alive = [h for h in alive if h[x] == target[x]]
    return {"|H|": size, "|V|": len(alive), "M": made, "n": n, "gaps": [log2(3**n)]}


@world("halving.winnow")
def winnow(rng):
    n, r = rng.randint(4, 20), rng.randint(1, 3)
    weights, found = np.ones(n), {"n": n, "r": r, "P": 0, "F": 0}
    for _ in range(rng.choice([1, 60])):
        density = rng.random()
        x = np.array([rng.random() < density for _ in range(n)])
        x[:r] &= rng.random() < 0.5
        active, label = float(weights[x].sum()), x[:r].any()
        if (active >= n) != label:
            weights[x] *= 2 if label else 0.5
            found["P" if label else "F"] += 1
            found |= {"weight added": active} if label else {"weight lost": active / 2}
    return found | {"doublings": log2(weights[0])}


def runs(labels):
    return len("".join(map(str, labels)).replace("0", " ").split())


@world("vc.intervals")
def intervals(rng):
    k = rng.randint(1, 2)
    possible = [labels for labels in inputs(2 * k + 2) if runs(labels) <= k]
    return {
        **{"k": k, "VC dimension": dimension(possible)},
        "runs": runs(rng.choice(inputs(2 * k))),
        "plus points": max(map(runs, inputs(2 * k + 1))),
        "gaps": [len({labels[: 2 * k] for labels in possible})],
    }


def boxes(points):
    """A labelling is possible when the tightest box round its + points holds no other."""
    points = np.array(points)
    found = {(0,) * len(points)}
    for labels in inputs(len(points))[1:]:
        chosen = points[np.array(labels, bool)]
        inside = ((chosen.min(0) <= points) & (points <= chosen.max(0))).all(1)
        found.add(tuple(map(int, inside)))
    return found


def axis_points(n):
    return [*np.eye(n), *-np.eye(n)]


@world("vc.rectangles")
def rectangles(rng):
    n = rng.randint(1, 3)
    others = [(rng.uniform(-2, 2), rng.uniform(-2, 2)) for _ in range(2)]
    shattered = dimension(boxes([*axis_points(n), np.zeros(n)]))
    return {
        **{"n": n, "VC dimension": dimension(boxes([*axis_points(2), *others]))},
        "gaps": [len(axis_points(n)), len(boxes(axis_points(n))), shattered + 1],
    }


@world("vc.half-spaces")
def half_spaces(rng):
    n, m = rng.randint(1, 3), rng.randint(5, 6)
    normal = np.random.default_rng(rng.randrange(99)).normal
    points = np.vstack([np.eye(n), normal(size=(m - n, n))])

    def labellings(xs):
        return set(map(tuple, (normal(size=(1500, xs.shape[1])) @ xs.T > 0).tolist()))

    free = np.linalg.svd(points.T)[2][np.linalg.matrix_rank(points) :]
    lifted = np.hstack([points, np.ones((m, 1))])
    return {
        **{"n": n, "m": m, "VC dimension": dimension(labellings(points))},
        "Σ ai·(w·xi)": round(float(free[0] @ (points @ normal(size=n))), 9),
        "gaps": [len(labellings(np.eye(n))), len(free), dimension(labellings(lifted))],
    }


@world("classes.cnf-as-list")
def cnf_as_list(rng):
    n, k, c = rng.randint(3, 5), rng.randint(1, 3), rng.randint(2, 5)
    clauses = [some_term(rng, n, k) for _ in range(c)]
    true = [any(x[i] == sign for i, sign in clauses[0]) for x in inputs(n)]
    gaps = [sum(map(len, clauses)), true.count(False), true.count(True)]
    return {"n": n, "k": k, "c": c, "gaps": gaps}


@world("classes.monotone")
def monotone(rng):
    n, j = rng.randint(2, 3), rng.randint(0, 2)
    terms = [{(i, 1) for i in range(n) if used[i]} for used in inputs(n)]
    functions = {tuple(holds(term, x) for x in inputs(n)) for term in terms}
    one_zero = set(permutations([0] + [1] * (n - 1)))
    d = dimension(functions)
    return {
        **{"n": n, "j": j, "d": d, "|H|": len(functions), "VC dimension": d},
        "gaps": [sum(all(x[:j]) for x in one_zero)],
    }


@world("colouring.to-terms")
def to_terms(rng):
    n, k = rng.randint(3, 6), rng.randint(2, 4)
    colours = [rng.randrange(k) for _ in range(n)]
    terms = [{(i, 1) for i in range(n) if colours[i] != colour} for colour in range(k)]
    gaps = [len(terms[0]), accepted(terms[0], n), sum(map(len, terms))]
    return {"n": n, "k": k, "s": colours.count(0), "gaps": gaps}


@world("colouring.to-colours")
def to_colours(rng):
    n, k, s = rng.randint(4, 6), rng.randint(2, 4), rng.randint(2, 4)
    rows = [[int(i != vertex) for i in range(n)] for vertex in range(s)]
    longest = [one for one in product(range(n), (0, 1)) if all(holds([one], x) for x in rows)]
    sizes = np.bincount([rng.randrange(k) for _ in range(n)], minlength=k)
    return {"n": n, "k": k, "s": s, "gaps": [sizes.mean(), len(longest), accepted(longest, n)]}


@world("miller-rabin.primes-pass")
def primes_pass(rng):
    n, j, x = rng.choice([5, 13, 41, 97]), rng.randint(0, 2), rng.randint(2, 9)
    exponents = [n - 1]
    while exponents[0] % 2 == 0:
        exponents.insert(0, exponents[0] // 2)
    r = (n - 1 & -(n - 1)).bit_length() - 1
    gaps = [exponents[j], len(exponents), (x * x - 1) // (x - 1)]
    return {"r": r, "d": exponents[0], "j": j, "x": x, "gaps": gaps}
