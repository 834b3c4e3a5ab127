"""One folder for each topic, and the table of what is in them."""

from typing import NamedTuple


class TopicCode(NamedTuple):
    """Each part is an address, imported when it is first wanted: Home needs none of them."""

    setup: str
    """The type of setup that its lab takes."""
    lab: str
    """A `Lab`, or {view: (title, Lab)} for a setup with a `view` key."""
    figures: str
    """The function that gives the values of its lesson's placeholders."""
    questions: list[str]
    """The modules that declare its skills."""


TOPICS = {
    "conjunctions": TopicCode(
        setup="pactui.experiment.learning_setup:LearningSetup",
        lab="pactui.tui.workbench.bench:Workbench",
        figures="pactui.course.figures.conjunctions:figures",
        questions=["pactui.quiz.skills.conjunctions"],
    ),
    "decision-lists": TopicCode(
        setup="pactui.experiment.learning_setup:LearningSetup",
        lab="pactui.tui.workbench.bench:Workbench",
        figures="pactui.course.figures.decision_lists:figures",
        questions=["pactui.quiz.skills.decision_lists"],
    ),
    "normal-forms": TopicCode(
        setup="pactui.experiment.normal_forms:NormalFormsSetup",
        lab="pactui.tui.labs.normal_forms:VIEWS",
        figures="pactui.course.figures.normal_forms:figures",
        questions=["pactui.quiz.skills.normal_forms"],
    ),
    "trees": TopicCode(
        setup="pactui.experiment.trees:TreesSetup",
        lab="pactui.tui.labs.trees:VIEWS",
        figures="pactui.course.figures.trees:figures",
        questions=["pactui.quiz.skills.trees"],
    ),
    "halving": TopicCode(
        setup="pactui.experiment.halving:HalvingSetup",
        lab="pactui.tui.labs.halving:VIEWS",
        figures="pactui.course.figures.halving:figures",
        questions=["pactui.quiz.skills.halving"],
    ),
    "guarantee": TopicCode(
        setup="pactui.experiment.guarantee:RaceSetup",
        lab="pactui.tui.labs.guarantee:RaceLab",
        figures="pactui.course.figures.guarantee:figures",
        questions=["pactui.quiz.skills.guarantee"],
    ),
    "bounds": TopicCode(
        setup="pactui.experiment.bounds:BoundSetup",
        lab="pactui.tui.labs.bounds:VIEWS",
        figures="pactui.course.figures.bounds:figures",
        questions=[
            "pactui.quiz.skills.bounds.examples",
            "pactui.quiz.skills.bounds.inverses",
            "pactui.quiz.skills.bounds.meaning",
            "pactui.quiz.skills.bounds.sizes",
        ],
    ),
    "trials": TopicCode(
        setup="pactui.experiment.trials:TrialsSetup",
        lab="pactui.tui.labs.trials:VIEWS",
        figures="pactui.course.figures.trials:figures",
        questions=["pactui.quiz.skills.trials"],
    ),
    "vc": TopicCode(
        setup="pactui.experiment.vc:VcSetup",
        lab="pactui.tui.labs.vc:VIEWS",
        figures="pactui.course.figures.vc:figures",
        questions=["pactui.quiz.skills.vc"],
    ),
    "classes": TopicCode(
        setup="pactui.experiment.classes:ClassesSetup",
        lab="pactui.tui.labs.classes:VIEWS",
        figures="pactui.course.figures.classes:figures",
        questions=["pactui.quiz.skills.classes"],
    ),
    "colouring": TopicCode(
        setup="pactui.experiment.colouring:ColouringSetup",
        lab="pactui.tui.labs.colouring:VIEWS",
        figures="pactui.course.figures.colouring:figures",
        questions=["pactui.quiz.skills.colouring"],
    ),
    "rp": TopicCode(
        setup="pactui.experiment.rp:ProbeSetup",
        lab="pactui.tui.labs.rp:VIEWS",
        figures="pactui.course.figures.rp:figures",
        questions=["pactui.quiz.skills.rp"],
    ),
    "miller-rabin": TopicCode(
        setup="pactui.experiment.miller_rabin:PrimeSetup",
        lab="pactui.tui.labs.miller_rabin:VIEWS",
        figures="pactui.course.figures.miller_rabin:figures",
        questions=["pactui.quiz.skills.miller_rabin"],
    ),
    "hoeffding": TopicCode(
        setup="pactui.experiment.hoeffding:HoeffdingSetup",
        lab="pactui.tui.labs.hoeffding:VIEWS",
        figures="pactui.course.figures.hoeffding:figures",
        questions=["pactui.quiz.skills.hoeffding"],
    ),
    "erm": TopicCode(
        setup="pactui.experiment.erm:ErmSetup",
        lab="pactui.tui.labs.erm:VIEWS",
        figures="pactui.course.figures.erm:figures",
        questions=["pactui.quiz.skills.erm"],
    ),
    "loss": TopicCode(
        setup="pactui.experiment.loss:LossSetup",
        lab="pactui.tui.labs.loss:VIEWS",
        figures="pactui.course.figures.loss:figures",
        questions=["pactui.quiz.skills.loss"],
    ),
}
