"""The mock exam, and its report."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from pactui.app.quiz.desk import Desk
from pactui.app.quiz.prose import ProsePanel, block_lines
from pactui.quiz.exam import Exam
from pactui.report.blocks import Report
from pactui.ui.dialogs.choose import confirm
from pactui.ui.dialogs.export import offer_export
from pactui.ui.page import PageScreen, Pane

EXAM_TITLE = "Mock exam"


class ExamPane(Desk):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+n", "skip", "skip", tooltip="leave this question unanswered"),
        Binding("escape", "end", "end the exam", tooltip="end the exam and see the report"),
    ]
    BUTTONS: ClassVar[dict[str, str]] = {"answer": "Answer", "skip": "Skip", "end": "End the exam"}
    HELP = (
        "There are no hints, and no feedback until the report at the end. The field is still a "
        "calculator. Each answer is saved as you give it, and counts towards your progress."
    )

    def __init__(self, exam: Exam) -> None:
        super().__init__(exam.sittings[0])
        self.exam = exam

    def heading(self) -> str:
        return f"Question {self.exam.sittings.index(self.sitting) + 1} of {len(self.exam.sittings)}"

    def status(self) -> str:
        return "feedback comes at the end"

    def action_answer(self) -> None:
        self.screen.set_focus(self.field)
        if self.exam.current is None or not self.field.value.strip():
            return
        if unreadable := self.exam.submit(self.field.value):
            self.refusal = unreadable.feedback
            self.redraw(len(self.write_sheet(self.sheet.size.width)))
        else:
            self._go_on()

    def action_skip(self) -> None:
        if self.exam.current is not None:
            self.exam.skip()
            self._go_on()

    def _go_on(self) -> None:
        if self.exam.current is None:
            self._show_report()
        else:
            self.put(self.exam.current)

    def action_end(self) -> None:
        confirm(
            self, "End the exam now? Your answers so far are kept.", "End it", self._show_report
        )

    def _show_report(self) -> None:
        self.app.switch_screen(PageScreen(EXAM_TITLE, ReportPane(self.exam.report())))


class ReportPane(Pane, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "move(1)", "scroll", key_display="↑↓"),
        Binding("up", "move(-1)"),
        Binding("pagedown,space", "move(15)"),
        Binding("pageup", "move(-15)"),
        Binding("e", "export", "export", tooltip="export the report"),
    ]
    HELP = "Your weak skills and repeated slips, then every question with its worked solution."

    def __init__(self, report: Report) -> None:
        super().__init__()
        self._report = report
        self._sheet = ProsePanel(lambda width: block_lines(report.blocks, width), report.title)

    def compose(self) -> ComposeResult:
        yield self._sheet

    def action_move(self, lines: int) -> None:
        self._sheet.move(lines)

    def action_export(self) -> None:
        offer_export(self, "mock-exam", lambda: lambda: self._report)
