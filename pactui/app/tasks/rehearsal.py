"""Tries a task on the real screen, unseen, as `course check` does."""

import asyncio

from pactui.app.tasks.player import Player
from pactui.app.tasks.screen import CourseScreen
from pactui.app.tutor import Tutor
from pactui.course.keystrokes import read_keystrokes
from pactui.course.state import Ruling
from pactui.course.tasks import Task
from pactui.errors import InputError
from pactui.files.fence import fenced_in

_STEPPING = read_keystrokes("right*3 end")
_PATIENCE = 60  # seconds


async def rehearse(task: Task) -> None:
    """Raise InputError unless it takes more than stepping to solve, and its solution does it."""
    async with Tutor(task.topic, task=task.name).run_test(size=(80, 24)) as pilot:
        await pilot.pause()
        screen, player = pilot.app.screen, Player(pilot.app, paced=False)
        if not isinstance(screen, CourseScreen):
            raise InputError("setup: the lab does not open on it.")

        def ruling() -> Ruling:
            return screen.bar.effort.ruling if screen.bar.effort else Ruling(False, "")

        try:
            async with asyncio.timeout(_PATIENCE):
                for keys, how in (((), "from the start"), (_STEPPING, "by stepping alone")):
                    await player.play(keys)
                    if ruling().solved:
                        raise InputError(f"check: the task is solved {how}.")
                screen.call_later(screen.start_task, task)
                with fenced_in(task.source.file.folder.root):
                    await player.play(task.solution)
        except TimeoutError:
            raise InputError(f"solution: it has not finished after {_PATIENCE} seconds.") from None
        if not ruling().solved:
            raise InputError(f"solution: it does not solve the task. {ruling().missing}".strip())
