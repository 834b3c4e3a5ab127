"""The workbench, with a choice of what halving votes over."""

from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType

from pactui.topics.halving.lab.voters import ask_voters
from pactui.topics.halving.words import bound_text
from pactui.workbench.bench import Workbench


class VotingBench(Workbench):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("l", "voters", "list", tooltip="type your own list of hypotheses"),
    ]
    LEARNERS = ("halving", "version-space", "erm", "winnow", "k-dnf", "elimination")
    HELP = (
        "The top right panel has a cell for each hypothesis, and loses those that get an example "
        "wrong. Its first line gives the latest vote, and its foot the mistakes so far against "
        f"their bound. With Winnow as the learner it shows the weights. {Workbench.HELP}"
    )

    def bound_lines(self, width: int) -> list[Text]:
        """A mistake bound takes the place of the PAC guarantee, which these learners lack."""
        experiment = self.experiment
        if experiment.learner.bound_kind or self.setup.noise:
            return super().bound_lines(width)
        known = (None, None) if self.answer_hidden else (experiment.target, experiment.in_class)
        return [Text(bound_text(experiment.learner, *known), "muted")]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "voters":
            return self.experiment.domain is None
        return super().check_action(action, parameters)

    def action_voters(self) -> None:
        ask_voters(self, self.experiment.vocabulary)
