"""Runs a program in a real pseudo-terminal, to type at it and wait for what it paints."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import termios
import time


class Terminal:
    def __init__(self, *command, size=(120, 36)):
        self._ours, self._theirs = pty.openpty()
        fcntl.ioctl(self._theirs, termios.TIOCSWINSZ, struct.pack("HHHH", *size[::-1], 0, 0))
        environment = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), self._theirs)
        self.process = subprocess.Popen(command, env=os.environ | environment, **streams)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._ours)
        os.close(self._theirs)

    def _read(self, seconds):
        return (
            os.read(self._ours, 1 << 16) if select.select([self._ours], [], [], seconds)[0] else b""
        )

    def press(self, keys, painted):
        """Seconds from sending the keys until the text `painted` arrives."""
        start, seen = time.perf_counter(), b""
        os.write(self._ours, keys.encode())
        while painted.encode() not in seen:
            if time.perf_counter() - start > 120:
                raise TimeoutError(f"never saw {painted!r} in {seen[-2000:]!r}")
            seen += self._read(0.5)
        return time.perf_counter() - start

    def rest(self, seconds):
        """Let it finish painting."""
        end = time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            self._read(left)
