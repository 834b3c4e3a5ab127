"""Reads a formula from the tokens of a line, and writes it in TeX."""

import re
from collections.abc import Callable
from typing import NamedTuple
from unicodedata import normalize

from pactui.report.maths_tokens import (
    BRACKETS,
    FUNCTIONS,
    GREEK,
    JOINERS,
    RELATIONS,
    SIGNS,
    TIMES,
    MathsToken,
)

_LONGEST_UNBROKEN = 70  # characters; a line cannot break inside a fraction, a root or a number
_DEEPEST = 12
_END = MathsToken("end", "")
_INDEXED = re.compile(
    r"([a-z])([0-9]+)|([A-Za-z])_([0-9]+)|([A-Za-z])_(\w)|([xuwy])([ijn])|([af])([ir])", re.ASCII
)
_RANGE = re.compile(r"[^.;]{0,60}?\b([ij]) (?:=|from) (\d) ?(?:…|to) ?([a-z]|\d+)\b")


class _Part(NamedTuple):
    """Some of a formula, which ends before the token `end`."""

    end: int
    tex: str
    flat: str
    """With slashes for fractions, as it is written inside a fraction or an exponent."""
    inside: "_Part | None" = None
    """What its round brackets hold, if they hold all of it."""

    def then(self, joint: str, other: "_Part") -> "_Part":
        return _Part(other.end, self.tex + joint + other.tex, self.flat + joint + other.flat)

    @property
    def bare(self) -> "_Part":
        return self.inside or self


def _plain(end: int, tex: str) -> _Part:
    return _Part(end, tex, tex)


def _number(text: str) -> str:
    digits, _, power = text.replace(",", "{,}").partition("e")
    if not power:
        return digits
    scale = f"10^{{{re.sub(r'^[+]?(-?)0*(?=.)', lambda found: found[1], power)}}}"
    return scale if digits == "1" else rf"{digits}\times {scale}"


