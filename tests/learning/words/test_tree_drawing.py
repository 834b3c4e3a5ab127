from itertools import pairwise

import pytest
from rich.cells import cell_len

from pactui.learning.words.tree_drawing import draw_tree, tree_text
from pactui.notation.formulas import parse_formula
from pactui.notation.vocabulary import PLAIN, Variable, Vocabulary
from pactui.theory.boolean import trees
from pactui.theory.learners.tree import as_tree

WORKED = parse_formula("x3 ? 1 : (x5 ? 0 : 1)")
NAMED = Vocabulary(tuple(Variable("天気" * i + "wind", "strong") for i in range(4)))


def test_a_tree_is_drawn_from_the_top_where_it_fits():
    assert tree_text(WORKED, 20).splitlines() == [
        "      x3?",
        " ┌─yes─┴──no─┐",
        "[1]         x5?",
        "         ┌yes┴─no┐",
        "        [0]     [1]",
    ]


def test_a_tree_too_wide_becomes_an_outline():
    assert tree_text(WORKED, 10).splitlines() == [
        "x3?",
        "├─yes [1]",
        "└─no─ x5?",
        "      ├─yes [0]",
        "      └─no─ [1]",
    ]


@pytest.mark.parametrize("vocabulary", [PLAIN, NAMED])
@pytest.mark.parametrize("text", ["true", "x1 & x2 & x3 & x4", "x1 xor x2 xor x3 xor x4"])
def test_every_node_is_drawn_once_and_nothing_overlaps(text, vocabulary):
    tree = as_tree(parse_formula(text))
    for width in range(1, 200, 7):
        strokes = draw_tree(tree, width, vocabulary)
        drawn = sorted(stroke.address for stroke in strokes if stroke.is_node)
        assert drawn == sorted(address for address, _ in trees.nodes(tree))
        for left, right in pairwise(strokes):
            assert left.row < right.row or left.column + cell_len(left.text) <= right.column
