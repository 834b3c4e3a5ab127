"""Asks for a target or for rows, where the class brings inputs of its own."""

from pactui.learning.domains import Domain
from pactui.report.wording import counted
from pactui.setups.setup import checked_by
from pactui.ui.dialogs.ask import Ask
from pactui.workbench.base import Bench


def ask_own_target(bench: Bench, domain: Domain) -> None:
    def read(text: str) -> str:
        return checked_by(domain.read_formula)(text) if text.strip() else ""

    def echo(text: str) -> str:
        return bench.experiment.narrator.show(domain.read_formula(text)) if text else ""

    def use(text: str) -> None:
        seed = bench.setup.seed + (not text)
        fresh = {"rows": None, "added": None, "at": 0, "seed": seed}
        bench.try_change(fresh | {"target": text, "mystery": not text})

    prompt = f"Type a target, such as {domain.example}. Leave it blank for a hidden one."
    Ask("Target", prompt, read, echo, bench.setup.target or "").ask(bench, use)


def ask_own_rows(bench: Bench, domain: Domain) -> None:
    def echo(text: str) -> str:
        rows = domain.read_rows(text)
        return f"{counted(len(rows), 'row')}, {rows.positives:,} positive"

    def use(text: str) -> None:
        bench.try_change({"rows": text, "target": None, "mystery": False, "added": None, "at": 0})

    first, last = (domain.print_input(domain.inputs[i]) for i in (0, -1))
    prompt = (
        f"Type each row as {','.join(domain.vocabulary.columns)}:label, as in {first}:1 {last}:0."
    )
    Ask("Your rows", prompt, checked_by(domain.read_rows), echo, bench.setup.rows or "").ask(
        bench, use
    )
