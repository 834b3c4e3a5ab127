from argparse import ArgumentParser, Namespace

from pactui.course.catalogue import topics
from pactui.report.blocks import Report, Table


def configure(parser: ArgumentParser) -> None:
    parser.epilog = "Give a topic's id to 'pactui open' or 'pactui lesson'."


def run(args: Namespace) -> Report:
    rows = [(topic.id, topic.title, topic.part) for topic in topics()]
    header = ("id", "title", "part")
    listed = [dict(zip(header, row, strict=True)) for row in rows]
    return Report("Topics", [Table(header, rows)], {"topics": listed})
