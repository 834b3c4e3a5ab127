"""The `d` key: the user's own rows."""

from typing import TYPE_CHECKING

from pactui.experiment.learning import Experiment, LearningSetup
from pactui.explain.wording import counted
from pactui.tui.dialogs.ask import AskLines

if TYPE_CHECKING:
    from pactui.tui.workbench.bench import Workbench


def choose_data(bench: "Workbench") -> None:
    def read(text: str) -> Experiment:
        setup: LearningSetup = bench.setup.overridden({"rows": text})
        return Experiment.of(setup)

    def echo(experiment: Experiment) -> str:
        assert experiment.rows is not None
        rows = experiment.rows
        return f"{counted(len(rows), 'row')} of {counted(rows.n, 'bit')}, {rows.positives} positive"

    prompt = "Type or paste rows such as 0110:1 1010:0, then press ctrl+s."
    dialog = AskLines("Your rows", prompt, read, echo, bench.setup.rows or "")
    dialog.ask(bench, lambda experiment: bench.use(experiment.setup))
