from argparse import REMAINDER, ArgumentParser, Namespace

from pactui.cli.launch import launch
from pactui.cli.streams import warn
from pactui.course.catalogue import course_topic
from pactui.course.places import PlaceFile
from pactui.course.presets import find_preset, presets, setup_type
from pactui.course.saved import load_place
from pactui.course.tasks import find_task
from pactui.setups.flags import add_setup_flags, given_keys
from pactui.setups.parser import Parser


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("topic", help="an id from 'pactui topics'")
    parser.add_argument("flags", nargs=REMAINDER, help="see 'pactui open TOPIC --help'")


def run(args: Namespace) -> None:
    topic = course_topic(args.topic)
    kind = setup_type(topic)
    parser = Parser(f"pactui open {topic.id}", f"Open the lab: {topic.title}.")
    names = ", ".join(preset.id for preset in presets(topic))
    parser.add_argument("--preset", metavar="NAME", help=f"start from one of: {names}")
    parser.add_argument("--task", metavar="ID", help=f"one from 'pactui tasks {topic.id}'")
    add_setup_flags(parser, kind)
    flags = parser.read(args.flags)
    has_flags = flags.preset or flags.setup is not None or given_keys(flags)
    if flags.task is not None:
        task = find_task(topic, flags.task)
        task.verify()
        if has_flags:
            warn("A task has its own setup, so the other flags are ignored.")
        launch(topic, task=task.name)
        return
    if not has_flags and PlaceFile(topic).visits:
        launch(topic)
        return
    step = None
    if flags.setup is not None:
        saved = load_place(flags.setup, kind)
        setup = saved.setup.changed(given_keys(flags))
        step = saved.step if setup == saved.setup else None
    else:
        preset = find_preset(topic, flags.preset) if flags.preset else presets(topic)[0]
        setup = preset.setup.overridden(given_keys(flags))
    setup.check_ready()
    launch(topic, setup, step=step)
