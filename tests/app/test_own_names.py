"""Every lab that takes a formula shows it in the user's own names."""

import pytest

from tests.driving import tutor

TARGET = "rain & !cold | windy"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("topic", "view"),
    [
        ("decision-lists", {}),
        ("classes", {}),
        ("normal-forms", {"view": "convert"}),
        ("trees", {"view": "build"}),
        ("trees", {"view": "convert"}),
    ],
)
async def test_a_lab_uses_the_names(topic, view):
    async with tutor(topic, target=TARGET, **view) as user:
        await user.press("right", "right")
        assert all(name in user.words for name in ("rain", "cold", "windy"))
        assert "¬x" not in user.words.replace("x and ¬x", "")


async def test_the_target_editor_says_how_the_names_are_numbered():
    async with tutor("conjunctions") as user:
        await user.press("t")
        user.app.screen.query_one("#formula").value = "rain & !cold"
        await user.until(lambda: "rain is x1, cold is x2." in user.words)
        await user.press("enter")
        assert "rain ∧ ¬cold" in user.words


async def test_an_edited_tree_keeps_its_names_and_their_order():
    async with tutor("trees", target="wet ? 1 : cold", tree="cold ? (wet ? 1 : 0) : 0") as user:
        await user.press("down", "enter", "enter")
        assert user.lab.setup.names.own == ("wet", "cold")
        assert user.lab.setup.tree == "f(wet, cold) = cold ? 0 : 0"


async def test_a_mystery_that_is_found_keeps_its_names():
    async with tutor("conjunctions", target="a & !b", mystery=True) as user:
        await user.press("c", *"!b&a", "enter")
        assert "You found it" in user.words
        assert user.lab.setup.target == "a & !b"
