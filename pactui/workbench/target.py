"""The `t` key: type, build, pick, draw or hide a target, and see it before using it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, HorizontalGroup
from textual.widget import Widget
from textual.widgets import Button, Input, Label

from pactui.course.presets import Preset
from pactui.errors import InputError, faults_about
from pactui.learning.experiment import Experiment
from pactui.learning.reports import stand_in_text
from pactui.learning.setup import LearningSetup
from pactui.notation.formulas import parse_named, read_formula
from pactui.notation.own_names import print_standalone, vocabulary_for
from pactui.notation.printing import print_formula, show_formula
from pactui.notation.vocabulary import Vocabulary
from pactui.report.wording import percent
from pactui.setups.setup import count
from pactui.theory import limits
from pactui.theory.boolean.concepts import TRUE, Concept
from pactui.theory.sampling.distributions import Uniform
from pactui.theory.sampling.risk import Risk, risk
from pactui.theory.sampling.stream import Dice
from pactui.ui.dialogs.base import fault_lines
from pactui.ui.dialogs.choose import Choose
from pactui.ui.dialogs.working import WorkingDialog
from pactui.ui.widgets.fields import Field, SetupField
from pactui.ui.widgets.karnaugh import ONE, ZERO, function_map, mass_bar
from pactui.ui.widgets.panel import Lines, Panel, wrapped
from pactui.workbench.builder import Builder
from pactui.workbench.pictures import missing_axes

_FIRST_WIDTH = 4  # variables, after a table whose own number says nothing about a target


@dataclass(frozen=True)
class _Draft:
    experiment: Experiment
    target: Concept
    notes: tuple[str, ...]
    split: Risk
    in_class: bool | None


class TargetEditor(WorkingDialog[LearningSetup]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "use", "use it", priority=True),
        Binding("tab", "app.focus_next", "next"),
    ]

    def __init__(
        self, setup: LearningSetup, experiment: Experiment, presets: Sequence[Preset] = ()
    ) -> None:
        prompt = "Type a formula (& AND, | OR, ! NOT), a tree, or a list: x2 -> 1; else 0"
        super().__init__("Target", prompt)
        self._setup, self._draws = setup, 0
        self._learner = experiment.learner
        self._presets: dict[Concept, Preset] = {}
        for preset in presets:
            if "target" in preset.keys and not preset.keys.keys() & {"mystery", "family", "values"}:
                self._presets.setdefault(parse_named(str(preset.keys["target"]))[0], preset)
        n = _FIRST_WIDTH if experiment.dataset else min(experiment.n, limits.TARGET_VARIABLES)
        self._formula = Field("" if setup.mystery else setup.target or "", id="formula")
        self._n = SetupField("n", LearningSetup(n=n))
        self._builder = Builder(n, self._write_built)
        self._draft: _Draft | None = None
        self._axes = ""

    def body(self) -> Iterable[Widget]:
        yield HorizontalGroup(self._formula, Label("n"), self._n)
        yield Panel(self._echo, id="echo")
        picture = Panel(self._picture, "Its picture", subtitle=lambda: self._axes)
        yield Horizontal(self._builder, picture)
        names = {"use": "Use it"} | ({"preset": "From a preset"} if self._presets else {})
        names |= {"random": "Random target", "mystery": "Mystery target"}
        yield HorizontalGroup(*(Button(text, id=id, compact=True) for id, text in names.items()))

    def on_mount(self) -> None:
        self._read()

    def _width(self) -> int:
        with faults_about("n"):
            return count(1, limits.TARGET_VARIABLES)(self._n.value) if self._n.value.strip() else 1

    def _experiment(self, text: str, n: int, mystery: bool = False) -> Experiment:
        """The distribution stays, unless it was written for another number of variables."""
        setup = self._setup.overridden({"target": text, "n": n, "mystery": mystery})
        try:
            return Experiment.of(setup.changed({"dist": self._setup.dist}))
        except InputError:
            return Experiment.of(setup)

    def _typed(self) -> tuple[Experiment, Concept, tuple[str, ...]]:
        text = self._formula.value
        vocabulary = vocabulary_for([text], Vocabulary(width=self._width()))
        target, notes = read_formula(text, vocabulary)
        return self._experiment(text, vocabulary.width), target, notes

    def _drafted(self) -> _Draft:
        experiment, target, notes = self._typed()
        split = risk(TRUE, target, Uniform(experiment.n))
        return _Draft(experiment, target, notes, split, experiment.in_class)

    def _read(self) -> None:
        if self._formula.value.strip():
            self.attempt(self._drafted, self._show)
        else:
            self.job.cancel()
            self._show(None)

    def _show(self, draft: _Draft | None) -> None:
        self._draft, self.fault = draft, None
        if draft is not None and not self._builder.has_focus:
            self._builder.follow(draft.target, draft.experiment.n, draft.experiment.vocabulary)
        self.redraw()

    def _echo(self, width: int, height: int) -> Lines:
        if self.fault is not None:
            yield from fault_lines(self.fault, width, height)
        elif (draft := self._draft) is not None:
            shown = show_formula(draft.target, draft.experiment.vocabulary)
            yield from wrapped(Text(shown, "good"), width, 2)
            share = f"It is 1 on {'' if draft.split.exact else 'about '}{percent(draft.split.both)}"
            share += f" of all inputs, with n = {draft.experiment.n}."
            notes = [f"{note.rstrip('.')}." for note in draft.notes]
            notes += [draft.experiment.narrator.outside_class()] if draft.in_class is False else []
            notes.append(stand_in_text(draft.experiment))
            yield from wrapped(Text.assemble(share, (f" {' '.join(notes)}", "warn")), width, 3)

    def _picture(self, width: int, height: int) -> Lines:
        draft, self._axes = self._draft, ""
        if draft is None or self.fault is not None:
            return wrapped(Text("It appears once the target can be read.", "muted"), width)
        share = draft.split.both
        n, names = draft.experiment.n, draft.experiment.vocabulary
        picture = function_map(draft.target, n, width, height, names=names)
        self._axes = missing_axes(picture or [], n)
        return picture or mass_bar([(ONE, share), (ZERO, 1 - share)], width)

    def _write(self, concept: Concept) -> None:
        self._formula.value = print_formula(concept)

    def _write_built(self, concept: Concept) -> None:
        self._formula.value = print_standalone(concept, self._builder.vocabulary)

    def on_input_changed(self, event: Input.Changed) -> None:
        self._read()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "use" or not isinstance(self.focused, Button)

    def action_use(self) -> None:
        # Keys typed ahead may still be queued at the field.
        (self.focused or self).call_later(self.call_later, self._choose, "use")

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "preset":
            options = [show_formula(target) for target in self._presets]
            abouts = [f"From the preset “{preset.title}”." for preset in self._presets.values()]
            Choose("A preset's target", "", options, abouts).ask(self, self._take_preset)
        else:
            self._choose(event.button.id or "")

    def _take_preset(self, index: int) -> None:
        target, preset = list(self._presets.items())[index]
        self._n.value = str(preset.keys.get("n", target.variables.bit_length() or self._builder.n))
        self._write(target)
        self._formula.focus()

    def _choose(self, button: str) -> None:
        try:
            if button == "use":
                self.finish(self._typed()[0].setup)
                return
            # The last mystery seeds the next, so that each one is new.
            self._draws += 1
            earlier = int.from_bytes((self._setup.target or "").encode(errors="replace"), "little")
            dice, n = Dice(self._setup.seed + earlier, self._draws), self._width()
            target = self._learner.random_target(dice, n)
            if button == "random":
                self._write(target)
            else:
                self.finish(self._experiment(print_formula(target), n, mystery=True).setup)
        except InputError as error:
            self.refuse(error)
