"""Trials and sweeps set against what was promised, and the game of forcing the least m up."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import isnan

from pactui.learning.words.results import Broken
from pactui.notation.numbers import show_number
from pactui.report.blocks import Block, Facts, Paragraph, Report, Table
from pactui.report.rates import show_bound, show_interval, show_rate
from pactui.report.wording import counted, listed, percent
from pactui.theory import limits
from pactui.theory.bounds.sample_bounds import failure_bound, sufficient_m
from pactui.theory.learners.base import Learner
from pactui.theory.sampling.exact_failure import Chain
from pactui.theory.sampling.histogram import binned
from pactui.topics.trials.theory import Sweep, Tally

Fact = tuple[str, str]

FAILURES_LISTED = 10
_REPORT_BINS = 10


@dataclass(frozen=True)
class Promise:
    """A learner's bound, and the assumptions of it that this experiment breaks."""

    eps: Fraction
    delta: Fraction
    broken: tuple[Broken, ...]
    noisy: bool

    @property
    def agnostic(self) -> bool:
        return False

    @property
    def bound_name(self) -> str:
        raise NotImplementedError

    @cached_property
    def enough(self) -> int | None:
        raise NotImplementedError

    def bound(self, m: int) -> float | None:
        """The most that the chance of failing can be, if the assumptions hold."""
        raise NotImplementedError

    def exact(self, m: int) -> float | None:
        return None

    @cached_property
    def exact_least(self) -> int | None:
        return None

    @property
    def exact_note(self) -> str:
        return "" if self.exact_least is None else f" (exact: {self.exact_least:,})"

    @property
    def delta_percent(self) -> str:
        """δ may be too small for a float."""
        return f"{show_number(100 * self.delta)}%"

    @property
    def line(self) -> str:
        """The name of the error above which a trial fails."""
        return "best + ε" if self.agnostic else "ε"

    @property
    def error_name(self) -> str:
        return "True error against noisy labels" if self.noisy else "True error"

    def causes(self, m: int | None = None) -> str:
        """Why nothing is promised, with m examples if given; empty when something is."""
        causes = [broken.value for broken in self.broken]
        if m is not None and self.enough is not None and m < self.enough:
            name = "bound's" if self.broken else "sufficient"
            causes.append(f"m = {m:,} is below the {name} {show_number(self.enough)}")
        return "; also, ".join(causes)


@dataclass(frozen=True)
class FinitePromise(Promise):
    """By the size of a Boolean learner's class."""

    learner: Learner
    chain: Chain | None

    @property
    def bound_name(self) -> str:
        return f"{self.learner.bound_kind} bound"

    @property
    def agnostic(self) -> bool:
        return self.learner.bound_kind == "agnostic"

    @cached_property
    def enough(self) -> int | None:
        kind = self.learner.bound_kind
        return sufficient_m(kind, self.learner.ln_size, self.eps, self.delta) if kind else None

    def bound(self, m: int) -> float | None:
        kind = self.learner.bound_kind
        return failure_bound(kind, self.learner.ln_size, m, self.eps) if kind else None

    def exact(self, m: int) -> float | None:
        return self.chain.failure(m, self.eps) if self.chain else None

    @cached_property
    def exact_least(self) -> int | None:
        enough = self.enough
        if self.chain and enough is not None and enough <= limits.EXAMPLES and float(self.delta):
            return self.chain.least_m(self.eps, self.delta, enough)
        return None


def verdict(promise: Promise, tally: Tally) -> str:
    """One sentence: how the rate compares with δ, and whether that was promised."""
    low, high = tally.rate.interval
    failed = f"{tally.rate.hits:,} of {counted(tally.rate.trials, 'trial')} failed"
    failed += f" ({percent(tally.rate.share)})" if tally.rate.hits else ""
    delta = promise.delta_percent
    if causes := promise.causes(tally.m):
        if low > promise.delta:
            return f"{failed}, more than δ = {delta}, but there is no guarantee here: {causes}."
        where = "within" if high <= promise.delta else "which these trials cannot tell from"
        return f"{failed}, {where} δ = {delta}, though there is no guarantee here: {causes}."
    if high <= promise.delta:
        return f"The promise holds: {failed}, and δ allows {delta}."
    if low <= promise.delta:
        return f"{failed}, but δ = {delta} is inside the interval: run more trials to tell."
    return f"{failed}, more than δ = {delta}; every assumption holds, so this seed is a rare fluke."


