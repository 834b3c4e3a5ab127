"""Writes a report or a setup to a file, and never overwrites one unasked."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from textual.widget import Widget

from pactui.files.writing import destination, write_text
from pactui.report.blocks import Report
from pactui.report.formats import SUFFIXES, export
from pactui.setups.place import Place
from pactui.setups.saved import setup_as_toml
from pactui.ui.dialogs.ask import Ask
from pactui.ui.dialogs.choose import Choose, confirm
from pactui.ui.jobs import Job
from pactui.ui.messages import refusals_shown

_FORMATS = {"text": "Text", "markdown": "Markdown", "latex": "LaTeX", "csv": "CSV", "json": "JSON"}


def offer_export(
    owner: Widget, job: Job, stem: str, report: Callable[[], Report], place: Place | None = None
) -> None:
    """Asks for a format and a file name. `report` runs in the job, so it may take long."""
    formats = list(_FORMATS)
    options = [f"{name} ({SUFFIXES[format]})" for format, name in _FORMATS.items()]
    options += ["Save the setup, to open again with --setup (.toml)"] if place is not None else []

    def text_of(index: int) -> str:
        if place is not None and index == len(formats):
            return setup_as_toml(place.setup, place.step)
        return export(report(), formats[index], 100)

    def store(path: Path, overwrite: bool, text: str) -> None:
        with refusals_shown(owner):
            write_text(path, text, overwrite)
            owner.notify(f"Saved {path}", markup=False)

    def named(index: int, path: Path) -> None:
        def write(overwrite: bool) -> None:
            job.run(partial(text_of, index), partial(store, path, overwrite))

        if path.exists():
            confirm(owner, f"{path} exists already.", "Yes, overwrite it", lambda: write(True))
        else:
            write(False)

    def chosen(index: int) -> None:
        suffix = SUFFIXES[formats[index]] if index < len(formats) else ".toml"
        dialog = Ask("Export", "File name:", destination, lambda path: f"→ {path}", stem + suffix)
        dialog.ask(owner, partial(named, index))

    Choose("Export", "", options).ask(owner, chosen)
