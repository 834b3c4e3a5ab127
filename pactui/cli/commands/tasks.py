from argparse import ArgumentParser, Namespace

from pactui.cli.streams import warn
from pactui.course.catalogue import course_topic
from pactui.course.tasks import tasks
from pactui.quiz.store import Store
from pactui.quiz.task_progress import TaskProgress, all_tasks
from pactui.report.blocks import Report, Table


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("topic", nargs="?", help="an id from 'pactui topics' (default: all)")
    parser.epilog = "Open one with: pactui open TOPIC --task ID"


def run(args: Namespace) -> Report:
    listed = all_tasks() if args.topic is None else tasks(course_topic(args.topic))
    store = Store(patient=True)
    progress = TaskProgress(store.marks())
    warn(store.notice)
    entries = [
        {
            "id": task.id,
            "topic": task.topic.id,
            "title": task.title,
            "goal": task.goal,
            "state": progress.state(task),
        }
        for task in listed
    ]
    header = ("id", "state", "goal")
    rows = [[entry[name] for name in header] for entry in entries]
    return Report("Tasks", [Table(header, rows)], {"tasks": entries})
