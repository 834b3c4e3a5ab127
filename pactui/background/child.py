"""Runs a generator in a child process, for work that would hold the interpreter's lock."""

import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

from pactui.errors import InputError

T = TypeVar("T")

_HEARTBEAT = 0.25  # seconds between the empty messages that find out whether the parent is gone


def start_python(module: str) -> subprocess.Popen[bytes]:
    """Runs one of our modules, with pipes to its standard input and output."""
    path = [str(Path(__file__).parents[2]), *filter(None, [os.environ.get("PYTHONPATH")])]
    return subprocess.Popen(
        [sys.executable, "-P", "-m", module],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(path), "OPENBLAS_NUM_THREADS": "1"},
    )


def end(process: subprocess.Popen[bytes]) -> None:
    process.kill()
    process.wait()
    for pipe in filter(None, (process.stdin, process.stdout)):
        with suppress(OSError):
            pipe.close()


def tell(process: subprocess.Popen[bytes], message: object) -> None:
    assert process.stdin
    pickle.dump(message, process.stdin)
    process.stdin.flush()


def messages(process: subprocess.Popen[bytes], work: object) -> Iterator[Any]:
    """Hands over the work, and gives all that the child sends until it has done."""
    assert process.stdout
    try:
        tell(process, work)
        while (message := pickle.load(process.stdout)) is not None:
            yield message
    except (EOFError, OSError, pickle.UnpicklingError):
        raise InputError("The work stopped early; it may have run out of memory.") from None


class Child(Generic[T]):
    """A process for one piece of work: a module's own function, or a `partial` of one."""

    def __init__(self, work: Callable[[], Iterable[T]]) -> None:
        self._work = work
        self._process = start_python(__name__)

    def __iter__(self) -> Iterator[T]:
        """Blocks between items, and raises what the work raised."""
        try:
            for message in messages(self._process, self._work):
                if isinstance(message, Exception):
                    raise message
                yield from message
        finally:
            end(self._process)

    def stop(self) -> None:
        self._process.kill()


class Parent:
    """The child's end of the pipes. Make one only, on the main thread."""

    def __init__(self) -> None:
        self._sending = threading.Lock()
        self._working = threading.Event()
        threading.Thread(target=self._leave_with_parent, daemon=True).start()
        if sys.platform != "win32":
            os.nice(5)

    def receive(self) -> Any:
        return pickle.load(sys.stdin.buffer)

    def send(self, message: object) -> None:
        data = pickle.dumps(message)
        with self._sending:
            sys.stdout.buffer.write(data)
            sys.stdout.buffer.flush()

    def serve(self, work: Callable[[], Iterable[object]]) -> None:
        """Sends each item in a tuple, any exception bare, and then None."""
        self._working.set()
        try:
            for item in work():
                self.send((item,))
        except Exception as error:  # noqa: BLE001 - the parent raises it
            self.send(error)
        self._working.clear()
        self.send(None)

    def _leave_with_parent(self) -> None:
        # A thread that waited on standard input instead would hang numpy's import on Windows.
        with suppress(OSError):
            while self._working.wait():
                time.sleep(_HEARTBEAT)
                self.send(())
        os._exit(0)


if __name__ == "__main__":
    parent = Parent()
    parent.serve(parent.receive())
