"""Trees, their paths and their count, in words."""

from collections.abc import Sequence
from fractions import Fraction

from pactui.learning.words.forms import path_text, size_text
from pactui.learning.words.tree_drawing import tree_text
from pactui.notation.numbers import show_number
from pactui.notation.printing import print_formula, show_formula
from pactui.notation.vocabulary import PLAIN, Vocabulary
from pactui.report.blocks import Block, Facts, Report, Table, Verbatim
from pactui.report.magnitudes import show_exp, sufficient_text
from pactui.report.wording import counted
from pactui.theory.boolean import trees
from pactui.theory.boolean.concepts import Concept
from pactui.theory.boolean.normal_forms import clause_against
from pactui.theory.boolean.trees import Path
from pactui.theory.classes.trees import DecisionTrees
from pactui.theory.precise import ln

_EXACT_LN = 30  # up to e^30, a count is written in full


def descent_text(path: Path, tests: int, bits: str, names: Vocabulary = PLAIN) -> str:
    """Where an input has got to, after some of the tests on its path."""
    if not path.literals:
        return (
            f"The tree is one leaf, so every input gets {int(path.label)}. "
            "Press Enter to make it a test."
        )
    if not tests:
        return (
            f"The input {bits} starts at the root: → sends it down. "
            "↑ and ↓ choose a node, and Enter edits it."
        )
    answer = path_text(path._replace(literals=path.literals[tests - 1 : tests]), names)
    side = "yes" if path.address[tests - 1] else "no"
    moved = f"{bits} has {answer}, so it takes the {side} side"
    if tests < len(path.literals):
        return f"{moved}, to another test."
    return f"{moved}, to a leaf: its label is {int(path.label)}. → draws another input."


def descent_conclusion(path: Path) -> str:
    if not path.literals:
        return ""
    tests = counted(len(path.literals), "test")
    return f"{tests} settled the label {int(path.label)}. No other bit was looked at."


def piece_of(path: Path) -> Concept:
    """The term or clause that a path gives."""
    return path.term if path.label else clause_against(path.term)


def path_step_text(path: Path, number: int, names: Vocabulary = PLAIN) -> str:
    way, piece = path_text(path, names), show_formula(piece_of(path), names)
    opening = f"Path {number} has {way}"
    if path.term.contradictory:
        return f"{opening}. No input can take it, so it adds nothing."
    if path.label:
        return f"{opening}, and ends in 1. Taking it is enough, so the DNF gets the term {piece}."
    return (
        f"{opening}, and ends in 0. A positive must miss it, so negate each answer: "
        f"the CNF gets the clause {piece}."
    )


def forms_text(tree: Concept) -> str:
    paths = list(trees.paths(tree))
    dnf, cnf = (size_text(trees.form_of(paths, label)) for label in (True, False))
    return (
        f"The tree is {dnf}, {cnf}, and a list. None of them needs more literals at a time than "
        "the tree's depth."
    )


def paths_table(paths: Sequence[Path], names: Vocabulary = PLAIN) -> Table:
    def row(path: Path) -> tuple[str, ...]:
        piece = "" if path.term.contradictory else show_formula(piece_of(path), names)
        cells = (piece, "") if path.label else ("", piece)
        return (path_text(path, names), str(int(path.label)), *cells)

    return Table(("path", "leaf", "DNF term", "CNF clause"), [row(path) for path in paths])


def other_forms(tree: Concept) -> dict[str, Concept]:
    paths = list(trees.paths(tree))
    return {
        "DNF": trees.form_of(paths, True).formula,
        "CNF": trees.form_of(paths, False).formula,
        "List": trees.list_of(tree),
    }


def tree_report(tree: Concept, names: Vocabulary = PLAIN) -> Report:
    forms = {"Tree": tree} | other_forms(tree)
    facts = Facts([(name, show_formula(form, names)) for name, form in forms.items()])
    blocks: list[Block] = [
        Verbatim(tree_text(tree, vocabulary=names)),
        paths_table(list(trees.paths(tree)), names),
        facts,
    ]
    data = {name.lower(): print_formula(form, names) for name, form in forms.items()}
    return Report("A tree and its other forms", blocks, data, names.own_spellings)


def count_text(n: int, k: int) -> str:
    size = DecisionTrees(n, k).ln_size
    return f"{trees.count_trees(n, k):,}" if size < _EXACT_LN else show_exp(size)


def recurrence_text(n: int, k: int) -> str:
    if not k:
        return "T(0) = 2: the leaf 0 and the leaf 1."
    below = count_text(n, k - 1)
    squared = f"{below}²" if below.replace(",", "").isdigit() else f"({below})²"
    return f"T({k}) = n·T({k - 1})² = {n:,} × {squared} = {count_text(n, k)}"


def counts_table(n: int, depths: range, eps: Fraction, delta: Fraction) -> Table:
    rows = []
    for k in depths:
        family = DecisionTrees(n, k)
        bits = show_number(family.ln_size / ln(2))
        rows.append((str(k), count_text(n, k), bits, sufficient_text(family, eps, delta)))
    return Table(("k", "T(k)", "log2 T(k)", "sufficient m"), rows)
