"""Lines a test file up with the table that was learnt from."""

from collections.abc import Sequence

from pactui.errors import InputError
from pactui.files.tables import guesses
from pactui.files.tables.columns import Column, column_names, listed
from pactui.files.tables.grid import Grid
from pactui.files.tables.reading import Reading, sheet_of
from pactui.files.tables.values import evident_positives, truth_of
from pactui.theory.bits import Bools


def matched_columns(grid: Grid, reading: Reading) -> tuple[list[Column], Bools]:
    """The test file's column for each feature and for the label, and its labels."""
    assert reading.label is not None
    needed = [*reading.features, reading.label]
    *features, label = _by_name(grid, reading, needed) or _by_position(grid, reading, needed)
    for ours, theirs in zip(reading.features, features, strict=True):
        unrelated = len(theirs.known) > 1 and len(ours.known) > 1 and not ours.known & theirs.known
        if unrelated and not (ours.numeric and theirs.numeric):
            raise InputError(
                f"{ours.described} has {listed(theirs.values, 4)} here, but "
                f"{listed(ours.values, 4)} in the training table."
            )
    return [*features, label], label.rows_with(_positives(label, reading))


def _by_name(grid: Grid, reading: Reading, needed: Sequence[Column]) -> list[Column] | None:
    if not reading.sheet.header or reading.sheet.doubtful_header:
        return None
    names = [name.casefold() for name in column_names(grid.declared or grid.row(0))]
    absent = [column.name for column in needed if column.name.casefold() not in names]
    if 2 * len(absent) > len(needed):
        return None
    if absent:
        raise InputError(f"it has no column {listed(absent)}.")
    columns = sheet_of(grid, True).columns
    return [columns[names.index(column.name.casefold())] for column in needed]


def _by_position(grid: Grid, reading: Reading, needed: Sequence[Column]) -> list[Column]:
    """It may lack the dropped columns."""
    used = [column for column in reading.sheet.columns if column in needed]
    for layout in (list(reading.sheet.columns), used):
        if len(layout) == len(grid.cells):
            columns = sheet_of(grid, guesses.is_header(grid.row(0), layout)).columns
            return [columns[layout.index(column)] for column in needed]
    raise InputError(
        f"it has {len(grid.cells)} columns, but the training table has "
        f"{len(reading.sheet.columns)}."
    )


def _positives(label: Column, reading: Reading) -> set[str]:
    ours, positives = reading.label, reading.positives
    assert ours is not None and positives is not None
    if ours.yes_or_no and evident_positives(label.known) is not None:
        # Its yes may be spelt TRUE or 1.
        wanted = {truth_of(key) for key in positives or {"yes"}} - {None}
        if wanted and all(truth_of(key) is not None for key in label.known):
            return {key for key in label.keys if truth_of(key) in wanted}
    strange = set(label.keys) - set(ours.keys)
    if strange and (len(ours.keys) <= 2 or not label.known & ours.known):
        raise InputError(
            f"its label has {listed(label.spelt(strange), 4)}, but in the training table "
            f"{ours.described} has {listed(ours.values)}."
        )
    return set(positives)
