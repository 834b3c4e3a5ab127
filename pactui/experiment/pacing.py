"""Slows a stream of results to what a screen can use."""

import time
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

_INTERVAL = 0.1  # seconds


def in_batches(work: Callable[[], Iterable[T]], only_latest: bool = False) -> Iterator[list[T]]:
    """Some ten lists a second. For running totals, each need hold only the latest."""
    batch: list[T] = []
    due = time.monotonic() + _INTERVAL
    for item in work():
        if only_latest:
            batch.clear()
        batch.append(item)
        if time.monotonic() >= due:
            yield batch
            batch, due = [], time.monotonic() + _INTERVAL
    if batch:
        yield batch
