"""Lessons: Markdown pages whose figures the code fills in."""

import re
from dataclasses import dataclass
from functools import cache
from pkgutil import resolve_name

from pactui.course.catalogue import Topic, content_folder, find_topic
from pactui.report.blocks import Table
from pactui.report.formats import as_markdown

REFERENCES = {"glossary": "Glossary", "formulas": "Formula sheet"}
LINK = re.compile(r"\[([^\[\]]+)\]\(((?:lab|lesson):[\w/-]+)\)")
_PLACEHOLDER = re.compile(r"\{\{\s*([\w.-]+)\s*\}\}")


@dataclass(frozen=True)
class Link:
    """`lab:preset`, `lab:topic/preset` or `lesson:name`."""

    text: str
    address: str

    def destination(self, here: str) -> tuple[str, str | None]:
        """The topic or reference, and the preset if it leads to a lab."""
        scheme, _, path = self.address.partition(":")
        if scheme == "lesson":
            return path, None
        topic, _, preset = path.rpartition("/")
        return topic or here, preset


@dataclass(frozen=True)
class Page:
    title: str
    markdown: str

    @property
    def links(self) -> list[Link]:
        found = LINK.findall(self.markdown)
        return [Link(" ".join(text.replace("`", "").split()), address) for text, address in found]


@dataclass(frozen=True)
class Lesson:
    id: str
    title: str
    pages: tuple[Page, ...]


@cache
def load_lesson(name: str) -> Lesson:
    """A topic's lesson, or one of the REFERENCES."""
    if name in REFERENCES:
        title, source = REFERENCES[name], content_folder() / "reference" / f"{name}.md"
        text = source.read_text(encoding="utf-8")
    else:
        topic = find_topic(name)
        name, title, text = topic.id, topic.title, _filled(topic)
    sections = (section.partition("\n") for section in re.split(r"(?m)^## ", text)[1:])
    return Lesson(
        name, title, tuple(Page(head.strip(), body.strip()) for head, _, body in sections)
    )


def _filled(topic: Topic) -> str:
    text = (topic.folder / "lesson.md").read_text(encoding="utf-8")
    figures: dict[str, str | Table] = resolve_name(topic.code.figures)()

    def figure(placeholder: re.Match[str]) -> str:
        value = figures[placeholder[1]]
        return value if isinstance(value, str) else as_markdown(value)

    return _PLACEHOLDER.sub(figure, text)
