"""The record of quiz attempts and of tasks: two SQLite tables, only ever added to or reset."""

import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypeVar

from pactui.course.settings import data_folder
from pactui.errors import InputError
from pactui.theory.cancel import checkpoint

T = TypeVar("T")

SCHEMA_VERSION = 2
FILE_NAME = "progress.sqlite3"

_PATIENCE = 5.0  # seconds to wait while another copy writes
_MOMENT = 0.25  # as much of that as a key may be kept waiting
_LAST_TIME = 2e11  # later times overflow datetime
_BATCH = 1_000  # rows read between two chances to cancel
_ATTEMPTS = """
CREATE TABLE attempts (
    id INTEGER PRIMARY KEY,
    at REAL NOT NULL,
    skill TEXT NOT NULL,
    question TEXT NOT NULL,
    verdict TEXT NOT NULL,
    slip TEXT,
    hints INTEGER NOT NULL,
    number INTEGER NOT NULL
)
"""
_TASKS = """
CREATE TABLE tasks (
    id INTEGER PRIMARY KEY,
    at REAL NOT NULL,
    task TEXT NOT NULL,
    state TEXT NOT NULL,
    UNIQUE (task, state) ON CONFLICT REPLACE
)
"""
TASK_STATES = ("new", "started", "shown", "done")
OPENING = "start.opening"  # Start here is recorded as a task of no topic


class Attempt(NamedTuple):
    at: float
    """Seconds since 1970, UTC."""
    skill: str
    question: str
    verdict: str
    """correct, wrong, or revealed for a question given up untried."""
    slip: str | None = None
    hints: int = 0
    number: int = 1
    """1 for the first try at a question, 2 for the second, and so on."""

    @property
    def topic(self) -> str:
        return self.skill.partition(".")[0]


class TaskMark(NamedTuple):
    at: float
    task: str
    state: str
    """started, shown or done."""

    @property
    def topic(self) -> str:
        return self.task.partition(".")[0]


_COLUMNS = ", ".join(Attempt._fields)
_TYPES = (float, str, str, str, str | None, int, int)


class _Damaged(Exception):
    """The file is not a sound progress database."""


class _Unusable(Exception):
    """The file must be left alone, or cannot be reached. The message says why."""


class _Locked(_Unusable):
    """Another program holds the file, or its folder cannot be locked at all."""


