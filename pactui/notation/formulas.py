"""Reads formulas, lists and trees. Tightest first: not, and, xor, or, ?:, ->."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from pactui.notation.formula_tokens import formula_tokens, is_barred
from pactui.notation.names import Names, literal_for
from pactui.notation.tokens import CLOSERS, END, Cursor, Token, located, require_short
from pactui.notation.vocabulary import PLAIN, Vocabulary
from pactui.theory import limits
from pactui.theory.boolean.concepts import (
    TRUE,
    And,
    Concept,
    Conjunction,
    Connective,
    Constant,
    DecisionList,
    Not,
    Or,
    Rule,
    Tree,
    Xor,
)

CARET_NOTE = "^ read as AND; write xor for XOR"

_STARTS_OPERAND = ("not", "name", "numbered", *CLOSERS)
_ENDS_CONCEPT = (END, *CLOSERS.values())
_BEFORE_LABEL = ("arrow", "then", "else", "?", ":")
_ONLY_A_LABEL = "An arrow takes only a label, 0 or 1. For 'a implies b' write !a | b."


class ParsedFormula(NamedTuple):
    concept: Concept
    notes: tuple[str, ...] = ()
    """What to echo beside the formula, where a sign could have meant something else."""


class _Case(NamedTuple):
    test: Concept
    outcome: Concept


def parse_formula(text: str, vocabulary: Vocabulary = PLAIN) -> Concept:
    return read_formula(text, vocabulary).concept


def read_formula(text: str, vocabulary: Vocabulary = PLAIN) -> ParsedFormula:
    require_short(text)
    parser = _Parser(text, vocabulary)
    first = parser.next
    concept = parser.concept()
    parser.skip_separators()
    parser.finish()
    if _deeper_than(concept, limits.FORMULA_DEPTH):
        raise parser.too_deep(first)
    return ParsedFormula(concept, (CARET_NOTE,) if parser.saw_caret else ())


class _Parser(Cursor):
    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        super().__init__(text, formula_tokens(text, vocabulary))
        self.saw_caret = False
        self._names = Names(vocabulary)
        self._branches = 0

    def concept(self) -> Concept:
        """A formula, or cases and then a default. A loop, so that a long list is not deep."""
        cases: list[_Case] = []
        is_default = True
        if self.accept("else"):  # a list with no rules
            return DecisionList((), self._label())
        while True:
            after_if = self.accept("if") or (cases and self.accept("elif"))
            test = self._tree()
            if after_if:
                self.accept("separator")
            elif self.next.kind != "arrow":
                if is_default or isinstance(test, Constant):
                    return _assemble(cases, test)
                raise self.expected("'->' and a label")
            cases.append(_Case(test, self._outcome()))
            self.skip_separators()
            if self.next.kind in _ENDS_CONCEPT:
                if test != TRUE:
                    raise self.fault("The default is missing: end with 'else 0' or 'else 1'.")
                return _assemble(cases[:-1], cases[-1].outcome)
            is_default = self.accept("else") is not None
            if is_default:
                self.accept("arrow", ":", "=")

    def skip_separators(self) -> None:
        while self.accept("separator"):
            pass

    def _outcome(self) -> Concept:
        if self.accept("then"):
            return self._branch()
        if not self.accept("arrow"):
            raise self.expected("'then'")
        return Constant(self._label())

    def _label(self) -> bool:
        if self.next.kind == END:
            raise self.expected("a label, 0 or 1,")
        start, label = self.next, self._constant()
        ended = self.next.kind in ("separator", "else", "elif", *_ENDS_CONCEPT)
        if label is None:
            raise self.fault(_ONLY_A_LABEL, start)
        if not ended and "\n" not in self.gap():
            raise self.fault("An arrow takes only a label, 0 or 1. Put ; between rules.")
        return label.value

    def _branch(self) -> Concept:
        # Counted apart from brackets, or a printed tree would count each level twice.
        self._branches += 1
        if self._branches > limits.FORMULA_DEPTH:
            raise self.too_deep(self.next)
        branch = self.concept() if self.next.kind == "if" else self._tree()
        self._branches -= 1
        return branch

    def _tree(self) -> Concept:
        test = self._operators()
        if not self.accept("?"):
            return test
        yes = self._branch()
        if not self.accept(":"):
            raise self.expected("':' and the other branch")
        return Tree(test, yes, self._branch())

    def _operators(self) -> Concept:
        """An OR of XORs of ANDs, in one loop to spare the stack."""
        ors: list[list[list[Concept]]] = [[[]]]
        while True:
            ors[-1][-1].append(self._operand())
            if self.accept("or"):
                ors.append([[]])
            elif self.accept("xor"):
                ors[-1].append([])
            elif sign := self.accept("and"):
                self.saw_caret |= sign.value == "^"
            elif not self._side_by_side():
                return _joined(Or, [_joined(Xor, [_all(ands) for ands in xors]) for xors in ors])

    def _side_by_side(self) -> bool:
        if self.next.kind == "prime":
            raise self.fault("A ' negates only straight after a variable or a closing bracket.")
        if self.next.kind in ("=", "!="):
            raise self.fault("= and != compare a variable with a value. For 'differs' write xor.")
        after_label = self.previous is not None and self.previous.kind in ("true", "false", "minus")
        return self.next.kind in _STARTS_OPERAND and not after_label and "\n" not in self.gap()

    def _operand(self) -> Concept:
        negated = False
        while self.accept("not"):
            negated = not negated
        operand: Concept | None = self._constant()
        if operand is None:
            if opener := self.accept(*CLOSERS):
                with self.nested(opener):
                    operand = self.concept()
                self.close(opener)
            else:
                operand = self._literal()
            while not self.gap() and self.accept("prime"):
                negated = not negated
        return _negation(operand) if negated else operand

    def _constant(self) -> Constant | None:
        if token := self.accept("true", "false"):
            return Constant(token.kind == "true")
        is_sign = self.next.kind == "minus" or (self.next.kind, self.next.value) == ("or", "+")
        if not (is_sign and self.previous and self.previous.kind in _BEFORE_LABEL):
            return None
        label = Constant(self.take().kind != "minus")
        if not self.gap():
            self.accept("true")  # the labels +1 and -1
        return label

    def _literal(self) -> Concept:
        if self.next.kind == "minus":
            raise self.fault("A minus sign is only a label. For 'not' write ! or ¬.")
        name = self.accept("name", "numbered")
        if name is None:
            raise self.expected("a variable" if self.previous else "a formula, such as x1 & !x3")
        numbered = name.kind == "numbered"
        with located(self.text, name.start):
            values = (self._names.numbered if numbered else self._names.column)(name.value)
        comparison = self.accept("=", "!=")
        value: Token | None = self.accept("name") if comparison else None
        if comparison and value is None:
            raise self.expected("a value (in double quotes, if it is a sign)")
        with located(self.text, (value or name).start):
            found = literal_for(values, value.value if value else None)
        unequal = comparison is not None and comparison.kind == "!="
        negated = unequal != (numbered and is_barred(name.value))
        return Conjunction.of([found.opposite() if negated else found])


def _negation(concept: Concept) -> Concept:
    if isinstance(concept, Conjunction) and concept.size == 1:
        return Conjunction(concept.negated, concept.plain)
    return concept.part if isinstance(concept, Not) else Not(concept)


def _joined(kind: type[Connective], parts: Sequence[Concept]) -> Concept:
    return parts[0] if len(parts) == 1 else kind(tuple(parts))


def _all(parts: Sequence[Concept]) -> Concept:
    terms = [part for part in parts if isinstance(part, Conjunction)]
    return reduce(Conjunction.__and__, terms) if len(terms) == len(parts) else _joined(And, parts)


def _assemble(cases: Sequence[_Case], default: Concept) -> Concept:
    """A list when every case ends in a label, and otherwise a tree."""
    rules = tuple(Rule(test, end.value) for test, end in cases if isinstance(end, Constant))
    if not cases or len(rules) < len(cases):
        return reduce(lambda no, case: Tree(case.test, case.outcome, no), reversed(cases), default)
    if isinstance(default, Constant):
        return DecisionList(rules, default.value)
    if isinstance(default, DecisionList):
        return DecisionList(rules + default.rules, default.default)
    return DecisionList((*rules, Rule(default, True)), False)


def _parts(concept: Concept) -> Sequence[Concept]:
    match concept:
        case Not(part):
            return (part,)
        case Connective(parts):
            return parts
        case Tree(test, yes, no):
            return test, yes, no
        case DecisionList(rules):
            return [rule.term for rule in rules]
    return ()


def _deeper_than(concept: Concept, depth: int) -> bool:
    level = [concept]
    for _ in range(depth + 1):
        level = [part for each in level for part in _parts(each)]
    return bool(level)
