"""The Python API, for notebooks. Import these names from `pactui`.

Arguments mean what the flags of the same names mean, and bad ones raise `InputError`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from numbers import Integral
from typing import NamedTuple

from pactui.errors import InputError
from pactui.learning.experiment import Experiment
from pactui.learning.setup import LearningSetup
from pactui.learning.words.bound_subjects import read_values
from pactui.notation.formulas import parse_formula, parse_named
from pactui.notation.numbers import parse_ln_size
from pactui.notation.own_names import print_standalone
from pactui.notation.rows import parse_input, print_bits
from pactui.notation.vocabulary import PLAIN, Vocabulary
from pactui.setups.setup import count, one_of, read_seed
from pactui.theory import limits
from pactui.theory.boolean.concepts import Concept
from pactui.theory.bounds import sample_bounds
from pactui.theory.classes.attributes import AttributeConjunctions
from pactui.theory.classes.table import CLASSES
from pactui.theory.learners.base import Stuck
from pactui.theory.precise import Real
from pactui.topics.miller_rabin import theory as primality
from pactui.topics.trials.setup import Study, TrialsSetup

Number = float | Fraction | str
Row = tuple[str, int]
Values = Sequence[int] | str


@dataclass(frozen=True, repr=False, eq=False)
class Formula:
    """A Boolean function, from `parse` or `learn`. `str` prints it, and a call labels bits."""

    _concept: Concept
    _vocabulary: Vocabulary = PLAIN

    @property
    def names(self) -> tuple[str, ...]:
        """Your own names, if it has any, in the order of their bits."""
        return self._vocabulary.own

    def __call__(self, bits: str) -> int:
        """The label, 0 or 1, of a bit string such as "0110", with x1 first."""
        width = max(len(bits), self._concept.variables.bit_length())
        return int(self._concept(parse_input(bits, width)[0]))

    def __str__(self) -> str:
        return print_standalone(self._concept, self._vocabulary)

    def __repr__(self) -> str:
        return f"Formula({str(self)!r})"


Over = str | Iterable[Formula | str]


class TrueError(NamedTuple):
    """`interval` is a 95% interval for an estimate, and (value, value) when `exact`."""

    value: float
    exact: bool
    interval: tuple[float, float]


@dataclass(frozen=True)
class TrialsResult:
    """`errors` has each trial's true error, or NaN where the learner was stuck."""

    m: int
    failures: int
    failure_rate: float
    interval: tuple[float, float]
    errors: tuple[float, ...]


def parse(text: str) -> Formula:
    """Read a formula, decision list or tree."""
    return Formula(*parse_named(text))


def sample(
    target: Formula | str,
    m: int,
    *,
    n: int | None = None,
    dist: str = "balanced",
    noise: Number = 0,
    seed: int = 0,
    trial: int = 0,
) -> list[Row]:
    """The m examples that `pactui learn` draws, as (bits, label)."""
    keys = {"n": n, "m": m, "dist": dist, "noise": noise, "seed": seed, "trial": trial}
    drawn = Experiment.of(LearningSetup.read({"target": str(target), **keys})).sample()
    return [(print_bits(x, drawn.n), int(label)) for x, label in drawn]


def _class_keys(over: Over) -> dict[str, object]:
    return {"class": over} if isinstance(over, str) else {"hypotheses": [*map(str, over)]}


def learn(
    learner: str, rows: Iterable[Row] | str, *, k: int = 2, over: Over = "conjunction"
) -> Formula | None:
    """Run a learner on the rows. None means that it is stuck: nothing in its class fits.

    `over` is the class of erm, halving and version-space: a name, or a list of formulas.
    """
    if not isinstance(rows, str):
        rows = " ".join(f"{bits}:{int(label)}" for bits, label in rows)
    experiment = Experiment.of(
        LearningSetup.read({"learner": learner, "rows": rows, "k": k, **_class_keys(over)})
    )
    outcome = experiment.learner.fit(experiment.sample())
    return None if isinstance(outcome, Stuck) else Formula(outcome, experiment.vocabulary)


