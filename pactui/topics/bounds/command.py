"""Solve the sample-size bounds for m, ε or δ."""

from argparse import ArgumentParser, Namespace

from pactui.errors import InputError, faults_about
from pactui.learning.words.bound_subjects import CLASS_ROWS, size_subject
from pactui.report.blocks import Report
from pactui.setups.setup import one_of
from pactui.theory.bounds.sample_bounds import KINDS
from pactui.topics.bounds.setup import BoundSetup
from pactui.topics.bounds.words.reports import bound_report
from pactui.topics.bounds.words.working import UNMET

_FLAGS = {
    "--size": ("EXPR", "|H|, such as 973, 2^128 or '3^201*201!'"),
    "--class": ("NAME", f"one of {', '.join(CLASS_ROWS)}"),
    "--vc": ("D", "a VC dimension"),
    "-n": ("N", "the number of variables"),
    "-k": ("K", "the class's k"),
    "--eps": ("EPS", "the error allowed"),
    "--delta": ("DELTA", "the chance of failing"),
    "--confidence": ("C", "1 - delta, in place of --delta"),
    "-m": ("M", "the number of examples"),
    "--kind": ("KIND", f"only this bound: {', '.join(KINDS)}"),
}


def configure(parser: ArgumentParser) -> None:
    parser.epilog = (
        "Give one of --size, --class and --vc, and two of --eps, --delta and -m. Example: "
        "pactui bound --class conjunction -n 10 --eps 0.1 --delta 0.02"
    )
    for flag, (metavar, meaning) in _FLAGS.items():
        parser.add_argument(flag, metavar=metavar, help=meaning)


def run(args: Namespace) -> Report:
    names = (flag.lstrip("-") for flag in _FLAGS)
    given = {name: text for name in names if (text := vars(args)[name]) is not None}
    _check_givens(given)
    setup = BoundSetup.read({"bound" if name == "kind" else name: given[name] for name in given})
    if "size" in given:
        _check_size(setup, given)
    subject = setup.subject()
    problems = [
        setup.problem(subject, kind) for kind in ([setup.bound] if args.kind else subject.kinds)
    ]
    if problems[0].unmet:
        raise InputError(UNMET[problems[0].unmet])
    return bound_report(subject, problems)


def _check_givens(given: dict[str, str]) -> None:
    """The lab has a default for everything; here, a missing number must not be made up."""
    _require(1, ["--size", "--class", "--vc"], given)
    _require(2, ["--eps", "--confidence" if "confidence" in given else "--delta", "-m"], given)
    if "class" not in given:
        return
    with faults_about("class"):
        name = one_of(*CLASS_ROWS)(given["class"])
    if "n" not in given:
        raise InputError(f"--class {name} needs -n, the number of variables.")
    if CLASS_ROWS[name].takes_k and "k" not in given:
        raise InputError(f"--class {name} needs -k.")


def _check_size(setup: BoundSetup, given: dict[str, str]) -> None:
    """It may use n and k only if they were given."""
    known = {"n": setup.n, "k": setup.k}
    with faults_about("size"):
        size_subject(setup.size, {name: known[name] for name in known if name in given})


def _require(count: int, flags: list[str], given: dict[str, str]) -> None:
    found = [flag for flag in flags if flag.lstrip("-") in given]
    if len(found) != count:
        fault = "Too many" if len(found) > count else "Too few"
        raise InputError(
            f"{fault} givens: give exactly {('one', 'two')[count - 1]} of {flags[0]}, {flags[1]} "
            f"and {flags[2]}. You gave {', '.join(found) or 'none'}."
        )
