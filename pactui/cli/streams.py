"""Printing and asking that work on any terminal or pipe."""

import codecs
import io
import shutil
import sys
from typing import TextIO

from pactui.errors import InputError
from pactui.notation.text import harmless, plain_character


def _spell_out(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(map(plain_character, error.object[error.start : error.end])), error.end


def prepare_streams() -> None:
    """Where the encoding lacks ∧ or ε, print & and eps."""
    codecs.register_error("pactui-plain", _spell_out)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="pactui-plain")


def text_width() -> int:
    return min(100, shutil.get_terminal_size((100, 24)).columns)


def print_error(error: InputError) -> None:
    lines = [error.message]
    if error.text and error.position is not None:
        from pactui.notation.carets import caret_lines

        lines += [f"  {line}" for line in caret_lines(error, text_width() - 2)]
    warn("\n".join(lines))


def warn(notice: str) -> None:
    if notice:
        print(harmless(f"pactui: {notice}"), file=sys.stderr)


def ask(prompt: str, shown_on: TextIO) -> str | None:
    """None at the end of the input. Bytes that are not text become replacement marks."""
    print(prompt, end="", file=shown_on, flush=True)
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
        sys.stdin.reconfigure(errors="replace", newline=None)
    line = sys.stdin.readline() if sys.stdin else ""
    if not line or not sys.stdin.isatty():
        print(file=shown_on)  # no typed line break has ended the prompt
    return line.removeprefix("\ufeff").strip() if line else None
