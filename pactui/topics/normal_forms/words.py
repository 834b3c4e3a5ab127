"""CNF, DNF and multiplying out, in words."""

from collections.abc import Iterator, Sequence
from math import prod

from pactui.learning.words.forms import form_name, part_name, size_text
from pactui.notation.printing import print_formula, show_formula, show_literal
from pactui.notation.vocabulary import PLAIN, Vocabulary
from pactui.report.blocks import Block, Facts, Paragraph, Report, Table
from pactui.report.wording import counted
from pactui.theory.boolean.normal_forms import Expansion, NormalForm, every_product


def bracket_text(source: NormalForm, number: int, names: Vocabulary = PLAIN) -> str:
    """Clause or term `number`, from 1."""
    return show_formula(NormalForm(source.terms[number - 1 : number], source.label).formula, names)


def product_text(source: NormalForm, stage: Expansion, names: Vocabulary = PLAIN) -> str:
    """What one stage of multiplying out did."""
    old, new = part_name(source.label), part_name(not source.label)
    if not stage.brackets:
        return (
            f"This is {size_text(source)}. To make it a {form_name(not source.label)}, multiply "
            f"out: take one literal from each {old}, in every way. Each such product is a {new}."
        )
    literals = source.terms[stage.brackets - 1].size
    bracket = bracket_text(source, stage.brackets, names)
    if stage.brackets == 1:
        opening = f"Each literal of {bracket} starts a {new}."
    else:
        opening = (
            f"Extend each {new} by each literal of {bracket}: "
            f"{stage.products // max(1, literals):,} × {literals} = {stage.products:,}."
        )
    drops = [f"{stage.contradictory:,} with both x and ¬x"] if stage.contradictory else []
    drops += [f"{stage.absorbed:,} that another makes redundant"] if stage.absorbed else []
    dropped = f"Drop {' and '.join(drops)}." if drops else "None can be dropped."
    return f"{opening} {dropped} That leaves {counted(len(stage.form.terms), new)}."


def product_fates(
    source: NormalForm, last: Expansion, stage: Expansion, names: Vocabulary = PLAIN
) -> Iterator[tuple[str, str]]:
    """Each product of a stage, and why it is dropped; no reason if it is kept."""
    label, met = stage.form.label, set()
    for term in every_product(source, last):
        if term.contradictory:
            why = "never true" if label else "always true"
        else:
            why = "a repeat" if term in met else "" if term in stage.form.terms else "redundant"
        met.add(term)
        literals = (
            show_literal(each if label else each.opposite(), names) for each in term.literals
        )
        yield f" {'∧' if label else '∨'} ".join(literals), why


def converted_text(source: NormalForm, result: NormalForm) -> str:
    return f"Done: {size_text(source)} is the same function as {size_text(result)}."


def conversion_conclusion(source: NormalForm, result: NormalForm) -> str:
    old, new = part_name(source.label), part_name(result.label)
    same = f"As {size_text(source)} or as {size_text(result)}, it is the same function."
    if len(result.terms) < prod(term.size for term in source.terms):
        return f"{same} The {old}s share variables, so some products were dropped."
    if len(source.terms) < 2:
        return same
    return f"{same} No {new} was dropped, so the lengths of the {old}s multiply."


def conversion_pseudocode(source: NormalForm) -> list[str]:
    old, new = part_name(source.label), part_name(not source.label)
    return [
        f"start with one empty {new}",
        f"for each bracket, a {old} of the {form_name(source.label)}:",
        f"    extend each {new} by each literal of the bracket: the products",
        "    drop each product that has both x and ¬x",
        "    drop each product that repeats or contains another",
    ]


def stages_table(
    source: NormalForm, stages: Sequence[Expansion], names: Vocabulary = PLAIN
) -> Table:
    old, new = part_name(source.label), part_name(not source.label)
    rows = []
    for stage in stages[1:]:
        kept = len(stage.form.terms)
        counts = (f"{count:,}" for count in (stage.products, stage.products - kept, kept))
        rows.append((str(stage.brackets), bracket_text(source, stage.brackets, names), *counts))
    return Table(("#", old, "products", "dropped", f"{new}s"), rows)


def conversion_report(
    source: NormalForm, stages: Sequence[Expansion], names: Vocabulary = PLAIN
) -> Report:
    result = stages[-1].form
    named = [(form_name(form.label), form.formula) for form in (source, result)]
    blocks: list[Block] = [
        Paragraph(converted_text(source, result)),
        stages_table(source, stages, names),
    ]
    blocks.append(Facts([(name, show_formula(formula, names)) for name, formula in named]))
    data = {name.lower(): print_formula(formula, names) for name, formula in named}
    title = f"From {form_name(source.label)} to {form_name(result.label)}"
    return Report(title, blocks, data, names.own_spellings)
