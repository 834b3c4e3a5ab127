"""Lets the program tidy up when it is told to end."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# Windows has no hang-up signal, and nothing there can catch a kill.
_ENDINGS = [signal.SIGTERM] if sys.platform == "win32" else [signal.SIGTERM, signal.SIGHUP]


@contextmanager
def ending_tidily(leave: Callable[[int], object]) -> Iterator[None]:
    """The first signal calls `leave` with the exit status. A second ends the program at once."""

    def handle(number: int, frame: object) -> None:
        signal.signal(number, signal.SIG_DFL)
        leave(128 + number)

    heeded = [each for each in _ENDINGS if signal.getsignal(each) is not signal.SIG_IGN]  # nohup
    before = {each: signal.signal(each, handle) for each in heeded}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
