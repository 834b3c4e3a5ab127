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
from typing import Generic, TypeVar

from pactui.errors import InputError

T = TypeVar("T")

_HEARTBEAT = 0.25  # seconds between the empty messages that find out whether the parent is gone


class Child(Generic[T]):
    """`work` must pickle: a module's own function, or a `partial` of one."""

    def __init__(self, work: Callable[[], Iterable[T]]) -> None:
        self._work = work
        path = [str(Path(__file__).parents[2]), *filter(None, [os.environ.get("PYTHONPATH")])]
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(path), "OPENBLAS_NUM_THREADS": "1"},
        )

    def __iter__(self) -> Iterator[T]:
        """Blocks between items, and raises what the work raised."""
        orders, results = self._process.stdin, self._process.stdout
        assert orders and results
        try:
            pickle.dump(self._work, orders)
            orders.flush()
            while (message := pickle.load(results)) is not None:
                if isinstance(message, Exception):
                    raise message
                yield from message
        except (EOFError, OSError, pickle.UnpicklingError):
            raise InputError("The work stopped early; it may have run out of memory.") from None
        finally:
            self.stop()
            self._process.wait()
            results.close()
            with suppress(OSError):
                orders.close()

    def stop(self) -> None:
        self._process.kill()


def _serve() -> None:
    work = pickle.load(sys.stdin.buffer)

    sending = threading.Lock()

    def send(message: object) -> None:
        data = pickle.dumps(message)
        with sending:
            sys.stdout.buffer.write(data)
            sys.stdout.buffer.flush()

    def leave_with_parent() -> None:
        # A thread that waited on standard input instead would hang numpy's import on Windows.
        with suppress(OSError):
            while True:
                time.sleep(_HEARTBEAT)
                send(())
        os._exit(0)

    threading.Thread(target=leave_with_parent, daemon=True).start()
    if sys.platform != "win32":
        os.nice(5)
    try:
        for item in work():
            send((item,))
        send(None)
    except Exception as error:  # noqa: BLE001 - the parent raises it
        send(error)


if __name__ == "__main__":
    _serve()
