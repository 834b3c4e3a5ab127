"""The table that a setup names, read as the setup says."""

from dataclasses import replace
from functools import lru_cache
from os.path import abspath, exists, expanduser
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING

from pactui.errors import InputError
from pactui.files.tables.built_in import built_in
from pactui.files.tables.dataset import Dataset, encode, hold_out
from pactui.files.tables.grid import Grid
from pactui.files.tables.loading import PASTED, is_file, load_grid, pasted_grid, table_name
from pactui.files.tables.reading import Choices, Reading, read_grid

if TYPE_CHECKING:
    from pactui.learning.setup import LearningSetup

TABLE_KEYS = ("label", "positive", "drop", "keep", "header", "test", "holdout")
"""The keys that mean something only beside `data` or `table`."""


def read_path(text: str) -> str:
    """In full, so that a saved setup opens from any folder."""
    return abspath(expanduser(text)) if is_file(text) else text  # noqa: PTH100, PTH111


def find_beside(path: str, folder: Path) -> str:
    """A setup's table: relative to its folder, or by name there if the two were moved together."""
    if not path or not is_file(path):
        return path
    named = folder / expanduser(path)  # noqa: PTH111
    # A Windows path splits at both kinds of slash.
    places = (named, folder / PureWindowsPath(path).name)
    return str(next((place for place in places if exists(place)), named))  # noqa: PTH110


def name_of(setup: "LearningSetup") -> str:
    return PASTED if setup.data is None else table_name(setup.data)


def folder_of(setup: "LearningSetup") -> Path | None:
    """Where its table is, to look for the next one."""
    return Path(setup.data).parent if setup.data and is_file(setup.data) else None


def _grid(setup: "LearningSetup") -> Grid:
    return pasted_grid(setup.table or "") if setup.data is None else load_grid(setup.data)


def _choices(setup: "LearningSetup") -> Choices:
    return Choices(setup.header, setup.label, setup.positive, setup.drop, setup.keep)


def load_reading(setup: "LearningSetup") -> Reading:
    """Unlike a dataset, it may leave the label or the positive value open."""
    return read_grid(_grid(setup), _choices(setup))


def load_dataset(setup: "LearningSetup") -> Dataset:
    grid, name = _grid(setup), name_of(setup)
    test = None if setup.test is None else (table_name(setup.test), load_grid(setup.test))
    dataset = _encoded(name, grid, _choices(setup), test)
    if source := built_in(setup.data or ""):
        dataset = replace(dataset, credit=source.credit)
    return hold_out(dataset, setup.holdout, setup.seed) if setup.holdout else dataset


@lru_cache(maxsize=2)
def _encoded(name: str, grid: Grid, choices: Choices, test: tuple[str, Grid] | None) -> Dataset:
    try:
        dataset = encode(name, read_grid(grid, choices))
    except InputError as error:
        raise error.about(name) from None
    return dataset if test is None else encode(name, dataset.reading, test)
