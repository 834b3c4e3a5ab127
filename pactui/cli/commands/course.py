from argparse import ArgumentParser, Namespace

from pactui.cli.course_check import course_faults
from pactui.course.catalogue import course_folder, topics, using_course
from pactui.course.folders import content_folder
from pactui.errors import InputError
from pactui.files.writing import write_bytes
from pactui.report.blocks import Block, Paragraph, Report, Verbatim
from pactui.report.wording import counted


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("action", choices=("new", "check"), help="write a small one, or check one")
    parser.add_argument("folder", help="the course's folder")


def run(args: Namespace) -> Report:
    if not args.folder.strip():
        raise InputError("Give the course's folder.")
    with using_course(args.folder):
        return _new(args.folder) if args.action == "new" else _check(args.folder)


def _new(name: str) -> Report:
    root, starter = course_folder().root, content_folder() / "reference" / "starter"
    files = sorted(path.relative_to(starter) for path in starter.rglob("*") if path.is_file())
    if taken := next((file for file in files if (root / file).exists()), None):
        raise InputError(f"{root / taken} exists already. Choose a new or empty folder.")
    for file in files:
        (root / file).parent.mkdir(parents=True, exist_ok=True)
        write_bytes(root / file, (starter / file).read_bytes(), overwrite=False)
    written = [file.as_posix() for file in files]
    advice = (
        f"Edit these files, then run 'pactui course check {name}'. "
        f"'pactui --course {name}' opens the tutor on the course."
    )
    blocks: list[Block] = [Verbatim("\n".join(written)), Paragraph(advice)]
    return Report(f"A new course in {root}", blocks, {"folder": str(root), "files": written})


def _check(name: str) -> Report:
    if faults := course_faults():
        raise InputError("\n".join([f"{name} has {counted(len(faults), 'fault')}.", *faults]))
    listed = [topic.id for topic in topics()]
    verdict = Paragraph(f"No faults in its {counted(len(listed), 'topic')}: {', '.join(listed)}.")
    return Report(f"The course in {name}", [verdict], {"topics": listed, "faults": []})
