"""Names of the user's own, the connectives that are shorthand, and lists of minterms."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pactui.errors import InputError
from pactui.notation.formulas import parse_formula, parse_named, read_formula
from pactui.notation.own_names import print_standalone, vocabulary_for
from pactui.notation.rows import bits_value, parse_rows, row_names
from pactui.notation.vocabulary import Variable, Vocabulary


def table(concept, n=3):
    """The column of a printed truth table, in which x1 changes slowest."""
    return [bool(concept(bits_value("".join(bits)))) for bits in product("01", repeat=n)]


@pytest.mark.parametrize(
    ("text", "names", "numbered"),
    [
        ("rain & !cold", "rain cold", "x1 & !x2"),
        ("q ∧ ¬p", "p q", "x2 & !x1"),
        ("p v q", "p q", "x1 | x2"),
        ("u & !v", "u v", "x1 & !x2"),
        ("A B' + C", "A B C", "x1 & !x2 | x3"),
        ("a10 | !a2", "a2 a10", "x2 | !x1"),
        ("p\u0304 \\land \\bar{q}", "p q", "!x1 & !x2"),
        ("\\text{wet} \\lor Dry=0 \\lor DRY", "wet Dry", "x1 | !x2 | x2"),
        ("not_up or order and v_max", "not_up order v_max", "x1 | x2 & x3"),
        ('"air con" xor déšť', "air_con déšť", "x1 xor x2"),
        ("cafe\u0301 & !th\u00e9 | caf\u00e9", "caf\u00e9 th\u00e9", "x1"),
        ("hot -> 1; wet -> 0; else 1", "hot wet", "x1 -> 1; x2 -> 0; else 1"),
        ("if hot then wet else cold", "hot wet cold", "x1 ? x2 : x3"),
        ("f(c, b, a) = a & !c", "c b a", "x3 & !x1"),
        ("f(wet) = wet & x3", "wet", "x1 & x3"),
        ("x1andx2 v x3", "", "x1 & x2 | x3"),
    ],
)
def test_names_are_numbered(text, names, numbered):
    concept, vocabulary = parse_named(text)
    assert [name.replace(" ", "_") for name in vocabulary.own] == names.split()
    assert table(concept) == table(parse_formula(numbered))


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        *[(f"a {sign} b", lambda a, b, c: not a or b) for sign in ("->", "→", "=>", "implies")],
        *[(f"a {sign} b", lambda a, b, c: a == b) for sign in ("<->", "↔", "iff", "\\iff", "xnor")],
        *[(f"a {sign} b", lambda a, b, c: not (a and b)) for sign in ("nand", "↑", "NAND")],
        *[(f"!a {sign} b", lambda a, b, c: a and not b) for sign in ("nor", "↓")],
        ("a | b -> b & c", lambda a, b, c: not (a or b) or (b and c)),
        ("a -> b <-> c", lambda a, b, c: (not a or b) == c),
        ("a -> (b -> c)", lambda a, b, c: not a or not b or c),
        ("(a nand b) nor c", lambda a, b, c: a and b and not c),
        ("a implies 0", lambda a, b, c: not a),
        ("(a -> b) -> 0; c -> 1; else 0", lambda a, b, c: a and not b and c),
        ("a <-> b -> 0; else 1", lambda a, b, c: a != b),
    ],
)
def test_connectives_mean_what_they_do_in_logic(text, meaning):
    expected = [bool(meaning(*bits)) for bits in product((False, True), repeat=3)]
    assert table(parse_named(text)[0]) == expected


@given(st.sets(st.integers(0, 15)), st.sampled_from(["Σm", "∑", "sum m", "\\sum m", "m"]))
def test_minterms_and_maxterms_are_rows_of_the_printed_table(rows, sign):
    listed = f"({', '.join(map(str, rows))})"
    ones = [row in rows for row in range(16)]
    assert table(parse_named(sign + listed, 4)[0], 4) == ones
    assert table(parse_named(f"F(w,x,y,z) = {sign}{listed}")[0], 4) == ones
    assert table(parse_named(f"ΠM{listed}", 4)[0], 4) == [not one for one in ones]


def test_minterms_take_as_few_variables_as_will_do_and_say_so():
    concept, notes = read_formula("Σm(1,3,5)")
    assert table(concept) == [row in (1, 3, 5) for row in range(8)]
    assert notes == ("the rows are numbered over x1 to x3, x1 the highest bit",)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a -> b -> c", "ambiguous"),
        ("a -> b -> 1; else 0", "ambiguous"),
        ("a <-> b <-> c", "ambiguous"),
        ("a nand b nand c", "ambiguous"),
        ("a | b nor c", "ambiguous"),
        ("a nor b & c", "ambiguous"),
        ("a -> 0", "default is missing"),
        ("a -> b; else 0", "takes only a label"),
        ("x1 adn x2", "throughout"),
        ("rain & x2", "throughout"),
        ("rain adn cold", "Put a sign"),
        ("AB + A'C", "A & B"),
        ("a & 2", "A name is a letter"),
        ('"or" & a', "another name"),
        ("f(a, a) = a", "twice"),
        ("f(a, b) = Σm(4)", "the last is 3"),
        ("Σm(1,3) + d(2)", "don't-cares"),
        (f"Σm({2**64})", "too many variables"),
        (" & ".join(f"a{i}" for i in range(65)), "limit is 64"),
    ],
)
def test_what_could_be_a_slip_gets_a_message(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_named(text)


def test_later_formulas_share_the_names_and_a_near_miss_is_queried():
    known = vocabulary_for(["rain & !cold"])
    assert vocabulary_for(["wind | COLD"], known).own == ("rain", "cold", "wind")
    assert parse_formula("x1x2", known) == parse_formula("cold & rain", known)
    assert read_formula("cold", known).notes == ("rain is x1, cold is x2",)
    with pytest.raises(InputError, match="Did you mean 'rain'"):
        vocabulary_for(["rian"], known)


def test_a_table_has_no_new_names_and_its_columns_outrank_the_new_signs():
    columns = Vocabulary(tuple(map(Variable, ("Warm", "Nor", "m"))))
    assert table(parse_formula("nor & m(1)", columns)) == table(parse_formula("x2 & x3"))
    with pytest.raises(InputError, match="Did you mean Warm"):
        parse_formula("Wram", vocabulary_for(["Wram"], columns))


@pytest.mark.parametrize("numbered", ["x1 & x2", "x2", "x2 | x1", "x1 & x3", "true"])
def test_standalone_text_keeps_the_numbering(numbered):
    concept, names = parse_formula(numbered), vocabulary_for(["wet & cold"])
    again, vocabulary = parse_named(print_standalone(concept, names))
    assert (again, vocabulary.own) == (concept, names.own)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("p q | r\n0 0 | 0\n0 1 | 1\n1 0 | 0", ("p", "q")),
        ("p q p → q\nF F F\nF T T\nT F F\n", ("p", "q")),
        (
            "| hot | wet | y |\n|---|---|---|\n| 0 | 0 | 0 |\n| 0 | 1 | 1 |\n|1|0|0|",
            ("hot", "wet"),
        ),
        ("a\tb\tf\r\n0\t0\t0\r\n0\t1\t1\r\n1\t0\t0\r\n", ("a", "b")),
        ("x1,x2,y\n0,0,0\n0,1,1\n1,0,0", ()),
        ("F F | F\nF T | T\nT F | F", ()),
    ],
)
def test_a_truth_table_is_rows(text, names):
    assert list(parse_rows(text)) == list(parse_rows("00:0 01:1 10:0"))
    assert row_names(text) == names


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("p p | r\n0 0 | 0", "names each input once"),
        ("p q | r\n0 0 | 0\n0 2 | 1", "'2' is not"),
        ("p q | r\n0 0 | 0\n0 | 1", "Row 2 has 1 bit"),
    ],
)
def test_a_faulty_truth_table_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_rows(text)
