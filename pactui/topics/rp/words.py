"""The search for a marked cell, and its one-sided error, in words."""

from collections.abc import Iterable
from fractions import Fraction

from pactui.notation.numbers import show_number
from pactui.report.blocks import Heading, Paragraph, Report, Table
from pactui.report.wording import counted
from pactui.theory.bounds.amplification import miss_chance, repeats_needed
from pactui.topics.rp.theory import Decisions, Look, Searcher, longest_scan, marked_count

QUESTIONS = {"RP": "Is any cell marked?", "co-RP": "Is the array blank?"}


def yes_or_no(answer: bool) -> str:
    return "YES" if answer else "NO"


def promise_sentence(size: int, p: Fraction) -> str:
    return (
        f"Is any cell marked? You are promised that either none is, or at least "
        f"{marked_count(size, p):,} of the {size:,} are."
    )


def standing(search: Searcher) -> str:
    looks = counted(search.looks, "look")
    return looks if search.answer is None else f"{yes_or_no(search.answer)} after {looks}"


def _scan_sentence(scan: Searcher) -> str:
    if scan.answer is None:
        return f"The scan finds cell {scan.looks:,} blank."
    if scan.answer:
        return f"The scan finds a mark at cell {scan.looks:,}: YES."
    blanks = counted(scan.looks, "blank")
    return f"After {blanks}, too few cells are left for the marks, so the scan is sure: NO."


def _probe_sentence(probes: Searcher, p: Fraction, blank: bool) -> str:
    assert probes.cell is not None
    drawn = f"Probe {probes.looks:,} draws cell {probes.cell + 1:,}"
    if probes.answer:
        return f"{drawn}, which is marked: YES, with proof."
    chance = show_number(miss_chance(p, probes.looks))
    odds = f"With marks present, a run of misses this long has probability at most {chance}."
    if probes.answer is None:
        return f"{drawn}, a blank. {odds}"
    return f"{drawn}, a blank, and was the last: NO, {'rightly' if blank else 'wrongly'}. {odds}"


def step_sentences(step: Look, p: Fraction, blank: bool) -> str:
    sentences = []
    if step.scan.looks == step.look:
        sentences.append(_scan_sentence(step.scan))
    if step.probes.looks == step.look:
        sentences.append(_probe_sentence(step.probes, p, blank))
    else:
        sentences.append(f"The probes said {standing(step.probes)}.")
    return " ".join(sentences)


def race_conclusion(last: Look, size: int, p: Fraction, repeats: int) -> str:
    scan, probes = last.scan, last.probes
    if scan.answer and not probes.answer:
        chance = show_number(miss_chance(p, repeats))
        return (
            f"The probes' NO is wrong: bad luck, with a chance of at most {chance}. "
            "Only their YES is ever certain, as it comes with a marked cell."
        )
    return (
        f"Both say {yes_or_no(bool(scan.answer))}. A scan may need {longest_scan(size, p):,} "
        f"looks, and more on a longer array. The probes never take more than {repeats:,}, but "
        "their NO can be wrong."
    )


def race_report(steps: Iterable[Look], size: int, p: Fraction) -> Report:
    def seen(search: Searcher, look: int) -> list[str]:
        if search.cell is None or search.looks < look:
            return ["", ""]
        return [str(search.cell + 1), "" if search.answer is None else yes_or_no(search.answer)]

    rows: list[list[str]] = []
    data = {}
    for step in steps:
        if step.look > len(rows) + 1:
            rows.append(["…"] * 5)
        rows.append([str(step.look), *seen(step.scan, step.look), *seen(step.probes, step.look)])
        searches = {"scan": step.scan, "probes": step.probes}
        data = {name: {"looks": s.looks, "answer": s.answer} for name, s in searches.items()}
    table = Table(["Look", "Scan's cell", "Scan's answer", "Probe's cell", "Probes' answer"], rows)
    return Report("A scan and random probes", [Paragraph(promise_sentence(size, p)), table], data)


def repeats_sentence(p: Fraction, delta: Fraction) -> str:
    needed = repeats_needed(p, delta)
    return (
        f"For δ = {show_number(delta)}, t = {show_number(needed)} is sufficient: the least t with "
        "(1 − p)^t ≤ δ, however long the array."
    )


def repeats_conclusion(p: Fraction) -> str:
    factor = show_number(1 - p, 13)
    return (
        f"Each probe multiplies the chance of a wrong NO by at most 1 − p = {factor}, "
        "so enough of them bring it below any δ."
    )


def errors_conclusion(decisions: Decisions, trials: int) -> str:
    missed, invented = decisions.count(True, False, trials), decisions.count(False, True, trials)
    return (
        f"The probes missed the marks in {counted(missed, 'trial')}, and found one in a blank "
        f"array in {invented:,}. The error is one-sided: RP's YES is sure, as is co-RP's NO."
    )


def trial_sentence(number: int, marked: bool, found: bool) -> str:
    if not marked:
        event = "is blank, so there is no mark to find. Both answers are right."
    elif found:
        event = "has marks, and a probe finds one. Both answers are right, and proved."
    else:
        event = "has marks, but every probe misses. RP says a wrong NO, and co-RP a wrong YES."
    return f"In trial {number:,} the array {event}"


def table_cell(decisions: Decisions, trials: int, name: str, truth: bool, answer: bool) -> int:
    """co-RP asks the opposite question, so its YES and NO change places."""
    mirrored = name == "co-RP"
    return decisions.count(truth != mirrored, answer != mirrored, trials)


def errors_report(decisions: Decisions, trials: int) -> Report:
    blocks: list[Heading | Table] = []
    data = {}
    for name, question in QUESTIONS.items():
        counts = {
            yes_or_no(truth): {
                yes_or_no(answer): table_cell(decisions, trials, name, truth, answer)
                for answer in (True, False)
            }
            for truth in (True, False)
        }
        rows = [[truth, *map(str, answers.values())] for truth, answers in counts.items()]
        blocks += [Heading(f"{name}: {question}"), Table(["Truth", "Says YES", "Says NO"], rows)]
        data[name] = counts
    return Report(f"One-sided error in {counted(trials, 'trial')}", blocks, data)
