"""The kinds of answer that a question can ask for."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from math import ceil, floor
from typing import Literal, TypeVar

from pactui.errors import InputError
from pactui.learning.words.forms import form_name, part_name
from pactui.notation.numbers import parse_number, parse_probability, show_number
from pactui.notation.printing import print_formula, show_formula
from pactui.notation.rows import print_bits
from pactui.quiz.grading import Answer, NearMiss, Slip
from pactui.quiz.number_spellings import bare_number
from pactui.quiz.rounding import Working, hand_worked, is_written_as, unrounded
from pactui.quiz.spellings import (
    as_list,
    bare_answer,
    option_key,
    option_keys,
    read_concept,
    short_option_key,
)
from pactui.theory.boolean.concepts import Concept, DecisionList
from pactui.theory.boolean.normal_forms import as_form
from pactui.theory.boolean.truth import as_conjunction, counterexample
from pactui.theory.precise import WIDE, decimal
from pactui.theory.sampling.sample import Sample
from pactui.theory.sampling.stream import Dice

T = TypeVar("T")

Real = Fraction | Decimal | float
Objection = Callable[[Concept], str | None]
"""What is wrong with the way that a formula is written, if anything."""

_ROUNDINGS = {"up": ceil, "down": floor}
_CALCULATOR = "An expression will do."
_KEEP_FIGURES = "It is close: type the whole expression, so that nothing is rounded on the way."
_BY_HAND = (
    "That is what the right formula gives with its logarithms rounded by hand. Type the whole "
    "expression, so that nothing is rounded on the way."
)
_NOT_WHOLE = "It is neither a whole number nor the value before rounding."
_STATED_ROUNDING = re.compile(r"round\w* (up|down)(?:wards)?[\s.)]*\Z", re.I)
_OUT_OF = re.compile(r"(?<=\d)\s+(?:out of|of(?: the)?|in)\s+(\d[\d,]*)", re.I)
_FIGURES = 2  # a value rounded to this many is right, though it may be more than 1% out


class Whole(Answer[Real]):
    """A whole number, exactly. With `rounded`, the value before rounding is right as well.

    `workings` give that value, one for each way of grouping its logarithms.
    """

    def __init__(
        self,
        right: int,
        slips: Sequence[Slip] = (),
        rounded: Literal["up", "down"] | None = None,
        workings: Sequence[Working] = (),
    ) -> None:
        rounding = f", rounded {rounded}" if rounded else ""
        super().__init__(right, slips, f"Give the exact whole number{rounding}. {_CALCULATOR}")
        self.rounded, self.workings = rounded, workings

    def read(self, text: str) -> Real:
        # Of a whole number, "m > 148" would mean another, so only "m > 148.9" is passed over.
        text = re.sub(r"[<>](?=\s*\d+\.\d*[1-9])", "=", _OUT_OF.sub("", text))
        value = parse_number(bare_number(text))
        stated = _STATED_ROUNDING.search(text)
        if stated and (way := stated[1].lower()) != self.rounded:
            return Fraction(_ROUNDINGS[way](value))
        return value

    def spell(self, value: Real) -> str:
        return str(value)

    def show(self, value: Real) -> str:
        if not 1 <= abs(Fraction(value)) < 10**24:
            return show_number(Fraction(value))
        return f"{int(value):,}" if value == int(value) else f"{float(value):,.3f}"

    def matches(self, given: Real, value: Real) -> bool:
        if value != int(value):  # a bound that is no whole number
            return abs(Fraction(given) - Fraction(value)) < 1
        return (_ROUNDINGS[self.rounded](given) if self.rounded else given) == value

    def fault(self, given: Real) -> str | None:
        if self.matches(given, self.right):
            return None if self._is_answer_or_its_working(Fraction(given)) else _NOT_WHOLE
        near = self.rounded and _within_one_per_cent(given, self.right)
        return _KEEP_FIGURES if near and not self.slip_behind(given) else ""

    def _is_answer_or_its_working(self, given: Fraction) -> bool:
        if given == self.right or not self.workings:
            return True
        return is_written_as(unrounded(self.workings[0]), given) or any(
            abs(Fraction(value) - given) < 0.0051 for value in hand_worked(self.workings)
        )

    def slip_behind(self, given: Real) -> Slip | None:
        """148.7 has not been rounded at all, so it has not been rounded the wrong way."""
        slip = super().slip_behind(given)
        unrounded_yet = slip and slip.name.startswith("rounded-") and given != slip.value
        return None if unrounded_yet else slip

    def near_miss(self, given: Real) -> str | None:
        for value in hand_worked(self.workings):
            if given == int(given):
                reached = self.matches(value, given)
            else:
                reached = is_written_as(value, Fraction(given))
            if reached:
                return _BY_HAND
        return None

    def remark(self, given: Real) -> str:
        if given == self.right:
            return ""
        return f"{self.show(given)} rounds {self.rounded} to {self.show(self.right)}."


def _within_one_per_cent(given: Real, value: Real) -> bool:
    return abs(Fraction(given) - Fraction(value)) <= abs(Fraction(value)) / 100


def _rounds_to(value: Real, given: Real, figures: int) -> bool:
    """Whether `given` is `value` to so many significant figures. A tie may go either way."""
    if not value:
        return not given
    unit = Fraction(10) ** (decimal(Fraction(value), WIDE).adjusted() + 1 - figures)
    return Fraction(given) % unit == 0 and abs(Fraction(given) - Fraction(value)) <= unit / 2


class Number(Answer[Real]):
    """A real number, to within 1% of its value or rightly rounded to two figures."""

    def __init__(self, right: Real, slips: Sequence[Slip] = ()) -> None:
        instruction = f"Give a number, to within 1% or to two significant figures. {_CALCULATOR}"
        super().__init__(right, slips, instruction)

    def read(self, text: str) -> Real:
        # "p > 0.8" names the number 0.8. Of a whole number, "m > 148" would mean another.
        text = bare_number(re.sub("(?<![-=])[<>]", "=", _OUT_OF.sub(r"/\1", text)))
        # A comma is a decimal mark in a probability, and marks thousands elsewhere.
        with suppress(InputError):
            if self.right <= 1:
                return parse_probability(text)
        return parse_number(text)

    def spell(self, value: Real) -> str:
        return self.show(value).replace(",", "")

    def show(self, value: Real) -> str:
        return show_number(Fraction(value))

    def matches(self, given: Real, value: Real) -> bool:
        return _within_one_per_cent(given, value) or _rounds_to(value, given, _FIGURES)

    def fault(self, given: Real) -> str | None:
        if self.matches(given, self.right):
            return None
        if _rounds_to(self.right, given, 1) and all(given != slip.value for slip in self.slips):
            raise NearMiss("One figure is too few to judge: give at least two.")
        return ""

    def near_miss(self, given: Real) -> str | None:
        per_cent = self.right < 1 < given and self.matches(Fraction(given) / 100, self.right)
        return "If that is a percentage, add the % sign." if per_cent else None

    def tells_slips_apart(self) -> bool:
        """Also when they are rounded as far as an answer may be."""
        rounded = (show_number(Fraction(slip.value), _FIGURES) for slip in self.slips)
        hidden = any(self.grade(text).verdict == "correct" for text in rounded)
        return not hidden and super().tells_slips_apart()


class Choice(Answer[str]):
    """One of some options: the right text and each slip's. Without dice they are sorted."""

    def __init__(self, right: str, slips: Sequence[Slip], dice: Dice | None = None) -> None:
        super().__init__(right, slips, "Give the number of one option.")
        options = [right, *(slip.value for slip in slips)]
        options = dice.shuffled(options) if dice else sorted(options)
        # "k = 2" goes second, so that typing 2 means the same as a value and as a number.
        for place in range(len(options)):
            keys = [*map(short_option_key, options)]
            if str(place + 1) in keys:
                at = keys.index(str(place + 1))
                options[place], options[at] = options[at], options[place]
        self.options = options

    def read(self, text: str) -> str:
        for given in option_keys(text):
            # Words come first: the option "1.5" is not option 1 with the words "5".
            for key in (option_key, short_option_key):
                if len(found := [each for each in self.options if key(each) == given]) == 1:
                    return found[0]
            for number, option in enumerate(self.options, 1):
                words = re.escape(option_key(option))
                if re.fullmatch(rf"(option|[#(\[])?{number}[.):\]]?({words}|\({words}\))?", given):
                    return option
        raise InputError(f"Give the number of an option, from 1 to {len(self.options)}.")

    def spell(self, value: str) -> str:
        return str(self.options.index(value) + 1)

    def show(self, value: str) -> str:
        return f"{self.spell(value)}. {value}"


