from argparse import ArgumentParser, Namespace

from pactui.background.progress import report_progress
from pactui.course.saved import setup_from
from pactui.errors import InputError
from pactui.learning.learners import LEARNERS
from pactui.report.blocks import Report
from pactui.setups.flags import add_setup_flags, echo_notes
from pactui.topics.trials.setup import STEPPER_KEYS, Study, TrialsSetup
from pactui.topics.trials.words import sweep_report, trials_report


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("learner", nargs="?", help=", ".join(LEARNERS))
    parser.add_argument(
        "--sweep",
        action="store_true",
        help="try many sample sizes, and find the least that works",
    )
    add_setup_flags(parser, TrialsSetup, skip=("learner", "view", *STEPPER_KEYS))


def run(args: Namespace) -> Report:
    if args.learner is None and args.setup is None:
        raise InputError(f"Name a learner: {', '.join(LEARNERS)}.")
    study = Study.of(setup_from(args, TrialsSetup, learner=args.learner))
    echo_notes(study.setup.target, study.experiment.vocabulary)
    total = study.setup.trials
    if args.sweep or study.setup.view != "runs":
        for sweep in study.sweeps():
            m, done = sweep.running or (sweep.top, total)
            report_progress(f"{done:,} of {total:,} trials at m = {m:,}")
        return sweep_report(study.promise, sweep, study.setting)
    for tally in study.tallies():
        report_progress(f"{len(tally.errors):,} of {total:,} trials")
    return trials_report(study.promise, tally, study.setting)
