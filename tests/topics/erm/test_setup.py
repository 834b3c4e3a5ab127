import pytest

from pactui.course.catalogue import find_topic
from pactui.course.presets import presets
from pactui.errors import InputError
from pactui.learning.reports import learn_report
from pactui.topics.erm.setup import ErmSetup
from pactui.topics.erm.theory import survey
from pactui.topics.erm.words import consistent_learners, links


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"noise": "1.5"}, "noise: .* from 0 to 1"),
        ({"noise": "-0.1"}, "noise: .* from 0 to 1"),
        ({"n": 15}, "limit is 14"),
        ({"own": "x1 | x2"}, "no conjunction"),
        ({"own": "x3"}, "no x3"),
        ({"own": "false"}, "always false"),
        ({"view": "band", "m": 0}, "at least one example"),
        ({"view": "nested", "target": "", "rows": "01:1"}, "needs a target"),
    ],
)
def test_bad_keys_name_their_cause(keys, words):
    with pytest.raises(InputError, match=words):
        ErmSetup.read({"target": "x1 & x2", **keys}).check_ready()


def test_the_first_preset_stops_every_consistent_learner():
    sample = presets(find_topic("erm"))[0].setup.experiment().sample()
    assert {fits for _, fits in consistent_learners(sample, 2)} == {False}


def test_each_class_is_tried_on_its_own():
    xor = ErmSetup.read({"rows": "00:0 01:1 10:1 11:0"}).experiment().sample()
    assert [fits for _, fits in consistent_learners(xor, 2)] == [False, True, True, True]


def test_a_step_that_fails_on_misleading_rows_says_so():
    keys = {"target": "x1", "rows": "0:1 1:0 " * 50}
    experiment = ErmSetup.read(keys).experiment()
    chain = links(survey(experiment.sample(), experiment.source, experiment.setup.delta))
    assert [link.holds for link in chain] == [True, False, True, False]
    assert "outside the band" in chain[1].why


def test_learn_says_when_false_would_do_better():
    report = learn_report(ErmSetup.read({"rows": "0:0 1:0"}).experiment())
    assert report.data["training_errors"] == 1
    assert "leave out false" in str(report.blocks)
