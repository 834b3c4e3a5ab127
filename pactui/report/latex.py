"""A report as a LaTeX document that pdflatex compiles with its standard packages."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import zip_longest

from pactui.notation.text import harmless, plain_character
from pactui.report.blocks import Block, Facts, Heading, Paragraph, Report, Table, Verbatim

_PREAMBLE = r"""\documentclass{article}
\usepackage[margin=2cm]{geometry}
\usepackage{amssymb,array,longtable}
\setlength{\parindent}{0pt}
\setlength{\parskip}{6pt}
\raggedright
\begin{document}"""

_MATHS = dict(
    pair.split(":")
    for pair in """
    ¬:neg ∧:land ∨:lor ⊕:oplus →:to ←:leftarrow ↔:leftrightarrow ⇒:Rightarrow ⇔:Leftrightarrow
    ≤:leq ≥:geq ≠:neq ≈:approx ≡:equiv ≢:not\\equiv ×:times ·:cdot ±:pm ÷:div √:surd ∞:infty
    ∈:in ∉:notin ⊆:subseteq ⊇:supseteq ⊂:subset ⊊:subsetneq ∩:cap ∪:cup ∅:emptyset ⊤:top ⊥:bot
    ⌈:lceil ⌉:rceil ⌊:lfloor ⌋:rfloor ∀:forall ∃:exists ✓:checkmark ✗:times •:bullet ●:bullet ○:circ
    α:alpha β:beta γ:gamma δ:delta ε:varepsilon η:eta θ:theta λ:lambda μ:mu π:pi σ:sigma φ:varphi
    Δ:Delta Σ:Sigma Π:Pi Ω:Omega Θ:Theta ^:wedge ~:sim |:vert \\:backslash
    """.split()  # noqa: SIM905
)
_TEXT = {character: "\\" + character for character in "&%$#_{}"} | {
    "<": "$<$",
    ">": "$>$",
    "−": "$-$",
    "-": "{-}",
    "[": "{[}",
    "]": "{]}",
    "*": "$*$",
    "^": r"\^{}",
    '"': r'\texttt{"}',
    "`": r"\`{}",
    "…": r"\ldots{}",
    "ß": r"\ss{}",
    "ø": r"\o{}",
    "ł": r"\l{}",
    "\n": "\\newline{}\n",
}
_ACCENTS = dict(zip("\u0300\u0301\u0302\u0303\u0304\u0308\u030c\u0327", "`'^~=\"vc", strict=True))
_LINE = 80  # characters that fit across the page
_MOST_COLUMNS = 10
_COLUMNS_OF_A_PART = 5
_TALLEST_CELL = 40  # lines; a table cannot break a page inside a cell


@cache
def _character(character: str) -> str:
    if character in _TEXT:
        return _TEXT[character]
    if character in _MATHS:
        return f"$\\{_MATHS[character]}$"
    if character.isascii():
        return character
    kind = unicodedata.decomposition(character).partition(" ")[0]
    if kind in ("<super>", "<sub>"):
        command = "textsuperscript" if kind == "<super>" else "textsubscript"
        return f"\\{command}{{{latex_text(unicodedata.normalize('NFKC', character))}}}"
    base, *marks = list(unicodedata.normalize("NFD", character))
    if base.isascii() and len(marks) == 1 and marks[0] in _ACCENTS:
        return f"\\{_ACCENTS[marks[0]]}{{{base}}}"
    return "".join(map(_character, plain_character(character)))


def _spelt(text: str) -> str:
    """With <U+540D> for a character that the fonts lack, so that lengths are as printed."""
    return "".join(plain_character(c) if "U+" in _character(c) else c for c in harmless(text))


def latex_text(text: str, room: int = _LINE // 2) -> str:
    """A word longer than `room`, such as a large number, may break and not run off the page."""
    size = max(1, min(10, room))

    def word(letters: str) -> str:
        step = size if len(letters) > room else len(letters)
        pieces = (letters[at : at + step] for at in range(0, len(letters), step))
        return "\\allowbreak{}".join("".join(map(_character, piece)) for piece in pieces)

    return "".join(map(word, re.findall(r"\S+|\s", _spelt(text))))


def _facts(items: Iterable[tuple[str, str]]) -> str:
    lines = (
        rf"\hangindent=2em \textbf{{{latex_text(name)}}}\quad {latex_text(value)}\par"
        for name, value in items
    )
    return "\n".join([r"{\setlength{\parskip}{1pt}\medskip", *lines, "}"])


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """Columns share the line by the root of their length, so that long ones wrap."""
    lines = [header, *rows] if header else rows
    lengths = [max(map(len, map(_spelt, column))) + 1 for column in zip(*lines, strict=False)]
    if not lengths:
        return ""
    if len(lengths) > _MOST_COLUMNS and sum(lengths) + len(lengths) > _LINE:
        return "\n\n".join(_parts(header, rows, len(lengths)))
    columns, rooms = "l" * len(lengths), lengths
    if sum(lengths) + 2 * len(lengths) > 90:
        total = sum(length**0.5 for length in lengths)
        shares = [length**0.5 / total for length in lengths]
        rooms = [max(1, int(share * _LINE)) for share in shares]
        columns = "".join(
            rf">{{\raggedright\arraybackslash}}p{{\dimexpr {share:.3f}\linewidth"
            r"-2\tabcolsep\relax}"
            for share in shares
        )
    if any(length > _TALLEST_CELL * room for length, room in zip(lengths, rooms, strict=True)):
        return "\n\n".join(_facts(zip_longest(header, row, fillvalue="")) for row in rows)
    body = [" & ".join(map(latex_text, line, rooms)) + r" \\" for line in lines]
    if header:
        body.insert(1, r"\hline \endhead")
    return "\n".join([rf"\begin{{longtable}}[l]{{{columns}}}", *body, r"\end{longtable}"])


def _parts(header: Sequence[str], rows: Sequence[Sequence[str]], width: int) -> Iterator[str]:
    """A wide table as several, each with the first column."""
    for start in range(1, width, _COLUMNS_OF_A_PART):
        part = slice(start, start + _COLUMNS_OF_A_PART)
        top, *body = ([*line[:1], *line[part]] for line in (header, *rows))
        yield _table(top, body)


def _block(block: Block) -> str:
    match block:
        case Heading(text, new_page):
            return ("\\newpage\n" if new_page else "") + rf"\subsection*{{{latex_text(text)}}}"
        case Paragraph(text):
            return re.sub(r"^(\\newline\{\}\n)+", "", latex_text(text))
        case Verbatim(text):
            lines = (r"\mbox{}" + latex_text(line).replace(" ", "~") for line in text.split("\n"))
            return "{\\ttfamily\n" + "\\\\\n".join(lines) + "\\par}"
        case Facts(items):
            return _facts(items)
        case Table(header, rows):
            return _table(header, rows)


def as_latex(report: Report) -> str:
    title = rf"\section*{{{latex_text(report.title)}}}"
    source = "\n\n".join([_PREAMBLE, title, *map(_block, report.blocks), "\\end{document}\n"])
    return "\n".join(map(_folded, source.split("\n")))


def _folded(line: str) -> str:
    """TeX cannot read a line of more than 200,000 characters."""
    return re.sub(r"(.{1000,}?(?: |\\allowbreak\{\})|.+)", r"\1%\n", line).removesuffix("%\n")
