"""The learner, target and examples that a learning setup names."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pactui.errors import InputError
from pactui.files.tables.dataset import Dataset
from pactui.learning.narrators.base import Narrator, narrator_for
from pactui.learning.setup import LearningSetup
from pactui.learning.tables import load_dataset
from pactui.learning.words.results import Broken
from pactui.notation.distributions import implied_width, parse_distribution
from pactui.notation.formulas import parse_formula
from pactui.notation.numbers import parse_count
from pactui.notation.rows import parse_rows
from pactui.notation.vocabulary import PLAIN, Vocabulary
from pactui.theory import limits
from pactui.theory.boolean.concepts import Concept, DecisionList, Rule
from pactui.theory.bounds.sample_bounds import sufficient_m
from pactui.theory.cancel import checkpoint
from pactui.theory.classes.random_targets import random_target
from pactui.theory.learners.base import Learner
from pactui.theory.learners.registry import make_learner
from pactui.theory.sampling.sample import Example, Sample
from pactui.theory.sampling.sources import CHUNK, RowSource, Source, TargetSource
from pactui.theory.sampling.stream import Dice

_MYSTERY_VARIABLES = 4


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
