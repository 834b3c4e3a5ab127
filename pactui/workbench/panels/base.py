"""How a learner's hypothesis is shown and guessed at. These defaults suit any learner."""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from rich.text import Text

from pactui.learning.experiment import Experiment
from pactui.notation.rows import print_bits
from pactui.report.wording import polarity
from pactui.theory.boolean.concepts import Concept
from pactui.theory.learners.base import Step, Stuck
from pactui.theory.learners.registry import module_name
from pactui.ui.dialogs.choose import Choose
from pactui.ui.dialogs.read import Read
from pactui.ui.widgets.panel import Lines, wrapped
from pactui.workbench.frame import Frame

if TYPE_CHECKING:
    from pactui.workbench.bench import Workbench

Answered = Callable[[bool, str], object]


class HypothesisView:
    OPENS = "details"
    """What Enter opens, for the footer."""

    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        self.narrator = experiment.narrator
        self.cut_short = False
        """Set by `draw` to point to the key that shows the rest."""

    def title(self, frame: Frame) -> str:
        return "Hypothesis"

    def lines_wanted(self, width: int) -> int:
        """Its height, if there is room. It does not vary with the step."""
        return 6

    def draw(self, frame: Frame, width: int, height: int) -> Lines:
        if isinstance(frame.outcome, Stuck):
            return wrapped(Text(self.narrator.stuck(frame.outcome), "bad"), width, height)
        return wrapped(self.narrator.show(frame.outcome), width, height)

    def aside(self, frame: Frame, width: int, height: int) -> Lines:
        """Fills the room that the picture leaves on a tall screen."""
        return ()

    def open(self, bench: "Workbench") -> None:
        """What Enter does."""
        self.read(bench)

    def in_full(self, hypothesis: Concept) -> str:
        return self.narrator.show(hypothesis)

    def read(self, bench: "Workbench") -> None:
        """The whole of what the panel may have cut short."""
        outcome = bench.frame.outcome
        stuck = self.narrator.stuck
        whole = stuck(outcome) if isinstance(outcome, Stuck) else self.in_full(outcome)
        bench.app.push_screen(Read("Hypothesis", f"{whole}\n\n{bench.frame.story}"))

    def described(self, step: Step, with_label: bool = True) -> str:
        """The coming example, for a question about it."""
        x, n, vocabulary = step.example.x, self.experiment.n, self.experiment.vocabulary
        values = print_bits(x, n)
        if vocabulary.variables:
            cells = zip(vocabulary.columns, vocabulary.cells(x), strict=True)
            values = "  ".join(f"{column}={cell}" for column, cell in cells)
        elif n <= 24:
            values = "  ".join(f"{vocabulary.name(i)}={bit}" for i, bit in enumerate(values))
        kind = f" is {polarity(step.example.label)}" if with_label else ""
        return f"Example {step.number:,}{kind}:  {values}"

    def guess(self, bench: "Workbench", step: Step, answered: Answered) -> None:
        """Ask about `step`, which has not been shown yet. Its `before` is never stuck."""
        said = step.example.label != step.mistake

        def judge(label: int) -> None:
            opening = "Right" if label == said else "Not quite"
            answered(label == said, f"{opening}: h said {int(said)}. {self.narrator.step(step)}")

        question = f"{self.described(step, with_label=False)}\nWhat will h say?"
        Choose("Guess first", question, ["0, negative", "1, positive"]).ask(bench, judge)


def view_for(experiment: Experiment) -> HypothesisView:
    name = f"pactui.workbench.panels.{module_name(experiment.learner)}"
    kind: type[HypothesisView] = import_module(name).VIEW if find_spec(name) else HypothesisView
    return kind(experiment)