def true_error(
    hypothesis: Formula | str,
    target: Formula | str,
    *,
    n: int | None = None,
    dist: str = "balanced",
    noise: Number = 0,
) -> TrueError:
    """The chance that the hypothesis mislabels a fresh example, noise included."""
    setup = LearningSetup.read({"target": str(target), "n": n, "dist": dist, "noise": noise})
    if isinstance(hypothesis, str) or hypothesis.names:
        experiment = Experiment.of(setup, checked=[str(hypothesis)])
        concept = parse_formula(str(hypothesis), experiment.vocabulary)
    else:  # a learnt formula may be too long to read as text
        concept = hypothesis._concept
        experiment = Experiment.of(setup, at_least=max(1, concept.variables.bit_length()))
    source = experiment.source
    assert source is not None
    risk = source.risk(concept)
    return TrueError(risk.error, risk.exact, risk.interval)


def _size(kind: str, hypotheses: int | str, n: int | None, k: int, values: Values) -> Real:
    if one_of(*sample_bounds.SUFFICIENT_KINDS)(kind) in sample_bounds.VC_KINDS:
        return count(1, 10**100)(str(hypotheses))
    if hypotheses not in CLASSES:
        return parse_ln_size(str(hypotheses))
    if values and hypotheses == AttributeConjunctions.name:
        spelt = values if isinstance(values, str) else " ".join(map(str, values))
        return AttributeConjunctions.over(read_values(spelt)).ln_size
    if n is None:
        raise InputError(f"Give n, the number of variables, for the class {hypotheses}.")
    in_range = count(1, limits.BOUND_VARIABLES)
    return CLASSES[str(hypotheses)](in_range(str(n)), in_range(str(k))).ln_size


def sample_size(
    hypotheses: int | str,
    eps: Number,
    delta: Number,
    *,
    n: int | None = None,
    k: int = 2,
    kind: str = "realisable",
    values: Values = (),
) -> int:
    """A sufficient m, exact to 100 digits.

    `hypotheses` is |H| (973, "2^128") or a class name, or the VC dimension for a vc kind.
    `values` counts each attribute's values, for "attribute-conjunction".
    """
    setup = LearningSetup.read({"eps": eps, "delta": delta})
    return sample_bounds.sufficient_m(
        kind, _size(kind, hypotheses, n, k, values), setup.eps, setup.delta
    )


def guaranteed_eps(
    hypotheses: int | str,
    m: int,
    delta: Number,
    *,
    n: int | None = None,
    k: int = 2,
    kind: str = "realisable",
    values: Values = (),
) -> float:
    """The ε that m examples guarantee. From 1 upwards the bound says nothing."""
    size, examples = _size(kind, hypotheses, n, k, values), count(0, 10**100)(str(m))
    return sample_bounds.guaranteed_eps(
        kind, size, examples, LearningSetup.read({"delta": delta}).delta
    )


def trials(
    learner: str,
    target: Formula | str,
    trials: int = 1000,
    *,
    m: int | None = None,
    n: int | None = None,
    k: int = 2,
    eps: Number = 0.1,
    delta: Number = 0.05,
    dist: str = "balanced",
    noise: Number = 0,
    seed: int = 0,
    over: Over = "conjunction",
) -> TrialsResult:
    """Learn from fresh samples many times. With no m, the learner's bound gives it."""
    keys = {"m": m, "n": n, "k": k, "eps": eps, "delta": delta, "noise": noise, "seed": seed}
    names = {"learner": learner, "target": str(target), "dist": dist, "trials": trials}
    study = Study.of(TrialsSetup.read(keys | names | _class_keys(over)))
    tally = study.trials.tally(study.experiment.m)
    rate, errors = tally.rate, tuple(tally.errors.tolist())
    return TrialsResult(tally.m, rate.hits, rate.share, rate.interval, errors)


def miller_rabin(n: int, rounds: int = 20, *, seed: int = 0) -> str:
    """The verdict: "composite", "probably prime", "prime" (2 and 3) or "neither" (below 2)."""
    if not isinstance(n, Integral):
        raise InputError(f"n must be a whole number, not {n!r}.")
    repeats = count(1, limits.TRIALS)(str(rounds))
    return primality.miller_rabin(int(n), repeats, read_seed(str(seed))).value
