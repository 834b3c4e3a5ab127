"""A page's Markdown as the blocks of a report. The screen reads it with the same parser."""

from collections.abc import Callable, Iterator
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

from pactui.report.blocks import Block, Heading, Paragraph, Table, Verbatim

SpellLink = Callable[[str, str], str]
"""Gives what stands on paper for a link's text and address."""

_LISTS = ("bullet_list", "ordered_list")


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("gfm-like", {"linkify": False})


def markdown_blocks(markdown: str, link: SpellLink) -> Iterator[Block]:
    return _blocks(Node(_parser().parse(markdown)), link)


def _blocks(parent: Node, link: SpellLink) -> Iterator[Block]:
    """Rules and HTML, comments included, are left out."""
    for node in parent.children:
        match node.type:
            case "heading":
                yield Heading(_words(node, link))
            case "paragraph":
                yield Paragraph(_words(node, link))
            case "fence" | "code_block":
                yield Verbatim(node.content.rstrip("\n"))
            case "table":
                lines = (row.children for part in node.children for row in part.children)
                header, *rows = ([_words(cell, link) for cell in line] for line in lines)
                yield Table(header, rows)
            case "blockquote":
                yield from _blocks(node, link)
            case kind if kind in _LISTS:
                yield from _list(node, link)


def _list(node: Node, link: SpellLink) -> Iterator[Block]:
    """One paragraph with an item to a line, unless a table or a drawing parts it."""
    lines: list[str] = []
    for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
        mark = f"{number}. " if node.type == "ordered_list" else "- "
        for block in _blocks(item, link):
            if isinstance(block, Paragraph):
                lines.append(mark + block.text)
                mark = ""
            else:
                yield from [Paragraph("\n".join(lines)), block] if lines else [block]
                lines = []
    if lines:
        yield Paragraph("\n".join(lines))


def _words(node: Node, link: SpellLink) -> str:
    return " ".join(_text(node, link).split())


def _text(node: Node, link: SpellLink) -> str:
    if node.type in ("softbreak", "hardbreak"):
        return " "
    if node.type == "html_inline" and node.content.startswith("<!--"):
        return ""
    if not node.children:
        return node.content
    text = "".join(_text(child, link) for child in node.children)
    return link(text, str(node.attrs["href"])) if node.type == "link" else text