def yes_or_no(truth: bool, reason: str, false_yes: str, false_no: str) -> Choice:
    """`false_yes` and `false_no` name the slips of giving each answer wrongly."""
    right, slip, wrong = ("Yes", false_no, "No") if truth else ("No", false_yes, "Yes")
    return Choice(right, [Slip(slip, wrong, reason)])


class FormulaAnswer(Answer[Concept]):
    """Any formula over x1…xn with the right meaning. `form` may object to how it is written."""

    def __init__(
        self,
        right: Concept,
        n: int,
        slips: Sequence[Slip] = (),
        form: Objection = lambda given: None,
        instruction: str = "Give a formula, using & | ! or ∧ ∨ ¬. Any equivalent one is right.",
    ) -> None:
        super().__init__(right, slips, instruction)
        self._n = n
        self._form = form

    def read(self, text: str) -> Concept:
        concept = read_concept(text)
        if (highest := concept.variables.bit_length()) > self._n:
            raise InputError(f"There is no x{highest} here: the last variable is x{self._n}.")
        return concept

    def spell(self, value: Concept) -> str:
        return print_formula(value)

    def show(self, value: Concept) -> str:
        return show_formula(value)

    def matches(self, given: Concept, value: Concept) -> bool:
        return counterexample(given, value) is None

    def fault(self, given: Concept) -> str | None:
        x = counterexample(given, self.right)
        if x is None:
            return self._form(given)
        return (
            f"On the input {print_bits(x, self._n)} yours gives {given(x):d}, "
            f"and the right answer gives {self.right(x):d}."
        )


