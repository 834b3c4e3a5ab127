"""What people write round an answer, and other spellings of it, brought to what the parsers read.

Blanks stand in for a lead-in, so that a caret still points at the right place.
"""

import re

from pactui.notation.tokens import require_short
from pactui.theory.boolean.concepts import (
    Concept,
    Conjunction,
    Constant,
    DecisionList,
    Not,
    Rule,
    Tree,
)

_WORKING = re.compile(r".*(?:[=≈≥≤→]|->)", re.S)
_SECOND_VALUE = re.compile(r"(?:[,;]|\band\b)\s*[^\W\d]\w*\s*=")
_HEDGE = re.compile(r"\s*(?:at (?:least|most)|about|approx\w*\.?|roughly|[~±×]|x(?=\s*\d))", re.I)
_UNIT = re.compile(
    r"(?:\s(?:example|sample|row|draw|mistake|error|time|round|run|repeat|trial|look|input|term"
    r"|clause|conjunction|tree|labell?ing|way|email|part|payment)s?|(?<=\d)\s?[x×])?\.?\Z",
    re.I,
)
_X_FOR_TIMES = re.compile(r"(?<=[\d)])(\s*)x(?=\s*[\d(])", re.I)
_ROUNDING_BRACKETS = str.maketrans({"⌈": "ceil(", "⌊": "floor(", "⌉": ")", "⌋": ")"})
_FUNCTION_NAME = re.compile(r"\s*[a-z](?:\(x\))?\s*(?::?=|:)", re.I)
_PAIR = re.compile(r"\(((?:[^(),]|\([^(),]*\))+),\s*([01+−-])\s*\)")
_OPTION_PREFIX = re.compile(r"\A(?:an? |class |\w ?= ?)")
_ASCII = str.maketrans({"¬": "!", "~": "!", "∧": "&", "∨": "|", "→": "->", "−": "-", "·": "*"})


def _blanked(lead_in: re.Pattern[str], text: str) -> str:
    found = lead_in.match(text)
    return " " * found.end() + text[found.end() :] if found else text


def bare_number(text: str) -> str:
    """Of "m ≥ 14.9/0.1 = 149 examples", the 149. Two named values are left for a refusal."""
    require_short(text)
    if not _SECOND_VALUE.search(text):
        text = _blanked(_WORKING, text)
    text = _UNIT.sub("", _blanked(_HEDGE, text).rstrip(), count=1)
    return _X_FOR_TIMES.sub(r"\1*", text).translate(_ROUNDING_BRACKETS)


def bare_formula(text: str) -> str:
    """Without its "h(x) =", and with Rivest's pairs, (x1, 0), (true, 1), as rules."""
    require_short(text)
    text = _blanked(_FUNCTION_NAME, text).rstrip().removesuffix(".")
    pairs = _PAIR.findall(text)
    between = _PAIR.sub("", text)
    if pairs and re.fullmatch(r"[\s,;()\[\]⟨⟩<>]*(?:(?:else\s*)?[01])?[\s)\]⟩>]*", between):
        default = re.findall("[01]", between)
        return "; ".join([*(f"{test} -> {label}" for test, label in pairs), *default])
    return text


def option_key(text: str) -> str:
    """The same for spellings that differ only in case, spaces, a full stop or ASCII signs."""
    return "".join(text.casefold().translate(_ASCII).split()).rstrip(".")


def short_option_key(option: str) -> str:
    """As "witness" for "A witness", "0.1" for "ε = 0.1" and "y" for "Yes"."""
    key = option_key(_OPTION_PREFIX.sub("", option.casefold()))
    return key[0] if key in ("yes", "no") else key


def tests_on_a_path(tree: Concept) -> int | None:
    """The most, or None for no tree. A branch may be a literal, or an if that reads as a list."""
    match tree:
        case Constant():
            return 0
        case Tree(test, yes, no) if _is_literal(test):
            left, right = tests_on_a_path(yes), tests_on_a_path(no)
            return None if left is None or right is None else 1 + max(left, right)
        case DecisionList(rules) if all(_is_literal(rule.term) for rule in rules):
            return len(rules)
    return 1 if _is_literal(tree) else None


def _is_literal(concept: Concept) -> bool:
    return isinstance(concept, Conjunction) and concept.size == 1


def as_list(concept: Concept) -> DecisionList | None:
    """A tree is a list when every test has a leaf on one side."""
    match concept:
        case DecisionList():
            return concept
        case Constant(value):
            return DecisionList((), value)
        case Tree(test, Constant(label), rest):
            first = Rule(test, label)
        case Tree(test, rest, Constant(label)):
            first = Rule(Not(test), label)
        case _:
            return None
    below = DecisionList((Rule(rest, True),), False) if _is_literal(rest) else as_list(rest)
    return None if below is None else DecisionList((first, *below.rules), below.default)
