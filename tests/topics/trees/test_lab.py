import pytest

from tests.driving import tutor


async def test_counting_uses_the_trees_own_n_and_does_not_impose_it():
    async with tutor("trees", view="count") as user:
        assert "5 × 20² = 2,000" in user.words
        await user.press("v")
        assert user.lab.setup.n is None and "● is 1" in user.text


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


@pytest.mark.slow
async def test_an_input_goes_down_the_tree_and_each_path_is_converted():
    async with tutor("trees", "build") as user:
        await user.answer("a", "00001")
        await user.press("right", "right")
        assert "x5 = 1, so it takes the yes side, to a leaf: its label is 0" in user.words
        await user.press("g")
        assert "Which label does" in user.words and "00001" not in user.text
        await user.press("escape", "v", "right")
        await user.answer("g", "!x5|x3")
        assert "✓ Right" in user.text
        await user.press("escape", "end")
        assert all(part in user.text for part in ("∨ (¬x3 ∧ ¬x5)", "(x3 ∨ ¬x5)", "else 1"))


@pytest.mark.slow
async def test_the_recurrence_and_the_three_routes():
    async with tutor("trees", "count", k=2) as user:
        await user.answer("g", "10*16000^2")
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


@pytest.mark.slow
async def test_nothing_gives_a_guess_or_a_mystery_away():
    async with tutor("trees", "build") as user:
        assert "Every input" in user.text
        await user.press("g")
        assert "Every input" not in user.text and "x3?" in user.text
    async with tutor("trees", "count") as user:
        await user.press("g")
        assert "T(4)" in user.text and "log scale" not in user.text
    async with tutor("trees", "routes", mystery=True, view="routes", m=5) as user:
        await user.press("end")
        assert "hidden with the target" in user.text
        assert not any(each["true_errors"] for each in user.lab.report().data.values())


@pytest.mark.parametrize(
    ("preset", "marked", "conclusion"),
    [
        ("build", "▶ 2 while the node is a test", "2 tests settled the label 1."),
        ("paths", "▶ 3 if it ends in 1", "The tree is a 2-DNF of 2 terms, a 2-CNF of 1 clause"),
        ("routes", "is wrong: it", "The run ends after 127 examples. Mistakes: tree"),
    ],
)
async def test_each_view_marks_its_pseudocode_and_concludes(preset, marked, conclusion):
    async with tutor("trees", preset) as user:
        await user.press("i")
        assert "▶ 1 " in user.text
        await user.press("right")
        assert marked in user.words and "▶ 1 " not in user.text
        assert "Conclusion" not in user.text
        await user.press("end")
        assert f"Conclusion: {conclusion}" in user.words


@pytest.mark.slow
async def test_routes_on_typed_rows_claim_no_true_error_and_no_bound():
    async with tutor("trees", rows="11:1 10:0 01:0", view="routes") as user:
        await user.press("end")
        assert "mistakes error on rows h" in user.words and "ends after 3 examples" in user.words
        assert "covers the worst" not in user.words
