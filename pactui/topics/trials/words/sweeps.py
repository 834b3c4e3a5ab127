"""The failure rate against m, and the game of forcing the least m upwards."""

from collections.abc import Sequence
from fractions import Fraction

from pactui.notation.numbers import show_number
from pactui.report.blocks import Block, Facts, Paragraph, Report, Table
from pactui.report.rates import show_bound, show_interval
from pactui.topics.trials.theory.sweeps import Sweep
from pactui.topics.trials.words.runs import Fact, Promise, sufficient_text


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
        f"You force a measured least m of {sweep.least:,}{promise.exact_note}, of the bound's "
        f"{show_number(promise.enough or 0)}. Change the target (t) or the distribution (d) "
        "to force more. h gives a hint."
    )
