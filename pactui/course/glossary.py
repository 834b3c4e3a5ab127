"""The glossary as single terms, and which of them a text uses."""

import re
from dataclasses import dataclass
from functools import cache

from pactui.course.lessons import load_lesson, page_blocks
from pactui.report.blocks import Paragraph, Table

_GREEK = {"ε": "epsilon", "δ": "delta", "η": "eta"}  # as one can type them
_BOLD = re.compile(r"\*\*(.+?)\*\*")
_POINTER = re.compile(r"\s*See\s+\[[^\]]+\]\(lesson:[\w-]+\)\.")


@dataclass(frozen=True)
class GlossaryEntry:
    term: str
    meaning: str
    names: tuple[str, ...]
    """The term, and whatever else its entry sets in bold."""
    is_symbol: bool = False

    def used_in(self, text: str) -> bool:
        return any(_pattern(name, self.is_symbol).search(text) for name in self.names)


def _pattern(name: str, is_symbol: bool) -> re.Pattern[str]:
    if is_symbol or len(name) == 1:
        # A lone Latin letter is more often a key, so it counts only beside a relation.
        relation = r"(?= ?[=≤≥<>])" if name.isascii() and len(name) == 1 else ""
        return re.compile(rf"(?<![A-Za-z]){re.escape(name)}(?![A-Za-z]){relation}")
    stem = re.escape(name.removesuffix("e")).replace("k\\-", r"(?:k|\d+)\-")
    flags = re.NOFLAG if name.isupper() else re.IGNORECASE
    return re.compile(rf"(?<![\w-]){stem}(?:e|e?s|ed|ing)?\b", flags)


@cache
def glossary() -> tuple[GlossaryEntry, ...]:
    """The words in the glossary's order, and then the symbols."""
    words, symbols = [], []
    for page in load_lesson("glossary").pages:
        for chunk in page.markdown.split("\n\n"):
            match next(page_blocks(_POINTER.sub("", chunk), "glossary")):
                case Table(rows=rows):
                    symbols += [_symbol(*map(str, row)) for row in rows]
                case Paragraph(text=text) if chunk.startswith("**"):
                    bold = _BOLD.findall(" ".join(chunk.split()))
                    names = (name for each in bold for name in each.rstrip(".").split(", "))
                    meaning = text.removeprefix(bold[0]).strip()
                    words.append(GlossaryEntry(bold[0].rstrip("."), meaning, tuple(names)))
    return (*words, *symbols)


def _symbol(symbol: str, meaning: str, also: str) -> GlossaryEntry:
    sentence = f"{meaning[0].upper()}{meaning[1:]}." + (f" Also written: {also}." if also else "")
    names = symbol.replace(",", "").split()
    spoken = [_GREEK[name] for name in names if name in _GREEK]
    return GlossaryEntry(symbol, sentence, (*names, *spoken), is_symbol=True)


def search(entries: list[GlossaryEntry], typed: str) -> list[GlossaryEntry]:
    """Those that the letters name come first, then those whose meaning holds them."""
    wanted = " ".join(typed.casefold().split())

    def rank(entry: GlossaryEntry) -> int:
        names = [name.casefold() for name in entry.names]
        tests = (
            wanted in names,
            any(name.startswith(wanted) for name in names),
            any(wanted in name for name in names) or entry.used_in(typed),
            wanted in entry.meaning.casefold(),
            True,
        )
        return tests.index(True)

    return sorted((each for each in entries if rank(each) < 4), key=rank) if wanted else entries
