"""The distinct functions of a class, by its name."""

from collections.abc import Sequence

from pactui.theory.boolean.concepts import Concept
from pactui.theory.classes.table import CLASSES


def members(name: str, n: int, k: int) -> Sequence[Concept]:
    return CLASSES[name](n, k).members()
