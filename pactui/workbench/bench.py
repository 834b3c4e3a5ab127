"""The workbench: any learner, stepped through its examples."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pkgutil import resolve_name
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical

from pactui.course.presets import presets
from pactui.learning.experiment import Experiment
from pactui.learning.learners import LEARNERS
from pactui.learning.playback import SEARCH_AHEAD, Run
from pactui.learning.reports import origin_text, stand_in_text
from pactui.learning.setup import LearningSetup
from pactui.learning.trace import trace_report
from pactui.learning.words.results import guarantee_text, true_error_text
from pactui.report.blocks import Report
from pactui.report.wording import counted, percent
from pactui.theory.learners.base import Step, Stuck
from pactui.ui.widgets.panel import Line, Lines, Panel, fitted, spread_out, wrapped
from pactui.workbench.base import Bench
from pactui.workbench.examples import PAN_STEP, example_lines
from pactui.workbench.frame import Frame
from pactui.workbench.panels.base import HypothesisView
from pactui.workbench.pictures import curve_title, error_curve, input_picture
from pactui.workbench.questions import ask_example, ask_formula

# Changing only these leaves the same examples, so the lab stays where it is.
_SAME_EXAMPLES = ("eps", "delta", "m", "k", "mystery", "picks", "learner")
_LEAST_TARGET = 40  # columns that a long target keeps beside the facts


class Workbench(Bench):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n", "next_mistake", "mistake", tooltip="go to the next mistake"),
        Binding("enter", "open('build')", "build", tooltip="build the list rule by rule"),
        Binding("enter", "open('details')", "details", show=False, tooltip="the whole hypothesis"),
        Binding("h", "hypothesis", "all of h", show=False, tooltip="read the whole hypothesis"),
        Binding("t", "target", "target", tooltip="type, build or hide a target"),
        Binding("d", "data", "data", tooltip="use your own rows or table"),
        Binding("k", "larger_k", "try k+1", tooltip="try again with k + 1"),
        Binding("c", "formula(True)", "guess target", tooltip="guess the hidden target"),
        Binding("w", "whole", "all rows", tooltip="the result on all the rows, or why none fits"),
        Binding("a", "add", "add", tooltip="type the next example yourself"),
        Binding("c", "formula(False)", "check", tooltip="test a formula of your own"),
        Binding("greater_than_sign", "pan(1)", "pan", False, "< >", tooltip="scroll wide rows"),
        Binding("less_than_sign", "pan(-1)"),
    ]
    HELP = (
        "Examples arrive on the left, and the learner updates its hypothesis h on the right. "
        "The map shows every input, with the latest in brackets; the curve is the chance that h "
        "mislabels a fresh example. The last line gives the number of examples that suffices for "
        "error at most ε with probability 1 − δ, and the ε that a sample of this size "
        "guarantees, if the size is fixed before the examples are drawn."
    )
    STEP = "example"
    LEARNERS: ClassVar[Sequence[str]] = ()
    """If the topic has several learners, the settings offer the choice."""

    _prepared: LearningSetup | None = None

    def prepare(self) -> None:
        before, experiment = self._prepared, Experiment.of(self.setup)
        panel: type[HypothesisView] = resolve_name(LEARNERS[self.setup.learner].panel)
        run, view = Run(experiment), panel(experiment)
        if before is None or before.at != self.setup.at or before.added != self.setup.added:
            self.position = self.setup.at
        elif not self._same_examples(before, experiment):
            self.position = 0
        self.view, self.frame, self._first_column = view, Frame.pending(run), 0
        self.position, self._prepared = min(self.position, experiment.length), self.setup
        self._picture_title, self._heading, self.checked = "", self._describe(), None

    def _same_examples(self, before: LearningSetup, experiment: Experiment) -> bool:
        old, new = before.spelt(), self.setup.spelt()
        differing = {name for name in old | new if old.get(name) != new.get(name)}
        was = self.experiment
        same_target = (was.target, was.n) == (experiment.target, experiment.n)
        return same_target and differing <= {*_SAME_EXAMPLES, "target", "n"}

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield Panel(self.status, id="status")

    def panels(self) -> ComposeResult:
        yield Panel(self._subject, id="subject")
        with Horizontal():
            with Vertical():
                yield Panel(self._examples, "Examples", clicked=self._click_example, id="examples")
                yield Panel(self._curve, lambda: curve_title(self.frame), id="curve")
            with Vertical():
                yield Panel(
                    self._hypothesis,
                    lambda: self.view.title(self.frame),
                    subtitle=lambda: "press h for all of it" if self.view.cut_short else "",
                    id="hypothesis",
                )
                yield Panel(self._picture, lambda: self._picture_title, id="picture")

    def start(self) -> None:
        self._share_height()
        self.show(self.position)

    def on_mount(self) -> None:
        if self.frame.run.refit_at == self.position and self.view.OPENS == "build":
            self.call_after_refresh(self.action_open, "build")

    def on_resize(self) -> None:
        self._share_height()

    def _share_height(self) -> None:
        """The hypothesis takes what it wants, up to half the column."""
        width, height = self.app.size
        wanted = self.view.lines_wanted(max(1, width // 2 - 4)) + 2
        self.query_one("#hypothesis").styles.height = max(3, min(wanted, (height - 8) // 2))

    def show(self, position: int) -> None:
        self.position = position
        self.job.run(partial(Frame.at, self.frame.run, position), self._arrive)

    def _arrive(self, frame: Frame) -> None:
        was_stuck = isinstance(self.frame.outcome, Stuck)
        self.frame, self.position = frame, frame.number
        if was_stuck != isinstance(frame.outcome, Stuck):
            self.refresh_bindings()
        self.redraw()

    def action_cancel(self) -> None:
        self.position = self.frame.number
        super().action_cancel()

    def _subject(self, width: int, height: int) -> Lines:
        (target, facts), progress = self._heading, self.progress()
        if target.cell_len + len(facts) + len(progress) >= width:
            progress = progress.replace(f"{self.STEP} ", "")
        room = max(_LEAST_TARGET, width - len(facts) - len(progress) - 2)
        if target.cell_len > room + 1:
            target = fitted(target, room - 1).append(" ")
        yield spread_out(Text.assemble(target, (facts, "muted")), progress, width)

    def _describe(self) -> tuple[Text, str]:
        """The target, and the facts that follow it. They stay the same for the whole run."""
        experiment, target = self.experiment, Text()
        if experiment.target is not None:
            shown = "hidden" if self.setup.mystery else experiment.narrator.show(experiment.target)
            target.append("Target ", "muted").append(shown[:200], "extra").append("  ")
        sizes = [f"n = {experiment.n}", *([f"k = {self.setup.k}"] if self._has_k else [])]
        return target, " · ".join([*sizes, origin_text(experiment)])

    @property
    def _has_k(self) -> bool:
        return self.experiment.learner.k is not None

    def _examples(self, width: int, height: int) -> Lines:
        return example_lines(self.frame, self._first_column, width, height)

    def _curve(self, width: int, height: int) -> Lines:
        return error_curve(self.frame, width, height)

    def _hypothesis(self, width: int, height: int) -> Lines:
        return self.view.draw(self.frame, width, height)

    def _picture(self, width: int, height: int) -> Lines:
        self._picture_title, lines = input_picture(self.frame, width, height)
        return [*lines, *self.view.aside(self.frame, width, height - len(lines))]

    def explanation(self) -> Line:
        if self.job.busy:
            return Text("Working… Esc cancels.", "muted")
        if self.frame.number:
            return self.frame.story
        return Text.assemble(self.frame.story, " ", (stand_in_text(self.experiment), "warn"))

    def status(self, width: int, height: int) -> Lines:
        frame, setup = self.frame, self.setup
        if not frame.ready:
            return
        facts = [counted(frame.mistakes, "mistake")]
        if frame.risk is not None and self.experiment.source is not None:
            facts.insert(0, f"True error {true_error_text(frame.risk)}")
            share = f"{percent(frame.risk.both + frame.risk.missed)} of draws are positive"
            if not setup.noise and len(" · ".join([*facts, share])) <= width:
                facts.append(share)
        elif frame.risk is not None:
            wrong = round(frame.risk.error * self.length)
            facts.insert(0, f"h gets {wrong:,} of the {counted(self.length, 'row')} wrong")
        yield Text(" · ".join(facts), "accent")
        learner = self.experiment.learner
        promise = guarantee_text(learner, frame.number, setup.eps, setup.delta, frame.broken)
        yield from wrapped(Text(promise, "warn" if frame.broken else "muted"), width, 1)

    def settings(self) -> Sequence[str]:
        names = (["learner"] if self.LEARNERS else []) + (["k"] if self._has_k else [])
        if self.experiment.rows is not None:
            return [*names, "eps", "delta"]
        return [*names, "n", "dist", "noise", "seed", "m", "eps", "delta"]

    def saved_setup(self) -> LearningSetup:
        return replace(self.setup, at=self.frame.number)

    def findings(self) -> Frame:
        return replace(self.frame, checked=self.checked)

    def report(self) -> Report:
        return trace_report(self.frame.run, self.frame.number)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        outcome = self.frame.outcome
        match action:
            case "open":
                return parameters == (self.view.OPENS,)
            case "hypothesis":
                return self.view.OPENS != "details"
            case "larger_k":
                return self._has_k and isinstance(outcome, Stuck) and not outcome.contradiction
            case "formula":
                return parameters == (self.setup.mystery,)
            case "whole":
                return bool(self.experiment.rows)
            case "add":
                return self.experiment.dataset is None  # bits could spell no row of a table
            case "new_seed":
                return self.experiment.rows is None
            case "next_mistake" | "guess":
                return not isinstance(outcome, Stuck)
        return super().check_action(action, parameters)

    def guess(self) -> None:
        def ask(step: Step) -> None:
            if not isinstance(step.before, Stuck):
                self.view.guess(self, step)

        self.job.run(partial(self.frame.run.step, self.position + 1), ask)

    def action_next_mistake(self) -> None:
        def found(number: int | None) -> None:
            if number is not None:
                self.go_to(number)
            elif self.length - self.position > SEARCH_AHEAD:
                self.notify(f"No mistake in the next {SEARCH_AHEAD:,} examples.")
            else:
                self.notify("No mistake in the examples that are left.")

        self.action_pause()
        self.job.run(partial(self.frame.run.next_mistake, self.position), found)

    def _click_example(self, column: int, row: int) -> None:
        first = max(1, self.frame.number - self.query_one("#examples").size.height + 2)
        if row and first + row - 1 <= self.frame.number:
            self.go_to(first + row - 1)

    def action_pan(self, by: int) -> None:
        self._first_column = max(0, min(self._first_column + PAN_STEP * by, self.experiment.n - 1))
        self.redraw()

    def action_open(self, what: str) -> None:
        self.view.open(self, self.frame)

    def action_hypothesis(self) -> None:
        self.view.read(self, self.frame)

    def action_larger_k(self) -> None:
        self.try_change({"k": self.setup.k + 1})

    def action_whole(self) -> None:
        from pactui.workbench.whole_table import show_whole_table

        show_whole_table(self)

    def action_add(self) -> None:
        ask_example(self)

    def action_formula(self, mystery: bool) -> None:
        ask_formula(self)

    def action_target(self) -> None:
        from pactui.workbench.target import TargetEditor

        TargetEditor(self.setup, self.experiment, presets(self.topic)).ask(self, self.use)

    def action_data(self) -> None:
        from pactui.workbench.data import choose_data

        choose_data(self)
