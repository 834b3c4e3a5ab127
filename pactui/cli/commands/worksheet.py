from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from pactui.errors import faults_about
from pactui.quiz.worksheet import MOST_QUESTIONS, PARTS, worksheet
from pactui.report.blocks import Report
from pactui.setups.setup import count, read_seed


def add_topic_flag(parser: ArgumentParser) -> None:
    help = "an id from 'pactui topics'; repeat it for more (default all)"
    parser.add_argument("--topic", metavar="T", action="append", default=[], help=help)


def flag_value(name: str, text: str, read: Callable[[str], int]) -> int:
    with faults_about(name):
        return read(text)


def configure(parser: ArgumentParser) -> None:
    add_topic_flag(parser)
    parser.add_argument("--count", metavar="N", default="10", help="questions (default 10)")
    parser.add_argument("--seed", metavar="S", default="1", help="picks them (default 1)")
    parser.add_argument(
        "--part", choices=PARTS, default="both", help="the questions, the key, or both (default)"
    )


def run(args: Namespace) -> Report:
    questions = flag_value("count", args.count, count(1, MOST_QUESTIONS))
    seed = flag_value("seed", args.seed, read_seed)
    return worksheet(args.topic, questions, seed, args.part, flat=args.format == "csv")
