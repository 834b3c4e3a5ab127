"""What a member of a class is called, by the class's name."""

from pactui.theory.classes.table import CLASSES


def member(name: str, k: int) -> str:
    return CLASSES[name].terminology.at(k).member
