"""A result as a document that any front end or export format can show.

Every string in it is plain text, never markup.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Heading:
    text: str
    new_page: bool = False


@dataclass(frozen=True)
class Paragraph:
    text: str


@dataclass(frozen=True)
class Verbatim:
    """Lines whose spacing matters, such as a drawn tree."""

    text: str


@dataclass(frozen=True)
class Facts:
    """Named values, one to a line."""

    items: Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Table:
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    as_typed: bool = False
    """Its cells are the user's own words, so CSV must not take 1,924 for a count."""


Block = Heading | Paragraph | Verbatim | Facts | Table


@dataclass(frozen=True)
class Report:
    """`blocks` are for people. `data` is the same result as the JSON object for programs."""

    title: str
    blocks: Sequence[Block]
    data: Mapping[str, object] = field(default_factory=dict)
