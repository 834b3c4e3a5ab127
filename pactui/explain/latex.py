"""A report as a LaTeX document that pdflatex compiles with its standard packages."""

import re
import unicodedata
from collections.abc import Sequence

from pactui.explain.report import Block, Facts, Heading, Paragraph, Report, Table, Verbatim
from pactui.notation.plain import plain_character
from pactui.notation.text import harmless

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
    '"': "''",
    "`": r"\`{}",
    "…": r"\ldots{}",
    "ß": r"\ss{}",
    "ø": r"\o{}",
    "\n": "\\newline{}\n",
}
_ACCENTS = dict(zip("\u0300\u0301\u0302\u0303\u0304\u0308\u030c\u0327", "`'^~=\"vc", strict=True))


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
    return latex_text(plain_character(character))


def latex_text(text: str) -> str:
    return "".join(map(_character, harmless(text)))


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """Columns share the line by the root of their length, so that long ones wrap."""
    lines = [header, *rows] if header else rows
    lengths = [max(map(len, column)) + 1 for column in zip(*lines, strict=False)]
    if not lengths:
        return ""
    columns = "l" * len(lengths)
    if sum(lengths) + 2 * len(lengths) > 90:
        total = sum(length**0.5 for length in lengths)
        columns = "".join(
            rf">{{\raggedright\arraybackslash}}p{{\dimexpr {length**0.5 / total:.3f}\linewidth"
            r"-2\tabcolsep\relax}"
            for length in lengths
        )
    body = [" & ".join(map(latex_text, line)) + r" \\" for line in lines]
    if header:
        body.insert(1, r"\hline \endhead")
    return "\n".join([rf"\begin{{longtable}}[l]{{{columns}}}", *body, r"\end{longtable}"])


def _block(block: Block) -> str:
    match block:
        case Heading(text, new_page):
            return "\\newpage\n" * new_page + rf"\subsection*{{{latex_text(text)}}}"
        case Paragraph(text):
            return re.sub(r"^(\\newline\{\}\n)+", "", latex_text(text))
        case Verbatim(text):
            lines = (r"\mbox{}" + latex_text(line).replace(" ", "~") for line in text.split("\n"))
            return "{\\ttfamily\n" + "\\\\\n".join(lines) + "\\par}"
        case Facts(items):
            return _table((), items)
        case Table(header, rows):
            return _table(header, rows)


def as_latex(report: Report) -> str:
    title = rf"\section*{{{latex_text(report.title)}}}"
    return "\n\n".join([_PREAMBLE, title, *map(_block, report.blocks), "\\end{document}\n"])
