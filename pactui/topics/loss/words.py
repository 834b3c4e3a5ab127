"""The Bayes predictor, the user's rival to it, and ERM under a loss, in words."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from pactui.notation.numbers import show_number
from pactui.notation.text import shortened
from pactui.report.blocks import Block, Facts, Heading, Paragraph, Report, Table
from pactui.report.wording import listed
from pactui.topics.loss.theory import SAMPLES, Cell, Decision, Predictor, RisksAtSize


def posterior_text(cell: Cell) -> str:
    return "never" if cell.posterior is None else show_number(cell.posterior, 3)


def joint_table(decision: Decision, **predictors: Predictor) -> Table:
    """With a column for each named predictor."""
    rows = []
    for i, cell in enumerate(decision.cells):
        row = [cell.name, show_number(cell.negative), show_number(cell.positive)]
        if predictors:
            row += [posterior_text(cell), *(f"{labels[i]:d}" for labels in predictors.values())]
        rows.append(row)
    derived = ["P(y=1 given x)", *predictors] if predictors else []
    return Table(["x", "P(x, y=0)", "P(x, y=1)", *derived], rows, as_typed=True)


def cost_facts(decision: Decision) -> list[tuple[str, str]]:
    """The costs of right answers are left out while they are 0."""
    wrong = [("a false alarm", decision.false_alarm), ("a miss", decision.miss)]
    right = [("a hit", decision.hit), ("an all clear", decision.all_clear)]
    named = wrong + [(name, cost) for name, cost in right if cost]
    return [(name, show_number(cost)) for name, cost in named]


def threshold_working(decision: Decision) -> str:
    alarm, miss = (show_number(decision.penalty(y)) for y in (False, True))
    return f"{alarm}/({alarm} + {miss}) = {show_number(decision.threshold, 3)}"


def risk_working(decision: Decision, own: Predictor) -> list[str]:
    """What each input adds to the user's own risk."""
    return [
        f"{shortened(cell.name, 12)}: {_cost_working(decision, cell, label)}"
        for cell, label in zip(decision.cells, own, strict=True)
    ]


def _cost_working(decision: Decision, cell: Cell, said: bool) -> str:
    terms = (
        f"{show_number(mass)} × {show_number(decision.loss(said, y))}"
        for y, mass in ((False, cell.negative), (True, cell.positive))
        if y != said or decision.loss(said, y)
    )
    return f"saying {said:d} costs {' + '.join(terms)} = {show_number(decision.cost(cell, said))}"


def choice_text(decision: Decision, cell: Cell) -> str:
    """Why Bayes says what it says at one input."""
    one, zero = (decision.cost(cell, label) for label in (True, False))
    verdict = "a tie" if one == zero else f"{int(one < zero)} is cheaper"
    saying_one, saying_zero = (_cost_working(decision, cell, said) for said in (True, False))
    return f"At {cell.name}, {saying_one} and {saying_zero}: {verdict}."


def verdict_text(decision: Decision, own: Predictor) -> str:
    """How the user's predictor compares."""
    excess = decision.excess(own)
    if not excess:
        tied = "" if own == decision.bayes else " It differs from Bayes only on a tie."
        return f"Your predictor has the Bayes risk: nothing does better.{tied}"
    dearer = [
        cell.name
        for cell, label in zip(decision.cells, own, strict=True)
        if decision.is_dearer(cell, label)
    ]
    text = (
        f"Yours costs {show_number(excess)} more than Bayes: it picks the dearer label at "
        f"{listed(dearer, 3)}"
    )
    fewer_errors = decision.error(own) < decision.error(decision.bayes)
    return text + (", though it errs less often." if fewer_errors else ".")


def erm_text(decision: Decision, stage: RisksAtSize) -> str:
    allowed = f"The bound allows a risk of {show_number(stage.bound, 3)}"
    if stage.bound >= decision.largest_loss:
        dearest = show_number(decision.largest_loss)
        allowed += f", but no cost is above {dearest}, so it says nothing yet."
    else:
        allowed += f", and {stage.broke_bound} of them went above that."
    return (
        f"At m = {stage.m:,} ERM's mean risk is {show_number(stage.mean, 3)}; it reached the Bayes "
        f"risk, {show_number(decision.risk(decision.bayes), 3)}, on {stage.optimal} of {SAMPLES} "
        f"samples. {allowed}"
    )


def erm_conclusion(decision: Decision, last: RisksAtSize) -> str:
    floor = show_number(decision.risk(decision.bayes), 3)
    if last.optimal == SAMPLES:
        return f"ERM has reached the Bayes risk, {floor}. No data can lower it."
    return f"More data brings ERM nearer the Bayes risk, {floor}, never below."


def erm_guess(decision: Decision, stage: RisksAtSize, guessed: Predictor) -> tuple[bool, str]:
    """Any predictor with the least loss on the sample is right."""
    rows = zip(decision.cells, stage.counts.tolist(), strict=True)
    cells = tuple(Cell(cell.name, *map(Fraction, counts)) for cell, counts in rows)
    seen = replace(decision, cells=cells)
    for cell, label in zip(cells, guessed, strict=True):
        if seen.is_dearer(cell, label):
            return False, f"Not quite. ERM prices the counts. {choice_text(seen, cell)}"
    return True, "Right. ERM is the Bayes rule with the sample's counts in place of probabilities."


def bound_text(decision: Decision, eps: Fraction, delta: Fraction) -> str:
    enough = show_number(decision.sufficient_m(eps, delta))
    return (
        f"With costs that span B = {show_number(decision.loss_range)} and |H| = "
        f"{2 ** len(decision.cells)} predictors, 2B²·ln(2|H|/δ)/ε² = {enough} examples suffice to "
        f"come within ε = {show_number(eps)} of Bayes, with δ = {show_number(delta)}."
    )


def puzzle_report(decision: Decision, own: Predictor) -> Report:
    """For as long as the Bayes predictor is hidden."""
    facts = [
        *((f"Cost of {name}", cost) for name, cost in cost_facts(decision)),
        ("Your labels", "".join(f"{label:d}" for label in own)),
        ("Your risk", show_number(decision.risk(own))),
    ]
    return Report("Bayes and loss", [joint_table(decision), Facts(facts)])


def loss_report(
    decision: Decision, own: Predictor, curve: Sequence[RisksAtSize], eps: Fraction, delta: Fraction
) -> Report:
    facts = [
        *((f"Cost of {name}", cost) for name, cost in cost_facts(decision)),
        ("Threshold", threshold_working(decision)),
        ("Bayes risk", show_number(decision.risk(decision.bayes))),
        ("Your risk", show_number(decision.risk(own))),
    ]
    stages = [
        [show_number(x) for x in (each.m, each.mean, each.high, each.bound)] for each in curve
    ]
    blocks: list[Block] = [
        joint_table(decision, Bayes=decision.bayes, yours=own),
        Facts(facts),
        Paragraph(verdict_text(decision, own)),
        Heading(f"ERM under this loss, on {SAMPLES} samples"),
        Table(["m", "mean risk", "1−δ quantile", "bound"], stages),
        Paragraph(bound_text(decision, eps, delta)),
    ]
    return Report("Bayes and loss", blocks, names=[cell.name for cell in decision.cells])
