"""Lets a caller stop long work without every function passing a flag along."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

Runner = Callable[[Callable[[], Any]], Any]
"""Gives the result of some work that pickles, having run it where it can be killed."""

_should_stop: ContextVar[Callable[[], bool] | None] = ContextVar("should_stop", default=None)
_runner: ContextVar[Runner | None] = ContextVar("runner", default=None)


class Cancelled(Exception):
    """The caller no longer wants the result."""


def checkpoint() -> None:
    """Long loops call this every few milliseconds, at a point where stopping is safe."""
    should_stop = _should_stop.get()
    if should_stop is not None and should_stop():
        raise Cancelled


@contextmanager
def stop_when(should_stop: Callable[[], bool]) -> Iterator[None]:
    """Inside this block, checkpoints on this thread raise once `should_stop()` is true."""
    token = _should_stop.set(should_stop)
    try:
        yield
    finally:
        _should_stop.reset(token)


def killable_runner() -> Runner | None:
    """For work that can go seconds without a checkpoint. None unless the caller has offered one."""
    return _runner.get()


@contextmanager
def offering(runner: Runner) -> Iterator[None]:
    """Inside this block, on this thread, it is the `killable_runner`."""
    token = _runner.set(runner)
    try:
        yield
    finally:
        _runner.reset(token)
