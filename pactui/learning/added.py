"""Examples that the user puts into a run, each at a position."""

from collections.abc import Sequence

from pactui.errors import InputError, faults_about
from pactui.notation.numbers import parse_count
from pactui.notation.rows import parse_rows
from pactui.theory import limits
from pactui.theory.sampling.sample import Example, Sample


def read_added(texts: Sequence[str], n: int, rows: Sample | None) -> dict[int, Example]:
    last = limits.EXAMPLES if rows is None else len(rows) + len(texts)
    added: dict[int, Example] = {}
    for text in texts:
        place, equals, row = text.partition("=")
        with faults_about("added"):
            typed = parse_rows(row)
            if not equals or len(typed) != 1 or typed.n != n:
                raise InputError(f"write a position and one row of {n} bits, as 3={'0' * n}:1.")
            number = parse_count(place)
            if not 1 <= number <= last or number in added:
                raise InputError(f"each position from 1 to {last:,} can be used once, not {place}.")
        added[number] = typed[0]
    return added
