"""A child process with a time limit."""

import threading
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from pactui.background.child import Child
from pactui.errors import InputError

T = TypeVar("T")


def for_at_most(seconds: float, work: Callable[[], Iterable[T]]) -> Iterator[T]:
    """What the work yields in that time. However this ends, the child ends with it."""
    child, is_late = Child(work), threading.Event()

    def stop() -> None:
        is_late.set()
        child.stop()

    timer = threading.Timer(seconds, stop)
    timer.daemon = True
    timer.start()
    try:
        yield from child
    except InputError:
        if not is_late.is_set():
            raise
    finally:
        timer.cancel()
