"""Misses after each repeat: measured, exact and bounded."""

from fractions import Fraction
from math import ceil

from pactui.notation.numbers import show_number
from pactui.report.blocks import Paragraph, Report, Table
from pactui.report.rates import show_interval
from pactui.theory.bounds.amplification import Misses, miss_chance
from pactui.theory.bounds.binomial import Rate, at_least, at_most
from pactui.theory.cancel import checkpoint

_MOST_ROWS = 200
_SURPRISE = 0.005  # a count is implausible in a tail smaller than this


def judge_prediction(guess: int, before: int, after: int, hit: Fraction) -> tuple[bool, str]:
    """Any count that chance could well have given is right."""
    miss = float(1 - hit)
    likely = min(at_least(guess, before, miss), at_most(guess, before, miss)) > _SURPRISE
    right = likely or guess == after
    return right, (
        f"{guess:,} is {'within' if right else 'beyond'} the reach of chance. Each of the "
        f"{before:,} misses again with probability {show_number(1 - hit)}, whatever came before, "
        f"so expect about {show_number(before * (1 - hit), 3)}. This time it was {after:,}."
    )


def misses_report(
    title: str, summary: str, misses: Misses, last: int, hit: Fraction | None, floor: Fraction
) -> Report:
    """`hit` is one repeat's true chance of success, if known, and `floor` the promised one."""
    rows, data = [], []
    stride = ceil(last / _MOST_ROWS)
    for t in (*range(stride, last, stride), last):
        checkpoint()
        rate = Rate(misses.after[t], misses.trials)
        exact, bound = None if hit is None else miss_chance(hit, t), miss_chance(floor, t)
        measured = [str(rate.hits), show_number(rate.share), show_interval(rate.interval)]
        known = "unknown" if exact is None else show_number(exact)
        rows.append([str(t), *measured, known, show_number(bound)])
        chances = {"exact": None if exact is None else float(exact), "bound": float(bound)}
        data.append({"t": t, "missed": rate.hits, **chances})
    table = Table(["t", "Missed", "Measured", "95% interval", "Exact", "Bound"], rows)
    return Report(title, [Paragraph(summary), table], {"trials": misses.trials, "repeats": data})
