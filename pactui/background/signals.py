"""Lets the program tidy up when it is told to end."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# Windows has no hang-up signal, and nothing there can catch a kill.
_ENDINGS = [signal.SIGTERM] if sys.platform == "win32" else [signal.SIGTERM, signal.SIGHUP]
GRACE = 5.0  # seconds to tidy up in: drawing on a terminal that has gone can block for ever


@contextmanager
def ending_tidily(leave: Callable[[int], object]) -> Iterator[None]:
    """The first signal calls `leave` with the exit status. A second ends the program at once."""

    def handle(number: int, frame: object) -> None:
        signal.signal(number, signal.SIG_DFL)
        last_resort = threading.Timer(GRACE, os._exit, [128 + number])
        last_resort.daemon = True
        last_resort.start()
        leave(128 + number)

    heeded = [each for each in _ENDINGS if signal.getsignal(each) is not signal.SIG_IGN]  # nohup
    before = {each: signal.signal(each, handle) for each in heeded}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
