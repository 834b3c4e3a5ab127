"""Reads a file's text, however it was saved."""

import codecs
import stat
import sys
from pathlib import Path

from pactui.errors import InputError
from pactui.theory import limits

STANDARD_INPUT = "-"

# UTF-32's marks begin with UTF-16's, so they are tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_WORKBOOK_PARTS = (b"xl/", b"opendocument.spreadsheet", b".iwa")
_ARCHIVES = (_ZIP, b"\x1f\x8b", b"\xfd7zXZ", b"7z\xbc\xaf")
_CONTROLS = bytes(set(range(32)) - set(b"\t\n\v\f\r\x1a\x1b"))
_PROBE = 4096


def read_text(path: str) -> str:
    """The text of a file, or of standard input for `-`, with \\n ending each line."""
    name = "Standard input" if path == STANDARD_INPUT else path
    data = _read_bytes(path)
    if len(data) > limits.FILE_BYTES:
        raise _too_large(name)
    text = with_plain_line_ends(_decode(data, name))
    if not text.strip():
        raise InputError(f"{name} is empty.")
    return text


def with_plain_line_ends(text: str) -> str:
    """Also drops byte order marks, and the end-of-file character that DOS programs wrote."""
    # Python's csv module on Windows ends lines with \r\r\n unless told not to.
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text.replace("\ufeff", "").removesuffix("\x1a")


def _read_bytes(path: str) -> bytes:
    if path == STANDARD_INPUT:
        if sys.stdin is None or sys.stdin.isatty():
            raise InputError("'-' means standard input, but nothing is piped in.")
        return sys.stdin.buffer.read(limits.FILE_BYTES + 1)
    if not path.strip():
        raise InputError("Give the name of a file.")
    try:
        file = Path(path).expanduser()
        status = file.stat()
        if stat.S_ISDIR(status.st_mode):
            raise InputError(f"{path} is a folder. Choose a file inside it.")
        if status.st_size > limits.FILE_BYTES:
            raise _too_large(path)
        with file.open("rb") as stream:
            return stream.read(limits.FILE_BYTES + 1)
    except InputError:
        raise
    except (FileNotFoundError, NotADirectoryError):
        raise InputError(f"There is no file {path}.") from None
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror or error}.") from None
    except (ValueError, RuntimeError):
        raise InputError(f"{path} is not a usable file name.") from None


def _too_large(name: str) -> InputError:
    return InputError(f"{name} is too large: the limit is {limits.FILE_BYTES // 10**6} MB.")


def _decode(data: bytes, name: str) -> str:
    _refuse_containers(data, name)
    wide = next((codec for mark, codec in _MARKS if data.startswith(mark)), _unmarked_utf16(data))
    if wide:
        try:
            data = data.decode(wide).encode()
        except UnicodeError:
            raise InputError(f"{name} looks like {wide.upper()}, but is damaged.") from None
    head = data[:_PROBE]
    controls = len(head) - len(head.translate(None, _CONTROLS))
    if b"\0" in data or 20 * controls > len(head) + 40 or data.startswith(b"%PDF-"):
        raise InputError(f"{name} is a binary file, not text.")
    try:
        return data.decode()
    except UnicodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")


def _refuse_containers(data: bytes, name: str) -> None:
    zipped_sheets = data.startswith(_ZIP) and any(part in data for part in _WORKBOOK_PARTS)
    named_as_sheets = name.lower().endswith((".xlsx", ".xlsm", ".ods", ".numbers"))
    if zipped_sheets or data.startswith(_OLD_OFFICE) or (named_as_sheets and data.startswith(_ZIP)):
        raise InputError(
            f"{name} is a spreadsheet workbook. Save it as CSV (File, Save As) and open that."
        )
    if data.startswith(_ARCHIVES):
        raise InputError(
            f"{name} is a binary archive. Unpack it first; if it is a workbook, save it as CSV."
        )


def _unmarked_utf16(data: bytes) -> str | None:
    """In UTF-16 text that is mostly Latin, every other byte is zero."""
    even, odd = data[0:_PROBE:2], data[1:_PROBE:2]
    for codec, high, low in (("utf-16-le", odd, even), ("utf-16-be", even, odd)):
        if 2 * high.count(0) > len(high) and 10 * low.count(0) < len(low):
            return codec
    return None
