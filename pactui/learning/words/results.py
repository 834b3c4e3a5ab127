"""Training error, true error and the guarantee, in words."""

from decimal import ROUND_CEILING, Context
from enum import Enum
from fractions import Fraction

from pactui.notation.numbers import show_number
from pactui.report.wording import counted, numbered_rows
from pactui.theory.bits import Indices
from pactui.theory.bounds.sample_bounds import guaranteed_eps, sufficient_m
from pactui.theory.classes.formulas import AllFunctions
from pactui.theory.learners.base import Learner
from pactui.theory.sampling.risk import Risk

_FEW_VARIABLES = 30  # beyond that, no class that can be learned here outnumbers all functions


class Broken(Enum):
    """An assumption of the guarantee that does not hold, and how to say so."""

    CHOSEN_ROWS = "these rows were chosen, not drawn independently at random"
    NOISE = "the labels are noisy, and the bound assumes clean ones"
    OUTSIDE_CLASS = "the target is outside the learner's class"
    TABLE_UNFIT = "nothing in the learner's class fits the whole table"
    UNKNOWN_CLASS = "the target is too large to check against the class"
    NO_BOUND = "this h need not be a consistent member of a finite class"


def fit_text(wrong: Indices, total: int, noun: str = "row", most: int = 12) -> str:
    """How a formula of the user's fares on `total` rows."""
    if len(wrong):
        return f"It gets {numbered_rows(wrong, len(wrong), noun, most)} wrong."
    if not total:
        return f"There are no {noun}s to test it on."
    return f"It fits {counted(total, noun)}, with none wrong."


def every(count: int, noun: str) -> str:
    """'the one row', 'both rows', 'all 14 rows'."""
    return {1: f"the one {noun}", 2: f"both {noun}s"}.get(count, f"all {counted(count, noun)}")


def true_error_text(risk: Risk) -> str:
    value = show_number(risk.error)
    if not risk.exact:
        low, high = (show_number(limit, 3) for limit in risk.interval)
        value = f"≈ {value} (estimate; 95%: {low} to {high})"
    if risk.noise:
        return f"{value} against noisy labels, {show_number(risk.clean_error)} against the target"
    return f"{value} (exact)" if risk.exact else value


def _many(count: int) -> str:
    return f"{count:,}" if count < 10**12 else show_number(count)


def _confidence(delta: Fraction) -> str:
    """A percentage only where it is exact, since 99.9999% must not become 100%."""
    if (delta * 10_000).denominator == 1:
        return f"{show_number(100 * (1 - delta))}% confidence"
    return f"confidence 1 − {show_number(delta)}"


def _promise(
    learner: Learner, kind: str, m: int, eps: Fraction, delta: Fraction
) -> tuple[str, str, str | None]:
    """The m that suffices, the error that it promises, and the error promised for this m."""
    best = "best + " if kind == "agnostic" else ""
    reached = guaranteed_eps(kind, learner.ln_size, m, delta)
    return (
        _many(sufficient_m(kind, learner.ln_size, eps, delta)),
        best + show_number(eps),
        best + rounded_up(reached) if reached < 1 else None,
    )


def _no_guarantee(broken: Broken | None) -> str:
    return f"No guarantee: {(broken or Broken.NO_BOUND).value}."


def guarantee_text(
    learner: Learner, m: int, eps: Fraction, delta: Fraction, broken: Broken | None
) -> str:
    """The m that suffices, and the ε that this many examples guarantee."""
    if broken or learner.bound_kind is None:
        return _no_guarantee(broken)
    needed, aim, reached = _promise(learner, learner.bound_kind, m, eps, delta)
    now = "says nothing yet" if reached is None else f"promises at most {reached}"
    text = (
        f"{needed} examples suffice for true error at most {aim}, with {_confidence(delta)}. "
        f"For {counted(m, 'example')} the bound {now}."
    )
    return f"{text} {overcount_text(learner, eps, delta)}".rstrip()


def guarantee_line(
    learner: Learner, m: int, eps: Fraction, delta: Fraction, broken: Broken | None
) -> str:
    """`guarantee_text` for one line of a screen."""
    if broken or learner.bound_kind is None:
        return _no_guarantee(broken)
    needed, aim, reached = _promise(learner, learner.bound_kind, m, eps, delta)
    now = "no promise yet" if reached is None else f"≤ {reached} now"
    return f"Bound, at {_confidence(delta)}: error ≤ {aim} after {needed} examples; {now}."


def overcount_text(learner: Learner, eps: Fraction, delta: Fraction) -> str:
    """Why a class can need more examples than all functions do; blank if it does not."""
    kind, n = learner.bound_kind, learner.n
    if kind is None or n > _FEW_VARIABLES or AllFunctions(n).ln_size >= learner.ln_size:
        return ""
    enough = sufficient_m(kind, AllFunctions(n).ln_size, eps, delta)
    return (
        f"It counts every way to write h. For all 2^{1 << n} functions, "
        f"{_many(enough)} examples suffice."
    )


def rounded_up(value: float) -> str:
    """To three figures. A guarantee rounded down would claim more than was proved."""
    return show_number(Context(3, ROUND_CEILING).create_decimal(repr(value)))
