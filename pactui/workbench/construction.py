"""Rivest's construction for the examples so far, rule by rule, with the user choosing."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from rich.cells import cell_len
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical

from pactui.course.catalogue import Topic
from pactui.errors import InputError
from pactui.learning.construction import Construction, Stage
from pactui.learning.experiment import Experiment
from pactui.learning.narrators.decision_list import DecisionListNarrator
from pactui.learning.reports import learn_report
from pactui.learning.setup import LearningSetup
from pactui.notation.formulas import parse_formula
from pactui.notation.printing import print_formula
from pactui.report.blocks import Report
from pactui.report.wording import counted
from pactui.theory.boolean.concepts import DecisionList, Rule
from pactui.theory.learners.decision_list import DecisionListLearner, Judgement, StuckList, judge
from pactui.theory.sampling.sample import Sample
from pactui.ui.page import PageScreen
from pactui.ui.stepper import Stepper
from pactui.ui.widgets.panel import Line, Lines, Panel, fitted, spread_out, window, wrapped
from pactui.workbench.base import Bench
from pactui.workbench.examples import PAN_STEP, RowTable

_PAGE = 40  # legal rules listed at a time
_KEPT_END = 12  # characters


def fitted_rule(rule: str, width: int) -> str:
    """A rule that is too wide loses its middle, since its label comes last."""
    if cell_len(rule) <= width or width <= _KEPT_END:
        return rule
    end = rule[-_KEPT_END:]
    return fitted(rule, width - cell_len(end)).plain + end


def open_construction(bench: Bench) -> None:
    number = bench.frame.number
    if not number and bench.experiment.rows is not None:
        number = bench.length  # her own rows are there already, so build for them all
    if not number:
        bench.notify("The list is built from the examples so far. Press → to draw some first.")
        return

    def show(sample: Sample) -> None:
        setup = replace(bench.setup, m=number, at=number)
        lab = ConstructionLab(bench.topic, setup, sample)
        bench.app.push_screen(PageScreen(f"Building a list for {counted(number, 'example')}", lab))

    bench.job.run(partial(bench.frame.run.sample, number), show)


class ConstructionLab(Stepper[LearningSetup]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "pick", "pick", tooltip="append the highlighted rule"),
        Binding("down", "browse(1)", "browse", key_display="↑↓", tooltip="browse the legal rules"),
        Binding("up", "browse(-1)"),
        Binding("g", "guess", "own rule", tooltip="propose a next rule of your own"),
        Binding("k", "larger_k", "try k+1", tooltip="try again with k + 1"),
        Binding("pagedown", "scroll_rows(1)", "rows", False, "pgup/dn", tooltip="scroll the rows"),
        Binding("pageup", "scroll_rows(-1)"),
        Binding("greater_than_sign", "pan(1)", "pan", False, "< >", tooltip="scroll wide rows"),
        Binding("less_than_sign", "pan(-1)"),
    ]
    HELP = (
        "A rule is legal if its term has at most k literals and covers some of the rows left, all "
        "of one label. Append one, remove its rows, and repeat. → takes the best; any legal rule "
        "works as well, and whether you get stuck never depends on your choices."
    )
    STEP = "rule"

    def __init__(self, topic: Topic, setup: LearningSetup, sample: Sample) -> None:
        self._sample = sample
        self._stage: Stage | None = None
        self._cursor = self._top_row = self._first_column = 0
        self._more_rows = False
        self._spoilt: Judgement | None = None
        super().__init__(topic, setup)

    def prepare(self) -> None:
        experiment = Experiment.of(self.setup)
        self._building = Construction(
            self._sample, self.setup.k, experiment.picks, experiment.vocabulary
        )
        self._experiment = experiment
        learner = DecisionListLearner(experiment.n, self.setup.k)
        self._narrator = DecisionListNarrator(learner, experiment.vocabulary)

    @property
    def length(self) -> int:
        """Every rule removes a row, and `show` stops at the true end."""
        return len(self._sample)

    def progress(self) -> str:
        return "working…" if self.job.busy else counted(self.position, "rule")

    def panels(self) -> ComposeResult:
        yield Panel(self._subject, id="subject")
        with Horizontal():
            yield Panel(self._rows, self._rows_title, subtitle=self._rows_hint, id="rows")
            with Vertical():
                yield Panel(self._list, "The list so far", id="list")
                yield Panel(self._legal, "Legal rules, best first", clicked=self._click, id="legal")

    def start(self) -> None:
        self.show(self.position)

    def show(self, position: int, listed: int = _PAGE, cursor: int = 0) -> None:
        def arrive(stage: Stage) -> None:
            self._stage, self.position, self._spoilt = stage, len(stage.rules), None
            self._cursor, self._top_row = min(cursor, max(0, len(stage.legal) - 1)), 0
            self.query_one("#legal").set_class(not stage.legal, "-none")  # room for the whole list
            if not stage.legal:
                self.action_pause()
            self.refresh_bindings()
            self.redraw()

        self.job.run(partial(self._building.stage, position, listed), arrive)

    def _subject(self, width: int, height: int) -> Lines:
        rule = f"k = {self.setup.k}: a term has at most {counted(self.setup.k, 'literal')}"
        yield spread_out(Text(rule, "muted"), self.progress(), width)

    def _rows_title(self) -> str:
        return f"Rows left: {len(self._stage.left):,}" if self._stage else "Rows left"

    def _rows_hint(self) -> str:
        return "PgUp and PgDn scroll" if self._more_rows else ""

    def _rows(self, width: int, height: int) -> Lines:
        stage, spoilt = self._stage, self._spoilt
        if stage is None:
            return
        self._more_rows = len(stage.left) >= height
        table = RowTable(self._experiment, width, len(self._sample), self._first_column)
        if not len(stage.left):
            yield from wrapped(Text("None: the list fits every row.", "good"), width)
            return
        yield table.header("")
        term = stage.legal[self._cursor].term if stage.legal else None
        rows, clash = stage.left, stage.stuck.contradiction if stage.stuck else None
        if spoilt is not None and len(spoilt.spoilers):
            term = spoilt.term
            rows = spoilt.spoilers if len(rows) >= height else rows
        for row in rows[self._top_row : self._top_row + height - 1].tolist():
            example, note = self._sample[row], Text()
            if spoilt is not None and row in spoilt.spoilers:
                note = Text("✗ spoils", "bad")
            elif clash and row in clash:
                note = Text("✗ clash", "bad")
            elif term is not None and term(example.x):
                note = Text("◀ covered", "accent")
            yield table.line(row + 1, example, note)

    def _list(self, width: int, height: int) -> Lines:
        stage = self._stage
        if stage is None or not stage.rules:
            yield Text("No rules yet.", "muted")
            return
        for i in window(len(stage.rules), len(stage.rules), height):
            rule, last = stage.rules[i], i == len(stage.rules) - 1
            default = last and not len(stage.left)
            text = f"else {int(rule.label)}" if default else f"{i + 1}. {self._narrator.rule(rule)}"
            yield Text(fitted_rule(text, width), "accent" if last else "")

    def _listed(self) -> range:
        count = len(self._stage.legal) if self._stage else 0
        return window(count, self._cursor, self.query_one("#legal").size.height)

    def _legal(self, width: int, height: int) -> Lines:
        stage = self._stage
        if stage is not None and stage.stuck:
            more = "" if stage.stuck.contradiction else f" Press k to try k = {self.setup.k + 1}."
            yield from wrapped(Text.assemble(("None: stuck.", "bad"), more), width)
        elif stage is not None and not stage.legal:
            yield Text("Done: no rows are left.", "good")
        for i in self._listed() if stage else ():
            assert stage is not None
            legal, here = stage.legal[i], i == self._cursor
            text = (
                self._narrator.rule(legal.rule) if legal.term.size else f"else {int(legal.label)}"
            )
            covers = counted(legal.covers, "row")
            rule = f"{'▶' if here else ' '} {fitted_rule(text, width - len(covers) - 3)}"
            line = spread_out(rule, Text(covers, "muted"), width)
            line.style = "cursor" if here else ""
            yield line

    def explanation(self) -> Line:
        stage = self._stage
        if stage is None:
            return Text("Working… Esc cancels.", "muted")
        if stage.stuck is not None:
            return self._narrator.stuck(stage.stuck)
        if stage.last is not None:
            return self._narrator.rule_step(stage.last)
        return (
            "A rule is legal if its term covers some of the rows left, all of one label. "
            "→ appends the best, Enter the highlighted one, and g a rule of your own."
        )

    def report(self) -> Report:
        picks = self._written(self._building.picks)
        return learn_report(Experiment.of(replace(self.setup, picks=picks)), steps=True)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        stage = self._stage
        if action in ("pick", "browse"):
            return bool(stage and stage.legal)
        if action == "guess":
            return bool(stage and len(stage.left))
        if action == "larger_k":
            stuck: StuckList | None = stage.stuck if stage else None
            return stuck is not None and not stuck.contradiction
        return action != "new_seed" and super().check_action(action, parameters)

    def action_browse(self, by: int) -> None:
        assert self._stage is not None
        listed, wanted = len(self._stage.legal), max(0, self._cursor + by)
        self.verdict = self._spoilt = None
        if wanted >= listed and listed % _PAGE == 0:
            self.show(self.position, listed + _PAGE, wanted)
        else:
            self._cursor = min(wanted, listed - 1)
            self.redraw()

    def _click(self, column: int, row: int) -> None:
        if row < len(self._listed()):
            if self._listed()[row] == self._cursor:
                self.action_pick()
            else:
                self.action_browse(self._listed()[row] - self._cursor)

    def action_scroll_rows(self, pages: int) -> None:
        page, left = (
            self.query_one("#rows").size.height - 1,
            len(self._stage.left) if self._stage else 0,
        )
        self._top_row = max(0, min(self._top_row + pages * page, left - page))
        self.redraw()

    def action_pan(self, by: int) -> None:
        self._first_column = max(0, min(self._first_column + PAN_STEP * by, self._sample.n - 1))
        self.redraw()

    def action_larger_k(self) -> None:
        self.try_change({"k": self.setup.k + 1, "picks": self._written(self._rules)})

    @property
    def _rules(self) -> tuple[Rule, ...]:
        return self._stage.rules if self._stage else ()

    def _written(self, rules: tuple[Rule, ...]) -> str | None:
        whole = print_formula(DecisionList(rules, False), self._experiment.vocabulary)
        return whole.removesuffix("else 0").rstrip("; ") or None

    def _append(self, rule: Rule) -> None:
        picks = (*self._rules, rule)
        self.setup = replace(self.setup, picks=self._written(picks))
        self._building = Construction(
            self._sample, self.setup.k, picks, self._experiment.vocabulary
        )
        self.go_to(len(picks))

    def action_pick(self) -> None:
        assert self._stage is not None
        self._append(self._stage.legal[self._cursor].rule)

    def guess(self) -> None:
        def read(text: str) -> Rule:
            if not any(arrow in text.lower() for arrow in ("->", "→", "=>", "then")):
                raise InputError("End it with -> 0 or -> 1.")
            typed = parse_formula(f"{text}; else 0", self._experiment.vocabulary)
            if not isinstance(typed, DecisionList) or len(typed.rules) != 1:
                raise InputError("Type one rule, such as x1 & !x3 -> 0.")
            if typed.variables >> self._sample.n:
                raise InputError(f"There are only {self._sample.n} variables here.")
            return typed.rules[0]

        def tried(rule: Rule) -> None:
            judged = judge(rule, self._sample, self._rules, self.setup.k)
            if judged.legal:
                self._append(rule)
            else:
                self._spoilt, self._top_row = judged, 0
            self.judge(judged.legal, self._narrator.judgement(rule, judged))

        prompt = "Type a legal next rule, such as x1 & !x3 -> 0. Any legal rule is right."
        self.ask_text(prompt, read, tried, self._narrator.rule)
