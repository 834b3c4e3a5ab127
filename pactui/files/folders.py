"""What a file browser shows for the path typed so far."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pactui.errors import InputError

_MOST_ENTRIES = 20_000


class Entry(NamedTuple):
    name: str
    path: Path
    is_folder: bool


def typed_path(text: str, folder: Path) -> Path:
    """Terminals put quotes or backslashes into the path of a file that is dropped on them."""
    text = text.strip()
    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":
        text = text[1:-1]
    elif os.sep == "/":
        text = text.replace("\\ ", " ")
    return Path(os.path.normpath(folder / os.path.expanduser(text)))  # noqa: PTH111


def entries(folder: Path) -> list[Entry]:
    """Folders, then ordinary files, each by name. Pipes and devices could block a reader."""
    found = []
    try:
        with os.scandir(folder) as listing:
            for item, _ in zip(listing, range(_MOST_ENTRIES), strict=False):
                with suppress(OSError):
                    if item.is_dir() or item.is_file():
                        found.append(Entry(item.name, Path(item.path), item.is_dir()))
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise InputError(f"There is no folder {folder}.") from None
    except OSError as error:
        raise InputError(f"{folder} cannot be read: {error.strerror}.") from None
    return sorted(found, key=lambda entry: (not entry.is_folder, entry.name.casefold()))


def matching(listed: list[Entry], part: str) -> list[Entry]:
    """Those whose names hold `part`, best first. Hidden ones show only if it starts with a dot."""
    wanted = part.casefold()
    shown = (each for each in listed if part.startswith(".") or not each.name.startswith("."))
    found = [each for each in shown if wanted in each.name.casefold()]
    return sorted(found, key=lambda e: (e.name != part, not e.name.casefold().startswith(wanted)))


def size_text(path: Path) -> str:
    try:
        size = path.stat().st_size
    except OSError:
        return ""
    if size < 1000:
        return f"{size} B"
    return f"{size / 1000:.0f} kB" if size < 999_500 else f"{size / 10**6:,.1f} MB"
