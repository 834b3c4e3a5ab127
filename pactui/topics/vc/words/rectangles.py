"""Learning a rectangle, in words."""

from dataclasses import asdict
from fractions import Fraction

from pactui.notation.numbers import show_number
from pactui.report.blocks import Report, Table
from pactui.theory.sampling.risk import failure_line
from pactui.topics.vc.theory.rectangles import RUNS, FitStep, SampleSizes, TightestFit
from pactui.topics.vc.theory.shattering import Box

OUTCOMES = ("It is negative: h stays", "It is positive: h stays", "It is positive: h grows")
_EVENTS = (
    "is negative. h lies inside the target, so it was already right",
    "is positive and inside h already",
    "is positive, but outside h. h grows just enough to hold it",
)


def outcome(run: TightestFit, step: FitStep) -> int:
    """Which of OUTCOMES the step's example had."""
    return int(run.labels[step.m - 1]) + step.grew


def narration(run: TightestFit, step: FitStep, eps: Fraction) -> str:
    within = "above" if step.error > failure_line(eps) else "within"
    error = f"True error {show_number(step.error, 3)} (exact), {within} ε."
    if step.m == 0:
        return f"With no examples h says − everywhere, so it misses the whole target. {error}"
    return f"Example {step.m} {_EVENTS[outcome(run, step)]}. {error}"


def guess_question(run: TightestFit, m: int) -> str:
    x, y = run.points[m - 1].tolist()
    fit = run.step(m - 1).fit
    return (
        f"The target is {_sides(run.target)}. h is {_sides(fit) if fit else 'still empty'}. "
        f"Example {m} falls at x = {x:.3f}, y = {y:.3f}. What happens?"
    )


def _sides(box: Box) -> str:
    return f"x in [{box.left:.3f}, {box.right:.3f}], y in [{box.bottom:.3f}, {box.top:.3f}]"


def sizes_table(sizes: SampleSizes) -> Table:
    measured = "δ too small" if sizes.measured is None else str(sizes.measured)
    rows = [
        ("measured", f"{RUNS:,} runs", measured),
        ("sufficient", "(4/ε)·ln(4/δ)", str(sizes.four_strips)),
        ("sufficient", "vc, d = 4", str(sizes.vc)),
        ("sufficient", "vc-blumer", str(sizes.vc_blumer)),
    ]
    return Table(("m is", "by", "m"), rows)


def fit_report(run: TightestFit, m: int, sizes: SampleSizes | None) -> Report:
    """The first m examples of a run."""
    header = ("example", "x", "y", "label", "true error")
    rows = []
    for i, point in enumerate(run.points[:m].tolist(), 1):
        label, error = "+" if run.labels[i - 1] else "−", show_number(float(run.errors[i]))
        rows.append((str(i), *map(show_number, point), label, error))
    blocks = [Table(header, rows), *([sizes_table(sizes)] if sizes else [])]
    data = {"errors": run.errors[: m + 1].tolist(), "m": asdict(sizes) if sizes else None}
    return Report("Learning a rectangle by the tightest fit", blocks, data)
