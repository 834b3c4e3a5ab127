"""Every learner's trials, and the slow spots, side by side with the last release."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from benchmarks.harness import Ratio

RELEASE = "37aa356"
ROOT = Path(__file__).parent.parent
LEARNERS = {  # a target in the class, and the gain to reach at n = 6
    "winnow": ("x1 | x3 | x5", 10),
    "halving": ("x1 & !x3 & x5", 10),
    "k-dnf": ("x1 & x2 | !x3 & x5", 10),
    "k-cnf": ("(x1 | x2) & (!x3 | x5)", 10),
    "decision-list": ("x1 & x2 | !x3 & x5", 10),
    "erm": ("x1 & !x3 & x5", 5),
    "tree": ("x1 & x2 | !x1 & x5", 5),
}
SMALL_CLASSES = ("halving", "erm")  # both refuse 20 variables
RELEASE_SECONDS = 0.4  # for each of its runs: it takes as long for each trial, so it is scaled up


class Version:
    """A process with one version of pactui loaded."""

    def __init__(self, process: subprocess.Popen) -> None:
        self._process = process

    def timed(self, work: str, **keys) -> tuple[float, list]:
        print(json.dumps([work, keys]), file=self._process.stdin, flush=True)
        seconds, results = json.loads(self._process.stdout.readline())
        return seconds, results


@contextmanager
def loaded(folder: Path | str) -> Iterator[Version]:
    command = [sys.executable, str(Path(__file__).with_name("_release_probe.py"))]
    environment, pipe = os.environ | {"PYTHONPATH": str(folder)}, subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment, text=True) as process:
        yield Version(process)


def compare(old: Version, new: Version, name: str, n: int, count: int, gain: int | None) -> Ratio:
    keys = {"learner": name, "target": LEARNERS[name][0], "n": n, "m": 100, "dist": "uniform"}
    old.timed("trials", trials=1, **keys)  # imports and tables
    new.timed("trials", trials=1, **keys)
    pace = old.timed("trials", trials=3, **keys)[0] / 3
    few = min(count, max(3, int(RELEASE_SECONDS / pace)))
    runs = [
        (old.timed("trials", trials=few, **keys), new.timed("trials", trials=count, **keys))
        for _ in range(2)
    ]
    (theirs, expected), (ours, errors) = (min(side) for side in zip(*runs, strict=True))
    np.testing.assert_array_equal(errors[:few], expected)
    work = f"One of {count:,} {name} trials (n = {n}, m = 100)"
    return Ratio(work, "the release", 1e6 * ours / count, 1e6 * theirs / few, gain, unit="µs")


def erm_stepping(old: Version, new: Version) -> Ratio:
    """The release counts again at every mistake, so its first examples are scaled up."""
    theirs, expected = old.timed("erm_steps", n=14, m=2_500)
    ours, changes = new.timed("erm_steps", n=14, m=100_000)
    np.testing.assert_array_equal(changes[:2_500], expected)
    work = "Stepping ERM through 100,000 noisy examples (n = 14)"
    return Ratio(work, "the release", ours, 40 * theirs, faster=10)


def listing(old: Version, new: Version, name: str, n: int, k: int) -> Ratio:
    theirs, expected = old.timed("listing", name=name, n=n, k=k)
    ours, members = new.timed("listing", name=name, n=n, k=k)
    np.testing.assert_array_equal(members, expected)
    work = f"Listing the {int(members[0]):,} members of {name} (n = {n}, k = {k})"
    return Ratio(work, "the release", ours, theirs)


def measure() -> Iterator[Ratio]:
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        with loaded(folder) as old, loaded(ROOT) as new:
            for name, (_, gain) in LEARNERS.items():
                yield compare(old, new, name, 6, 1_000, gain)
                yield compare(old, new, name, 12, 200 if name in SMALL_CLASSES else 1_000, None)
                if name not in SMALL_CLASSES:
                    yield compare(old, new, name, 20, 200, None)
            yield compare(old, new, "winnow", 24, 50, 10)
            yield erm_stepping(old, new)
            for name, n, k in ("k-dl", 4, 3), ("k-cnf", 5, 2), ("k-term-dnf", 5, 3):
                yield listing(old, new, name, n, k)
