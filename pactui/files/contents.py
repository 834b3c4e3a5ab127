"""What a table's or a graph's file holds: its text, or one sheet of a workbook as CSV."""

from pathlib import Path
from typing import NamedTuple

from pactui.errors import InputError, faults_about
from pactui.files.text import STANDARD_INPUT, decode, read_bytes
from pactui.files.workbooks import SheetText, is_workbook, read_sheet
from pactui.notation.text import shortened

SHEET_HELP = "a workbook's sheet (default: the first that is visible and holds data)"


class Contents(NamedTuple):
    text: str
    encoding: str | None = None
    """None for UTF-8 and for workbooks."""
    sheet: SheetText | None = None
    notes: tuple[str, ...] = ()
    """What was assumed, and the flag that overrules it."""


def read_contents(
    path: str, encoding: str | None = None, sheet: str | None = None, flag: str = "--sheet"
) -> Contents:
    data = read_bytes(path)
    name = "standard input" if path == STANDARD_INPUT else Path(path).name
    if is_workbook(data):
        with faults_about(name):
            found = read_sheet(data, sheet)
        notes = ["A workbook has its own encoding, so --encoding was ignored."] if encoding else []
        if found.others and sheet is None:
            others = shortened(", ".join(found.others), 80)
            notes.append(f"Read the sheet {found.name}. {flag} chooses another: {others}.")
        return Contents(found.text, None, found, tuple(notes))
    if sheet is not None:
        raise InputError(f"{flag}: {name} is not a workbook, so it has no sheets.")
    text, used = decode(data, path, encoding)
    # The code pages cannot be told apart with certainty, as the kinds of Unicode can.
    if used is None or encoding or used.lower().startswith("utf"):
        return Contents(text, used)
    note = f"Read as {used}. If accented letters look wrong, name another with --encoding."
    return Contents(text, used, None, (note,))


def sheet_names(path: str) -> tuple[str, ...]:
    """The visible sheets, starting with the default; none if the file is no workbook."""
    data = read_bytes(path)
    if not is_workbook(data):
        return ()
    with faults_about(Path(path).name):
        sheet = read_sheet(data, None)
    return sheet.name, *sheet.others
