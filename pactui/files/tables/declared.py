"""A table's columns with every value that they could take, seen in its rows or not."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, islice

from pactui.errors import InputError
from pactui.files.tables.columns import Column, listed
from pactui.files.tables.reading import Reading
from pactui.files.tables.values import key_of
from pactui.theory import limits


def with_declared_values(reading: Reading, counts: Sequence[int]) -> Reading:
    """`counts` says how many values each feature has. With none, the file's own word holds."""
    features = reading.features
    if counts and len(counts) != len(features):
        names = listed([column.name for column in features])
        raise InputError(
            f"--values has {len(counts)} numbers, but needs {len(features)}: one each for {names}."
        )
    wanted = dict(zip(features, counts, strict=False))
    columns = (_widened(c, wanted.get(c)) if c in features else c for c in reading.sheet.columns)
    return replace(reading, sheet=replace(reading.sheet, columns=tuple(columns)))


def _widened(column: Column, wanted: int | None) -> Column:
    unseen = {key_of(value): value for value in column.declared}
    extra = [value for key, value in unseen.items() if key not in column.keys]
    if wanted is not None:
        limits.require(wanted, limits.TABLE_VARIABLES, "values in a column")
        if wanted < len(column.keys):
            raise InputError(
                f"--values gives {column.described} {wanted}, but it has {listed(column.values)}."
            )
        extra = list(islice(_further(column, extra), wanted - len(column.keys)))
    return replace(
        column, keys=(*column.keys, *map(key_of, extra)), values=(*column.values, *extra)
    )


def _further(column: Column, declared: Sequence[str]) -> Iterator[str]:
    """Names for the values that no row has."""
    yield from declared
    taken = {*column.keys, *map(key_of, declared)}
    if taken in ({"0"}, {"1"}):
        yield from {"0", "1"} - taken
    names = ("other" if i == 1 else f"other{i}" for i in count(1))
    yield from (name for name in names if key_of(name) not in taken)
