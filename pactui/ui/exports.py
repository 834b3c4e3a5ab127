"""Writes exports one after another, apart from any lab: no key or change of screen stops one."""

import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any

from textual.app import App

from pactui.errors import InputError
from pactui.files.fence import require_no_fence
from pactui.files.writing import write_bytes
from pactui.notation.text import harmless

_INSTANT = 0.05  # seconds within which an export needs no word that it has begun

# Python waits for this thread at exit, so quitting does not lose an export either.
_writer = ThreadPoolExecutor(1)
unfinished: set[Future[None]] = set()


def start_export(app: App[Any], path: Path, contents: Callable[[], bytes], overwrite: bool) -> None:
    def say(message: str, failed: bool = False) -> None:
        if app.is_running:
            app.notify(message, severity="error" if failed else "information", markup=False)
        else:
            print(harmless(f"pactui: {message}"), file=sys.stderr)

    def write() -> None:
        try:
            write_bytes(path, contents(), overwrite)
        except InputError as error:
            say(error.message, failed=True)
        except Exception as error:  # noqa: BLE001 - the future would hide it
            say(f"Cannot export {path}: {error!r}", failed=True)
        else:
            say(f"Saved {path}")

    try:
        require_no_fence()
    except InputError as error:
        say(error.message, failed=True)
        return
    export = _writer.submit(write)
    unfinished.add(export)
    export.add_done_callback(unfinished.discard)
    if not wait([export], _INSTANT).done:
        say(f"Writing {path.name}… You can go on working.")
