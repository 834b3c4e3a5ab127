"""A row has one value in each column, so Sky=Sunny & Sky!=Rain says no more than Sky=Sunny."""

from pactui.notation.vocabulary import Vocabulary
from pactui.theory.boolean.concepts import And, Concept, Conjunction, Connective, Not, Or


def without_implied(term: Conjunction, vocabulary: Vocabulary) -> Conjunction:
    """The same test on a table's rows, less the literals that others imply."""
    if term.contradictory:
        return term
    plain, negated = term.plain, term.negated
    for column in vocabulary.exclusive:
        if (plain & column).bit_count() > 1:
            return Conjunction(plain, plain)
        if plain & column:
            negated &= ~column
    return Conjunction(plain, negated)


def telling_parts(concept: Connective, vocabulary: Vocabulary) -> Connective:
    """A DNF less the terms that no row can satisfy, or a CNF less the clauses that say nothing."""
    if not vocabulary.exclusive or not isinstance(concept, And | Or):
        return concept
    is_cnf = isinstance(concept, And)
    required = Conjunction()
    for part in concept.parts:
        if is_cnf and isinstance(part, Conjunction):
            required &= Conjunction(part.plain)
    parts: dict[Concept, Concept] = {}
    for part in concept.parts:
        term = _against(part) if is_cnf else part
        if not isinstance(term, Conjunction):
            parts.setdefault(part, part)
            continue
        # Sky=Sunny makes the clause Sky!=Rain idle, but must not excuse itself.
        given = Conjunction(required.plain & ~term.negated)
        if not without_implied(term & given, vocabulary).contradictory:
            term = without_implied(term, vocabulary)
            parts.setdefault(Not(term) if is_cnf else term, part)
    return type(concept)(tuple(parts.values()))


def _against(clause: Concept) -> Conjunction | None:
    """The term that makes an OR of literals false."""
    parts = clause.parts if isinstance(clause, Or) else (clause,)
    literals = [p.literals[0] for p in parts if isinstance(p, Conjunction) and p.size == 1]
    whole = len(literals) == len(parts)
    return Conjunction.of(each.opposite() for each in literals) if whole else None