class MathsParser:
    """Each rule takes the place of a token, and gives the longest part that starts there."""

    def __init__(self, tokens: list[MathsToken]) -> None:
        self.tokens = tokens
        self._depth = 0
        self._groups: dict[tuple[int, bool], _Part | None] = {}

    def at(self, place: int) -> MathsToken:
        return self.tokens[place] if 0 <= place < len(self.tokens) else _END

    def sign(self, place: int) -> str:
        return "" if self.at(place).kind == "text" else self.at(place).text

    def source(self, start: int, end: int) -> str:
        return "".join(token.text for token in self.tokens[start:end])

    def past_space(self, place: int) -> int:
        return place + 1 if self.at(place).text == " " else place

    def formula(self, start: int, wordy: bool = False) -> _Part | None:
        """`wordy` lets words stand in it, as in P(h survives)."""
        if self.sign(start) in RELATIONS and self.sign(start + 1) == " ":
            part: _Part | None = _plain(start, "")
        else:
            part = self.term(start, wordy)
        while part:
            place = self.past_space(part.end)
            sign, after = self.sign(place), self.past_space(place + 1)
            joint = RELATIONS.get(sign) or JOINERS.get(sign)
            if sign in ("-", "mod") and not (self._depth or part.end < place < after - 1):
                joint = None
            elif self._depth and sign == ",":
                joint = ", "
            elif wordy and sign == "|" and part.end < place < after - 1:
                joint = r"\mid "
            elif wordy and not joint and place > part.end:
                joint, after = "~", place
            following = self.term(after, wordy) if joint else None
            if not joint or not following:
                break
            part = part.then(joint if joint in (", ", "~") else f" {joint}", following)
        return part if part and part.tex else None

    def term(self, start: int, wordy: bool) -> _Part | None:
        place, prefix = start, ""
        while self.sign(place) in SIGNS and place < start + _DEEPEST:
            place, prefix = place + 1, prefix + SIGNS[self.sign(place)]
        if self.sign(place) in ("Σ", "∑"):
            limits = _RANGE.match(self.source(place, place + 60))
            prefix += r"\sum_{{{}={}}}^{{{}}} ".format(*limits.groups()) if limits else r"\sum "
            place = self.past_space(place + 1)
        part = self.product(place, wordy)
        return _plain(place, prefix).then("", part) if part and prefix else part

    def product(self, start: int, wordy: bool) -> _Part | None:
        part = self.power(start, wordy)
        while part:
            place = self.past_space(part.end)
            sign = self.sign(place)
            if sign in TIMES and (factor := self.power(self.past_space(place + 1), wordy)):
                part = part.then(f" {TIMES[sign]}", factor)
            elif sign == "/" and (factor := self.power(self.past_space(place + 1), wordy)):
                part = self.fraction(start, part, factor)
            elif factor := self.beside(part.end, wordy):
                part = part.then("", factor)
            else:
                break
        return part

    def beside(self, place: int, wordy: bool) -> _Part | None:
        """A factor with no sign before it. A bar there may close |H| and not open it."""
        if self.at(place).kind == "number" or self.sign(place) == "…":
            return None
        if self.sign(place) == "|" and self.sign(place + 2) != "|":
            return None
        return self.power(place, wordy)

    def fraction(self, start: int, above: _Part, below: _Part) -> _Part:
        slashed = above.then("/", below)
        source = self.source(start, below.end)
        short = re.fullmatch(r"[\w.]+/[\w.]+", source) and not re.fullmatch(r"\d+/\d+", source)
        # 1/2m could be read in two ways, and so could 1/2/3.
        unclear = self.beside(below.end, False) or self.sign(below.end) == "/"
        if (
            short
            or unclear
            or re.fullmatch(r"[\d/]+/\d+/\d+", source)
            or len(source) > _LONGEST_UNBROKEN
        ):
            return _plain(below.end, slashed.flat)
        return slashed._replace(tex=rf"\frac{{{above.bare.flat}}}{{{below.bare.flat}}}")

    def power(self, start: int, wordy: bool) -> _Part | None:
        if self._depth > _DEEPEST:
            return None
        part = self.atom(start, wordy)
        raised = bool(part and "^" in part.tex and self.at(start).kind == "number")
        while part:
            token = self.at(part.end)
            if token.kind == "raised" and not raised:
                exponent = normalize("NFKC", token.text).replace("−", "-")
                part, raised = part.then("", _plain(part.end + 1, f"^{{{exponent}}}")), True
            elif self.sign(part.end) == "^" and not raised and (top := self.exponent(part.end + 1)):
                part, raised = part.then("", _plain(top.end, f"^{{{top.bare.flat}}}")), True
            elif self.sign(part.end) == "!" and self.sign(part.end + 1) != "=":
                part = part.then("", _plain(part.end + 1, "!"))
            else:
                break
        return part

    def deeper(
        self, rule: Callable[[int, bool], _Part | None], at: int, wordy: bool
    ) -> _Part | None:
        self._depth += 1
        part = rule(at, wordy)
        self._depth -= 1
        return part

    def exponent(self, start: int) -> _Part | None:
        sign = SIGNS.get(self.sign(start), "")
        part = self.deeper(self.power, start + 1 if sign else start, True)
        if part and self.sign(part.end - 1) == "!":  # 3^c! leaves the factorial on the line
            part = _Part(part.end - 1, part.tex[:-1], part.flat[:-1])
        return _plain(start, sign).then("", part) if part and sign else part

    def atom(self, start: int, wordy: bool) -> _Part | None:
        kind, text = self.at(start)
        if kind == "text" or len(text) > _LONGEST_UNBROKEN // 2:
            return None
        if kind == "number":
            return _plain(start + 1, _number(text)) if text.isascii() else None
        if kind == "blank":
            return _plain(start + 1, r"\underline{\qquad\quad}")
        if text in ("½", "¼", "¾"):
            above, below = normalize("NFKC", text).split("⁄")
            return _plain(start + 1, rf"\tfrac{{{above}}}{{{below}}}")
        if text in ("√", "sqrt") or text in FUNCTIONS:
            return self.function(start) or self.word(start, wordy)
        if text in BRACKETS:
            return self.group(start, wordy)
        if text == "C" and self.sign(start + 1) == "(" and (pair := self.group(start + 1, False)):
            above, *others = pair.bare.flat.split(", ")
            if len(others) == 1 and "(" not in above:
                return _plain(pair.end, rf"\binom{{{above}}}{{{others[0]}}}")
        if text in GREEK or text == "…":
            primed = self.sign(start + 1) in ("'", "′") and self.at(start + 2).kind != "word"
            tex = GREEK.get(text, r"\dots ")
            return _plain(start + 2, f"{{{tex}'}}") if primed else _plain(start + 1, tex)
        return self.word(start, wordy) if kind == "word" else None

    def word(self, start: int, wordy: bool) -> _Part | None:
        text = normalize("NFKC", self.at(start).text)
        before, after = self.at(start - 1), self.at(start + 1)
        if not text.isascii() or self.at(start).kind != "word":
            return None
        if indexed := _INDEXED.fullmatch(text):
            return _plain(start + 1, "{}_{{{}}}".format(*filter(None, indexed.groups())))
        article = wordy and text in "aA" and after.text == " " and self.at(start + 2).kind == "word"
        if len(text) == 1 and after.text == "*" and self.sign(start + 2) in ("", *" ).,"):
            return _plain(start + 2, rf"{{{text}^\ast}}")
        if len(text) == 1 and not article:
            return _plain(start + 1, text)
        neighbours = {before.text, after.text}
        in_exponent = re.search(r"\^\(?−?$|sin\($", self.source(max(0, start - 3), start))
        multiplied = before.kind == "number" or neighbours & GREEK.keys() or in_exponent
        if (
            len(text) == 2
            and text.isalpha()
            and multiplied
            and text not in ("st", "nd", "rd", "th")
        ):
            return _plain(start + 1, text)
        if wordy or neighbours & {"·", "^"} or after.kind == "raised":
            return _plain(start + 1, rf"\text{{{text}}}")
        return None

    def function(self, start: int) -> _Part | None:
        name, place = self.sign(start), self.past_space(start + 1)
        is_root = name not in FUNCTIONS
        if self.sign(place) in BRACKETS:
            argument = self.group(place, place == start + 1)
        elif name in ("min", "max", "sqrt") or self.sign(place) in ("a", "…"):
            return None
        else:
            argument = self.deeper(self.atom if is_root else self.power, place, False)
        if not argument:
            return None
        if not is_root:
            return _plain(argument.end, FUNCTIONS[name] + argument.flat)
        if len(self.source(start, argument.end)) > _LONGEST_UNBROKEN:
            return _plain(argument.end, rf"\surd {argument.flat}")
        inside = argument.bare
        return _Part(argument.end, rf"\sqrt{{{inside.tex}}}", rf"\sqrt{{{inside.flat}}}")

    def group(self, start: int, wordy: bool) -> _Part | None:
        """Round brackets hold words only where a neighbour shows that they are no aside."""
        if (start, wordy) not in self._groups:
            opening, before = self.sign(start), self.sign(start - 1)
            applied = before in ("P", "E", "O", "^", "·", "/") or opening in ("⌈", "⌊")
            part = self.bracketed(start, wordy or applied)
            if not part and not (wordy or applied) and (part := self.bracketed(start, True)):
                after = self.at(part.end)
                if opening != "|" and after.text not in ("^", "/", "·") and after.kind != "raised":
                    part = None
            self._groups[start, wordy] = part
        return self._groups[start, wordy]

    def bracketed(self, start: int, wordy: bool) -> _Part | None:
        closing, left, right = BRACKETS[self.sign(start)]
        inside = self.deeper(self.formula, start + 1, wordy)
        if not inside or self.sign(inside.end) != closing:
            return None
        tex = flat = left + inside.flat + right
        if r"\frac" in inside.tex and len(self.source(start, inside.end)) <= _LONGEST_UNBROKEN:
            tex = rf"\left{left}{inside.tex}\right{right}"
        return _Part(inside.end + 1, tex, flat, inside if left == "(" else None)