def bound_text(limit: float) -> str:
    if limit >= 1:
        return "At this m the bound says nothing yet."
    return f"The bound limits the chance of failing to {show_bound(limit)}."


def trial_text(tally: Tally, trial: int, figures: int = 4) -> str:
    """One trial's result."""
    error = float(tally.errors[trial])
    about = "" if tally.exact else "≈ "
    return "stuck" if isnan(error) else about + show_number(error, figures)


def mean_text(tally: Tally) -> str:
    if tally.mean_error is None:
        return "none: every trial got stuck"
    return show_number(tally.mean_error) + (" (from estimates)" if not tally.exact else "")


def trials_report(promise: Promise, tally: Tally, setting: Sequence[Fact]) -> Report:
    rate, worst, exact = tally.rate, tally.worst(1)[0], promise.exact(tally.m)
    failed = tally.first_failed(FAILURES_LISTED)
    size = f"{tally.m:,} in each of {counted(rate.trials, 'trial')}"
    stuck = f", of which {tally.stuck:,} stuck" if tally.stuck else ""
    facts = [
        *setting,
        ("Examples", size),
        ("Sufficient m", sufficient_text(promise)),
        ("A trial fails", f"above {promise.line} = {show_number(tally.threshold)}, or if stuck"),
        ("Failures", f"{rate.hits:,}{stuck}"),
        ("Failure rate", show_rate(rate)),
        *([] if exact is None else [("Exact chance", show_number(exact))]),
        (f"Mean {promise.error_name.lower()}", mean_text(tally)),
        ("Worst trial", f"{worst} ({trial_text(tally, worst)})"),
    ]
    blocks: list[Block] = [
        Facts(facts),
        Paragraph(verdict(promise, tally)),
        _histogram_table(promise, tally),
    ]
    if failed:
        numbers = listed([str(trial) for trial in failed], FAILURES_LISTED, rate.hits)
        advice = f"To step through one, run learn with the same setup and --trial {failed[0]}."
        blocks.append(Paragraph(f"Failed trials: {numbers}. {advice}"))
    data = {
        "m": tally.m,
        "trials": rate.trials,
        "failures": rate.hits,
        "failure_rate": rate.share,
        "interval": list(rate.interval),
        "mean_error": tally.mean_error,
        "failed_trials": failed,
        "stuck": tally.stuck,
        "worst_trial": worst,
        "threshold": tally.threshold,
        "exact": tally.exact,
        "exact_failure_rate": exact,
        "guaranteed": not promise.causes(tally.m),
        "verdict": verdict(promise, tally),
    }
    return Report("Trials", blocks, data)


def sufficient_text(promise: Promise) -> str:
    if promise.enough is None:
        return "none applies; by default m is the realisable bound's for its class"
    if promise.broken:
        return f"none is known, since {promise.causes()}"
    accuracy = f"ε = {show_number(promise.eps)}, δ = {show_number(promise.delta)}"
    return f"{show_number(promise.enough)} for {accuracy} ({promise.bound_name})"


def _histogram_table(promise: Promise, tally: Tally) -> Table:
    rows = []
    if len(tally.finished):
        bins = binned(tally.finished, _REPORT_BINS, (0, tally.threshold), high=tally.threshold)
        for edge, count, tail in zip(bins.edges[1:].tolist(), bins.heights, bins.tail, strict=True):
            rows.append((show_number(edge, 3), f"{count:,.0f}", "failed" if tail else "passed"))
    if tally.stuck:
        rows.append(("stuck", f"{tally.stuck:,}", "failed"))
    return Table((f"{promise.error_name} up to", "Trials", "Result"), rows)


