"""Slows a stream of results to what a screen can use."""

import time
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def in_batches(
    work: Callable[[], Iterable[T]],
    only_latest: bool = False,
    seconds: float = 0.1,
    first: float = 0,
) -> Iterator[list[T]]:
    """A list after `first` seconds, then one every so many `seconds`.

    For running totals, each need hold only the latest.
    """
    batch: list[T] = []
    due = time.monotonic() + first
    for item in work():
        if only_latest:
            batch.clear()
        batch.append(item)
        if time.monotonic() >= due:
            yield batch
            batch, due = [], time.monotonic() + seconds
    if batch:
        yield batch
