"""The setup of a learning run, and the learner, target and examples that it names."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np

from pactui.errors import InputError
from pactui.experiment.setup import (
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
from pactui.experiment.tables import TABLE_KEYS, find_beside, load_dataset, read_path
from pactui.explain.learners.base import Narrator, narrator_for
from pactui.explain.results import Broken
from pactui.files.tables.dataset import Dataset
from pactui.notation.distributions import implied_width, parse_distribution
from pactui.notation.formulas import parse_formula
from pactui.notation.numbers import parse_count
from pactui.notation.rows import parse_rows
from pactui.notation.vocabulary import PLAIN, Vocabulary
from pactui.theory import limits
from pactui.theory.bounds import sufficient_m
from pactui.theory.cancel import checkpoint
from pactui.theory.concepts import Concept, DecisionList, Rule
from pactui.theory.learners.base import Learner
from pactui.theory.learners.registry import LEARNERS, make_learner
from pactui.theory.random_targets import random_target
from pactui.theory.sample import Example, Sample
from pactui.theory.sources import CHUNK, RowSource, Source, TargetSource
from pactui.theory.stream import Dice

CLASSES = ("conjunction", "k-cnf", "k-dnf", "k-term-dnf", "k-dt", "k-dl", "all")
_SUBJECTS = ("target", "rows", "data", "table")
_SIZED_FOR_SUBJECT = ("n", "m", "dist", "trial", "picks", "added", "hypotheses", "mystery", "at")
_MYSTERY_VARIABLES = 4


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
        Experiment.of(self)

    def changed(self, spelt: Mapping[str, object]) -> Self:
        """A table takes the place of a target or rows, and the other way round."""
        given = {name for name in _SUBJECTS if spelt.get(name) not in (None, "")}
        ousted: tuple[str, ...] = ()
        if given & {"data", "table"}:
            ousted = _SUBJECTS if self.has_table else (*_SUBJECTS, "n", "picks", "added")
        elif self.has_table and (given or spelt.get("mystery") in (True, "true")):
            ousted = ("data", "table", *TABLE_KEYS, "picks", "added", "hypotheses")
        if spelt.get("test") or spelt.get("holdout"):
            ousted += ("test", "holdout")
        return super().changed(dict.fromkeys(ousted) | dict(spelt))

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


@dataclass(frozen=True)
class Experiment:
    """A setup with its text read. `rows` are the user's; otherwise `source` draws examples."""

    setup: LearningSetup
    learner: Learner
    vocabulary: Vocabulary
    target: Concept | None
    source: Source | None
    rows: Sample | None
    added: Mapping[int, Example]
    """Typed examples by their number in the run."""
    dataset: Dataset | None = None
    """The table that the rows, or the draws, come from."""

    @staticmethod
    def of(setup: LearningSetup, at_least: int = 1) -> "Experiment":
        """`at_least` is the fewest variables that will do, when the setup does not say."""
        if setup.has_table:
            return Experiment._of_table(setup)
        vocabulary = PLAIN
        target = _formula("target", setup.target, vocabulary) if setup.target else None
        rows = _rows(setup.rows)
        voters = tuple(_formula("hypotheses", text, vocabulary) for text in setup.hypotheses)
        over = voters or setup.class_
        named = [concept.variables.bit_length() for concept in (target, *voters) if concept]
        n = _width(setup, rows, max([at_least, *named]))
        if target is None and rows is None:
            if not setup.mystery:
                raise InputError('Give --target, such as "x1 & !x3", or --rows, or --data.')
            n = setup.n or max(n, _MYSTERY_VARIABLES)
            target = random_target(setup.learner, Dice(setup.seed), n, setup.k, over)
        if rows is not None and not len(rows):
            rows = Sample.of([], n)
        learner = make_learner(setup.learner, n, setup.k, over)
        if target is None:
            source, rows = _drawn_or_in_order(setup, rows)
        else:
            source = _source(setup, target, n)
        return Experiment(setup, learner, vocabulary, target, source, rows, _added(setup, n, rows))

    @staticmethod
    def _of_table(setup: LearningSetup) -> "Experiment":
        dataset = load_dataset(setup)
        vocabulary, table = dataset.vocabulary, dataset.training.sample
        if setup.n not in (None, table.n):
            raise InputError(f"n is {setup.n}, but the table has {table.n} variables.")
        voters = tuple(_formula("hypotheses", text, vocabulary) for text in setup.hypotheses)
        learner = make_learner(setup.learner, table.n, setup.k, voters or setup.class_)
        source, rows = _drawn_or_in_order(setup, table)
        added = _added(setup, table.n, rows)
        return Experiment(setup, learner, vocabulary, None, source, rows, added, dataset)

    @property
    def n(self) -> int:
        return self.learner.n

    @property
    def rows_name(self) -> str | None:
        """What the user's rows or table are called; None if a target labels the examples."""
        if self.dataset is not None:
            return self.dataset.name
        return None if self.setup.rows is None else "your rows"

    @cached_property
    def narrator(self) -> Narrator:
        return narrator_for(self.learner, self.vocabulary)

    @cached_property
    def in_class(self) -> bool | None:
        return None if self.target is None else self.learner.holds(self.target)

    @cached_property
    def _fits_table(self) -> bool:
        assert isinstance(self.source, RowSource)
        table = self.source.rows
        outcome = self.learner.fit(table)
        return isinstance(outcome, Concept) and not len(table.wrong(outcome))

    @property
    def length(self) -> int:
        """How many examples there are to step through."""
        return limits.EXAMPLES if self.rows is None else len(self.rows) + len(self.added)

    @cached_property
    def wanted_m(self) -> int:
        """The m given, or all the user's rows, or what the bound asks, however large."""
        setup, learner = self.setup, self.learner
        if self.rows is not None:
            return self.length if setup.m is None else min(setup.m, self.length)
        if setup.m is not None:
            return setup.m
        kind = learner.bound_kind or "realisable"
        return sufficient_m(kind, learner.ln_size, setup.eps, setup.delta)

    @property
    def m(self) -> int:
        """The size of the sample that `learn` and `trials` use."""
        try:
            limits.require(self.wanted_m, limits.EXAMPLES, "examples")
        except InputError as error:
            raise InputError(f"The bound asks too much. {error} Give a smaller -m.") from None
        return self.wanted_m

    @property
    def picks(self) -> tuple[Rule, ...]:
        if not self.setup.picks:
            return ()
        picked = _formula("picks", self.setup.picks.rstrip("; ") + "; else 0", self.vocabulary)
        if not isinstance(picked, DecisionList) or picked.variables >> self.n:
            raise InputError(f'picks: write rules over the {self.n} variables, such as "x1 -> 0".')
        return picked.rules

    def broken_assumption(self, m: int) -> Broken | None:
        """What keeps the learner's bound from applying to the first m examples."""
        if self.learner.bound_kind is None:
            return Broken.NO_BOUND
        if self.rows is not None or any(number <= m for number in self.added):
            return Broken.CHOSEN_ROWS
        if self.learner.bound_kind == "agnostic":
            return None
        if self.setup.noise:
            return Broken.NOISE
        if isinstance(self.source, RowSource):
            return None if self._fits_table else Broken.TABLE_UNFIT
        return {True: None, False: Broken.OUTSIDE_CLASS, None: Broken.UNKNOWN_CLASS}[self.in_class]

    def chunk(self, start: int, count: int) -> Sample:
        """The `count` examples after the first `start`, typed ones in their places."""
        count = min(count, self.length - start)
        inside = sorted(number for number in self.added if start < number <= start + count)
        start_in_base = start - sum(number <= start for number in self.added)
        if self.rows is not None:
            base = self.rows.take(slice(start_in_base, start_in_base + count - len(inside)))
        else:
            assert self.source is not None
            base = self.source.chunk(self.setup.trial or 0, start_in_base, count - len(inside))
        if not inside:
            return base
        typed = Sample.of((self.added[number] for number in inside), self.n)
        places = [number - 1 - start - i for i, number in enumerate(inside)]
        order = np.insert(np.arange(len(base)), places, len(base) + np.arange(len(typed)))
        return Sample.joined([base, typed], self.n).take(order)

    def sample(self) -> Sample:
        chunks = []
        for start in range(0, self.m, CHUNK):
            checkpoint()
            chunks.append(self.chunk(start, min(CHUNK, self.m - start)))
        return Sample.joined(chunks, self.n)


