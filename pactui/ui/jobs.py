"""Long work that leaves the keys live and can be cancelled."""

import threading
import time
from collections.abc import Callable, Iterable
from functools import partial
from operator import call
from queue import Empty, SimpleQueue
from typing import Any, Never, TypeVar

from textual import events
from textual.widget import Widget

from pactui.background.child import Child
from pactui.background.worker import Errand
from pactui.errors import InputError
from pactui.theory.cancel import Cancelled, checkpoint, offering, stop_when
from pactui.ui.messages import refusals_shown

T = TypeVar("T")

_INSTANT = 0.03  # seconds of work that may run between two frames


def _too_long(work: object) -> Never:
    raise Cancelled


class Job:
    """One piece of work at a time for a widget: starting another cancels the first.

    Callbacks run on the interface's thread, and never after a cancel.
    """

    def __init__(self, owner: Widget, state_changed: Callable[[], object] = lambda: None) -> None:
        self._owner = owner
        self._state_changed = state_changed
        self._stop = threading.Event()
        self._thread: threading.Thread | None = None
        self._child: Child[Any] | Errand[Any] | None = None
        self._errands: list[Errand[Any]] = []
        """What the thread has handed to the worker."""
        self.busy = False

    def run(self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        """At once if it is quick, else again on a thread. `work` must call `checkpoint`."""
        self.cancel()
        if self._thread is None or not self._thread.is_alive():
            deadline = time.perf_counter() + _INSTANT
            try:
                with stop_when(lambda: time.perf_counter() > deadline), offering(_too_long):
                    result = work()
            except Cancelled:
                pass
            except InputError as error:
                return self._fail(error)
            else:
                done(result)
                return None
        return self._start(lambda deliver: partial(done, work()))

    def stream(
        self,
        work: Callable[[], Iterable[T]],
        each: Callable[[T], object],
        done: Callable[[], object] = lambda: None,
    ) -> None:
        """In a new process, which takes a while to start and is killed by a cancel.

        `work` must pickle, and yield some ten times a second at most.
        """
        self._relay(Child(work), each, done)

    def stream_at_once(
        self,
        work: Callable[[], Iterable[T]],
        each: Callable[[T], object],
        done: Callable[[], object] = lambda: None,
    ) -> None:
        """As `stream`, but in the warm worker. `work` should call `checkpoint`."""
        # A quick first item is then painted in the key's own frame, and not two frames later.
        self._relay(Errand(work), each, done, patience=_INSTANT)

    def _relay(
        self,
        child: Child[T] | Errand[T],
        each: Callable[[T], object],
        done: Callable[[], object],
        patience: float = 0,
    ) -> None:
        """It waits `patience` seconds for the first item, to hand that over before it returns."""
        self.cancel()
        self._child = child
        arrived: SimpleQueue[T] = SimpleQueue()

        def take(seconds: float = 0) -> None:
            try:
                item = arrived.get(timeout=seconds)
            except Empty:
                return
            each(item)

        def relay(deliver: Callable[[Callable[[], object]], None]) -> Callable[[], object]:
            for item in child:
                arrived.put(item)
                deliver(take)
            return done

        self._start(relay)
        take(patience)

    def cancel(self) -> None:
        self._stop.set()
        for errand in self._errands:
            errand.stop()
        if self._child is not None:
            self._child.stop()
            self._child = None
        self._set_busy(False)

    def _set_busy(self, busy: bool) -> None:
        if busy != self.busy:
            self.busy = busy
            self._state_changed()

    def _fail(self, error: Exception) -> None:
        if isinstance(error, MemoryError):
            error = InputError("There is not enough memory for that.")
        with refusals_shown(self._owner):
            raise error

    def _start(
        self, body: Callable[[Callable[[Callable[[], object]], None]], Callable[[], object]]
    ) -> None:
        stop = self._stop = threading.Event()
        earlier = self._thread
        errands = self._errands = []

        def in_worker(work: Callable[[], T]) -> T:
            errand: Errand[T] = Errand(partial(map, call, [work]))
            errands.append(errand)
            checkpoint()  # a cancel may have come just too early to find the errand
            (result,) = errand
            return result

        def deliver(callback: Callable[[], object], last: bool = False) -> None:
            def unless_cancelled() -> None:
                if stop.is_set():
                    return
                self.busy = not last
                callback()
                if last:  # only now, so that the redraw shows what the callback did
                    self._state_changed()

            if not stop.is_set():
                self._owner.post_message(events.Callback(unless_cancelled))

        def main() -> None:
            if earlier is not None:
                earlier.join()  # two threads must never share the owner's state
            try:
                with stop_when(stop.is_set), offering(in_worker):
                    deliver(body(deliver), last=True)
            except Cancelled:
                pass
            except Exception as error:  # noqa: BLE001 - raised again on the interface's thread
                deliver(partial(self._fail, error), last=True)

        self._thread = threading.Thread(target=main, daemon=True)
        self._thread.start()
        self._set_busy(True)
