"""One folder for each topic, and the table of what is in them."""

from collections.abc import Sequence
from typing import NamedTuple


class TopicCode(NamedTuple):
    """Each part is an address, imported when it is first wanted: Home needs none of them."""

    setup: str
    """The type of setup that its lab takes."""
    lab: str
    """A `Lab`, or {view: (title, Lab)} for a setup with a `view` key."""
    figures: str
    """The function that gives the values of its lesson's placeholders."""
    checks: str
    """The module whose functions its tasks name."""
    questions: list[str]
    """The modules that declare its skills."""
    styles: Sequence[str] = ()
    """The stylesheets of its lab, as paths in the package."""


TOPICS = {
    "conjunctions": TopicCode(
        setup="pactui.learning.setup:LearningSetup",
        lab="pactui.workbench.bench:Workbench",
        figures="pactui.topics.conjunctions.figures:figures",
        checks="pactui.topics.conjunctions.tasks",
        questions=[
            "pactui.topics.conjunctions.questions",
            "pactui.topics.conjunctions.exam_questions",
        ],
    ),
    "decision-lists": TopicCode(
        setup="pactui.learning.setup:LearningSetup",
        lab="pactui.workbench.bench:Workbench",
        figures="pactui.topics.decision_lists.figures:figures",
        checks="pactui.topics.decision_lists.tasks",
        questions=["pactui.topics.decision_lists.questions"],
    ),
    "normal-forms": TopicCode(
        setup="pactui.topics.normal_forms.setup:NormalFormsSetup",
        lab="pactui.topics.normal_forms.lab:VIEWS",
        figures="pactui.topics.normal_forms.figures:figures",
        checks="pactui.topics.normal_forms.tasks",
        questions=["pactui.topics.normal_forms.questions"],
        styles=["topics/normal_forms/lab.tcss"],
    ),
    "trees": TopicCode(
        setup="pactui.topics.trees.setup:TreesSetup",
        lab="pactui.topics.trees.lab:VIEWS",
        figures="pactui.topics.trees.figures:figures",
        checks="pactui.topics.trees.tasks",
        questions=["pactui.topics.trees.questions"],
        styles=["topics/trees/lab.tcss"],
    ),
    "halving": TopicCode(
        setup="pactui.topics.halving.setup:HalvingSetup",
        lab="pactui.topics.halving.lab:VIEWS",
        figures="pactui.topics.halving.figures:figures",
        checks="pactui.topics.halving.tasks",
        questions=[
            "pactui.topics.halving.questions",
            "pactui.topics.halving.version_questions",
            "pactui.topics.halving.exam_questions",
        ],
        styles=["topics/halving/lab.tcss"],
    ),
    "guarantee": TopicCode(
        setup="pactui.topics.guarantee.setup:RaceSetup",
        lab="pactui.topics.guarantee.lab:RaceLab",
        figures="pactui.topics.guarantee.figures:figures",
        checks="pactui.topics.guarantee.tasks",
        questions=[
            "pactui.topics.guarantee.questions",
            "pactui.topics.guarantee.occam_questions",
            "pactui.topics.guarantee.exam_questions",
        ],
        styles=["topics/guarantee/lab.tcss"],
    ),
    "bounds": TopicCode(
        setup="pactui.topics.bounds.setup:BoundSetup",
        lab="pactui.topics.bounds.lab:VIEWS",
        figures="pactui.topics.bounds.figures:figures",
        checks="pactui.topics.bounds.tasks",
        questions=[
            "pactui.topics.bounds.questions.examples",
            "pactui.topics.bounds.questions.meaning",
            "pactui.topics.bounds.questions.sizes",
            "pactui.topics.bounds.questions.typed",
            "pactui.topics.bounds.exam_questions",
        ],
        styles=["topics/bounds/lab.tcss"],
    ),
    "trials": TopicCode(
        setup="pactui.topics.trials.setup:TrialsSetup",
        lab="pactui.topics.trials.lab:VIEWS",
        figures="pactui.topics.trials.figures:figures",
        checks="pactui.topics.trials.tasks",
        questions=["pactui.topics.trials.questions"],
        styles=["topics/trials/lab.tcss"],
    ),
    "vc": TopicCode(
        setup="pactui.topics.vc.setup:VcSetup",
        lab="pactui.topics.vc.lab:VIEWS",
        figures="pactui.topics.vc.figures:figures",
        checks="pactui.topics.vc.tasks",
        questions=[
            "pactui.topics.vc.questions",
            "pactui.topics.vc.family_questions",
            "pactui.topics.vc.learning_questions",
            "pactui.topics.vc.exam_questions",
        ],
        styles=["topics/vc/lab.tcss"],
    ),
    "classes": TopicCode(
        setup="pactui.topics.classes.setup:ClassesSetup",
        lab="pactui.topics.classes.lab:VIEWS",
        figures="pactui.topics.classes.figures:figures",
        checks="pactui.topics.classes.tasks",
        questions=["pactui.topics.classes.questions"],
        styles=["topics/classes/lab.tcss"],
    ),
    "colouring": TopicCode(
        setup="pactui.topics.colouring.setup:ColouringSetup",
        lab="pactui.topics.colouring.lab:VIEWS",
        figures="pactui.topics.colouring.figures:figures",
        checks="pactui.topics.colouring.tasks",
        questions=["pactui.topics.colouring.questions"],
        styles=["topics/colouring/lab.tcss"],
    ),
    "rp": TopicCode(
        setup="pactui.topics.rp.setup:ProbeSetup",
        lab="pactui.topics.rp.lab:VIEWS",
        figures="pactui.topics.rp.figures:figures",
        checks="pactui.topics.rp.tasks",
        questions=["pactui.topics.rp.questions", "pactui.topics.rp.exam_questions"],
        styles=["topics/rp/lab.tcss"],
    ),
    "miller-rabin": TopicCode(
        setup="pactui.topics.miller_rabin.setup:PrimeSetup",
        lab="pactui.topics.miller_rabin.lab:VIEWS",
        figures="pactui.topics.miller_rabin.figures:figures",
        checks="pactui.topics.miller_rabin.tasks",
        questions=["pactui.topics.miller_rabin.questions"],
        styles=["topics/miller_rabin/lab.tcss"],
    ),
    "hoeffding": TopicCode(
        setup="pactui.topics.hoeffding.setup:HoeffdingSetup",
        lab="pactui.topics.hoeffding.lab:VIEWS",
        figures="pactui.topics.hoeffding.figures:figures",
        checks="pactui.topics.hoeffding.tasks",
        questions=["pactui.topics.hoeffding.questions", "pactui.topics.hoeffding.exam_questions"],
        styles=["topics/hoeffding/lab.tcss"],
    ),
    "erm": TopicCode(
        setup="pactui.topics.erm.setup:ErmSetup",
        lab="pactui.topics.erm.lab:VIEWS",
        figures="pactui.topics.erm.figures:figures",
        checks="pactui.topics.erm.tasks",
        questions=[
            "pactui.topics.erm.questions",
            "pactui.topics.erm.finite_questions",
            "pactui.topics.erm.exam_questions",
        ],
        styles=["topics/erm/lab.tcss"],
    ),
    "loss": TopicCode(
        setup="pactui.topics.loss.setup:LossSetup",
        lab="pactui.topics.loss.lab:VIEWS",
        figures="pactui.topics.loss.figures:figures",
        checks="pactui.topics.loss.tasks",
        questions=["pactui.topics.loss.questions"],
        styles=["topics/loss/lab.tcss"],
    ),
}
