"""A child process that stays for the next piece of work, with its modules already loaded."""

import atexit
import subprocess
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import Generic, TypeVar

from pactui.background.child import Parent, end, messages, start_python, tell
from pactui.theory.cancel import Cancelled, checkpoint, stop_when

T = TypeVar("T")

_SHALL_I_STOP = "?"
_ASKING = 0.01  # seconds between two such questions
_GRACE = 0.25  # seconds that stopped work has to reach a checkpoint, before its worker is killed

_resting: list[subprocess.Popen[bytes]] = []
_lock = threading.Lock()


def _hire() -> subprocess.Popen[bytes]:
    with _lock:
        while _resting:
            if (process := _resting.pop()).poll() is None:
                return process
            end(process)
    return start_python(__name__)


@atexit.register
def dismiss() -> None:
    """Ends the worker, unless it is at work."""
    with _lock:
        while _resting:
            end(_resting.pop())


class Errand(Generic[T]):
    """One piece of work for the worker. It is used like a `Child`, and begins when iterated."""

    def __init__(self, work: Callable[[], Iterable[T]]) -> None:
        self._work = work
        self._stopped = False
        self._running: subprocess.Popen[bytes] | None = None

    def __iter__(self) -> Iterator[T]:
        """Blocks between items, and raises what the work raised, or Cancelled after a stop."""
        if self._stopped:
            raise Cancelled
        process, fault, is_sound = _hire(), None, False
        try:
            for message in messages(process, self._work):
                if message == _SHALL_I_STOP:
                    # Only from now may it be killed: one that is still loading is worth keeping.
                    self._running = process
                    with suppress(OSError):  # the next read finds out that it has gone
                        tell(process, self._stopped)
                elif isinstance(message, Exception):
                    fault = message
                else:
                    yield from message
            is_sound = True
        finally:
            with _lock:
                if is_sound and self._running and not _resting:
                    _resting.append(process)
                else:
                    end(process)
                self._running = None
        if fault is not None:
            raise fault

    def stop(self) -> None:
        self._stopped = True
        if self._running:
            timer = threading.Timer(_GRACE, self._kill)
            timer.daemon = True
            timer.start()

    def _kill(self) -> None:
        with _lock:
            if self._running:
                self._running.kill()
                self._running = None


def _until_stopped(parent: Parent, work: Callable[[], Iterable[T]]) -> Iterator[T]:
    # The working thread itself asks, so that nothing waits on standard input while modules load.
    due = 0.0

    def should_stop() -> bool:
        nonlocal due
        if time.monotonic() < due:
            return False
        parent.send(_SHALL_I_STOP)
        if parent.receive():
            return True
        due = time.monotonic() + _ASKING
        return False

    threads = set(threading.enumerate())
    try:
        with stop_when(should_stop):
            checkpoint()
            for item in work():
                yield item
                checkpoint()
    finally:
        # A worker must not rest while a solver runs on. Waiting for it gets the worker killed.
        for left_behind in set(threading.enumerate()) - threads:
            left_behind.join()


def _serve() -> None:
    parent = Parent()
    with suppress(EOFError):  # the parent has gone
        while True:
            parent.serve(partial(_until_stopped, parent, parent.receive()))


if __name__ == "__main__":
    _serve()
