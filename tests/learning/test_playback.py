import os
import tracemalloc
from functools import partial
from itertools import count as count_up

import pytest

from pactui.background.child import Child
from pactui.errors import InputError
from pactui.learning.construction import Construction
from pactui.learning.experiment import Experiment
from pactui.learning.playback import Run
from pactui.learning.setup import LearningSetup
from pactui.notation.rows import parse_rows, print_example
from pactui.theory.cancel import Cancelled, stop_when
from pactui.theory.learners.decision_list import construct

LIST = {"learner": "decision-list", "target": "x1 & !x3 -> 0; x2 -> 1; else 0", "n": 6}


def experiment(**keys):
    return Experiment.of(LearningSetup.read(keys))


def printed(sample):
    return [print_example(example, sample.n) for example in sample]


@pytest.mark.parametrize("keys", [LIST, {"target": "x1 & !x3", "n": 6, "noise": "0.1"}])
def test_any_step_equals_the_generators(keys):
    trial = experiment(m=300, **keys)
    expected, run = list(trial.learner.steps(trial.sample())), Run(trial)
    assert [run.step(number) for number in range(300, 0, -1)] == expected[::-1]
    mistakes = [step.number for step in expected if step.mistake]
    assert (run.mistakes(300), Run(trial).next_mistake(mistakes[1])) == (len(mistakes), mistakes[2])


def test_cancelling_again_and_again_loses_nothing():
    trial = experiment(**LIST)
    run, allowance = Run(trial), 0
    while run.reached < 200:
        calls, allowance = count_up(), allowance + 1
        with stop_when(lambda: next(calls) > allowance):  # noqa: B023
            try:
                run.reach(200)
            except Cancelled:
                assert run.reached < 200
    assert allowance > 3 and run.outcome(200) == Run(trial).outcome(200)


def test_steps_that_change_nothing_keep_nothing():
    run = Run(experiment(target="x1 & !x3", n=6))
    run.reach(1000)
    run.sample(21_000)
    tracemalloc.start()
    run.reach(21_000)
    kept = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert kept < 20_000


def test_typed_examples_push_the_drawn_ones_along():
    drawn = printed(experiment(target="x1", n=3, m=600).sample())
    added = ["2=000:1", "256=010:1", "257=011:1"]
    mixed = printed(experiment(target="x1", n=3, m=603, added=added).sample())
    assert mixed == [drawn[0], "000:1", *drawn[1:254], "010:1", "011:1", *drawn[254:]]


def test_a_replayed_trial_ends_on_the_batch_result():
    trial = experiment(m=40, trial=130, **LIST)
    assert Run(trial).outcome(40) == trial.learner.fit(trial.sample())


def test_stages_follow_the_construction_in_any_order():
    sample = parse_rows("110:1 100:0 011:1 001:1 000:0 010:0")
    steps, building = list(construct(sample, 1)), Construction(sample, 1)
    for position in (1, 3, 2, 99):
        assert building.stage(position, 5).last == steps[min(position, len(steps)) - 1]
    assert building.stage(1, 5).legal[0] == steps[1].chosen


def test_a_child_streams_items_raises_faults_and_stops():
    assert list(Child(partial(range, 3))) == [0, 1, 2]
    with pytest.raises(InputError, match="label"):
        list(Child(partial(parse_rows, "01")))
    with pytest.raises(InputError, match="stopped early"):
        list(Child(partial(os._exit, 1)))
