"""How the tree search, the k-CNF learner and the k-DNF learner do on the same examples."""

from typing import NamedTuple

from pactui.learning.playback import Run
from pactui.notation.numbers import show_number
from pactui.report.magnitudes import sufficient_text
from pactui.report.wording import counted, listed
from pactui.theory.learners.base import Stuck

_NO_BOUND = "no bound"


def header(has_target: bool) -> tuple[str, ...]:
    error = "true error" if has_target else "error on rows"
    return ("learner", "route", "sufficient m", "mistakes", error, "h")


class RouteScore(NamedTuple):
    """How one learner has done so far."""

    cells: tuple[str, ...]
    mistakes: int
    stuck: bool
    curve: list[tuple[int, float]]


def _standing(name: str, run: Run, position: int, hidden: bool) -> RouteScore:
    """A hidden target keeps back its true errors, and whether it is in the class."""
    experiment, outcome = run.experiment, run.outcome(position)
    risk = None if hidden else run.risk(position)
    setup, learner = experiment.setup, experiment.learner
    enough = sufficient_text(learner.hypothesis_class, setup.eps, setup.delta)
    cells = (
        name,
        "proper" if name == "tree" else "improper",
        _NO_BOUND if not hidden and experiment.broken_assumption(position) else enough,
        f"{run.mistakes(position):,}",
        "" if risk is None else ("≈ " if not risk.exact else "") + show_number(risk.error, 3),
        "stuck" if isinstance(outcome, Stuck) else experiment.narrator.show(outcome),
    )
    curve = [] if hidden else run.error_curve(position)
    curve += [] if risk is None else [(position, risk.error)]
    return RouteScore(cells, run.mistakes(position), isinstance(outcome, Stuck), curve)


def standings_at(runs: dict[str, Run], position: int, hidden: bool) -> dict[str, RouteScore]:
    return {name: _standing(name, run, position, hidden) for name, run in runs.items()}


def next_mistake(runs: dict[str, Run], position: int) -> int | None:
    return min(filter(None, (run.next_mistake(position) for run in runs.values())), default=None)


def tally(standings: dict[str, RouteScore]) -> str:
    counts = [f"{name} {'got stuck' if s.stuck else s.mistakes}" for name, s in standings.items()]
    return f"Mistakes: {listed(counts)}."


def conclusion_text(standings: dict[str, RouteScore], examples: int) -> str:
    score = f"The run ends after {counted(examples, 'example')}. {tally(standings)}"
    if standings["tree"].stuck:
        return f"{score} No tree of this depth fits them, though a larger class may."
    if all(_NO_BOUND in each.cells for each in standings.values()):
        return score
    return f"{score} Each sufficient m covers the worst case, so most runs need far fewer."
