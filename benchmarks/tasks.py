"""What a task above the lab adds to a key, in a pseudo-terminal. It needs Linux."""

from pathlib import Path
from statistics import median

from benchmarks.harness import Ratio
from benchmarks.interface import PAUSE, RIGHT, TUTOR, cpu_seconds
from benchmarks.terminal import Terminal

PRESSES = 100


def measure():
    """The same setup twice, with the keys taken in turn, so that both meet the same noise."""
    if not Path("/proc/self/schedstat").exists():
        return
    lab = (*TUTOR, "open", "conjunctions")
    with Terminal(*lab, "--task", "first-change") as tasked, Terminal(*lab, "--seed", "3") as free:
        times = {tasked: [], free: []}
        for terminal in times:
            terminal.press("", "mistakes")
            terminal.rest(1)
        before = [cpu_seconds(terminal) for terminal in times]
        for number in range(1, PRESSES + 1):
            for terminal, taken in times.items():
                taken.append(terminal.press(RIGHT, f"xample {number} "))
                terminal.rest(PAUSE)
        spent = [(cpu_seconds(t) - start) / PRESSES for t, start in zip(times, before, strict=True)]
    yield Ratio("key to paint with a task", "free play", *map(median, times.values()), at_most=1.05)
    yield Ratio("CPU time of a key with a task", "free play", *spent, at_most=1.05)
