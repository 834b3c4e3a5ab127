"""The user's own points: typed, or the numeric columns of a table."""

from dataclasses import dataclass
from functools import lru_cache

from pactui.errors import InputError, faults_about
from pactui.files.tables.columns import Column
from pactui.files.tables.reading import Reading
from pactui.learning.origins import FromTable
from pactui.notation.families.names import looks_like_coordinate
from pactui.notation.real_points import (
    coordinate_names,
    labelled_points,
    parse_coordinate,
    parse_examples,
)
from pactui.notation.tokens import quoted
from pactui.report.wording import listed
from pactui.theory import limits
from pactui.theory.points.labelled import COORDINATES, POINTS, LabelledPoints, Point


@dataclass(frozen=True)
class OwnPoints:
    points: LabelledPoints
    names: tuple[str, ...]
    title: str
    note: str = ""
    """How a table was read."""


def typed_points(text: str) -> OwnPoints:
    points = labelled_points(parse_examples(text))
    return OwnPoints(points, coordinate_names(points.dimension), "your rows")


def table_points(table: FromTable) -> OwnPoints:
    with faults_about(table.name):
        return _read(table.name, table.reading())


@lru_cache(maxsize=1)
def _read(name: str, reading: Reading) -> OwnPoints:
    labels, features = reading.labels().tolist(), reading.features
    if not reading.choices.drop:  # a column called x that counts 1, 2, 3 is no id
        spared = [each for each in reading.dropped if looks_like_coordinate(each.heading or "")]
        features = sorted({*features, *spared}, key=lambda each: each.position)
    if not features:
        raise InputError("No column is left to be a coordinate.")
    limits.require(len(labels), POINTS, "points")
    limits.require(len(features), COORDINATES, "coordinates")
    rows = zip(*(_numbers(column, reading) for column in features), strict=True)
    points = labelled_points(list(zip(rows, labels, strict=True)))
    label, names = reading.candidates[0], tuple(column.name for column in features)
    notes = [
        f"In {name}, the label is {label.described}, and positive means "
        f"{listed(label.spelt(reading.positives or ()))}. The coordinates are {listed(names)}.",
        *reading.sheet.grid.notes,
    ]
    if left_out := [each.name for each in reading.dropped if each not in features]:
        notes.append(f"Left out: {listed(left_out)}; --keep keeps a column.")
    return OwnPoints(points, names, name, " ".join(notes))


def _numbers(column: Column, reading: Reading) -> Point:
    values = []
    for key, spelt in zip(column.keys, column.values, strict=True):
        try:
            values.append(parse_coordinate(key))
        except InputError:
            line = reading.sheet.lines[column.rows_with({key})][0]
            raise InputError(
                f"The perceptron needs numbers, but on line {line} {column.described} has "
                f"{quoted(spelt)}. Mend it, or leave the column out with --drop {column.position}."
            ) from None
    return tuple(values[code] for code in column.codes.tolist())
