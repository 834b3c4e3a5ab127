"""A job hands a hard search to the worker, since only a process can be stopped mid-search."""

import threading
from functools import partial

import pytest

from pactui.background import worker
from pactui.theory.boolean.term_search import find_terms
from pactui.theory.sampling.stream import Dice
from pactui.topics.colouring.theory.reduction import hard_graph, sample_of
from tests.driving import tutor


async def test_a_hard_search_gives_the_same_answer_in_the_worker():
    search = partial(find_terms, sample_of(hard_graph(120, 4, Dice(1))), 4)
    expected, found = search(), []
    assert expected.dead_ends > 2_000
    async with tutor("colouring") as app:
        app.lab.job.run(search, found.append)
        await app.until(lambda: found)
    assert found == [expected]


@pytest.mark.slow
async def test_a_cancelled_search_leaves_nothing_running(monkeypatch):
    hired, hire = [], worker._hire
    monkeypatch.setattr(worker, "_hire", lambda: hired.append(hire()) or hired[-1])
    async with tutor("colouring") as app:
        threads, job = set(threading.enumerate()), app.lab.job
        job.run(partial(find_terms, sample_of(hard_graph(150, 6, Dice(1))), 6), print)
        await app.until(lambda: hired and job._errands[0]._running)
        await app.press("escape")
        await app.until(lambda: hired[0].poll() is not None or hired[0] in worker._resting)
        await app.until(lambda: set(threading.enumerate()) <= threads)
        assert not job.busy
