"""Asks for the hypotheses that halving votes over."""

from typing import Any

from pactui.errors import faults_about
from pactui.learning.learners import learner_type
from pactui.learning.narrators.halving import hypotheses
from pactui.notation.formulas import parse_formula
from pactui.notation.own_names import vocabulary_for
from pactui.notation.printing import show_formula
from pactui.notation.vocabulary import Vocabulary
from pactui.ui.dialogs.ask import AskLines
from pactui.ui.lab import Lab


def ask_voters(lab: Lab[Any], vocabulary: Vocabulary) -> None:
    def read(text: str) -> dict[str, str]:
        """Each line as typed, with how it was understood."""
        understood, names = {}, vocabulary
        for number, line in enumerate(text.splitlines(), 1):
            with faults_about(f"line {number}"):
                if line.strip():
                    names = vocabulary_for([line], names)
                    understood[line] = show_formula(parse_formula(line, names), names)
        return understood

    def echo(understood: dict[str, str]) -> str:
        return f"{hypotheses(len(understood))}: {', '.join(understood.values())}"

    def use(understood: dict[str, str]) -> None:
        learner = lab.setup.learner if learner_type(lab.setup.learner).takes_class else "halving"
        lab.try_change({"learner": learner, "hypotheses": list(understood)})

    prompt = "Type one formula to a line, then press ctrl+s. With none, the whole class votes."
    AskLines("Your hypotheses", prompt, read, echo, "\n".join(lab.setup.hypotheses)).ask(lab, use)
