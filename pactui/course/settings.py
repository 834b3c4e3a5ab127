"""The user's data folder, and the few preferences kept in it."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from platformdirs import user_data_path

from pactui.errors import InputError
from pactui.files.writing import write_text


def data_folder() -> Path:
    """It may not exist yet."""
    chosen = os.environ.get("PACTUI_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("pactui", appauthor=False)


@contextmanager
def using_data_folder(folder: str) -> Iterator[None]:
    before = os.environ.get("PACTUI_HOME", "")
    os.environ["PACTUI_HOME"] = folder
    try:
        yield
    finally:
        os.environ["PACTUI_HOME"] = before


def _stored() -> dict[str, object]:
    try:
        stored = json.loads((data_folder() / "settings.json").read_text(encoding="utf-8"))
    except (OSError, ValueError, RecursionError):
        return {}
    return stored if isinstance(stored, dict) else {}


def recall(name: str, default: str = "") -> str:
    value = _stored().get(name)
    return value if isinstance(value, str) else default


def remember(**settings: str) -> None:
    """Preferences are a convenience, so a read-only folder is no fault."""
    stored = _stored()
    if stored | settings == stored:
        return
    folder = data_folder()
    with suppress(OSError, InputError):
        folder.mkdir(parents=True, exist_ok=True)
        write_text(folder / "settings.json", json.dumps(stored | settings, indent=2), True)
