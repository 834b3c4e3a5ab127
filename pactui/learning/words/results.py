"""Training error, true error and the guarantee, in words."""

from decimal import ROUND_CEILING, Context
from enum import Enum
from fractions import Fraction

from pactui.notation.numbers import show_number
from pactui.report.wording import counted, numbered_rows
from pactui.theory.bits import Indices
from pactui.theory.bounds.sample_bounds import guaranteed_eps, sufficient_m
from pactui.theory.learners.base import Learner
from pactui.theory.sampling.risk import Risk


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


def guarantee_text(
    learner: Learner, m: int, eps: Fraction, delta: Fraction, broken: Broken | None
) -> str:
    """The m that suffices, and the ε that this many examples guarantee."""
    if broken or learner.bound_kind is None:
        return f"No guarantee: {(broken or Broken.NO_BOUND).value}."
    kind, size = learner.bound_kind, learner.ln_size
    enough = sufficient_m(kind, size, eps, delta)
    needed = f"{enough:,}" if enough < 10**12 else show_number(enough)
    error = "best + ε" if kind == "agnostic" else "ε"
    promise = f"{needed} examples suffice for {error} {show_number(eps)}, δ {show_number(delta)}"
    reached = guaranteed_eps(kind, size, m, delta)
    if reached >= 1:
        return f"{promise}; {m:,} {'is' if m == 1 else 'are'} too few for any ε."
    return f"{promise}; {counted(m, 'guarantees', 'guarantee')} ε {rounded_up(reached)}."


def rounded_up(value: float) -> str:
    """To three figures. A guarantee rounded down would claim more than was proved."""
    return show_number(Context(3, ROUND_CEILING).create_decimal(repr(value)))
