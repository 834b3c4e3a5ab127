from argparse import ArgumentParser, Namespace
from dataclasses import replace

from pactui.background.progress import report_progress
from pactui.course.saved import setup_from
from pactui.errors import InputError
from pactui.learning.ignored import idle_class_keys, idle_drawing_keys, warn_of_idle
from pactui.learning.learners import LEARNERS, POINT_LEARNERS
from pactui.learning.table_reports import own_names
from pactui.report.blocks import Report
from pactui.setups.flags import add_setup_flags, echo_notes, given_keys, warn_ignored
from pactui.topics.trials.offer import PLOTS as PLOTS
from pactui.topics.trials.offer import require_plot, result_report
from pactui.topics.trials.setup import STEPPER_KEYS, Study, TrialsSetup


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("learner", nargs="?", help=", ".join([*LEARNERS, *POINT_LEARNERS]))
    parser.add_argument(
        "--sweep",
        action="store_true",
        help="try many sample sizes, and find the least that works",
    )
    add_setup_flags(parser, TrialsSetup, skip=("learner", "view", *STEPPER_KEYS))


def run(args: Namespace) -> Report:
    if args.learner is None and args.setup is None:
        raise InputError(f"Name a learner: {', '.join([*LEARNERS, *POINT_LEARNERS])}.")
    study = Study.of(setup_from(args, TrialsSetup, learner=args.learner))
    experiment = study.experiment
    echo_notes(None if experiment.domain else study.setup.target, experiment.vocabulary)
    warn_of_idle(given_keys(args), idle_class_keys(experiment), idle_drawing_keys(experiment))
    total, names = study.setup.trials, own_names(experiment)
    swept = args.sweep or study.setup.view != "runs"
    require_plot(args, swept)
    if swept:
        idle = given_keys(args).keys() & {"m"} if study.setup.up_to else ()
        warn_ignored(idle, "the sweep tries every size as far as --up-to")
        for sweep in study.sweeps():
            m, done = sweep.running or (sweep.top, total)
            report_progress(f"{done:,} of {total:,} trials at m = {m:,}")
        return replace(result_report(study.promise, sweep, study.setting), names=names)
    warn_ignored(given_keys(args).keys() & {"up-to"}, "it says where --sweep stops")
    for tally in study.tallies():
        report_progress(f"{len(tally.errors):,} of {total:,} trials")
    return replace(result_report(study.promise, tally, study.setting), names=names)
