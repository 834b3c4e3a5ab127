"""Printing that works on any terminal or pipe."""

import codecs
import io
import shutil
import sys

from pactui.errors import InputError
from pactui.notation.plain import plain_character
from pactui.notation.text import harmless
from pactui.report.blocks import Report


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


def print_report(report: Report, format: str) -> None:
    from pactui.report.formats import export

    sys.stdout.write(export(report, format, text_width()))


def print_error(error: InputError) -> None:
    lines = [f"pactui: {error.message}"]
    if error.text and error.position is not None:
        from pactui.notation.carets import caret_lines

        lines += [f"  {line}" for line in caret_lines(error, text_width() - 2)]
    print(harmless("\n".join(lines)), file=sys.stderr)
