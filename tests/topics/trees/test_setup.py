from pactui.theory.boolean import trees
from pactui.topics.trees.setup import TreesSetup


def test_a_formula_is_drawn_as_its_shallowest_tree():
    tree = TreesSetup.read({"target": "(x3 & x1) | (!x3 & x2)"}).drawn
    assert trees.is_proper(tree) and trees.depth(tree) == 2
