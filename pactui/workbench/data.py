"""The `d` key: a file, a pasted table, rows of bits or a built-in table."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pactui.files.contents import sheet_names
from pactui.files.tables.addresses import PREFIX
from pactui.files.tables.built_in import BUILT_IN
from pactui.files.tables.reading import Reading
from pactui.learning.experiment import Experiment
from pactui.learning.setup import LearningSetup
from pactui.learning.words.readings import shape_text
from pactui.report.wording import counted
from pactui.ui.dialogs.ask import AskLines
from pactui.ui.dialogs.browse import Browse
from pactui.ui.dialogs.choose import Choose
from pactui.ui.messages import refusals_shown
from pactui.workbench.base import Bench
from pactui.workbench.preview import Preview
from pactui.workbench.whole_table import show_whole_table

Loaded = tuple[LearningSetup, Reading]


class _Option(NamedTuple):
    name: str
    about: str
    start: Callable[[Bench], None]


def _load(bench: Bench, key: str, text: str, sheet: str | None = None) -> Loaded:
    setup = bench.setup.overridden({key: text, "sheet": sheet})
    return setup, setup.table.reading()


def _preview(bench: Bench, loaded: Loaded) -> None:
    Preview(*loaded).ask(bench, partial(_use, bench))


def _use(bench: Bench, setup: LearningSetup) -> None:
    with refusals_shown(bench):  # the file may have changed since the preview read it
        bench.use(setup)


def _open_file(bench: Bench) -> None:
    def read(path: str) -> tuple[str, tuple[str, ...], Loaded | None]:
        sheets = sheet_names(path)
        return path, sheets, None if sheets[1:] else _load(bench, "data", path)

    def opened(found: tuple[str, tuple[str, ...], Loaded | None]) -> None:
        path, sheets, loaded = found
        if loaded is None:
            _pick_sheet(bench, path, sheets)
        else:
            _preview(bench, loaded)

    Browse("Open a table", read, bench.setup.table.folder).ask(bench, opened)


def _pick_sheet(bench: Bench, path: str, sheets: tuple[str, ...]) -> None:
    def picked(index: int) -> None:
        bench.job.run(partial(_load, bench, "data", path, sheets[index]), partial(_preview, bench))

    Choose("Which sheet holds the table?", "", sheets).ask(bench, picked)


def _paste_table(bench: Bench) -> None:
    def echo(loaded: Loaded) -> str:
        return shape_text(loaded[1])

    prompt = "Paste a table from a spreadsheet, a CSV file or Markdown, then press ctrl+s."
    read = partial(_load, bench, "table")
    dialog = AskLines("Your table", prompt, read, echo, bench.setup.text("table"))
    dialog.ask(bench, partial(_preview, bench))


def _type_rows(bench: Bench) -> None:
    def read(text: str) -> Experiment:
        return Experiment.of(bench.setup.overridden({"rows": text}))

    def echo(experiment: Experiment) -> str:
        assert experiment.rows is not None
        rows = experiment.rows
        return f"{counted(len(rows), 'row')} of {counted(rows.n, 'bit')}, {rows.positives} positive"

    prompt = "Type or paste rows such as 0110:1 1010:0, or a truth table, then press ctrl+s."
    dialog = AskLines("Your rows", prompt, read, echo, bench.setup.rows or "")
    dialog.ask(bench, lambda experiment: bench.use(experiment.setup))


def _pick_built_in(bench: Bench) -> None:
    def picked(index: int) -> None:
        load = partial(_load, bench, "data", PREFIX + list(BUILT_IN)[index])
        bench.job.run(load, partial(_preview, bench))

    options = [f"{name:<13}{table.about}" for name, table in BUILT_IN.items()]
    Choose("Built-in tables", "", options, [t.credit for t in BUILT_IN.values()]).ask(bench, picked)


def _reread(bench: Bench) -> None:
    setup = bench.setup.changed(dict.fromkeys(("n", "m", "picks", "added")) | {"at": 0})
    bench.job.run(lambda: (setup, setup.table.reading()), partial(_preview, bench))


_RESULT = _Option(
    "The result on all the rows",
    "Training error, test error and the bound; or, if nothing fits, the rows to blame and the "
    "next class to try.",
    show_whole_table,
)
_REREAD = _Option(
    "Change how this table is read", "Its header, label, dropped columns and test rows.", _reread
)
_SOURCES = (
    _Option(
        "Open a file",
        "CSV or other text, a workbook (xlsx, xls, ods), Markdown or ARFF. You will see how it "
        "was read before it is used.",
        _open_file,
    ),
    _Option("Paste a table", "A row to a line, with or without a header.", _paste_table),
    _Option("Type rows of bits", "Such as 0110:1, with x1 first; or a truth table.", _type_rows),
    _Option(
        "Use a built-in table", "Small tables, the MONK's problems, tic-tac-toe.", _pick_built_in
    ),
)


def choose_data(bench: Bench) -> None:
    experiment = bench.experiment
    options = ([_RESULT] if experiment.rows else []) + (
        [_REREAD] if experiment.dataset is not None else []
    )
    options += _SOURCES
    bench.action_pause()
    dialog = Choose("Data", "", [each.name for each in options], [each.about for each in options])
    dialog.ask(bench, lambda index: options[index].start(bench))
