"""The figures of many trials: their errors at one m, and their failure rate against m."""

from collections.abc import Sequence
from functools import partial

from pactui.notation.numbers import show_number
from pactui.report.plots import Curve, Curves, Histogram, Mark, Plot, Scale
from pactui.report.wording import counted
from pactui.theory.sampling.histogram import binned
from pactui.topics.trials.theory import Sweep, Tally
from pactui.topics.trials.words import Fact, Promise

_BINS = 30
_BOUND_POINTS = 120
_CROWDED = 12  # a least m below this fraction of the axis needs a log scale


def _setting(promise: Promise, setting: Sequence[Fact], size: str) -> str:
    accuracy = f"ε = {show_number(promise.eps)}, δ = {show_number(promise.delta)}"
    return " · ".join([size, accuracy, *(f"{name}: {value}" for name, value in setting)])


def tally_plots(promise: Promise, tally: Tally, setting: Sequence[Fact]) -> list[Plot]:
    title = f"{promise.error_name} in {counted(tally.rate.trials, 'trial')}"
    size = f"m = {tally.m:,}" + (f" · {tally.stuck:,} stuck, and not drawn" if tally.stuck else "")
    picture = partial(_histogram, promise, tally)
    return [Plot("histogram", title, _setting(promise, setting, size), picture)]


def _histogram(promise: Promise, tally: Tally) -> Histogram:
    line, rate = tally.threshold, tally.rate
    bins = binned(tally.finished, _BINS, (0, min(1, 1.5 * line)), high=line)
    name = promise.error_name.lower() + ("" if tally.exact else " (estimated)")
    stuck = f", and {tally.stuck:,} stuck" if tally.stuck else ""
    return Histogram(
        Scale(name, marks=[Mark(line, f"{promise.line} = {show_number(line)}")]),
        "trials",
        bins.edges.tolist(),
        bins.heights.tolist(),
        bins.tail.tolist(),
        (f"passed ({rate.trials - rate.hits:,})", f"failed ({rate.hits - tally.stuck:,}{stuck})"),
    )


def sweep_plots(promise: Promise, sweep: Sweep, setting: Sequence[Fact]) -> list[Plot]:
    if not sweep.rates:
        return []
    trials = max(rate.trials for rate in sweep.rates.values())
    size = f"{counted(trials, 'trial')} at each m"
    picture = partial(_failure_rates, promise, sweep, trials)
    return [Plot("sweep", "Failure rate against m", _setting(promise, setting, size), picture)]


def _failure_rates(promise: Promise, sweep: Sweep, trials: int) -> Curves:
    top, least, enough, delta = max(1, sweep.top), sweep.least, promise.enough, promise.delta
    shares = [(m, rate.share) for m, rate in sweep.rates.items()]
    intervals = [rate.interval for rate in sweep.rates.values()]
    curves = [Curve("measured, if above 0", shares, "joined", intervals)]
    marks = [Mark(least, f"measured least m = {least:,}")] if least else []
    if not promise.broken and enough is not None:
        spread = (top * i // _BOUND_POINTS for i in range(1, _BOUND_POINTS + 1))
        sizes = sorted({*spread, *sweep.rates} - {0})
        curves.append(Curve("bound", [(m, min(1.0, promise.bound(m) or 0)) for m in sizes]))
        marks += [Mark(enough, f"sufficient m = {enough:,}")] if enough <= top else []
    crowded = bool(least and least * _CROWDED < top)
    across = Scale("examples m", int(crowded), 1.03 * top, "log" if crowded else "whole", marks)
    floor = min(0.5 / trials, float(delta) / 2 or 1)
    aim = Mark(float(delta), f"δ = {show_number(delta)}")
    return Curves(across, Scale("share of trials that fail", floor, 1.4, "log", [aim]), curves)
