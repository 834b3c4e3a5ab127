"""The keys of a learning run, and which of them replace which."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Self

from pactui.errors import InputError
from pactui.learning.tables import TABLE_KEYS, find_beside, read_path
from pactui.setups.setup import (
    Setup,
    chance,
    count,
    key,
    one_of,
    proper_chance,
    read_seed,
    switch,
    verbatim,
)
from pactui.theory import limits
from pactui.theory.learners.registry import LEARNERS

CLASSES = ("conjunction", "k-cnf", "k-dnf", "k-term-dnf", "k-dt", "k-dl", "all")
_SUBJECTS = ("target", "rows", "data", "table")
_SIZED_FOR_SUBJECT = ("n", "m", "dist", "trial", "picks", "added", "hypotheses", "mystery", "at")


@dataclass(frozen=True)
class LearningSetup(Setup):
    kind = "learning"

    learner: str = key("elimination", one_of(*LEARNERS), "the algorithm")
    target: str | None = key(None, str, 'any formula, list or tree, such as "x1 & !x3"')
    n: int | None = key(
        None, count(1, limits.TABLE_VARIABLES), "variables (default: the highest one named)"
    )
    k: int = key(2, count(1, limits.TABLE_VARIABLES), "most literals, tests or terms")
    m: int | None = key(None, count(0, limits.EXAMPLES), "examples (default: what the bound asks)")
    eps: Fraction = key(Fraction(1, 10), proper_chance, "the error allowed", label="ε")
    delta: Fraction = key(Fraction(1, 20), proper_chance, "the chance of failing", label="δ")
    seed: int = key(0, read_seed, "the same seed gives the same examples")
    dist: str = key(
        "balanced",
        str,
        "uniform, balanced, product:0.9, product:0.3,0.5,…, star:P or points:00=0.1,01=0.9",
    )
    noise: Fraction = key(Fraction(0), chance, "the chance that a drawn label is flipped")
    rows: str | None = key(None, verbatim, 'your own examples, in order: "0110:1 1010:0"')
    data: str | None = key(
        None, read_path, "a table: a file, - for standard input, or builtin:tic-tac-toe and so on"
    )
    table: str | None = key(None, str, "a table's own text, in place of a file")
    label: str | None = key(None, str, "the label column: its name, or its position from 1")
    positive: str | None = key(None, str, "the label's value that counts as positive")
    drop: tuple[str, ...] = key((), str, "a column to leave out", repeated=True)
    keep: tuple[str, ...] = key(
        (), str, "a column to keep, though it looks like an id", repeated=True
    )
    header: bool | None = key(None, switch, "whether the first row names the columns")
    test: str | None = key(None, read_path, "a second table, for the test error")
    holdout: Fraction | None = key(None, proper_chance, "the share of rows set aside for testing")
    trial: int | None = key(None, count(0, limits.TRIALS - 1), "the examples of this trial")
    class_: str = key("conjunction", one_of(*CLASSES), "the class that halving votes over")
    hypotheses: tuple[str, ...] = key(
        (), str, "a formula for halving to vote over, in place of a class", repeated=True
    )
    picks: str | None = key(None, str, 'your own first rules for a list: "x2 -> 1; x1 -> 0"')
    added: tuple[str, ...] = key(
        (), str, 'an example put in at a position: "3=0110:1"', repeated=True
    )
    mystery: bool = key(False, switch, "hide the target; with none given, draw one")
    at: int = key(0, count(0, limits.EXAMPLES), "the example at which the lab opens")

    @property
    def has_table(self) -> bool:
        return self.data is not None or self.table is not None

    def check(self) -> None:
        given = [name for name in _SUBJECTS if getattr(self, name) is not None]
        if self.has_table and len(given) > 1:
            raise InputError(
                f"Give {given[0]} or {given[-1]}, not both: a table has its own labels."
            )
        if self.test is not None and self.holdout is not None:
            raise InputError("Give test or holdout, not both.")
        stray = [name for name in TABLE_KEYS if name in self.spelt()]
        if stray and not self.has_table:
            raise InputError(f"{stray[0]} applies to a table: give --data too.")

    def check_ready(self) -> None:
        from pactui.learning.experiment import Experiment  # which is built on this module

        Experiment.of(self)

    def changed(self, spelt: Mapping[str, object]) -> Self:
        """A table takes the place of a target or rows, and the other way round."""
        given = {name for name in _SUBJECTS if spelt.get(name) not in (None, "")}
        cleared: tuple[str, ...] = ()
        if given & {"data", "table"}:
            cleared = _SUBJECTS if self.has_table else (*_SUBJECTS, "n", "picks", "added")
        elif self.has_table and (given or spelt.get("mystery") in (True, "true")):
            cleared = ("data", "table", *TABLE_KEYS, "picks", "added", "hypotheses")
        if spelt.get("test") or spelt.get("holdout"):
            cleared += ("test", "holdout")
        return super().changed(dict.fromkeys(cleared) | dict(spelt))

    @classmethod
    def located(cls, spelt: dict[str, object], folder: Path) -> dict[str, object]:
        paths = {name: spelt.get(name) for name in ("data", "test")}
        return spelt | {
            name: find_beside(path, folder) for name, path in paths.items() if isinstance(path, str)
        }

    def overridden(self, spelt: Mapping[str, object]) -> Self:
        """The user's own target, rows or table replace the preset's, and all that went with it."""
        if not any(name in spelt for name in _SUBJECTS):
            return self.changed(spelt)
        replaced = _SUBJECTS + _SIZED_FOR_SUBJECT + TABLE_KEYS
        kept = {name: value for name, value in self.spelt().items() if name not in replaced}
        kept.pop("delta" if "confidence" in spelt else "", None)
        return self.read(kept | dict(spelt))
