import csv
import io
import re

import pytest
from markdown_it import MarkdownIt

from pactui.report.blocks import Facts, Heading, Paragraph, Report, Table, Verbatim
from pactui.report.formats import FORMATS, export

AWKWARD = [
    "[/]",
    "a&b",
    "&amp;",
    "100%",
    "=SUM(A1)",
    "2*n*k",
    "<b>",
    "a|b",
    "- x",
    "1. x",
    "\\end{x}",
]
REPORT = Report(
    "¬x1 ∧ ε",
    [
        Heading("red \x1b[31m"),
        *map(Paragraph, AWKWARD),
        Facts([("name", "_x_")]),
        Verbatim("```\n  x"),
        Table(["cell", "number"], [[text, "-0.5"] for text in AWKWARD]),
    ],
    {"text": "\x1b[31m"},
)


@pytest.mark.parametrize("format", FORMATS)
def test_no_escape_sequence_gets_through(format):
    assert "\x1b" not in export(REPORT, format)


def test_a_markdown_reader_sees_the_text_as_it_was():
    tokens = MarkdownIt("commonmark").enable("table").parse(export(REPORT, "markdown"))
    texts = ["".join(part.content for part in t.children) for t in tokens if t.type == "inline"]
    assert all(texts.count(text) == 2 for text in AWKWARD)
    assert [t.content for t in tokens if t.type == "fence"] == ["```\n  x\n"]


def test_a_spreadsheet_runs_no_cell_but_keeps_numbers():
    rows = list(csv.reader(io.StringIO(export(REPORT, "csv"))))
    assert ["'=SUM(A1)", "-0.5"] in rows and ["a|b", "-0.5"] in rows


def test_latex_is_ascii_with_every_special_escaped():
    document = export(REPORT, "latex")
    assert document.isascii() and r"$\neg x_{1} \land \varepsilon$" in document
    assert r"a\&b" in document and r"100\%" in document
    assert re.findall(r"\\end\{(\w+)\}", document) == ["longtable", "document"]


def latex_of(*blocks):
    return export(Report("", blocks), "latex")


def test_latex_lets_a_long_number_break_and_keeps_its_source_lines_short():
    document = latex_of(Facts([("n", "7" * 300_000)]))
    assert document.count("7") == 300_000 and "7" * 11 not in document
    assert max(map(len, document.splitlines())) < 2_000


def test_latex_counts_the_pages_of_each_paper_from_one():
    blocks = [Heading("Version 2", new_page=True, is_title=True), Heading("Key", new_page=True)]
    latex = export(Report("Version 1", blocks), "latex")
    assert re.findall(r"setcounter\{page\}\{1\}\n.*\{(.*)\}", latex) == ["Version 2"]


def test_latex_splits_a_wide_table_and_repeats_its_first_column():
    names = [f"column{i}" for i in range(20)]
    document = latex_of(Table(["row", *names], [["first", *"ab" * 10]]))
    assert re.findall(r"column\d+", document) == names
    assert document.count("first &") == document.count(r"\begin{longtable}") == 4


def test_latex_keeps_a_cell_taller_than_a_page_out_of_a_table():
    document = latex_of(Table(["step", "hypothesis"], [["1", "word " * 2_000]]))
    assert "longtable}[" not in document and document.count("word") == 2_000


def test_csv_writes_a_count_as_a_number_and_the_users_words_as_typed():
    cells = ["1,924", "-1,000,000.5", "1,92", "0,500", "1,924 rows"]
    counts, typed = (Report("", [Table(cells, [], as_typed)]) for as_typed in (False, True))
    assert next(csv.reader([export(counts, "csv")])) == ["1924", "-1000000.5", *cells[2:]]
    assert next(csv.reader([export(typed, "csv")])) == ["1,924", "'-1,000,000.5", *cells[2:]]
