"""Tells someone waiting at a terminal that a command is still working, and how far it is."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

_PATIENCE = 1.5  # seconds before anything is shown
_REFRESH = 0.2

_latest = ""


def report_progress(note: str) -> None:
    """Such as '2,000 of 9,000 trials'. It is cheap, and does nothing outside `progress_shown`."""
    global _latest
    _latest = note


@contextmanager
def progress_shown() -> Iterator[None]:
    """One line on standard error, if that is a terminal. It is gone when the block ends."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield
        return
    report_progress("working")
    finished = threading.Event()
    painter = threading.Thread(target=_paint, args=(finished,), daemon=True)
    painter.start()
    try:
        yield
    finally:
        finished.set()
        painter.join()


def _paint(finished: threading.Event) -> None:
    started = time.monotonic()
    if finished.wait(_PATIENCE):
        return
    # Imported late, so that a quick command does not pay for them.
    from rich.console import Console
    from rich.live import Live
    from rich.text import Text

    console = Console(file=sys.stderr)
    with Live(console=console, auto_refresh=False, transient=True, redirect_stdout=False) as live:
        while not finished.is_set():
            line = f"pactui: {_latest}, {time.monotonic() - started:.0f} s so far. Ctrl-C stops it."
            live.update(Text(line, no_wrap=True, overflow="crop"), refresh=True)
            finished.wait(_REFRESH)
