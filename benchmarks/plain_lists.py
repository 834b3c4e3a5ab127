"""Rivest's algorithm as a textbook has it: the baseline for speed, and an oracle for tests."""

from itertools import combinations, product


def plain_decision_list(rows, n, k):
    """`rows` are (list of bits, label). Gives the rules, and how many rows are left.

    Short terms are tried first, and a term is given up at the first row that spoils it.
    """
    rules = []
    while rows:
        best = None
        for length in range(min(k, n) + 1):
            for variables in combinations(range(n), length):
                for values in product((1, 0), repeat=length):
                    term = list(zip(variables, values, strict=True))
                    label, covered = _pure(term, rows)
                    if covered and (best is None or covered > best[2]):
                        best = term, label, covered
            if best:
                break
        if best is None:
            break
        rules.append(best[:2])
        rows = [(x, y) for x, y in rows if not all(x[i] == value for i, value in best[0])]
    return rules, len(rows)


def _pure(term, rows):
    label, covered = None, 0
    for x, y in rows:
        if all(x[i] == value for i, value in term):
            if covered and y != label:
                return None, 0
            label, covered = y, covered + 1
    return label, covered


def plain_rows(sample):
    return list(zip(sample.matrix().astype(int).tolist(), sample.labels.tolist(), strict=True))


def plain_rules(rules):
    return [([(v, int(not negated)) for v, negated in term.literals], y) for term, y in rules]
