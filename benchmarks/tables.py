"""Reading a table and learning from it, at the size of the mushroom table and at ten times that."""

import csv
import io
import random
import tracemalloc
from collections.abc import Iterator
from functools import partial

from benchmarks.harness import Ratio, timed
from pactui.files.tables.dataset import encode
from pactui.files.tables.grid import parse_grid
from pactui.files.tables.reading import Choices, read_grid, sheet_of
from pactui.theory.boolean.concepts import DecisionList
from pactui.theory.learners.decision_list import DecisionListLearner
from pactui.theory.sampling.sample import Sample

ROWS, COLUMNS, VALUES = 8_124, 22, "abcde"
LINEAR = 15  # ten times the rows, and room for caches and noise


def table_text(rows: int) -> str:
    """110 variables, labelled by a 1-decision list of 11 rules."""
    rng = random.Random(0)
    lines = [",".join([*(f"trait{i}" for i in range(COLUMNS)), "class"])]
    for _ in range(rows):
        cells = rng.choices(VALUES, k=COLUMNS)
        fired = next((i for i in range(11) if cells[2 * i] == "a"), 11)
        lines.append(",".join([*cells, "yes" if fired % 2 else "no"]))
    return "\n".join(lines)


def load(text: str) -> Sample:
    sample = encode("table", read_grid(parse_grid(text), Choices())).training.sample
    sheet_of.cache_clear()
    return sample


def learn(sample: Sample, k: int) -> None:
    assert isinstance(DecisionListLearner(sample.n, k).fit(sample), DecisionList)


def peak_megabytes(text: str) -> float:
    tracemalloc.start()
    learn(load(text), 1)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def measure() -> Iterator[Ratio]:
    small, large = table_text(ROWS), table_text(10 * ROWS)
    few, many = load(small), load(large)
    ten, one = f"{10 * ROWS:,} rows", f"{ROWS:,} rows"
    loading = timed(partial(load, large))
    yield Ratio(f"read and encode {ten}", one, loading, timed(partial(load, small)), at_most=LINEAR)
    splitting = timed(lambda: list(csv.reader(io.StringIO(large))))
    yield Ratio(f"read and encode {ten}", "only splitting them with csv", loading, splitting)
    times = (timed(partial(learn, sample, 3)) for sample in (many, few))
    yield Ratio(f"learn a 3-decision list from {ten}", one, *times, at_most=LINEAR)
    peaks = map(peak_megabytes, (large, small))
    yield Ratio(f"peak memory for {ten}", one, *peaks, at_most=LINEAR, unit="MB")
