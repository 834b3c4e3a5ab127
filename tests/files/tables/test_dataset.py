from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pactui.errors import InputError
from pactui.files.tables.built_in import BUILT_IN
from pactui.files.tables.dataset import encode, hold_out
from pactui.files.tables.grid import parse_grid
from pactui.files.tables.loading import load_grid
from pactui.files.tables.reading import Choices, read_grid
from pactui.notation.formulas import parse_formula
from pactui.notation.printing import print_formula
from pactui.theory.boolean.concepts import And, Conjunction, Literal, Or, literal
from pactui.theory.learners.base import Stuck
from pactui.theory.learners.decision_list import DecisionListLearner
from pactui.theory.learners.elimination import Elimination

TRAINING = "Sky,Wind,Go\nsun,weak,yes\nrain,strong,no\nfog,weak,no\nsun,strong,yes\n"


def dataset(text, test=None):
    return encode("t", read_grid(parse_grid(text), Choices()), test and ("u", parse_grid(test)))


def built_in(name):
    return encode(name, read_grid(load_grid(f"builtin:{name}"), Choices()))


def found(data):
    sample = data.training.sample
    return print_formula(Elimination(sample.n).fit(sample), data.vocabulary)


@pytest.mark.parametrize("name", BUILT_IN)
def test_each_input_reads_back_as_its_row(name):
    data = built_in(name)
    lines = BUILT_IN[name].text().splitlines()[1:]
    rows = [data.vocabulary.cells(example.x) for example in data.training.sample]
    assert rows == [line.split(",")[:-1] for line in lines]


def test_rows_wider_than_a_word_read_back():
    rows = [[f"v{(i * j + i) % 5}" for j in range(40)] for i in range(15)]
    data = dataset("\n".join(",".join([*row, str(i % 2)]) for i, row in enumerate(rows)))
    assert data.training.sample.n > 128
    assert [data.vocabulary.cells(example.x) for example in data.training.sample] == rows


@pytest.mark.parametrize(
    ("name", "rows", "positives", "least_k"),
    [
        ("cycling", 14, 7, 1),
        ("houseplants", 12, 8, 2),
        ("monks-1", 432, 216, 2),
        ("monks-2", 432, 142, 3),
        ("monks-3", 432, 228, 1),
        ("tic-tac-toe", 958, 626, 3),
    ],
)
def test_built_in_tables_have_their_known_sizes_and_need_their_k(name, rows, positives, least_k):
    sample = built_in(name).training.sample
    assert (len(sample), sample.positives) == (rows, positives)
    stuck = [isinstance(DecisionListLearner(sample.n, k).fit(sample), Stuck) for k in (1, 2, 3)]
    assert stuck == [k < least_k for k in (1, 2, 3)]


def test_implied_literals_are_left_out_and_constant_columns_are_not():
    assert found(built_in("picnic")) == "Sky=Clear & Ground=Dry & Wasps=No"
    steady = TRAINING.replace("weak", "strong")
    assert found(dataset(steady)) == "Sky=sun & Wind=strong"


def test_columns_of_bits_are_plain_variables():
    assert found(dataset("1,0,1,1\n1,0,0,1\n0,1,1,0\n1,1,0,0\n")) == "x1 & !x2"


def test_a_yes_or_no_column_may_be_named_bare():
    vocabulary = built_in("picnic").vocabulary
    assert parse_formula("!Wasps", vocabulary) == parse_formula("wasps=no", vocabulary)


@given(st.lists(st.lists(st.builds(Literal, st.integers(0, 8), st.booleans()), max_size=3)))
def test_normal_forms_print_as_the_same_function_of_the_rows(groups):
    data = built_in("picnic")
    dnf = Or(tuple(map(Conjunction.of, groups)))
    clauses = [tuple(literal(*each) for each in group) for group in groups]
    cnf = And(tuple(clause[0] if len(clause) == 1 else Or(clause) for clause in clauses))
    possible = [
        x for x in range(512) if all((x & c).bit_count() == 1 for c in data.vocabulary.exclusive)
    ]
    for concept in (dnf, cnf):
        parsed = parse_formula(print_formula(concept, data.vocabulary), data.vocabulary)
        assert list(map(parsed, possible)) == list(map(concept, possible))


def test_idle_clauses_and_impossible_terms_are_left_out():
    vocabulary = dataset(TRAINING).vocabulary
    fog, sun, not_rain = literal(0), literal(2), literal(1, True)
    always = Or((literal(0, True), not_rain))
    assert print_formula(And((sun, not_rain, always)), vocabulary) == "Sky=sun"
    assert print_formula(Or((fog & sun, sun & not_rain, sun)), vocabulary) == "Sky=sun"


@pytest.mark.parametrize(
    "test",
    [
        "Sky,Wind,Go\nrain,weak,no\nsun,weak,yes\n",
        "go;extra;wind;sky\nFALSE;1;weak;rain\nTRUE;2;WEAK;sun\n",
        "rain weak no\nsun weak yes\n",
    ],
)
def test_a_test_file_is_matched_by_name_or_by_position(test):
    data = dataset(TRAINING, test)
    rows = [(data.vocabulary.describe(x), label) for x, label in data.test.sample]
    assert rows == [("rain, weak", False), ("sun, weak", True)]


def test_a_value_only_in_the_test_file_is_taken_for_no_other():
    data = dataset(TRAINING, "sun,gale,yes\n")
    assert [variable.literal() for variable in data.unseen] == ["Wind=gale"]
    for value in ("weak", "strong"):
        assert not parse_formula(f"Wind={value}", data.vocabulary)(data.test.sample[0].x)


@pytest.mark.parametrize(
    ("test", "message"),
    [
        ("Sky,Go\nsun,yes\n", "u: it has no column Wind"),
        ("sun,weak,hot,yes\n", "4 columns, but the training table has 3"),
        ("weak,sun,yes\nstrong,rain,no\nweak,sun,yes\n", "Sky .* has strong and weak here"),
        ("sun,weak,maybe\n", "its label has maybe"),
    ],
)
def test_a_test_file_that_does_not_match_is_refused(test, message):
    with pytest.raises(InputError, match=message):
        dataset(TRAINING, test)


def test_a_holdout_splits_the_rows_the_same_way_for_a_seed():
    whole = built_in("cycling")
    split, other = (hold_out(whole, Fraction(3, 10), seed) for seed in (0, 1))
    assert split.test.places.tolist() == [0, 5, 6, 7]  # the same in every release
    assert other.test.places.tolist() != split.test.places.tolist()
    assert sorted([*split.training.places, *split.test.places]) == list(range(14))
    assert list(split.test.sample) == [whole.training.sample[i] for i in split.test.places]
    with pytest.raises(InputError, match="none to test on"):
        hold_out(whole, Fraction(1, 100), 0)


def test_too_many_values_name_the_column_to_drop():
    text = "height,go\n" + "".join(f"{i * 37 % 2000}.5,{i % 2}\n" for i in range(1100))
    with pytest.raises(InputError, match=r"limit is 1,024.*--drop: height"):
        dataset(text)