class Fitting(FormulaAnswer):
    """Any formula that labels every row rightly and that `form` accepts; `example` is one."""

    def __init__(
        self,
        example: Concept,
        rows: Sample,
        slips: Sequence[Slip],
        form: Objection,
        instruction: str,
    ) -> None:
        super().__init__(example, rows.n, slips, form, instruction)
        self._rows = rows

    def fault(self, given: Concept) -> str | None:
        for number, (x, label) in enumerate(self._rows, 1):
            if given(x) != label:
                row = f"Row {number}, {print_bits(x, self._n)},"
                return f"{row} has the label {label:d}, but yours gives {given(x):d}."
        return self._form(given)


class FittingList(Fitting):
    """Any decision list that fits the rows with at most k literals in each rule."""

    def __init__(self, example: Concept, rows: Sample, k: int, slips: Sequence[Slip] = ()) -> None:
        instruction = "Give a list, written like x1 -> 0; !x2 -> 1; else 0. Any that fits is right."
        super().__init__(example, rows, slips, self._rule_too_long, instruction)
        self._k = k

    def read(self, text: str) -> Concept:
        return self._list(super().read(text))

    @staticmethod
    def _list(given: Concept) -> DecisionList:
        if (rules := as_list(given)) is None:
            raise InputError("That is not a list. Write rules, as in x1 -> 0; !x2 -> 1; else 0.")
        return rules

    def _rule_too_long(self, given: Concept) -> str | None:
        for number, rule in enumerate(self._list(given).rules, 1):
            term = as_conjunction(rule.term)
            if term is None:
                return f"It fits the rows, but the test of rule {number} is not an AND of literals."
            if term.size > self._k:
                return (
                    f"It fits the rows, but rule {number} has {term.size} literals, "
                    f"and k is {self._k}."
                )
        return None


class Free(Answer[T]):
    """Anything else. `read` makes text a value, and `fault` says what is wrong with one, if any."""

    def __init__(
        self,
        example: T,
        instruction: str,
        read: Callable[[str], T],
        fault: Callable[[T], str | None],
        spell: Callable[[T], str] = str,
        slips: Sequence[Slip] = (),
    ) -> None:
        super().__init__(example, slips, instruction)
        self._read, self._fault, self._spell = read, fault, spell

    def read(self, text: str) -> T:
        try:
            return self._read(text)
        except InputError:
            with suppress(InputError):
                return self._read(bare_answer(text))
            raise

    def spell(self, value: T) -> str:
        return self._spell(value)

    def fault(self, given: T) -> str | None:
        return self._fault(given)


def in_form(right: Concept, label: bool, n: int, slips: list[Slip], width: int) -> FormulaAnswer:
    """Asks for a DNF (label 1) or a CNF, with at most `width` literals in each part."""
    name, part = form_name(label), part_name(label)

    def objection(given: Concept) -> str | None:
        form = as_form(given, label)
        if form is None:
            return f"It is the right function, but it is not written as a {name}."
        if form.width > width:
            return f"It is the right function, but it has a {part} of more than {width} literals."
        return None

    instruction = f"Give a {width}-{name}, using & | ! or ∧ ∨ ¬. Any equivalent one is right."
    return FormulaAnswer(right, n, slips, objection, instruction)
