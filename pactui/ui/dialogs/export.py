"""Writes a report or a setup to a file, and never overwrites one unasked."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from textual.widget import Widget

from pactui.files.writing import destination
from pactui.report.blocks import Report
from pactui.report.formats import SUFFIXES, export
from pactui.setups.place import Place
from pactui.setups.saved import setup_as_toml
from pactui.ui.dialogs.ask import Ask
from pactui.ui.dialogs.choose import Choose, confirm
from pactui.ui.exports import start_export

_FORMATS = {"text": "Text", "markdown": "Markdown", "latex": "LaTeX", "csv": "CSV", "json": "JSON"}


def offer_export(
    owner: Widget,
    stem: str,
    snapshot: Callable[[], Callable[[], Report]],
    place: Place | None = None,
) -> None:
    """Asks for a format and a file name. What `snapshot` then gives may take long to run."""
    formats = list(_FORMATS)
    options = [f"{name} ({SUFFIXES[format]})" for format, name in _FORMATS.items()]
    options += ["Save the setup, to open again with --setup (.toml)"] if place is not None else []

    def contents(index: int, report: Callable[[], Report]) -> bytes:
        if place is not None and index == len(formats):
            return setup_as_toml(place.setup, place.step).encode(errors="replace")
        return export(report(), formats[index], 100).encode(errors="replace")

    def named(index: int, path: Path) -> None:
        def write(overwrite: bool) -> None:
            start_export(owner.app, path, partial(contents, index, snapshot()), overwrite)

        if path.exists():
            confirm(owner, f"{path} exists already.", "Yes, overwrite it", lambda: write(True))
        else:
            write(False)

    def chosen(index: int) -> None:
        suffix = SUFFIXES[formats[index]] if index < len(formats) else ".toml"
        dialog = Ask("Export", "File name:", destination, lambda path: f"→ {path}", stem + suffix)
        dialog.ask(owner, partial(named, index))

    Choose("Export", "", options).ask(owner, chosen)
