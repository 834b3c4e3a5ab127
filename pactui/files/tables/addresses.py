"""How a setup names a table. Unlike the readers, this is quick to import."""

from pathlib import Path

from pactui.files.text import STANDARD_INPUT

PREFIX = "builtin:"
PASTED = "pasted table"
PIPED: dict[str, str] = {}
"""The text that came through each pipe, which cannot be read again."""


def is_file(path: str) -> bool:
    return path != STANDARD_INPUT and not path.startswith(PREFIX)


def table_name(path: str) -> str:
    if is_file(path):
        return Path(path).name
    return "standard input" if path == STANDARD_INPUT else path.removeprefix(PREFIX)
