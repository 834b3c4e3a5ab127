"""What the commands `quiz`, `worksheet` and `progress` share."""

import io
import sys
from argparse import ArgumentParser
from collections.abc import Callable

from pactui.errors import faults_about
from pactui.notation.text import harmless


def add_topic_flag(parser: ArgumentParser) -> None:
    help = "an id from 'pactui topics'; repeat it for more (default all)"
    parser.add_argument("--topic", metavar="T", action="append", default=[], help=help)


def flag_value(name: str, text: str, read: Callable[[str], int]) -> int:
    with faults_about(name):
        return read(text)


def read_line() -> str | None:
    """None at the end of the input. Bytes that are not text become replacement marks."""
    if sys.stdin is None:
        return None
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
        sys.stdin.reconfigure(errors="replace", newline=None)
    line = sys.stdin.readline()
    return line.removeprefix("\ufeff").strip() if line else None


def warn(notice: str) -> None:
    if notice:
        print(harmless(f"pactui: {notice}"), file=sys.stderr)
