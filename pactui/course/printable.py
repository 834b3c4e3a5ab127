"""A lesson as a report, so that it prints in every export format."""

import re
from collections.abc import Iterator

from pactui.course.lessons import LINK, Lesson, Link
from pactui.report.blocks import Block, Heading, Paragraph, Report, Table, Verbatim

_FENCE = re.compile(r"(?ms)^```[^\n]*\n(.*?)\n```$")
_LIST_ITEM = re.compile(r"\n(?=\s*(?:-|\d+\.) )")


def lesson_report(lesson: Lesson) -> Report:
    blocks: list[Block] = []
    for page in lesson.pages:
        blocks += [Heading(page.title), *page_blocks(page.markdown, lesson.id)]
    pages = [{"title": page.title, "markdown": page.markdown} for page in lesson.pages]
    return Report(lesson.title, blocks, {"id": lesson.id, "title": lesson.title, "pages": pages})


def page_blocks(markdown: str, here: str) -> Iterator[Block]:
    for i, part in enumerate(_FENCE.split(markdown)):
        if i % 2:
            yield Verbatim(part)
            continue
        for chunk in filter(str.strip, re.split(r"\n\s*\n", part)):
            yield _block(chunk.strip("\n"), here)


def _block(chunk: str, here: str) -> Block:
    if chunk.startswith("    "):
        return Verbatim(chunk)
    if chunk.startswith("#"):
        return Heading(_plain(chunk.lstrip("# "), here))
    if chunk.startswith("|"):
        header, _, *rows = (
            [_plain(cell, here) for cell in re.split(r"(?<!\\)\|", line.strip())[1:-1]]
            for line in chunk.splitlines()
        )
        return Table(header, rows)
    items = _LIST_ITEM.split(re.sub(r"(?m)^> ?", "", chunk))
    return Paragraph("\n".join(_plain(item, here) for item in items))


def _plain(markdown: str, here: str) -> str:
    """Without marks. A link to a lab becomes the command that opens it."""

    def spelt_out(found: re.Match[str]) -> str:
        topic, preset = Link(found[1], found[2]).destination(here)
        return f"{found[1]} (pactui open {topic} --preset {preset})" if preset else found[1]

    text = " ".join(LINK.sub(spelt_out, markdown).split())
    return re.sub(
        r"\\(\W|_)|`([^`]*)`|\*", lambda m: m[1] or (m[2] or "").replace("\\|", "|"), text
    )
