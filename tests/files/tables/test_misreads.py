"""Files that look like something else at first sight."""

import pytest

from pactui.errors import InputError
from pactui.files.tables.grid import parse_grid
from pactui.files.tables.reading import Choices, read_grid

BIRDS = ["r1,red,big,yes", "r2,red,small,no", "r3,blue,big,no", "r4,blue,small,yes"]


def read(text, **choices):
    return read_grid(parse_grid(text), Choices(**choices))


def names(columns):
    return [column.name for column in columns]


def cells(reading):
    sheet = reading.sheet
    return [[column.cell(row) for column in sheet.columns] for row in range(len(sheet))]


@pytest.mark.parametrize(
    ("heading", "rows"),
    [
        ("id", BIRDS * 2),
        ("ring", BIRDS * 3),
        ("bird_id", BIRDS + BIRDS[:1]),
        ("ID", [*BIRDS, "r1,red,small,no"]),
    ],
)
def test_an_id_is_dropped_though_it_repeats(heading, rows):
    reading = read("\n".join([f"{heading},colour,size,sings", *rows]))
    assert (names(reading.dropped), len(reading.sheet)) == ([heading], len(rows))


def test_a_feature_that_decides_the_others_is_no_id():
    rows = ["owl,big,no", "wren,small,yes", "lark,small,yes"] * 4
    assert not read("\n".join(["name,size,sings", *rows])).dropped
    rows = [f"{nest},{size},yes" for nest in "123" for size in ("big", "small")]
    assert not read("\n".join(["nest_id,size,sings", *rows])).dropped


@pytest.mark.parametrize(
    "heading",
    [
        "sings\tring\tsize\ndiscrete\tstring\tdiscrete\nclass\tmeta\t",
        "sings\tring\tsize\nd\ts\td\nc\tm",
        "sings\tring\tsize\nyes no\tstring\tbig small\nclass\tignore\t",
        "cD#sings\tmS#ring\tD#size",
    ],
)
def test_oranges_headings_give_the_label_and_what_is_no_feature(heading):
    reading = read(f"{heading}\nyes\ta\tbig\nno\ta\tsmall\nno\tb\tbig\n")
    assert (reading.label.name, names(reading.features)) == ("sings", ["size"])
    assert reading.labels().tolist() == [True, False, False]


def test_oranges_row_of_roles_may_be_blank_and_letters_may_be_data():
    assert len(read("a\tok\ndiscrete\tdiscrete\n\t\nx\tyes\ny\tno\n").sheet) == 2
    assert len(read("cap,stem,gill\nd,c,s\nc,m,w\nd,m,s\n", header=True).sheet) == 3


def test_an_arff_remark_ends_a_line_outside_quotes():
    reading = read(
        "@attribute tax {5%,'a % b'} % rates, it's said\n@attribute ok {no,yes}%label\n"
        "@data % rows\n5%,yes % isn't, \"so\"\n'a % b',no%never\n{0 5%} % sparse\n"
    )
    assert cells(reading) == [["5%", "yes"], ["a % b", "no"], ["5%", "no"]]


def test_in_arff_only_a_bare_question_mark_is_missing():
    reading = read("@attribute a string\n@attribute ok {y,n}\n@data\n'?',y\n\"?\",y\n?,n\n'',y\n")
    assert [row[0] for row in cells(reading)] == ["'?'", "'?'", "?", "''"]


@pytest.mark.parametrize("inner", ["```\ncode\n```", "-----\n=====", "a|b\n|--|--|", "# b\n%"])
def test_lines_inside_a_quoted_cell_are_only_its_text(inner):
    reading = read(f'note,ok\n"see\n{inner}",yes\nplain,no\n"other",yes\nplain,no\n', header=True)
    assert reading.labels().tolist() == [True, False, True, False]
    assert cells(reading)[0][0] == " ".join(["see", *inner.split()])


def test_rows_swallowed_by_stray_quotes_are_reported():
    grid = parse_grid('size,ok\n"5,yes\n6,no\n7",no\n8,yes\n')
    assert grid.notes == ("Lines 2 to 4 are one row: a cell in quotes runs over them.",)


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("a b | f\n0 0 | 0\n0 1 | 0\n1 0 | 0\n1 1 | 1", "f"),
        ("a b || a and b\n----++--\nF F || F\nF T || F\nT F || F\nT T || T\n", "a and b"),
        ("a b a ∧ b\n0 0 0\n0 1 0\n1 0 0\n1 1 1", "a ∧ b"),
        ("a │ b ║ f\n──┼───╫──\n0 │ 0 ║ 0\n0 │ 1 ║ 0\n1 │ 0 ║ 0\n1 │ 1 ║ 1", "f"),
        ("$a$ & $b$ & f \\\\ \\hline\n0&0&0 \\\\\n0&1&0 \\\\\n1&0&0 \\\\\n1&1&1 \\\\", "f"),
    ],
)
def test_a_truth_table_has_a_column_for_each_variable(text, label):
    reading = read(text)
    assert (names(reading.features), reading.label.name) == (["a", "b"], label)
    assert reading.labels().tolist() == [False, False, False, True]


def test_a_column_knows_the_values_that_arff_declares():
    reading = read("@attribute a real\n@attribute ok {yes, 'not so',no}\n@data\n1,yes\n2,no\n")
    assert [column.declared for column in reading.sheet.columns] == [(), ("yes", "not so", "no")]


def test_curly_quotes_and_padding_with_nuls_make_no_new_value():
    reading = read("inn,ok\nAl's,yes\nAl’s,yes\nAl's\0,yes\nBo,no\nBo,no\n")
    assert set(reading.features[0].values) == {"Al's", "Bo"}


def test_the_question_about_a_label_points_at_a_row_that_has_none():
    with pytest.raises(InputError, match="Line 6 has none"):
        read("size,ok\n1,yes\n2,no\n1,yes\n2,no\n6,\n").labels()