def _formula(name: str, text: str, vocabulary: Vocabulary) -> Concept:
    try:
        return parse_formula(text, vocabulary)
    except InputError as error:
        raise error.about(name) from None


def _rows(text: str | None) -> Sample | None:
    try:
        return None if text is None else parse_rows(text)
    except InputError as error:
        raise error.about("rows") from None


def _width(setup: LearningSetup, rows: Sample | None, named: int) -> int:
    if rows is not None and len(rows):
        if setup.n not in (None, rows.n):
            raise InputError(f"n is {setup.n}, but the rows have {rows.n} bits.")
        if named > rows.n:
            raise InputError(f"A formula names x{named}, but the rows have only {rows.n} bits.")
        return rows.n
    if setup.n is not None and named > setup.n:
        raise InputError(f"A formula names x{named}, but n is only {setup.n}.")
    n = setup.n or max(named, implied_width(setup.dist) or 1)
    limits.require(n, limits.TARGET_VARIABLES, "variables in a target")
    return n


def _source(setup: LearningSetup, target: Concept, n: int) -> Source:
    limits.require(n, limits.TARGET_VARIABLES, "variables in a target")
    try:
        distribution = parse_distribution(setup.dist, n, target)
    except InputError as error:
        raise error.about("dist") from None
    return TargetSource(target, distribution, seed=setup.seed, noise=setup.noise)


def _drawn_or_in_order(
    setup: LearningSetup, rows: Sample | None
) -> tuple[Source | None, Sample | None]:
    """In a trial the user's rows are the distribution; otherwise they are the examples."""
    if rows and setup.trial is not None:
        return RowSource(rows, seed=setup.seed, noise=setup.noise), None
    return None, rows


def _added(setup: LearningSetup, n: int, rows: Sample | None) -> dict[int, Example]:
    last = limits.EXAMPLES if rows is None else len(rows) + len(setup.added)
    added: dict[int, Example] = {}
    for text in setup.added:
        place, equals, row = text.partition("=")
        try:
            typed = parse_rows(row)
            if not equals or len(typed) != 1 or typed.n != n:
                raise InputError(f"write a position and one row of {n} bits, as 3={'0' * n}:1.")
            number = parse_count(place)
            if not 1 <= number <= last or number in added:
                raise InputError(f"each position from 1 to {last:,} can be used once, not {place}.")
        except InputError as error:
            raise error.about("added") from None
        added[number] = typed[0]
    return added
