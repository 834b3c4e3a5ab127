"""What each class is called, and what it holds."""

from typing import NamedTuple

from pactui.report.wording import counted


class _About(NamedTuple):
    title: str
    member: str
    definition: str
    learning: str


_ABOUT = {
    "conjunction": _About(
        "conjunctions",
        "conjunction",
        "An AND of literals.",
        "Efficient and proper, by elimination.",
    ),
    "k-term-dnf": _About(
        "{k}-term DNF",
        "{k}-term DNF",
        "An OR of at most {terms}, of any length.",
        "Efficient (as a {k}-CNF) or proper, but not both unless RP = NP.",
    ),
    "k-dt": _About(
        "{k}-DT",
        "tree of depth {k}",
        "A tree with at most {tests} on a path.",
        "Efficient and proper for fixed k, by trying every root.",
    ),
    "k-cnf": _About(
        "{k}-CNF",
        "{k}-CNF",
        "An AND of clauses of at most {literals}.",
        "Efficient and proper for fixed k, by eliminating clauses.",
    ),
    "k-dnf": _About(
        "{k}-DNF",
        "{k}-DNF",
        "An OR of terms of at most {literals}.",
        "Efficient and proper for fixed k, by eliminating terms.",
    ),
    "k-dl": _About(
        "{k}-DL",
        "{k}-decision list",
        "A list of rules of at most {literals}.",
        "Efficient and proper for fixed k, by Rivest's algorithm.",
    ),
    "all": _About(
        "all functions",
        "function",
        "Any truth table at all.",
        "Not efficient: it is finite, yet needs exponentially many examples.",
    ),
}


def _about(name: str, k: int) -> _About:
    words = {f"{noun}s": counted(k, noun) for noun in ("term", "test", "literal")}
    return _About(*(text.format(k=k, **words) for text in _ABOUT[name]))


def title(name: str, k: int) -> str:
    return _about(name, k).title


def member(name: str, k: int) -> str:
    return _about(name, k).member


def definition(name: str, k: int) -> str:
    return _about(name, k).definition


def learning(name: str, k: int) -> str:
    """Whether the class is learned efficiently, and properly."""
    return _about("conjunction" if (name, k) == ("k-term-dnf", 1) else name, k).learning
