import pytest
from hypothesis import given
from hypothesis import strategies as st

from pactui.notation.printing import show_formula
from pactui.notation.rows import parse_rows
from pactui.theory.boolean.concepts import Conjunction
from pactui.theory.learners.elimination import Elimination
from pactui.theory.sampling.sample import Example, Sample
from tests.formulas import samples, terms


@pytest.mark.parametrize(
    ("rows", "answer", "left"),
    [
        (
            "011011:1 011111:1 001101:0 011111:1 100110:0 010011:1",
            "¬x1 ∧ x2 ∧ x5 ∧ x6",
            [6, 5, 5, 5, 5, 4],
        ),
        ("111:0 101:1 010:0 100:1", "x1 ∧ ¬x2", [6, 3, 3, 2]),
        ("0:0 0:0", "false", [2, 2]),
        ("0:1 1:1", "true", [1, 0]),
    ],
)
def test_worked_examples(rows, answer, left):
    sample = parse_rows(rows)
    steps = list(Elimination(sample.n).steps(sample))
    assert [step.after.size for step in steps] == left
    assert show_formula(steps[-1].after) == answer


@pytest.mark.parametrize("n", [1, 4, 64, 70])
@given(data=st.data())
def test_the_array_code_equals_the_steps(n, data):
    sample, learner = data.draw(samples(n)), Elimination(n)
    outcomes = [learner.start(), *(step.after for step in learner.steps(sample))]
    assert learner.fit(sample) == outcomes[-1]


@given(terms(5), st.lists(st.integers(0, 31), max_size=60))
def test_on_clean_labels_it_errs_one_way_and_seldom(target, inputs):
    steps = list(Elimination(5).steps(Sample.of((Example(x, target(x)) for x in inputs), 5)))
    assert sum(step.mistake for step in steps) <= 6
    assert all(target(x) for step in steps for x in range(32) if step.after(x))


@given(samples(3, most=6))
def test_it_fits_exactly_when_some_conjunction_does(sample):
    every = (Conjunction(plain, negated) for plain in range(8) for negated in range(8))
    some_fits = any(all(term(x) == label for x, label in sample) for term in every)
    assert some_fits == (len(sample.wrong(Elimination(3).fit(sample))) == 0)
