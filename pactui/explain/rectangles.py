"""Learning a rectangle, in words."""

from dataclasses import asdict
from fractions import Fraction

from pactui.explain.report import Report, Table
from pactui.notation.numbers import show_number
from pactui.theory.rectangles import RUNS, FitStep, SampleSizes, TightestFit
from pactui.theory.risk import failure_line


def narration(run: TightestFit, step: FitStep, eps: Fraction) -> str:
    within = "above" if step.error > failure_line(eps) else "within"
    error = f"True error {show_number(step.error, 3)} (exact), {within} ε."
    if step.m == 0:
        return f"With no examples h says − everywhere, so it misses the whole target. {error}"
    if not run.labels[step.m - 1]:
        event = "is negative. h lies inside the target, so it was already right"
    elif step.grew:
        event = "is positive, but outside h. h grows just enough to hold it"
    else:
        event = "is positive and inside h already"
    return f"Example {step.m} {event}. {error}"


def sizes_table(sizes: SampleSizes) -> Table:
    measured = "δ too small" if sizes.measured is None else str(sizes.measured)
    return Table(
        ("m is", "by", "m"),
        [
            ("measured", f"{RUNS:,} runs", measured),
            ("sufficient", "(4/ε)·ln(4/δ)", str(sizes.four_strips)),
            ("sufficient", "vc, d = 4", str(sizes.vc)),
            ("sufficient", "vc-blumer", str(sizes.vc_blumer)),
        ],
    )


def judge_measured(sizes: SampleSizes, guess: int) -> tuple[bool, str]:
    """Right within a third of the measured m."""
    if sizes.measured is None:
        return False, f"{RUNS:,} runs are too few to measure so small a δ."
    return abs(guess - sizes.measured) <= sizes.measured / 3, (
        f"In {RUNS:,} runs, {sizes.measured} examples were enough. The VC bound asks for "
        f"{sizes.vc}: it must cover every class of dimension 4, and every distribution."
    )


def fit_report(run: TightestFit, m: int, sizes: SampleSizes | None) -> Report:
    """The first m examples of a run."""
    header = ("example", "x", "y", "label", "true error")
    rows = [
        (
            str(i),
            *map(show_number, point),
            "+" if run.labels[i - 1] else "−",
            show_number(float(run.errors[i])),
        )
        for i, point in enumerate(run.points[:m].tolist(), 1)
    ]
    blocks = [Table(header, rows), *([sizes_table(sizes)] if sizes else [])]
    data = {"errors": run.errors[: m + 1].tolist(), "m": asdict(sizes) if sizes else None}
    return Report("Learning a rectangle by the tightest fit", blocks, data)
