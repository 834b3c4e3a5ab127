"""Writes the user's exports."""

from pathlib import Path

from pactui.errors import InputError


def destination(name: str) -> Path:
    """The full path of a file that could be written."""
    if not name.strip():
        raise InputError("Type a file name.")
    try:
        path = Path(name.strip()).expanduser().resolve()
        is_folder, has_folder = path.is_dir(), path.parent.is_dir()
    except (OSError, ValueError, RuntimeError) as error:
        raise InputError(f"That cannot be a file name: {error}") from None
    if is_folder:
        raise InputError(f"{path} is a folder. Add a file name.")
    if not has_folder:
        raise InputError(f"There is no folder {path.parent}.")
    return path


def write_text(path: Path, text: str, overwrite: bool) -> None:
    try:
        with path.open("w" if overwrite else "x", encoding="utf-8", errors="replace") as file:
            file.write(text)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None
