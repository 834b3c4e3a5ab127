"""What every benchmark shares: a timer, and a measured ratio beside its target."""

import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Ratio:
    """Two measurements from one run. Give `faster` or `at_most` if there is a target."""

    work: str
    against: str
    ours: float
    theirs: float
    faster: float | None = None
    """The target is theirs / ours ≥ this."""
    at_most: float | None = None
    """The target is ours / theirs ≤ this."""
    unit: str = "s"

    @property
    def holds(self) -> bool:
        if self.faster is not None:
            return self.theirs / self.ours >= self.faster
        return self.at_most is None or self.ours / self.theirs <= self.at_most

    def __str__(self) -> str:
        if self.faster is not None or (self.at_most is None and self.ours < self.theirs):
            ratio = f"{self.theirs / self.ours:.3g}× faster"
        else:
            ratio = f"{self.ours / self.theirs:.3g}×"
        target = f"≥ {self.faster:g}×" if self.faster else self.at_most and f"≤ {self.at_most:g}×"
        verdict = f"  (target {target}: {'met' if self.holds else 'MISSED'})" if target else ""
        measured = f"{self.ours:.4g} {self.unit} against {self.theirs:.4g} {self.unit}"
        return f"{self.work}\n    against {self.against}: {measured} = {ratio}{verdict}"


def timed(work: Callable[[], object], repeats: int = 3) -> float:
    """The least CPU time of a few runs, in seconds."""
    times = []
    for _ in range(repeats):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)
