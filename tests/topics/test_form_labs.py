"""The labs of the topics normal-forms, trees and halving."""

import json
from itertools import product

import pytest
from rich.text import Text

from pactui.report.formats import export
from pactui.ui.widgets.panel import Panel
from tests.driving import tutor


async def answer(user, key, text):
    await user.press(key)
    await user.type(text)
    await user.press("enter")


async def test_an_example_is_rewritten_as_clauses_and_the_false_ones_are_struck():
    async with tutor("normal-forms", "worked") as user:
        assert "all 8 clauses" in user.text
        await user.press("right")
        assert "✗¬x1∨x2:0" in user.text and " x1∨x2:1" in user.text and "5 left" in user.text
        await user.press("g", "enter")
        assert "✓ Right" in user.text
        await user.press("g", "space", "enter")
        assert "✗ Not quite. ¬x2 and x1 ∨ ¬x2 must go too: false on this example" in user.words
        assert "h = (¬x1 ∨ ¬x2) ∧ (x1 ∨ x2)" in user.text


async def test_the_converter_doubles_with_each_pair_and_converts_back():
    async with tutor("normal-forms", formula="(x1|x2)&(x3|x4)") as user:
        await user.press("right")
        await answer(user, "g", "3")
        assert "✗ Not 3." in user.text and "The DNF: 4 terms" in user.text
        await user.press("a")
        assert "The DNF: 8 terms" in user.text and "(x2 ∧ x4 ∧ x6)" in user.text
        await user.press("b", "end")
        assert "The CNF: 3 clauses" in user.text


async def test_the_converter_shows_each_product_that_it_drops():
    async with tutor("normal-forms", "shrinking") as user:
        await user.press("right", "right")
        assert "✗ (x1 ∧ ¬x1) never true" in user.words and "∨ (x2 ∧ x3)" in user.words
        await user.press("right")
        assert "✗ (x1 ∧ x2 ∧ x3) redundant" in user.words and "a repeat" in user.words
    async with tutor("normal-forms", formula="x1 & x2 | !x1 & x3") as user:
        await user.press("end")
        assert "✗ (¬x1 ∨ x1) always true" in user.words and "∧ (x2 ∨ x3)" in user.words


async def test_two_terms_are_learned_properly_unless_three_are_needed():
    async with tutor("normal-forms", "proper") as user:
        await user.press("n")
        assert "The solver searches again" in user.words
        await user.press("end")
        assert "h: 2 of 2 terms" in user.text and "True error 0 (exact)" in user.text
    async with tutor("normal-forms", "too-few-terms") as user:
        await user.press("end")
        assert "Stuck: the solver proved" in user.words


async def test_counting_uses_the_trees_own_n_and_does_not_impose_it():
    async with tutor("trees", view="count") as user:
        assert "5 × 20² = 2,000" in user.words
        await user.press("v")
        assert user.lab.setup.n is None and "● is 1" in user.text


async def test_a_mystery_target_comes_from_the_typed_list_which_stays():
    async with tutor("halving", "typed") as user:
        await user.press("t")
        await user.click_on("Mystery target")
        await user.press("end")
        assert "Version space: 1 of 8" in user.text and "True error 0 (exact)" in user.text


async def test_choosing_a_class_puts_the_typed_list_away():
    async with tutor("halving", "typed", view="adversary") as user:
        await user.press("s", "ctrl+u")
        await user.type("all")
        await user.press("enter")
        assert "Version space: 256 hypotheses" in user.text


async def test_a_result_too_long_to_convert_back_is_refused_with_its_size():
    pairs = " & ".join(f"(x{i} | x{i + 1})" for i in range(1, 20, 2))
    async with tutor("normal-forms", formula=pairs) as user:
        await user.press("b")
        assert "10,240 literals" in user.notices[0]