class Store:
    """Never fails a quiz: attempts that cannot be saved wait in memory, and `notice` says why."""

    def __init__(self, folder: Path | None = None, patient: bool = False) -> None:
        """A patient store waits out a lock. Others give up soon, and save in the background."""
        self.path = (folder or data_folder()) / FILE_NAME
        self._unsaved: list[Attempt | TaskMark] = []
        self._attempts: list[Attempt] = []
        self._marks: list[TaskMark] = []
        self._wait = self._usual_wait = _PATIENCE if patient else _MOMENT
        self._retry_until: float | None = None
        self._failure = ""
        self._set_aside = ""
        self._checked = False
        self._lock = threading.Lock()

    @property
    def obstacle(self) -> str:
        """Why attempts cannot be saved, if they cannot."""
        return self._failure or self._write_protection()

    @property
    def notice(self) -> str:
        """What the user should know about saving; empty when all is well."""
        obstacle = self.obstacle
        return f"{self._set_aside} {obstacle and f'Cannot save progress: {obstacle}.'}".strip()

    def record(self, entry: Attempt | TaskMark) -> None:
        """Returns once it is on the disk, if it can be put there."""
        with self._lock:
            self._unsaved.append(entry)
            if self._save_unless_locked():
                return
            if self._retry_until is None:
                threading.Thread(target=self._retry).start()  # no daemon: quitting waits for it
            self._retry_until = time.monotonic() + _PATIENCE

    def attempts(self) -> list[Attempt]:
        """Oldest first."""
        with self._lock:
            self._attempts = self._load(_read, self._attempts)
            return self._attempts + [x for x in self._unsaved if isinstance(x, Attempt)]

    def marks(self) -> list[TaskMark]:
        """Oldest first."""
        with self._lock:
            self._marks = self._load(_read_marks, self._marks)
            return self._marks + [x for x in self._unsaved if isinstance(x, TaskMark)]

    def reset(self, topic: str | None = None) -> None:
        """Forget one topic's attempts and tasks, or all."""
        with self._lock:
            try:
                if os.path.lexists(self.path):
                    self._use(partial(_delete, pattern=f"{topic}.*" if topic else "*"))
            except _Unusable as error:
                raise InputError(f"Cannot reset progress: {error}.") from None
            self._unsaved = [each for each in self._unsaved if topic and each.topic != topic]

    def _load(self, read: Callable[[sqlite3.Connection], list[T]], known: list[T]) -> list[T]:
        try:
            return self._use(read) if os.path.lexists(self.path) else []
        except _Unusable as error:
            self._failure = str(error)
            return known

    def _save_unless_locked(self) -> bool:
        try:
            self._use(partial(_insert, entries=self._unsaved))
        except _Unusable as error:
            self._failure = str(error)
            return not isinstance(error, _Locked)
        self._unsaved, self._failure, self._wait = [], "", self._usual_wait
        return True

    def _retry(self) -> None:
        while True:
            time.sleep(_MOMENT / 5)
            with self._lock:
                late = time.monotonic() > (self._retry_until or 0)
                if not self._unsaved or self._save_unless_locked() or late:
                    self._retry_until = None
                    return

    def _use(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            result = self._repairing(work)
        except (OSError, sqlite3.Error, _Damaged) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            reason = self._write_protection() or f"{self.path}: {cause}"
            if isinstance(error, sqlite3.OperationalError) and _code(error) == sqlite3.SQLITE_BUSY:
                self._wait = 0  # one wait is enough, until the lock has been seen to clear
                raise _Locked(reason) from None
            raise _Unusable(reason) from None
        if not self._unsaved:
            self._wait = self._usual_wait
        return result

    def _repairing(self, work: Callable[[sqlite3.Connection], T]) -> T:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            return self._try(work)
        except _Damaged:
            with self._sole_repairer():
                try:  # another copy may have replaced the file meanwhile
                    return self._try(work)
                except _Damaged:
                    self._move_aside()
                    return self._try(work)

    def _try(self, work: Callable[[sqlite3.Connection], T]) -> T:
        # A connection for each use holds no lock between answers, and follows a replaced file.
        try:
            with closing(
                sqlite3.connect(self.path, timeout=self._wait, isolation_level=None)
            ) as db:
                db.text_factory = bytes.decode
                self._prepare(db)
                return work(db)
        except UnicodeDecodeError as error:
            raise _Damaged(error) from None
        except sqlite3.ProgrammingError:  # Python's own refusal, which has no code
            raise
        except sqlite3.DatabaseError as error:
            # SQLITE_ERROR is a missing table or column. A full disk or a lock is not damage.
            damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
            if _code(error) in damage:
                raise _Damaged(error) from None
            raise

    def _prepare(self, db: sqlite3.Connection) -> None:
        if _version(db) == 0:
            db.execute("BEGIN IMMEDIATE")
            if _version(db) == 0:
                if db.execute("SELECT 1 FROM sqlite_master").fetchone():
                    raise _Damaged("it is some other database")
                db.execute(_ATTEMPTS)
                db.execute(_TASKS)
                db.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")
            db.execute("COMMIT")
        if _version(db) > SCHEMA_VERSION:
            raise _Unusable(f"{self.path} is from a newer version of pactui, and is left untouched")
        if not self._checked:
            # An answer added to a file with hidden damage would be set aside with it later.
            if db.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise _Damaged("it fails SQLite's check")
            _read(db)
            _read_marks(db)
            self._checked = True

    @contextmanager
    def _sole_repairer(self) -> Iterator[None]:
        """SQLite's lock on an empty file: portable, and released if the process is killed."""
        path = self.path.with_suffix(".lock")
        with closing(sqlite3.connect(path, timeout=self._wait, isolation_level=None)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            yield

    def _move_aside(self) -> None:
        day = time.strftime("%Y-%m-%d")
        names = (self.path.with_name(f"{FILE_NAME}.damaged-{day}-{i}") for i in count(1))
        aside = next(name for name in names if not os.path.lexists(name))
        self.path.rename(aside)
        self._set_aside = f"The progress file was damaged. It is kept as {aside}."

    def _write_protection(self) -> str:
        folder = next(each for each in self.path.absolute().parents if os.path.lexists(each))
        if not os.access(folder, os.W_OK | os.X_OK) or not folder.is_dir():
            return f"{folder} is not a folder that can be written to"
        if os.path.lexists(self.path) and not os.access(self.path, os.W_OK):
            return f"{self.path} is read-only"
        return ""


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _read(db: sqlite3.Connection) -> list[Attempt]:
    attempts: list[Attempt] = []
    with closing(db.execute(f"SELECT {_COLUMNS} FROM attempts ORDER BY id")) as cursor:
        while rows := cursor.fetchmany(_BATCH):
            checkpoint()
            if not all(all(map(isinstance, r, _TYPES)) and 0 <= r[0] < _LAST_TIME for r in rows):
                raise _Damaged("a row is not an attempt")
            attempts += map(Attempt._make, rows)
    return attempts


def _read_marks(db: sqlite3.Connection) -> list[TaskMark]:
    if _version(db) == 1:
        return []
    rows = db.execute("SELECT at, task, state FROM tasks ORDER BY id").fetchall()
    if not all(isinstance(task, str) and state in TASK_STATES for _, task, state in rows):
        raise _Damaged("a row is not a task's state")
    return list(map(TaskMark._make, rows))


def _insert(db: sqlite3.Connection, entries: Sequence[Attempt | TaskMark]) -> None:
    """Schema 1 gains its table of tasks with the first task, so reading it never needs a write."""
    attempts = [entry for entry in entries if isinstance(entry, Attempt)]
    marks = [entry for entry in entries if isinstance(entry, TaskMark)]
    db.execute("BEGIN IMMEDIATE")
    db.executemany(f"INSERT INTO attempts ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?)", attempts)
    if marks:
        if _version(db) == 1:
            db.execute(_TASKS)
            db.execute("PRAGMA user_version = 2")
        db.executemany("INSERT INTO tasks (at, task, state) VALUES (?, ?, ?)", marks)
    db.execute("COMMIT")


def _delete(db: sqlite3.Connection, pattern: str) -> None:
    db.execute("BEGIN IMMEDIATE")
    db.execute("DELETE FROM attempts WHERE skill GLOB ?", [pattern])
    if _version(db) > 1:
        db.execute("DELETE FROM tasks WHERE task GLOB ?", [pattern])
    db.execute("COMMIT")


def _code(error: sqlite3.Error) -> int:
    return error.sqlite_errorcode & 0xFF
