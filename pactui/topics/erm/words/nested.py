"""Underfitting, overfitting and structural risk minimisation, in words."""

from pactui.notation.numbers import show_number
from pactui.report.blocks import Paragraph, Report, Table
from pactui.topics.erm.theory.nested import Fit, Ladder

INVITATION = (
    "Class j holds every function of the first j variables, and ERM takes the majority label in "
    "each of its 2^j cells. Training error never rises as j grows. Which class will have the "
    "least true error?"
)


def diagnosis(ladder: Ladder, fit: Fit) -> str:
    if fit.true == ladder.winner.true:
        return "best"
    return "underfits" if fit.j < ladder.winner.j else "overfits"


def _bound(fit: Fit) -> str:
    return f"{fit.bound:.3f}" if fit.bound <= 1 else "> 1"


def ladder_table(ladder: Ladder, revealed: bool = True) -> Table:
    """Before the reveal it holds only what the sample shows."""

    def row(fit: Fit) -> list[str]:
        hidden = [f"{fit.true:.3f}", diagnosis(ladder, fit)] if revealed else ["?", ""]
        return [str(fit.j), f"{fit.training:.3f}", _bound(fit), *hidden]

    return Table(["j", "training", "bound", "true", ""], [row(fit) for fit in ladder.fits])


def class_text(ladder: Ladder, fit: Fit) -> str:
    """Where one class's true error comes from."""
    floor = ladder.fits[-1].best
    parts = (floor, fit.best - floor, fit.true - fit.best)
    noise, bias, variance = (show_number(round(part, 12), 3) for part in parts)
    return (
        f"Class {fit.j}: true error {show_number(fit.true, 3)} = {noise} unavoidable + "
        f"{bias} for the class (bias) + {variance} for the sample (variance)."
    )


def srm_text(ladder: Ladder) -> str:
    srm, winner = ladder.srm, ladder.winner
    text = f"Structural risk minimisation (SRM) picks class {srm.j}"
    if srm.true == winner.true:
        return f"{text} ({show_number(srm.true, 3)}), and no class does better."
    best = f"class {winner.j} ({show_number(winner.true, 3)})"
    return f"{text} ({show_number(srm.true, 3)}); the best was {best}."


def pick_text(ladder: Ladder, pick: int) -> str:
    own, srm = ladder.fits[pick], ladder.srm
    if own.true == srm.true:
        result = "ties with SRM"
    else:
        result = "beats SRM" if own.true < srm.true else "loses to SRM"
    verdict = diagnosis(ladder, own)
    verdict = "is as good as any" if verdict == "best" else verdict
    return f"Your class {pick} {verdict} and {result}: true error {show_number(own.true, 3)}."


def ladder_report(ladder: Ladder, pick: int | None) -> Report:
    notes = [srm_text(ladder)] if pick is None else [pick_text(ladder, pick), srm_text(ladder)]
    return Report("Nested classes", [ladder_table(ladder), *map(Paragraph, notes)])