async def test_a_tree_is_built_to_match_a_target_and_then_learned():
    async with tutor("trees", "challenge", target="x1", tree="0") as user:
        assert "unlike the target on 1" in user.text
        await user.press("enter", "down", "down", "enter")
        assert "✓ same as the target" in user.text and "depth 1 · 2 leaves" in user.text
        await user.click_on("[0]")
        await user.press("enter", "down", "enter")
        assert "unlike the target on 0" in user.text
        await user.press("u", "l", "end")
        assert "Learn" in user.text and "True error 0 (exact)" in user.text


async def test_an_input_goes_down_the_tree_and_each_path_is_converted():
    async with tutor("trees", "build") as user:
        await answer(user, "a", "00001")
        await user.press("right", "right")
        assert "x5 = 1, so it takes the yes side, to a leaf: its label is 0" in user.words
        await user.press("g")
        assert "Which label does" in user.words and "00001" not in user.text
        await user.press("escape", "v", "right")
        await answer(user, "g", "!x5|x3")
        assert "✓ Right" in user.text
        await user.press("end")
        assert all(part in user.text for part in ("∨ (¬x3 ∧ ¬x5)", "(x3 ∨ ¬x5)", "else 1"))


async def test_the_recurrence_and_the_three_routes():
    async with tutor("trees", "count", k=2) as user:
        await answer(user, "g", "10*16000^2")
        assert "✓ Right" in user.text and "2,560,000,000" in user.text
    async with tutor("trees", "routes") as user:
        assert "tree proper 127" in user.words and "k-cnf improper 1,417" in user.words
        await user.press("n", "n")
        assert "is a mistake for" in user.words
        await user.press("g", "enter")
        assert "✓ Right. Mistakes: tree" in user.words


async def test_the_tree_search_gets_stuck_on_parity_until_k_is_raised():
    async with tutor("trees", "parity") as user:
        await user.press("end")
        assert "h: stuck" in user.text
        await user.press("k")
        assert "depth 3 · 8 leaves" in user.text


async def test_the_version_space_shrinks_and_takes_a_typed_list():
    async with tutor("halving", "worked") as user:
        await user.press("right", "right")
        assert "Version space: 3 of 8" in user.text and "1 for 0 · 3 for 1" in user.text
        assert "Mistake bound: ⌊log2 8⌋ = 3" in user.text
        await user.press("l", *"x1", "enter", *"!x3", "ctrl+s", "end")
        assert "Version space: 1 of 2" in user.text and "● ¬x3" in user.text


async def test_following_the_hints_forces_the_most_mistakes():
    async with tutor("halving", "adversary") as user:
        for _ in range(8):
            await user.press("h")
            if "Game over" not in user.text:
                await user.press("a" if "Agree with" in user.text else "right")
        assert "You forced 5 mistakes, all that the bound allows" in user.words
        await user.press("right")
        assert "some hypothesis must fit your labels" in user.words
        await user.press("home")
        assert "Version space: 62 hypotheses" in user.text


async def test_winnow_doubles_wins_the_race_and_a_mistake_bound_becomes_pac():
    async with tutor("halving", "winnow", rows="0100:1") as user:
        await user.press("g", "down", "enter")
        assert "✓ Right" in user.text and "x2 2↑" in user.words
    async with tutor("halving", "race", width=64) as user:
        await user.press("g", "enter")
        assert "✓ Right. Winnow made" in user.text and "bound 44" in user.text
        await user.press("v", "end")
        assert "✓ output" in user.text and "⌈ln(8/0.05)/0.1⌉ = 51" in user.words


@pytest.mark.parametrize("topic", ["normal-forms", "trees", "halving"])
async def test_every_view_steps_exports_and_survives_any_size(topic):
    async with tutor(topic) as user:
        first, seen = user.lab.setup.view, []
        while first not in seen[1:]:
            seen.append(user.lab.setup.view)
            await user.press("right", "end")
            report = user.lab.report()
            assert report.title in export(report, "text")
            assert json.loads(export(report, "json"))
            for panel in user.lab.query(Panel):
                for size in product((1, 2, 7, 30, 200), (1, 2, 3, 60)):
                    assert all(isinstance(line, str | Text) for line in panel._draw(*size))
            await user.press("v")
        assert len(seen) > 2
