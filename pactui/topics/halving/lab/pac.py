"""A mistake bound turned into a PAC guarantee, one hypothesis at a time."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult

from pactui.notation.numbers import show_number
from pactui.report.blocks import Report
from pactui.report.wording import guess_verdict
from pactui.topics.halving.setup import Conversion, HalvingSetup
from pactui.topics.halving.words import plan_text, survival_fate, survival_text, survivals_report
from pactui.ui.lab import ResultLab
from pactui.ui.stepper import Stepper
from pactui.ui.widgets.columns import aligned, share_bar
from pactui.ui.widgets.panel import Line, Lines, Panel, window, wrapped


class ToPac(Stepper[HalvingSetup], ResultLab[HalvingSetup, Conversion]):
    HELP = (
        "A learner that makes at most M mistakes, and changes only on a mistake, tries at most "
        "M + 1 hypotheses. Each step tests one on fresh random examples, until it errs or has got "
        "s in a row right. A bad hypothesis rarely lasts that long. In the settings, try "
        "elimination, k-cnf or winnow as the learner."
    )
    SETTINGS = ("learner", "target", "n", "k", "class", "hypotheses", "dist", "noise")
    STEP = "hypothesis"

    def prepare(self) -> None:
        self.setup.check_ready()
        self.result, self.position = None, 0

    def start(self) -> None:
        self.job.run(partial(Conversion.of, self.setup), self.keep)

    def panels(self) -> ComposeResult:
        yield self.fields(eps=6, delta=6, seed=6)
        yield Panel(self.with_result(self._plan), "The plan", id="plan")
        yield Panel(self.with_result(self._survivals), "Each hypothesis on trial")

    @property
    def length(self) -> int:
        return len(self.result.survivals) if self.result else 0

    def show(self, position: int) -> None:
        if self.result is None and not self.job.busy:
            self.start()
        super().show(position)

    def explanation(self) -> str:
        run = self.result
        if run is None:
            return "Running the learner…" if self.job.busy else "Stopped. Press → to run it."
        if not self.position:
            return "Press → to test the first hypothesis on fresh examples, or g to guess its fate."
        return survival_text(
            run.survivals[: self.position], run.bound, run.errors[self.position - 1], self.setup.eps
        )

    def report(self) -> Report:
        run, setup = self.result or Conversion.of(self.setup), self.setup
        plan = plan_text(run.bound, run.survive, setup.eps, setup.delta)
        return survivals_report(plan, run.survivals, run.errors, run.experiment.narrator)

    def _plan(self, run: Conversion, width: int, height: int) -> Lines:
        experiment, setup = run.experiment, self.setup
        assert experiment.target is not None
        target = "hidden" if setup.mystery else experiment.narrator.show(experiment.target)
        yield Text.assemble(
            (experiment.narrator.title, "strong"),
            (f" · n = {experiment.n} · target ", "muted"),
            target,
        )
        plan = plan_text(run.bound, run.survive, setup.eps, setup.delta)
        yield from wrapped(plan + run.caveat, width, height - 1)

    def _survivals(self, run: Conversion, width: int, height: int) -> Lines:
        rows: list[list[Line]] = []
        for i in window(min(self.position + 1, self.length), self.position, height - 1):
            survival, error = run.survivals[i], show_number(run.errors[i], 3)
            if i == self.position:
                rows.append(
                    [f"h{i + 1}", error, "", share_bar(0, width - 52), Text("next", "muted")]
                )
                continue
            style = "bad" if survival.ended_by else "good"
            bar = share_bar(survival.survived / run.survive, width - 52, style)
            rows.append(
                [f"h{i + 1}", error, f"{survival.survived:,}", bar, survival_fate(survival)]
            )
        header = ("", "true error", "survived", f"of s = {run.survive:,}", "")
        return aligned(header, rows, range(1, 3))

    def guess(self) -> None:
        run = self.required_result()
        error = run.errors[self.position]
        survives = run.survivals[self.position].ended_by is None

        def judge(chosen: int) -> None:
            chance = show_number((1 - error) ** run.survive, 2)
            fate = "It survived" if survives else "It fell"
            why = f"{fate}; its chance of surviving was {chance}."
            self.guessed(*guess_verdict(bool(chosen) == survives, why, "Not this time"))

        prompt = (
            f"h{self.position + 1} has true error {show_number(error, 3)}. Will it get "
            f"{run.survive:,} draws in a row right?"
        )
        self.ask_choice(prompt, ["No, it will fall", "Yes, it will be output"], judge)
