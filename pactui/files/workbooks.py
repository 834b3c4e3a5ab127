"""A workbook's sheet, as the text of the CSV file that a spreadsheet would save."""

import csv
import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache, partial
from typing import TYPE_CHECKING, NamedTuple

from pactui.errors import InputError
from pactui.notation.text import shortened
from pactui.theory import limits

if TYPE_CHECKING:
    from python_calamine import CalamineSheet, CalamineWorkbook

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MEMORY = 1_000_000_000
_SECONDS = 60
_CELLS = 5_000_000
_UNPACKED_BYTES = 100_000_000
_SAVE_AS_CSV = "Save the table as CSV, and open that."
_UNREADABLE = (
    "this cannot be read as an xlsx, xls or ods workbook. It may be damaged, or too large, as "
    f"a stray cell far from the table makes it; or be an archive to unpack. {_SAVE_AS_CSV}"
)


class SheetText(NamedTuple):
    text: str
    name: str
    width: int
    others: tuple[str, ...]
    """The names of the other visible sheets."""


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


@lru_cache(maxsize=1)
def read_sheet(data: bytes, name: str | None) -> SheetText:
    """In a child process, since one far cell can make the reader ask for any amount of memory."""
    from pactui.background.child import Child  # slow to import, and rarely needed

    try:
        (answer,) = Child(partial(_answer, data, name))
    except InputError:
        raise InputError(_UNREADABLE) from None
    if isinstance(answer, InputError):
        raise answer
    return answer


def _answer(data: bytes, name: str | None) -> Iterator[SheetText | InputError]:
    """A refusal is an answer too, which tells it from a child that died."""
    import zipfile

    from python_calamine import CalamineError, CalamineWorkbook, PasswordError

    _cap_memory_and_time()
    try:
        _require_small_when_unpacked(data)
        yield _chosen_sheet(CalamineWorkbook.from_filelike(io.BytesIO(data)), name)
    except InputError as error:
        yield error
    except PasswordError:
        yield InputError("this workbook has a password. Save a copy without one.")
    except MemoryError:
        yield InputError(f"this workbook needs too much memory. {_SAVE_AS_CSV}")
    except (CalamineError, zipfile.BadZipFile, NotImplementedError, OSError, ValueError):
        yield InputError(_UNREADABLE)


def _cap_memory_and_time() -> None:
    # Out of memory, the reader would hang while it tried to print a backtrace.
    os.environ["RUST_BACKTRACE"] = "0"
    if sys.platform != "win32":
        import resource

        signal.alarm(_SECONDS)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # a lower cap may hold already
            resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))


def _require_small_when_unpacked(data: bytes) -> None:
    import zipfile

    if data.startswith(_ZIP):
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
        if max((part.file_size for part in parts), default=0) > _UNPACKED_BYTES:
            raise InputError(
                "this workbook is too large: the limit is "
                f"{_UNPACKED_BYTES // 10**6} MB for a sheet once unpacked. {_SAVE_AS_CSV}"
            )


def _chosen_sheet(book: "CalamineWorkbook", wanted: str | None) -> SheetText:
    from python_calamine import SheetTypeEnum, SheetVisibleEnum

    sheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    visible = [each.name for each in sheets if each.visible == SheetVisibleEnum.Visible]
    names = visible if wanted is None else [_named([each.name for each in sheets], wanted)]
    for name in names:
        text, width = _as_csv(book.get_sheet_by_name(name))
        if text.strip(',"\n'):
            return SheetText(text, name, width, tuple(each for each in visible if each != name))
    raise InputError(
        "no visible sheet holds data." if wanted is None else f"the sheet {names[0]} is empty."
    )


def _named(names: list[str], wanted: str) -> str:
    for name in names:
        if name.strip().casefold() == wanted.strip().casefold():
            return name
    choices = shortened(", ".join(names), 200)
    raise InputError(f"no sheet is named '{shortened(wanted, 40)}'. The sheets are {choices}.")


def _as_csv(sheet: "CalamineSheet") -> tuple[str, int]:
    """A row to a line, from the first, so that messages count rows as the spreadsheet does."""
    if sheet.end is None:
        return "", 0
    rows, columns = (index + 1 for index in sheet.end)
    limits.require(columns, limits.TABLE_COLUMNS, "columns")
    limits.require(sheet.height - 1, limits.EXAMPLES, "rows, as far as the last filled cell")
    limits.require(rows * columns, _CELLS, "cells, as far as the last filled one")
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for row in sheet.to_python(skip_empty_area=False):
        cells = map(_cell_text, row)
        if sheet.width > 1:
            writer.writerow(cells)
        else:  # a CSV file that was opened with the wrong separator
            text.write("".join(cells) + "\n")
        limits.require(text.tell(), limits.FILE_BYTES, "characters")
    return text.getvalue(), sheet.width


def _cell_text(cell: object) -> str:
    match cell:
        case bool():
            return "TRUE" if cell else "FALSE"
        case float():
            return f"{cell:.15g}"  # the digits that a spreadsheet keeps
    return " ".join(str(cell).splitlines())
