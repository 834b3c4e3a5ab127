from fractions import Fraction

from pactui.learning.words.classes import title
from pactui.notation.formulas import parse_formula
from pactui.notation.printing import show_formula
from pactui.report.blocks import Table
from pactui.theory.boolean.terms import count_terms
from pactui.theory.bounds.sample_bounds import sufficient_m
from pactui.theory.classes.counts import exact_counts
from pactui.theory.classes.functions import catalogue
from pactui.theory.classes.sizes import ln_size
from pactui.theory.precise import ln
from pactui.topics.classes.theory import INCLUSIONS, place, witness
from pactui.topics.classes.words import form_text, sizes_table

EPS, DELTA = Fraction(1, 10), Fraction(1, 20)


def _counts(n: int, k: int) -> list[str]:
    counts = (exact_counts(name, n, k) for name in ("k-dt", "k-term-dnf", "k-cnf", "k-dl"))
    return [str(n), str(k), *(f"{size:,} / {vc}" for size, vc in filter(None, counts))]


def figures() -> dict[str, str | Table]:
    tree = place(parse_formula("x1 ? x2 : x3"))
    distinct = len(catalogue("k-cnf", 4, 2).tables)
    return {
        "spellings": Table(
            ("as a", "it reads"),
            [(title(name, 2), form_text(tree, name)) for name in ("k-dnf", "k-cnf", "k-dl")],
        ),
        "witnesses": Table(
            ("witness", "is in", "but not in"),
            [
                (show_formula(found), title(outer, 2), title(inner, 2))
                for inner, outer in INCLUSIONS
                if (found := witness(inner, outer, 4, 2))
            ],
        ),
        "counts": Table(
            ("n", "k", "k-DT", "k-term DNF", "k-CNF, k-DNF", "k-DL"),
            [_counts(n, k) for n, k in ((2, 1), (3, 1), (3, 2), (4, 2))],
        ),
        "cnf_forms": f"{2 ** count_terms(4, 2):,}",
        "cnf_distinct": f"{distinct:,}",
        "m_forms": f"{sufficient_m('realisable', ln_size('k-cnf', 4, 2), EPS, DELTA):,}",
        "m_distinct": f"{sufficient_m('realisable', ln(distinct), EPS, DELTA):,}",
        "learnable": Table(
            ("class", "written forms", "sufficient m", "efficient"),
            [(*line[:2], *line[4:]) for line in sizes_table(30, 2, EPS, DELTA).rows],
        ),
    }
