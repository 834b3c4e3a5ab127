"""A dialog that works on what the user gives it, and stays open if that is refused."""

from collections.abc import Callable
from functools import partial
from operator import call
from typing import TypeVar

from pactui.errors import InputError
from pactui.ui.dialogs.base import Dialog
from pactui.ui.jobs import Job
from pactui.ui.widgets.panel import Panel

T = TypeVar("T")
R = TypeVar("R")


class WorkingDialog(Dialog[T]):
    def __init__(self, title: str, prompt: str = "") -> None:
        super().__init__(title, prompt)
        self.job = Job(self, self.redraw)
        self.fault: InputError | None = None

    def attempt(self, work: Callable[[], R], then: Callable[[R], object]) -> None:
        def guarded() -> Callable[[], object]:
            try:
                return partial(then, work())
            except InputError as error:
                return partial(self.refuse, error)

        self.job.run(guarded, call)

    def refuse(self, fault: InputError) -> None:
        self.fault = fault
        self.redraw()

    def redraw(self) -> None:
        for panel in self.query(Panel):
            panel.redraw()

    def on_unmount(self) -> None:
        self.job.cancel()
