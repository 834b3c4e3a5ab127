"""What to call a normal form, its parts, and a path through a tree."""

from pactui.notation.printing import show_literal
from pactui.notation.vocabulary import PLAIN, Vocabulary
from pactui.report.wording import counted, listed
from pactui.theory.boolean import trees
from pactui.theory.boolean.concepts import Concept
from pactui.theory.boolean.normal_forms import NormalForm
from pactui.theory.boolean.trees import Path


def form_name(label: bool) -> str:
    return "DNF" if label else "CNF"


def part_name(label: bool) -> str:
    return "term" if label else "clause"


def size_text(form: NormalForm) -> str:
    """'a 2-CNF of 3 clauses'."""
    width = f"{form.width}-" if form.width else ""
    article = "an" if form.width in (8, 11, 18) else "a"
    parts = counted(len(form.terms), part_name(form.label))
    return f"{article} {width}{form_name(form.label)} of {parts}"


def path_text(path: Path, vocabulary: Vocabulary = PLAIN) -> str:
    """'x3 = 0 and x5 = 1', or a table's own names."""
    answers = [
        show_literal(each, vocabulary)
        if vocabulary.variable(each.variable).value is not None
        else f"{vocabulary.name(each.variable)} = {int(not each.negated)}"
        for each in path.literals
    ]
    return listed(answers, len(answers)) or "no test"


def shape_text(tree: Concept) -> str:
    leaves = sum(1 for _ in trees.paths(tree))
    return f"depth {trees.depth(tree)} · {counted(leaves, 'leaf', 'leaves')}"