def sweep_verdict(promise: Promise, sweep: Sweep) -> str:
    """The measured least m, beside the sufficient one."""
    least, causes, enough = sweep.least, promise.causes(), promise.enough
    delta = f"δ = {promise.delta_percent}"
    if least is None:
        found = (
            f"No m up to {sweep.top:,} brings the failure rate within {delta} and keeps it there."
        )
    else:
        found = f"The measured least m for {delta} is {least:,}{promise.exact_note}."
    if causes or enough is None:
        return f"{found} There is no guarantee here: {causes}."
    if least == 0:
        return f"{found} The hypothesis that the learner starts with is already good enough."
    ratio = f", {show_number(Fraction(enough, least), 2)} times as many" if least else ""
    return f"{found} The bound's sufficient m is {show_number(enough)}{ratio}."


def sweep_conclusion(promise: Promise, sweep: Sweep) -> str:
    """The verdict, with the reason why the two sizes differ."""
    loose = not promise.causes() and 0 < (sweep.least or 0) < (promise.enough or 0)
    why = " It asks for more because it must hold for every target and every distribution."
    return sweep_verdict(promise, sweep) + (why if loose else "")


def sweep_report(promise: Promise, sweep: Sweep, setting: Sequence[Fact]) -> Report:
    rows = []
    for m, rate in sweep.rates.items():
        bound = None if promise.broken else promise.bound(m)
        promised = "none" if bound is None else show_bound(bound)
        rows.append((f"{m:,}", show_number(rate.share), show_interval(rate.interval), promised))
    blocks: list[Block] = [
        Facts([*setting, ("Sufficient m", sufficient_text(promise))]),
        Paragraph(sweep_verdict(promise, sweep)),
        Table(("m", "Failure rate", "95% interval", "Bound"), rows),
    ]
    points = [
        {"m": m, "failures": rate.hits, "failure_rate": rate.share, "interval": list(rate.interval)}
        for m, rate in sweep.rates.items()
    ]
    data = {
        "least_m": sweep.least,
        "exact_least_m": promise.exact_least,
        "trials": max((rate.trials for rate in sweep.rates.values()), default=0),
        "sweep": points,
        "verdict": sweep_verdict(promise, sweep),
    }
    return Report("Failure rate against m", blocks, data)


def distribution_choices(n: int, eps: Fraction) -> dict[str, str]:
    """Some distributions to try, as they are typed, with a sentence on each."""
    return {
        "uniform": "Every input is equally likely.",
        "balanced": "Half the mass is spread over the positives, and half over the negatives.",
        "product:0.9": "Each variable is 1 with chance 0.9, independently.",
        _unkind_star(n, eps): "11…1 is common, and each input with a single 0 is rare.",
    }


def chase_hints(n: int, eps: Fraction) -> list[str]:
    """From a nudge to the answer."""
    return [
        "Elimination learns only from positives. Make them rare with a longer target, but not so "
        "rare that always saying no is within ε.",
        "A spare literal goes only when a positive example makes it false. On a distribution such "
        "as product:0.97 that is rare, and the target true leaves the most spare literals.",
        "The star gives each spare literal one rare example of mass p. Make a few unseen ones cost "
        f"just over ε: try the target true with {_unkind_star(n, eps)}.",
    ]


def _unkind_star(n: int, eps: Fraction) -> str:
    """Missing half of the neighbours costs just over ε."""
    p = min(Fraction(99, 100) / n, Fraction(101, 100) * eps / max(1, n // 2))
    return f"star:{show_number(p, 3)}"


def chase_verdict(promise: Promise, sweep: Sweep) -> str:
    if promise.broken:
        return f"No score: {promise.causes()}. Keep to the bound's assumptions."
    if sweep.least is None:
        return f"No score: up to m = {sweep.top:,} the measured rate does not settle within δ."
    return (
        f"The learner needs {counted(sweep.least, 'example')}{promise.exact_note} before at most δ "
        f"of its trials fail. Nothing can force more than the bound's "
        f"{show_number(promise.enough or 0)}. Get closer with another target (t) or "
        "distribution (d). ctrl+t gives a hint."
    )
