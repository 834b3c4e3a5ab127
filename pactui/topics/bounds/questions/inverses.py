"""What do m examples guarantee? The bounds solved for ε and for δ."""

from decimal import Decimal
from fractions import Fraction
from math import sqrt

from pactui.quiz.answers import Number
from pactui.quiz.grading import Slip
from pactui.quiz.question import Question, skill
from pactui.theory.precise import ln
from pactui.theory.sampling.stream import Dice
from pactui.topics.bounds.questions.case import Case, conjunctions, counted_class, other_bound


def _solved(case: Case, prompt: str, slips: list[Slip], hint: str) -> Question:
    return Question(
        prompt=[prompt, case.convention],
        answer=Number(case.value, slips),
        hints=[hint, f"With the numbers in: {case.substituted}"],
        solution=[case.worked],
        lab=case.lab,
    )


@skill("bounds.solve-eps", "Solve for ε")
def solve_eps(dice: Dice) -> Question:
    case = Case.drawn(dice, "realisable", conjunctions(dice))
    case = case.but(m=50 * dice.between(3, 40), unknown="eps")
    n = case.subject.n
    slips = [
        Slip("log10", case.value / ln(10), "$answer is what log10 gives; the bound uses ln."),
        Slip("log2", case.value / ln(2), "$answer is what log2 gives; the bound uses ln."),
        Slip("accuracy-as-eps", 1 - case.value, "$answer is the accuracy. ε is the error."),
        Slip(
            "confidence-as-delta",
            case.but(delta=1 - case.delta).value,
            "$answer uses the confidence as δ. δ is the chance of failing.",
        ),
        other_bound(case, "uniform", "A consistent learner does better: there is no square root."),
    ]
    prompt = (
        f"A learner finds one of the 3^{n} conjunctions over {n} variables that fits all its "
        f"examples. With {case.givens}, what true error ε is guaranteed?"
    )
    return _solved(case, prompt, slips, "Make the bound an equality; then m and ε change places.")


@skill("bounds.solve-delta", "Solve for δ")
def solve_delta(dice: Dice) -> Question | None:
    case = Case.drawn(dice, "realisable", counted_class(dice))
    case = case.but(m=round(case.examples, -1), unknown="delta")
    if not Fraction(1, 10_000) < case.value < Fraction(1, 4):
        return None
    slips = [
        Slip("confidence-as-delta", 1 - case.value, "$answer is the confidence, 1 − δ."),
        Slip(
            "no-union-bound",
            case.sized(Decimal(0)).value,
            "$answer is for one bad hypothesis. Any of them might survive, so multiply by |H|.",
        ),
        Slip("two-over-delta", 2 * case.value, "$answer has the 2 of a two-sided bound."),
    ]
    prompt = (
        f"H has {case.subject.count} hypotheses. With {case.givens}, what bound δ is there on the "
        "chance that some hypothesis with true error above ε fits every example?"
    )
    return _solved(case, prompt, slips, "Make the bound an equality: δ = |H|·e^(−εm).")


@skill("bounds.solve-gap", "Bound the gap between training and true error")
def solve_gap(dice: Dice) -> Question:
    case = Case.drawn(dice, "uniform", counted_class(dice))
    case = case.but(m=100 * dice.between(2, 50), unknown="eps")
    gap = float(case.value)
    slips = [
        Slip(
            "m-for-2m",
            gap * sqrt(2),
            "$answer has m under the root where Hoeffding gives 2m, so it is √2 too loose.",
            trap=True,
        ),
        Slip("no-square-root", gap**2, "$answer is ε². Take the square root."),
        Slip("log10", gap / sqrt(ln(10)), "$answer is what log10 gives; the bound uses ln."),
        other_bound(case, "one-sided", "The gap may go either way, so ln(2/δ) is needed."),
        other_bound(case, "agnostic", "That is twice the gap: ERM's distance from the best."),
    ]
    prompt = (
        f"H has {case.subject.count} hypotheses. With {case.givens}, within what ε of its true "
        "error is every hypothesis's training error?"
    )
    return _solved(case, prompt, slips, "Make the bound an equality, and solve it for ε² first.")
